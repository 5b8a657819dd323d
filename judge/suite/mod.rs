//! The cases that a program is given, and what counts as passing one.

pub mod answer;
pub mod case;
pub mod collection;
pub mod flags;
pub mod folder;
pub mod input;
pub mod layout;
pub mod naming;
pub mod package;
pub mod pairing;
pub mod problem;
pub mod recipe;
pub mod schedule;
pub mod selection;
pub mod settings;
pub mod site;
pub mod unfit;
pub mod verdict;
