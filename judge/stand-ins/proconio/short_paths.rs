// The real crate has these only under `source`.
pub use self::source::{once::OnceSource, Readable, RuntimeReadable, Source};
