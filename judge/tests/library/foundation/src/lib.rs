//! A library in Rust 2015, which the other one knows as `base`.

mod factor {
    pub const FACTOR: u32 = 3;
}

mod scale {
    use factor::FACTOR;

    pub trait Scale {
        fn scaled(&self, u32) -> u32;
    }

    impl Scale for u32 {
        fn scaled(&self, more: u32) -> u32 {
            let boxed: Box<Fn() -> u32> = Box::new(|| ::factor::FACTOR);
            self * FACTOR + boxed() + more
        }
    }
}

pub use scale::Scale;
