//! The cases that a program is given, and what counts as passing one.

pub mod answer;
pub mod case;
pub mod folder;
pub mod layout;
pub mod pairing;
pub mod problem;
pub mod recipe;
pub mod schedule;
pub mod selection;
pub mod site;
pub mod unfit;
pub mod verdict;
