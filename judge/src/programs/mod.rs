//! Makes ready the programs that a problem needs: the one on trial, and its helpers.

pub mod attempt;
pub mod checked;
pub mod helper;
mod named_by_bin;
