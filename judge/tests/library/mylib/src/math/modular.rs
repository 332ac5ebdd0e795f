/// A number modulo another.
#[derive(Clone, Copy)]
pub struct Mint(pub(crate) u32);

impl Mint {
    /// Reduces it.
    pub fn new(value: u32) -> Self {
        Mint(value % super::MODULUS.with(|modulus| modulus.get()))
    }
}

operator!(Add, add, +, Mint);
operator!(Mul, mul, *, Mint);
