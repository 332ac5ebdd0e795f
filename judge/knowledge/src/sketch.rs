//! The makings of a random input, in a form that can be shrunk.

use fastrand::Rng;
use std::ops::RangeInclusive;

/// Two tables of numbers. Any row may be deleted and any number lowered, so rows refer to one
/// another by label and not by position.
pub type Sketch = [Table; 2];
pub type Table = Vec<Vec<u32>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// Small values with many ties. The brute force can handle sizes up to 7.
    Tiny,
    /// As few items, but values up to the statement's bounds.
    Extreme,
    /// Up to some hundreds of items.
    Medium,
}

pub fn table<const COLUMNS: usize>(rows: impl IntoIterator<Item = [u32; COLUMNS]>) -> Table {
    rows.into_iter().map(Vec::from).collect()
}

/// The rows as arrays, so that a pattern can name the columns.
pub fn rows<const COLUMNS: usize>(
    table: &Table,
) -> impl Iterator<Item = [u32; COLUMNS]> + Clone + '_ {
    table.iter().map(|row| row[..].try_into().expect("as wide as it was made"))
}

/// A value that is often at or near a bound, and has any number of digits.
pub fn extreme(rng: &mut Rng, range: RangeInclusive<u32>) -> u32 {
    let (low, high) = range.into_inner();
    match rng.u32(..6) {
        0 => low,
        1 => high - rng.u32(..=2).min(high - low),
        2 | 3 => rng.u32(low..=high),
        _ => (rng.u32(low..=high) >> rng.u32(..30)).max(low),
    }
}
