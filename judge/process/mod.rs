//! Running a process within limits.

mod family;
pub mod interrupt;
pub mod once;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
pub mod os;
pub mod pool;
pub mod run;
pub mod scratch;
pub mod stash;
mod tree;
mod watch;
