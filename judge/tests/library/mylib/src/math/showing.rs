use super::modular::Mint as Residue;
use core::fmt::{self, Display};

type Shown = Residue;

impl Display for Shown {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "[{}]", self.0)
    }
}

impl std::iter::Sum for crate::math::modular::Mint {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::new(0), |sum, number| sum + number)
    }
}

/// It has the name of the trait above, and nobody uses it.
#[allow(dead_code)]
struct Sum;
