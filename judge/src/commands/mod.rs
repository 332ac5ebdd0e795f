//! One module for each make target.

pub mod bench;
pub mod run;
pub mod stress;
pub mod submit;
pub mod test;
