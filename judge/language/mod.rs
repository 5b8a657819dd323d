//! From a source file to a program that can be judged.

mod build;
pub mod crash;
mod java;
mod native;
pub mod outcome;
pub mod program;
mod script;
pub mod source;
pub mod table;

pub use build::{CompileError, Hint, Obstacle};
