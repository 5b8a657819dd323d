//! What is handed to a real judge: whole source files, and packages for a server.

pub mod bundle;
pub mod crates;
mod inline;
pub mod originals;
pub mod package;
mod sections;
mod stamp;
pub mod starter;
mod statement;
pub mod submission;
mod tokens;
