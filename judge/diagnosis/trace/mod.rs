//! Finds the first step at which a program's table is not the textbook method's.
//!
//! One place in a program, be it a print statement or a variable at some line, shows the same step
//! of every round. So we run it on a few short samples, and learn which step that is. On a failing
//! input, the first table that is not the state of its step is the one to show.
//!
//! | | From prints | From variables |
//! |---|---|---|
//! | **Read** the tables, laid out as [`reading`] knows | [`text`], [`run`] | [`watched`] |
//! | **Learn** which of [`ours`] they show | [`learn`] | [`variables::learn`] |
//! | **Compare**, for what is [`found`] | [`compare`] | [`variables::compare`] |
//!
//! [`tracer`] does the running.

mod compare;
pub mod found;
mod learn;
mod ours;
mod reading;

mod run;
mod text;
pub mod tracer;
#[cfg(test)]
mod twins;
mod variables;
mod watched;

/// What happened fewer times than this may be chance.
const ENOUGH: usize = 3;
/// A table that gets this share of each round's changes right is that table, with a mistake in it.
const MOSTLY: f64 = 0.5;
