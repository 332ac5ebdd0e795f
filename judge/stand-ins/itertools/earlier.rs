// For a source that was written against earlier stand-ins. Their adaptors had names, and their
// choices took all the items at once, so that these were no longer borrowed.
pub use self::{
    dedup::Dedup, tuple::Tuple as Window, unique::Unique as UniqueItems, windows::Windows,
};
pub type Choices<T> = choices::Choices<std::vec::IntoIter<T>, T, EitherRule>;
type EitherRule = Result<any_order::AnyOrder, rising::Rising<1>>;

pub trait Itertools: Iterator + Sized {
    fn permutations(self, len: usize) -> Choices<Self::Item> {
        Choices::new(self.collect_vec().into_iter(), Ok(any_order::rule(len)))
    }

    fn combinations(self, len: usize) -> Choices<Self::Item> {
        Choices::new(self.collect_vec().into_iter(), Err(rising::rule(len)))
    }
}

impl choices::Rule for EitherRule {
    fn chosen(&self) -> &[usize] { self.as_ref().map_or_else(|r| r.chosen(), |r| r.chosen()) }
    fn later(&self, n: usize) -> Option<usize> {
        self.as_ref().map_or_else(|r| r.later(n), |r| r.later(n))
    }
    fn advance(&mut self, exists: impl FnMut(usize) -> bool) -> bool {
        match self {
            Ok(rule) => rule.advance(exists),
            Err(rule) => rule.advance(exists),
        }
    }
}
