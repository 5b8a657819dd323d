//! `judge solve`: either method, behaving as the problem's own binary does.

use super::common::run_on;
use crate::cli::Solve;
use crate::output::status;
use crate::paste::originals::{FAST, TEXTBOOK};
use crate::suite::folder;
use anyhow::Result;
use kit::lesson::Method;
use std::process::ExitCode;

pub fn solve(args: Solve) -> Result<ExitCode> {
    let (method, file) =
        if args.textbook { (Method::Textbook, TEXTBOOK) } else { (Method::Fast, FAST) };
    status::warn_if_changed(args.problem, file);
    let mut source = folder::open(Some(args.problem), &args.input)?;
    Ok(run_on(args.problem, &mut source, |input, output| args.problem.solve(method, input, output)))
}
