//! One file a command, and what several of them share. No command imports another.

pub mod bundle;
pub mod cases;
mod common;
pub mod explain;
pub mod guide;
pub mod list;
pub mod new;
pub mod solve;
pub mod source;
pub mod stress;
pub mod test;
pub mod trace;
