//! The one reader of sources, in all our languages. Only this folder knows the grammars.

pub mod edit;
pub mod outline;
pub mod tree;
