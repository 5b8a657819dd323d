//! From runs to findings. [`passes::diagnose`] is the one way through.

mod change;
pub mod evidence;
pub mod finding;
mod guess;
pub mod hunt;
mod local_file;
pub mod passes;
pub mod prints;
mod pypy;
mod slow;
mod small;
mod trace;
pub mod witness;
