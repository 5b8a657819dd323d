//! The one reader of sources, in all our languages. Only this folder knows the grammars.

pub mod changes;
pub mod edit;
mod names;
pub mod outline;
pub mod reach;
pub mod slots;
mod tokens;
pub mod tree;
