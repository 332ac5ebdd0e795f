/// Lowers a value.
pub trait Chmin: Ord + Sized {
    /// If `other` is less.
    fn chmin(&mut self, other: Self) {
        if other < *self {
            *self = other;
        }
    }
}

impl<T: Ord> Chmin for T {}

/// Its spaces, blank lines and slashes are part of it.
pub const TEXT: &str = "first  
/// no doc

    // no comment, and no crate::path";

impl Drop for crate::traps::Loud {
    fn drop(&mut self) {
        println!("dropped {}", self.0);
    }
}
