pub mod source {
    pub mod auto {
        pub use super::once::OnceSource as AutoSource;
    }
}
