pub trait Itertools: Iterator + Sized {
    fn cartesian_product<J: IntoIterator>(
        self,
        rights: J,
    ) -> product::Product<Self, Self::Item, J::IntoIter> {
        product::of(self, rights)
    }
}
