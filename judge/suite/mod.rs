//! The cases that a program is given, and what counts as passing one.

pub mod answer;
pub mod case;
pub mod folder;
pub mod oracle;
pub mod own;
pub mod pairing;
pub mod recipe;
pub mod schedule;
pub mod selection;
pub mod site;
pub mod verdict;
mod words;
