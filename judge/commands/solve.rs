//! `judge solve`: either method, behaving as the problem's own binary does.

use crate::cli::Solve;
use anyhow::{Context, Result, ensure};
use shared::problem::Method;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

pub fn solve(args: Solve) -> Result<ExitCode> {
    let method = if args.textbook { Method::Textbook } else { Method::Fast };
    let mut source = open_input(&args.input)?;
    Ok(shared::stdio::run_on(&mut source, |input, output| {
        args.problem.solve(method, input, output)
    }))
}

/// The file, or standard input for `-`.
pub fn open_input(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    ensure!(!path.is_dir(), "{} is a folder, not an input file", path.display());
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?))
}
