/// Disjoint sets.
pub struct Dsu {
    parents: Vec<usize>,
}

impl Dsu {
    /// Each on its own.
    pub fn new(len: usize) -> Self {
        Dsu { parents: (0..len).collect() }
    }

    /// Panics for an item that is not there.
    pub fn leader(&self, item: usize) -> usize {
        // No compression: the sets here are tiny.
        match self.parents[item] {
            parent if parent == item => item,
            parent => self.leader(parent),
        }
    }

    /// Joins two sets.
    pub fn merge(&mut self, one: usize, other: usize) {
        let leader = self.leader(one);
        self.parents[leader] = self.leader(other); // The second leads.
    }

    /// Nobody calls this.
    pub fn never_called(&self) {}
}

#[cfg(test)]
mod tests {
    #[test]
    fn starts_apart() {
        assert_eq!(super::Dsu::new(2).leader(1), 1);
    }
}
