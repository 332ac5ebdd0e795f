/// Chooses positions that are each at least `GAP` above the one before.
#[derive(Clone)]
pub struct Rising<const GAP: usize> {
    chosen: Vec<usize>,
}

/// Starts at the first choice of `len` positions.
pub fn rule<const GAP: usize>(len: usize) -> Rising<GAP> {
    Rising { chosen: (0..len).map(|place| place * GAP).collect() }
}

impl<const GAP: usize> super::choices::Rule for Rising<GAP> {
    fn chosen(&self) -> &[usize] {
        &self.chosen
    }

    fn advance(&mut self, mut exists: impl FnMut(usize) -> bool) -> bool {
        // The last place that has room moves up by one, and those after it follow close behind.
        for place in (0..self.chosen.len()).rev() {
            let moved = &mut self.chosen[place..];
            let start = moved[0] + 1;
            if exists(start + (moved.len() - 1) * GAP) {
                for (offset, position) in moved.iter_mut().enumerate() {
                    *position = start + offset * GAP;
                }
                return true;
            }
        }
        false
    }

    fn later(&self, n: usize) -> Option<usize> {
        // Sums over the first place that changes: it and its followers all move higher.
        let mut later: usize = 0;
        for (followers, position) in self.chosen.iter().rev().enumerate() {
            let options = n - 1 - position + followers * (1 - GAP);
            later = later.checked_add(super::binomial(options, followers + 1)?)?;
        }
        Some(later)
    }
}
