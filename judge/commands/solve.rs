//! `judge solve`: the right answer to an input. For one of the seven, either method behaves as the problem's own binary does.

use super::common::{self, run_on};
use crate::cli::{self, Answers, Named, Solve};
use crate::output::page::Page;
use crate::output::status;
use crate::paste::originals::{FAST, TEXTBOOK};
use crate::suite::unfit::{Unfit, caught};
use crate::suite::{folder, selection};
use anyhow::{Result, anyhow, bail, ensure};
use kit::lesson::Method;
use kit::tr;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn solve(args: Solve) -> Result<ExitCode> {
    let named = cli::any_problem(&args.problem)?;
    let Some(lesson) = named.lesson() else { return by_reference(&named, &args) };
    let (method, file) =
        if args.textbook { (Method::Textbook, TEXTBOOK) } else { (Method::Fast, FAST) };
    status::warn_if_changed(lesson, file);
    let mut source = folder::open(Some(lesson), &args.input)?;
    Ok(run_on(lesson, &mut source, |input, output| lesson.solve(method, input, output)))
}

/// Only the answer goes to standard output.
fn by_reference(named: &Named, args: &Solve) -> Result<ExitCode> {
    let word = &args.problem;
    ensure!(!args.textbook, cli::needs_a_lesson(word));
    cli::begin(None)?;
    let problem =
        Page::with(|page| common::load(named, &Answers::default(), None, &common::building(page)))?;
    ensure!(
        problem.reference.is_some(),
        tr!(
            "there is no solution for {word} that runs here",
            "{word}번에는 여기서 실행할 수 있는 정답 코드가 없습니다"
        )
    );
    let input = selection::one_input(&problem, &args.input)?;
    match caught(problem.make(&input))? {
        Ok(case) => writeln!(io::stdout(), "{}", case.expected.read()?.trim_end())?,
        Err(unfit @ Unfit::Illegal(_)) => {
            status::trouble(&anyhow!("{}{unfit}", input.name));
            return Ok(ExitCode::FAILURE);
        }
        Err(unfit) => bail!("{}{unfit}", input.name),
    }
    Ok(ExitCode::SUCCESS)
}
