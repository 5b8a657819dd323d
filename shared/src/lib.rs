//! What the problem crates and the judge have in common.
//!
//! [`digits`], [`error`], [`grid`], [`input`], [`numbers`] and [`stdio`] are copied into the
//! submissions by `cargo judge bundle`. They use only `std` and each other (through `super::`),
//! and build on Rust 1.63 in every edition. The other modules never leave the workspace.

pub mod digits;
pub mod error;
pub mod grid;
pub mod input;
pub mod numbers;
pub mod stdio;

pub mod film;
pub mod generate;
pub mod instance;
pub mod point;
pub mod problem;
mod reshape;
pub mod shrink;
#[cfg(feature = "testing")]
pub mod testing;
