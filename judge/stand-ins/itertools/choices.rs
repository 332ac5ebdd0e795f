/// Walks through the ways to choose some items, and fetches an item only when it is first chosen.
mod choices {
    /// An order on lists of positions.
    pub trait Rule {
        fn chosen(&self) -> &[usize];
        /// Moves to the next choice, if any. `exists` tells whether there is an item at a position.
        fn advance(&mut self, exists: impl FnMut(usize) -> bool) -> bool;
        /// How many choices among `n` items follow this one, unless that overflows.
        fn later(&self, n: usize) -> Option<usize>;
    }

    #[derive(Clone)]
    pub struct Choices<I, T, R> {
        rest: std::iter::Fuse<I>,
        items: Vec<T>,
        rule: R,
        stage: Stage,
    }

    #[derive(Clone, Copy, PartialEq)]
    enum Stage {
        New,
        Started,
        Ended,
    }

    impl<T, I: Iterator<Item = T>, R: Rule> Choices<I, T, R> {
        pub fn new(items: I, rule: R) -> Self {
            Choices { rest: items.fuse(), items: Vec::new(), rule, stage: Stage::New }
        }

        fn step(&mut self) -> bool {
            let Choices { rest, items, rule, stage, .. } = self;
            let mut exists =
                |at| at < items.len() || rest.next().map(|new| items.push(new)).is_some();
            let goes_on = match stage {
                Stage::New => rule.chosen().iter().all(|&at| exists(at)),
                Stage::Started => rule.advance(exists),
                Stage::Ended => false,
            };
            *stage = if goes_on { Stage::Started } else { Stage::Ended };
            goes_on
        }
    }

    /// How many choices among `n` items are still to come.
    fn left(rule: &impl Rule, stage: Stage, n: usize) -> Option<usize> {
        if stage == Stage::Ended || rule.chosen().iter().any(|&at| at >= n) {
            return Some(0);
        }
        rule.later(n)?.checked_add(usize::from(stage == Stage::New))
    }

    impl<T: Clone, I: Iterator<Item = T>, R: Rule> Iterator for Choices<I, T, R> {
        type Item = Vec<T>;
        fn next(&mut self) -> Option<Vec<T>> {
            self.step()
                .then(|| self.rule.chosen().iter().map(|&at| self.items[at].clone()).collect())
        }
        fn nth(&mut self, skipped: usize) -> Option<Vec<T>> {
            (0..skipped).all(|_| self.step()).then(|| self.next())?
        }
        fn size_hint(&self) -> (usize, Option<usize>) {
            let left =
                |more: usize| left(&self.rule, self.stage, more.checked_add(self.items.len())?);
            let (low, high) = self.rest.size_hint();
            (left(low).unwrap_or(usize::MAX), high.and_then(left))
        }
        fn count(self) -> usize {
            let n = self.items.len() + self.rest.count();
            left(&self.rule, self.stage, n).expect("too many choices")
        }
    }
}
