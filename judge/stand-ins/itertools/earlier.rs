use super::{any_order::AnyOrder, choices::Rule, rising::Rising};

/// Choices among items that were collected first, and so are no longer borrowed.
pub type Choices<T> = super::choices::Choices<std::vec::IntoIter<T>, T, Order>;

/// The rule of permutations, or that of combinations.
#[derive(Clone)]
pub enum Order {
    Any(AnyOrder),
    Own(Rising<1>),
}

impl Rule for Order {
    fn chosen(&self) -> &[usize] {
        match self {
            Order::Any(rule) => rule.chosen(),
            Order::Own(rule) => rule.chosen(),
        }
    }

    fn advance(&mut self, exists: impl FnMut(usize) -> bool) -> bool {
        match self {
            Order::Any(rule) => rule.advance(exists),
            Order::Own(rule) => rule.advance(exists),
        }
    }

    fn later(&self, n: usize) -> Option<usize> {
        match self {
            Order::Any(rule) => rule.later(n),
            Order::Own(rule) => rule.later(n),
        }
    }
}
