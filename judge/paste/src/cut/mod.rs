//! Finds what a source can reach of its crates. These are the rules:
//!
//! - An item is left out only if nothing that is kept spells its name, or if the compiler has shown
//!   that nothing resolves to it.
//! - An `impl` stays whenever its types and its trait do.
//! - An import stays if its name is spelled, or if it may bring a trait or a name into scope.
//!
//! A first cut goes by names alone. The compiler is asked about that one, for a second and closer cut.

mod deleting;
mod due_imports;
mod index;
mod items;
mod mentions;
mod reach;
mod unseen;
mod uses;

pub use deleting::Calls;
pub use index::Index;
pub use items::{items, Id, Item, ItemKind};
pub use mentions::Namespace;
pub use mentions::DEFINERS;
pub use reach::Cut;
pub use uses::Uses;
