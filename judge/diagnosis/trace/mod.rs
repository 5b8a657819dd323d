//! Finds the first step at which a program's table is not the textbook method's.
//!
//! One place in a program, be it a print statement or a variable at some line, shows the same step
//! of every round. So we run it on a few short [`samples`], and learn which step that is. On a failing
//! input, the first table that is not the state of its step is the one to show.
//!
//! 1. **Read** the tables of a [`run`], from its [`text`] or its [`watched`] variables, in each
//!    layout that [`reading`] knows.
//! 2. [**Learn**](learn) which of [`ours`] each place shows: the [`rhythm`] with the best [`tally`].
//! 3. [**Compare**](compare) each [`pair`] of a table and its state, for what is [`found`].
//!
//! [`tracer`] does the running, and checks a variable's difference against all that it [`followed`].

mod compare;
#[cfg(test)]
#[allow(dead_code, reason = "only the other tests read the flags")]
#[path = "../../../tests/edits.rs"]
mod edits;
mod followed;
pub mod found;
mod learn;
mod ours;
mod pair;
mod picture;
mod reading;
mod rhythm;
mod run;
mod samples;
mod tally;
mod text;
pub mod tracer;
#[cfg(test)]
#[path = "../../../tests/twins/grade.rs"]
mod twins;
mod watched;
pub mod words;

/// What happened fewer times than this may be chance.
const ENOUGH: usize = 3;
