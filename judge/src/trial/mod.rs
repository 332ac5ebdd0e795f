//! Puts attempts and cases together, and tells the user what happened.

pub mod evidence;
pub mod hunt;
pub mod session;
pub mod tally;
