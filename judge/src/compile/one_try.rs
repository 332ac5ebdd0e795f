//! What may differ between the compiles of one request.

use super::{kept::Folder, source::Standard};
use paste::Repairs;

#[derive(Default)]
pub struct Try {
    pub standard: Standard,
    /// Rust: what has been done to the source so far.
    pub repairs: Repairs,
    /// C and C++: how often the checks have been lightened.
    pub lightened: usize,
    /// C++: the precompiled header that the last try had, and that this one goes without.
    pub suspect_header: Option<Folder>,
}
