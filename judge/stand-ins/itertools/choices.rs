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

    /// Yields each choice as a `C`.
    #[derive(Clone)]
    pub struct Choices<I, T, R, C> {
        rest: std::iter::Fuse<I>,
        items: Vec<T>,
        rule: R,
        stage: Stage,
        kind: std::marker::PhantomData<C>,
    }

    #[derive(Clone, Copy, PartialEq)]
    enum Stage {
        New,
        Started,
        Ended,
    }

    pub trait Choice<T> {
        fn of(items: impl Iterator<Item = T>) -> Self;
    }

    impl<T> Choice<T> for Vec<T> {
        fn of(items: impl Iterator<Item = T>) -> Self { items.collect() }
    }

    impl<T, I: Iterator<Item = T>, R: Rule, C> Choices<I, T, R, C> {
        pub fn new(items: I, rule: R) -> Self {
            let (rest, kind) = (items.fuse(), Default::default());
            Choices { rest, items: Vec::new(), rule, stage: Stage::New, kind }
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

    impl<T: Clone, I: Iterator<Item = T>, R: Rule, C: Choice<T>> Iterator for Choices<I, T, R, C> {
        type Item = C;
        fn next(&mut self) -> Option<C> {
            self.step().then(|| C::of(self.rule.chosen().iter().map(|&at| self.items[at].clone())))
        }
        fn nth(&mut self, skipped: usize) -> Option<C> {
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
            left(&self.rule, self.stage, n).expect("too many choices to count")
        }
    }
}
