#![doc = include_str!("../README.md")]

// These can be pasted: they use only `std` and each other, and build on Rust 1.63 in every edition.
pub mod digits;
pub mod error;
pub mod grid;
pub mod input;
pub mod numbers;
pub mod point;
pub mod reader;
pub mod stdio;

pub mod kit;

#[cfg(feature = "testing")]
pub use kit::testing;
pub use kit::{film, generate, instance, problem, shrink};
