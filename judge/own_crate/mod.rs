//! The crates that the user adds to a checkout, one for each problem.

pub mod create;
pub mod find;
pub mod keep;
pub mod name;
pub mod problem;
