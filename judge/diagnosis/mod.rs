//! From outcomes to advice.

pub mod assessment;
pub mod deeper;
pub mod failure;
pub mod file_paths;
pub mod finding;
pub mod helper;
pub mod hunt;
pub mod local_file;
pub mod mistake;
pub mod prints;
mod pypy;
pub mod risks;
pub mod slow;
pub mod small;
pub mod streams;
pub mod trace;
pub mod witness;
