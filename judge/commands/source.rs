//! `judge source`: a whole submission, ready to paste.

use crate::cli::Source;
use crate::paste::sections;
use anyhow::Result;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn source(args: Source) -> Result<ExitCode> {
    io::stdout().write_all(sections::submission(args.problem, args.textbook)?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
