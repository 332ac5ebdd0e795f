/// From another file.
pub fn included() -> u32 {
    2 * include!("sum.rs")
}
