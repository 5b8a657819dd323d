//! `judge solve`: either method, behaving as the problem's own binary does.

use crate::cli::Solve;
use crate::output::status;
use crate::paste::originals::{FAST, TEXTBOOK};
use crate::suite::folder;
use anyhow::Result;
use shared::problem::Method;
use std::process::ExitCode;

pub fn solve(args: Solve) -> Result<ExitCode> {
    let (method, file) =
        if args.textbook { (Method::Textbook, TEXTBOOK) } else { (Method::Fast, FAST) };
    status::warn_if_changed(args.problem, file);
    let mut source = folder::open(args.problem, &args.input)?;
    Ok(shared::stdio::run_on(&mut source, |input, output| {
        args.problem.solve(method, input, output)
    }))
}
