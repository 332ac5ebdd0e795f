/// The rule of all combinations.
mod rising {
    /// Each position is at least `GAP` above the one before.
    #[derive(Clone)]
    pub struct Rising<const GAP: usize>(Vec<usize>);

    pub fn rule<const GAP: usize>(len: usize) -> Rising<GAP> {
        Rising((0..len).map(|place| place * GAP).collect())
    }

    impl<const GAP: usize> super::choices::Rule for Rising<GAP> {
        fn chosen(&self) -> &[usize] { &self.0 }
        fn advance(&mut self, mut exists: impl FnMut(usize) -> bool) -> bool {
            let mut places = self.0.iter().rev().enumerate();
            let Some((after, &old)) = places.find(|&(after, at)| exists(at + 1 + after * GAP))
            else {
                return false;
            };
            let moved = self.0.len() - 1 - after;
            self.0[moved..].iter_mut().zip(0..).for_each(|(at, nth)| *at = old + 1 + nth * GAP);
            true
        }
        /// Sums over the first place that changes: it and those after it all move higher.
        fn later(&self, n: usize) -> Option<usize> {
            self.0.iter().rev().enumerate().try_fold(0, |later: usize, (after, at)| {
                later.checked_add(super::binomial(n - 1 - at + after * (1 - GAP), after + 1)?)
            })
        }
    }
}
