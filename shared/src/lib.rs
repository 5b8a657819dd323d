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

#[path = "kit/film.rs"]
pub mod film;
#[path = "kit/generate.rs"]
pub mod generate;
#[path = "kit/instance.rs"]
pub mod instance;
pub mod point;
#[path = "kit/problem.rs"]
pub mod problem;
#[path = "kit/reshape.rs"]
mod reshape;
#[path = "kit/shrink.rs"]
pub mod shrink;
#[cfg(feature = "testing")]
#[path = "kit/testing.rs"]
pub mod testing;
