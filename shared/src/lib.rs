#![doc = include_str!("../README.md")]

// These can be pasted: they use only `std` and each other, and build on Rust 1.63 in every edition.
pub mod bfs;
pub mod board;
pub mod digits;
pub mod error;
pub mod grid;
pub mod input;
pub mod numbers;
pub mod point;
pub mod reader;
pub mod stdio;
pub mod turn;
pub mod union_find;

/// The name and the text of each module that can be pasted, for a judge that is installed without its source.
#[doc(hidden)]
pub const PASTEABLE: &[(&str, &str)] = &[
    ("bfs", include_str!("bfs.rs")),
    ("board", include_str!("board.rs")),
    ("digits", include_str!("digits.rs")),
    ("error", include_str!("error.rs")),
    ("grid", include_str!("grid.rs")),
    ("input", include_str!("input.rs")),
    ("numbers", include_str!("numbers.rs")),
    ("point", include_str!("point.rs")),
    ("reader", include_str!("reader.rs")),
    ("stdio", include_str!("stdio.rs")),
    ("turn", include_str!("turn.rs")),
    ("union_find", include_str!("union_find.rs")),
];
