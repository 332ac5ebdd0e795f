//! Finds what a source can reach of its crates. Take this library:
//!
//! ```text
//! use std::fmt::Write;                                  1
//! pub struct Sets(Vec<usize>);                          2
//! impl Sets {
//!     pub fn new() -> Self { ... }                      3
//!     pub fn len(&self) -> usize { ... }                4
//! }
//! impl Clone for Sets { ... }                           5
//! pub struct Tree;                                      6
//! impl From<Tree> for Sets { ... }                      7
//! macro_rules! unit { ($name:ident) => { pub struct $name; } }
//! unit!(Leaf);                                          8
//! ```
//!
//! and the source `fn main() { kit::Sets::new(); "text".len(); }`.
//!
//! The first cut goes by names. It keeps 2, 3 and 4, which the source spells, and 5, as an `impl`
//! stays whenever its types and its trait do. Nothing spells `Tree`, so 6 goes, and 7 with it. What a
//! call makes counts as if it were written out, so 8 goes with `Leaf`, and then nothing names `unit`.
//! 1 stays, as a trait's functions are called without a word of the trait.
//!
//! The compiler is asked about that cut, and tells that `len` resolves to nothing of the library's.
//! So the second and closer cut is without 4.
//!
//! Both are guesses: `write!` calls a `write_fmt` that nobody spells. `ask::functions` checks them.
//!
//! | file | tells |
//! |---|---|
//! | `items`, `index` | what can be kept or left out, and by which names |
//! | `mentions` | which names an item spells |
//! | `uses` | what the compiler has found them to mean |
//! | `unseen` | what a call may define that was not expanded |
//! | `reach`, `due_imports`, `looseness` | what stays |
//! | `deleting` | the edits that leave just that |

mod deleting;
mod due_imports;
mod index;
mod items;
mod looseness;
mod mentions;
mod reach;
mod unseen;
mod uses;

pub use index::Index;
pub use items::{items, Id, Item, ItemKind};
pub use looseness::LOOSER_CUTS;
pub use mentions::{Namespace, DEFINERS};
pub use reach::Cut;
pub use uses::Uses;
