impl<I: Iterator> Itertools for I {}

pub trait Itertools: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> { self.collect() }
}
