//! The one reader of sources, in every language. Only this folder knows the grammars.

pub mod changes;
pub mod edit;
mod names;
pub mod outline;
pub mod reach;
pub mod slips;
pub mod slots;
mod tokens;
pub mod tree;
