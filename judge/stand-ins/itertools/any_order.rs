/// Chooses distinct positions, in any order.
#[derive(Clone)]
pub struct AnyOrder {
    /// The choice, then the other positions seen so far, rising.
    order: Vec<usize>,
    /// For each place, how many lower positions it has had since an earlier place changed.
    passed: Vec<usize>,
}

/// Starts at the first choice of `len` positions.
pub fn rule(len: usize) -> AnyOrder {
    AnyOrder { order: (0..len).collect(), passed: vec![0; len] }
}

impl super::choices::Rule for AnyOrder {
    fn chosen(&self) -> &[usize] {
        &self.order[..self.passed.len()]
    }

    fn advance(&mut self, mut exists: impl FnMut(usize) -> bool) -> bool {
        for (place, passed) in self.passed.iter_mut().enumerate().rev() {
            *passed += 1;
            let higher = place + *passed;
            if exists(higher) {
                self.order.extend(self.order.len()..higher + 1);
                self.order.swap(place, higher);
                return true;
            }
            // This place has had every position, so it starts again.
            *passed = 0;
            self.order[place..].rotate_left(1);
        }
        false
    }

    fn later(&self, n: usize) -> Option<usize> {
        // The positions still to come at each place are the digits of a mixed-radix number.
        let mut later: usize = 0;
        for (place, passed) in self.passed.iter().enumerate() {
            let options = n - place;
            later = later.checked_mul(options)?.checked_add(options - 1 - passed)?;
        }
        Some(later)
    }
}
