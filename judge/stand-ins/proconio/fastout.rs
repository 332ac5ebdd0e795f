/// Lets the import resolve. The attribute itself is spelled out in the function that had it.
pub mod fastout {}
