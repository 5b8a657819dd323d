//! Lines a program's own debug prints up with the textbook run.
//!
//! `tracer` runs the program, and `tables` finds the prints in its output. `habit` then chooses:
//! a simulation is followed by `steps`, with a `script` of `voice`s, each a `rhythm` of `slot`s;
//! failing that, by `loose`. A search goes to `search`.

pub mod alignment;
mod habit;
pub mod insight;
mod loose;
mod rhythm;
mod rows;
pub mod sample;
mod script;
mod search;
mod slot;
mod steps;
mod tables;
pub mod tracer;
mod voice;
mod way;
