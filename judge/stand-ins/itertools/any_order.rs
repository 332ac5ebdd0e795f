/// The rule of permutations.
mod any_order {
    #[derive(Clone)]
    pub struct AnyOrder {
        /// The choice, then the other positions seen so far, rising.
        positions: Vec<usize>,
        /// For each place, how many lower positions it has had since an earlier place changed.
        passed: Vec<usize>,
    }

    pub fn rule(len: usize) -> AnyOrder {
        AnyOrder { positions: (0..len).collect(), passed: vec![0; len] }
    }

    impl super::choices::Rule for AnyOrder {
        fn chosen(&self) -> &[usize] { &self.positions[..self.passed.len()] }
        fn advance(&mut self, mut exists: impl FnMut(usize) -> bool) -> bool {
            for (place, passed) in self.passed.iter_mut().enumerate().rev() {
                *passed += 1;
                let higher = place + *passed;
                if exists(higher) {
                    self.positions.extend(self.positions.len()..higher + 1);
                    self.positions.swap(place, higher);
                    return true;
                }
                *passed = 0;
                self.positions[place..].rotate_left(1);
            }
            false
        }
        fn later(&self, n: usize) -> Option<usize> {
            self.passed.iter().enumerate().try_fold(0, |later: usize, (place, passed)| {
                later.checked_mul(n - place)?.checked_add(n - place - 1 - passed)
            })
        }
    }
}
