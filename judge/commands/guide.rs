//! `judge guide`: a problem's guide, with no more of the solution than was asked for.

use crate::cli::Guide;
use crate::output::guide::{self, Parts};
use crate::output::terminal::{self, BOLD};
use crate::paste::originals::GUIDE;
use anyhow::Result;
use kit::tr;
use std::io::Write;
use std::process::ExitCode;

pub fn guide(args: Guide) -> Result<ExitCode> {
    let (lesson, mut out) = (args.problem, anstream::stdout().lock());
    let Parts { statement, hint } = guide::parts(lesson.file(GUIDE.get()).unwrap_or_default());
    write!(out, "{statement}")?;
    if args.hint {
        write!(out, "{BOLD}{}{BOLD:#}\n\n{hint}", tr!("Hint", "힌트"))?;
    }
    if args.mistakes {
        writeln!(out, "{BOLD}{}{BOLD:#}\n", tr!("Mistakes", "흔한 실수"))?;
        for mistake in lesson.mistakes {
            writeln!(out, "- {}", mistake.advice)?;
        }
        writeln!(out)?;
    }
    let command = |words: [&str; 2]| terminal::command(&[words[0], lesson.number(), words[1]]);
    let next = match args.hint {
        false => tr!(
            "For a hint: {command}",
            "힌트 보기: {command}",
            command = command(["guide", "--hint"])
        ),
        true => tr!(
            "For a whole solution: {command}",
            "전체 풀이 보기: {command}",
            command = command(["source", "--textbook --language python"])
        ),
    };
    writeln!(out, "{next}")?;
    Ok(ExitCode::SUCCESS)
}
