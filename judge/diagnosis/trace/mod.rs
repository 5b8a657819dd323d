//! Finds the first step at which a program's table is not the textbook method's.
//!
//! One place in a program, be it a print statement or a variable at some line, shows the same step
//! of every round. So we run it on a few short samples, and learn which step that is. On a failing
//! input, the first table that is not the state of its step is the one to show.
//!
//! 1. **Read** the tables: [`text`] finds them in the output, [`variables`] in a watched run, and
//!    [`reading`] knows the ways in which people lay one out.
//! 2. **Learn** which of [`ours`] they show: [`rhythm`].
//! 3. **Compare**: [`compare`].
//!
//! [`tracer`] does the running.

pub mod compare;
mod ours;
mod reading;
mod rhythm;
pub mod run;
mod text;
pub mod tracer;
#[cfg(test)]
mod twins;
mod variables;
