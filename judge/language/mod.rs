//! From a source file to a program that can be judged.

pub mod build;
pub mod crash;
pub mod file_paths;
mod java;
mod native;
pub mod outcome;
mod precompiled;
pub mod probe;
pub mod program;
mod refusal;
mod rust;
mod script;
pub mod source;
pub mod study;
pub mod table;
