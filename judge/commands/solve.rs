//! `judge solve`: either method, behaving as the problem's own binary does.

use crate::cli::Solve;
use crate::output::status;
use crate::paste::originals::{FAST, TEXTBOOK};
use crate::suite::folder;
use anyhow::Result;
use shared::kit::{reason::told, text::is_korean};
use shared::{error::Error, input::Scanner, problem::Method, stdio};
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

pub fn solve(args: Solve) -> Result<ExitCode> {
    let (method, file) =
        if args.textbook { (Method::Textbook, TEXTBOOK) } else { (Method::Fast, FAST) };
    status::warn_if_changed(args.problem, file);
    let mut source = folder::open(args.problem, &args.input)?;
    Ok(run_on(&mut source, |input, output| args.problem.solve(method, input, output)))
}

/// [`stdio::run_on`] in the chosen language. That one is pasted to judges, so it has only English.
pub fn run_on(
    source: &mut dyn Read,
    answer: impl FnOnce(&mut Scanner, &mut dyn Write) -> Result<(), Error>,
) -> ExitCode {
    if !is_korean() {
        return stdio::run_on(source, answer);
    }
    let mut input = Scanner::new(source);
    let error = match answer(&mut input, &mut io::stdout().lock()).and_then(|()| input.finish()) {
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        result => result.err(),
    };
    if let Some(error) = &error {
        let _ = writeln!(io::stderr(), "오류: {}", told(error));
    }
    if let Some(warning) = input.warning() {
        let _ = writeln!(io::stderr(), "주의: {}", told(warning));
    }
    if error.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
