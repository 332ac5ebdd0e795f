//! What a cut keeps beyond what the source is seen to need, after a closer one has gone wrong.

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Looseness {
    #[default]
    None,
    /// All functions and `impl`s of a kept type or trait.
    Types,
    /// All items of a kept module, but for its modules.
    Modules,
    /// All items of a kept crate.
    Crates,
}

impl Looseness {
    pub fn next(self) -> Option<Self> {
        match self {
            Looseness::None => Some(Looseness::Types),
            Looseness::Types => Some(Looseness::Modules),
            Looseness::Modules => Some(Looseness::Crates),
            Looseness::Crates => None,
        }
    }
}
