pub mod derive_readable {}
