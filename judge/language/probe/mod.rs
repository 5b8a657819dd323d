//! Copies of a program that tell us what it does. The user's own file is left alone.
//!
//! A copy writes a log to standard error. Each entry is a line that begins with the byte 0x1e.
//! A piece of the source is named by its place in the outline, counted from 1.
//!
//! | Entry | From | Meaning |
//! |---|---|---|
//! | `NAME= [[1 2] [3 4]]` | a watched copy | A variable has a new value. |
//! | `by 12` | a watched copy | Line 12 gave the followed variable that value. |
//! | `at 12`, `at end` | a watched copy | It is at line 12, or at its end. |
//! | `in 0 7 21` | a sampled copy | It is in piece 21, in a call from piece 7, in a call from none. |
//! | `hits 0 1 40` | a sampled copy | How often each piece has been entered so far. |
//! | `end` | a sampled copy | Those counts are final. |
//!
//! A host runs many changes in one process. Each line of its input is a job: the number of a
//! change, the milliseconds that it gets, and the path of an input. The host copies that input to
//! each file in `GRIDJUDGE_INPUTS`. Each reply is an entry on standard output: `reply`, the
//! milliseconds taken, and then `+` and the output in hexadecimal, or `-` if the run ended badly.

pub mod batch;
pub mod copy;
pub mod marks;
mod switch;
