// What the real crate lacks, for a source that was written against earlier stand-ins.
pub use self::source::{once::OnceSource, Readable, RuntimeReadable, Source};
pub use self::stand_in_stdin as lock_stdin;
pub type Token<'a> = &'a str;
pub const BLOCK: usize = 1 << 16;

pub mod source {
    pub mod line { pub use super::once::OnceSource as LineSource; }
}
