//! From a source file to a program that can be judged.

mod build;
pub mod code;
pub mod crash;
mod java;
mod native;
pub mod outcome;
pub mod probe;
pub mod program;
mod rust;
mod script;
pub mod source;
pub mod study;
pub mod table;

pub use build::{CompileError, Hint, Obstacle, Probe};
