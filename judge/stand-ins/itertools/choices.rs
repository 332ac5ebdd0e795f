/// An order on lists of positions.
pub trait Rule {
    /// The present choice.
    fn chosen(&self) -> &[usize];

    /// Moves to the next choice, if any. `exists` tells whether there is an item at a position.
    fn advance(&mut self, exists: impl FnMut(usize) -> bool) -> bool;

    /// How many choices among `n` items follow this one, unless that overflows.
    fn later(&self, n: usize) -> Option<usize>;
}

/// The items at each choice of positions that a rule makes.
#[derive(Clone)]
pub struct Choices<I, T, R> {
    rest: std::iter::Fuse<I>,
    fetched: Vec<T>,
    rule: R,
    stage: Stage,
}

/// How far the walk has come.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    New,
    Started,
    Ended,
}

impl<T, I: Iterator<Item = T>, R: Rule> Choices<I, T, R> {
    /// Starts before the first choice.
    pub fn new(items: I, rule: R) -> Self {
        Choices { rest: items.fuse(), fetched: Vec::new(), rule, stage: Stage::New }
    }

    /// Moves to the next choice, if there is one.
    fn step(&mut self) -> bool {
        let Choices { rest, fetched, rule, stage } = self;
        // A rule never asks beyond the first position that is not yet fetched.
        let mut exists = |position| {
            if position == fetched.len() {
                fetched.extend(rest.next());
            }
            position < fetched.len()
        };
        let goes_on = match stage {
            Stage::New => rule.chosen().iter().all(|&position| exists(position)),
            Stage::Started => rule.advance(exists),
            Stage::Ended => false,
        };
        *stage = if goes_on { Stage::Started } else { Stage::Ended };
        goes_on
    }

    /// How many choices are still to come if `more` items are, unless that overflows.
    fn remaining(&self, more: usize) -> Option<usize> {
        let n = self.fetched.len().checked_add(more)?;
        if self.stage == Stage::Ended || self.rule.chosen().iter().any(|&position| position >= n) {
            return Some(0);
        }
        self.rule.later(n)?.checked_add(usize::from(self.stage == Stage::New))
    }
}

impl<T: Clone, I: Iterator<Item = T>, R: Rule> Iterator for Choices<I, T, R> {
    type Item = Vec<T>;

    fn next(&mut self) -> Option<Vec<T>> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Vec<T>> {
        for _ in 0..=skipped {
            if !self.step() {
                return None;
            }
        }
        Some(self.rule.chosen().iter().map(|&position| self.fetched[position].clone()).collect())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (low, high) = self.rest.size_hint();
        (self.remaining(low).unwrap_or(usize::MAX), high.and_then(|high| self.remaining(high)))
    }

    fn count(mut self) -> usize {
        let more = self.rest.by_ref().count();
        self.remaining(more).expect("too many choices")
    }
}
