//! Lines a program's own debug prints up with the textbook run.

pub mod alignment;
mod habit;
pub mod insight;
mod loose;
mod rhythm;
mod rows;
pub mod sample;
mod script;
mod search;
mod slot;
mod steps;
mod tables;
pub mod tracer;
mod voice;
mod way;
