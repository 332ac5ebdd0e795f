//! The inputs that a program is tried on.

pub mod choosing;
pub mod finding;
pub mod generating;
pub mod loading;
