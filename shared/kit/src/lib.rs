//! What describes a problem to the judge. None of it can be pasted.
#![allow(clippy::incompatible_msrv, reason = "it is never pasted")]

pub mod catalogue_check;
pub mod cost;
pub mod film;
pub mod generate;
pub mod instance;
pub mod lesson;
pub mod mistake;
pub mod reason;
pub mod reshape;
pub mod shrink;
pub mod testing;
pub mod text;
pub mod view;

pub use stored::stored;
