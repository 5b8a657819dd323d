//! What spans the crates. One binary, so that the helpers are shared and it links once.

mod adding;
mod bounds;
mod bundle;
mod changes;
mod collections;
mod command_line;
mod diagnosed;
mod edits;
mod explain;
mod fairness;
mod faulty_parts;
mod group;
mod guides;
mod imports;
mod languages;
mod learner;
mod mistakes;
mod own;
mod packages;
mod plain;
#[path = "../judge/problems.rs"]
mod problems;
#[cfg(unix)]
mod runaway;
mod safety;
#[cfg(unix)]
mod screen;
mod slow;
mod submissions;
mod support;
mod trace;
mod verdicts;
mod watch;
