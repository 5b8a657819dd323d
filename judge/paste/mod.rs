//! What is handed to a real judge: whole Rust files, and packages for a server.

pub mod bundle;
pub mod package;
pub mod sections;
mod statement;
