//! What the user asked to have judged.

use std::path::PathBuf;

#[derive(Debug, PartialEq)]
pub enum Selection {
    AllCases,
    /// `CASE=`: one case, or the group `sample` or `full`.
    Named(PathBuf),
    /// `IN=`: one file, which the reference answers if there is one.
    Input(PathBuf),
}
