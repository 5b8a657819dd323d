//! How the judge ends when it has no verdict. `ExitCode::FAILURE` blames the program or the input.

use super::terminal::printable;
use std::io::{self, Write};

/// Bad usage, or trouble of our own.
pub const TROUBLE: u8 = 2;
/// What a shell reports for a process ended by Ctrl-C.
pub const INTERRUPTED: u8 = 130;

pub fn trouble(error: &anyhow::Error) {
    let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}").replace('\r', "")));
}
