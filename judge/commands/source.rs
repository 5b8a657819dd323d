//! `judge source`: a whole submission.

use crate::cli::Source;
use crate::language::table::RUST;
use crate::paste::submission::submission;
use anyhow::Result;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn source(args: Source) -> Result<ExitCode> {
    let source = submission(args.problem, args.language.unwrap_or(&RUST), args.textbook)?;
    io::stdout().write_all(&source.text)?;
    Ok(ExitCode::SUCCESS)
}
