//! Lines a program's own debug prints up with the textbook run.

pub mod alignment;
mod rows;
mod search;
mod steps;
mod tables;
pub mod tracer;
mod track;
