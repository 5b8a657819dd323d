//! `judge guide`: a problem's guide, with no more of the solution than was asked for.

use super::common;
use crate::cli::{self, Answers, Guide, Named};
use crate::output::guide::{self, Parts};
use crate::output::page::Page;
use crate::output::terminal::{self, BOLD, cut};
use crate::paste::originals::GUIDE;
use crate::suite::layout::Layout;
use crate::suite::unfit::caught;
use anyhow::{Result, ensure};
use console::Alignment::{Left, Right};
use itertools::Itertools;
use kit::cost::grouped;
use kit::tr;
use std::io::Write;
use std::process::ExitCode;

pub fn guide(args: Guide) -> Result<ExitCode> {
    let named = cli::any_problem(&args.problem)?;
    let Some(lesson) = named.lesson() else {
        ensure!(!args.hint && !args.mistakes, cli::needs_a_lesson(&args.problem));
        cli::begin(None)?;
        return Page::with(|page| facts(page, &named));
    };
    let mut out = anstream::stdout().lock();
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

/// A collection has no statements, so this is what its files tell.
fn facts(page: &mut Page, named: &Named) -> Result<ExitCode> {
    const MOST_LINES: usize = 30;
    let problem = common::load(named, &Answers::default(), None, &common::building(page))?;
    let (seconds, megabytes) = (problem.limits.time.as_secs_f64(), problem.limits.megabytes);
    page.heading(cut(&problem.name));
    let assumed =
        if problem.limits.assumed { tr!(" (assumed)", " (추정값)") } else { String::new() };
    page.line(tr!(
        "{seconds} s and {megabytes} MB{assumed}",
        "{seconds}초, {megabytes} MB{assumed}"
    ));
    if let Some(link) = named.folder().and_then(|it| Layout::read(&it).ok()?.link) {
        page.line(tr!("The statement: {link}", "문제 보기: {link}", link = cut(&link)));
    }
    // The generated cases come from the shortest up, and the very shortest shows little.
    let example =
        problem.cases.iter().find(|it| it.files().is_some_and(|it| !it.answers.is_empty()));
    let example = example.or(problem.cases.get(problem.cases.len() / 2));
    if let Some(Ok(case)) = example.map(|it| caught(problem.make(it))).transpose()? {
        page.heading(match case.name.starts_with("sample") {
            true => tr!("\nSample input", "\n예제 입력"),
            false => {
                tr!("\nAn input (there is no sample here)", "\n입력 예시 (문제의 예제는 아님)")
            }
        });
        page.excerpt(&case.text()?, MOST_LINES);
        if case.is_judged() {
            page.heading(tr!("Answer", "정답"));
            page.excerpt(&case.expected.read()?, MOST_LINES);
        }
    }
    page.print(0)?;
    let number =
        |it: i64| format!("{}{}", if it < 0 { "-" } else { "" }, grouped(it.unsigned_abs()));
    let limits = problem.bounds.as_ref().map(|it| it.limits()).transpose()?.unwrap_or_default();
    let rows = limits
        .iter()
        .map(|it| [format!("  {}", it.words()), number(it.low), "~".into(), number(it.high)]);
    let rows = rows.unique().collect_vec();
    if !rows.is_empty() {
        page.heading(tr!("\nThe bounds that the validator reads", "\n입력 검사기가 읽는 범위"));
        page.line(terminal::columns(&rows, [Left, Right, Left, Left]).join("\n"));
    }
    Ok(ExitCode::SUCCESS)
}
