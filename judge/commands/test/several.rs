//! `judge test` on several programs: against one problem, or each against the one that its path names.

use crate::cli::{self, Named, Test};
use crate::commands::common;
use crate::commands::test::session::Session;
use crate::diagnosis::passes::{self, Purpose};
use crate::language::build::CompileError;
use crate::language::program::Options;
use crate::language::source::Source;
use crate::language::study::Study;
use crate::output::page::Page;
use crate::output::status::TROUBLE;
use crate::output::table::{self, Row};
use crate::output::terminal::argument;
use crate::output::{coverage, report};
use crate::process::interrupt::Interrupted;
use crate::process::pool;
use crate::suite::recipe;
use crate::suite::selection::Selection;
use anyhow::{Error, Result, bail, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;
use kit::tr;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

pub fn of_one_problem(page: &mut Page, session: &Session, paths: &[PathBuf]) -> Result<u8> {
    let Session { problem, selection, args, .. } = session;
    let programs = programs(page, problem.number.as_deref(), paths, args)?;
    let bar = common::progress(page, tr!("Testing", "채점 중"), programs.len());
    let rows = pool::map(&programs, |path| {
        row(session, path).or_else(|error| row_of_error(path, args, &error)).inspect(|_| bar.inc(1))
    })?;
    let status = show(page, &problem.words, &rows, args);
    if let count @ 1.. = selection.unfit.len() {
        page.line(report::left_out_count(count));
    }
    report::doubted(page, selection);
    Ok(status)
}

pub fn of_their_own_problems(
    page: &mut Page,
    paths: &[PathBuf],
    args: &Test,
    options: &Options,
) -> Result<u8> {
    let programs = programs(page, None, paths, args)?;
    let (mut rows, mut named) = (Vec::new(), Vec::new());
    for (place, path) in programs.iter().enumerate() {
        match cli::problem_of(path) {
            Ok((number, problem)) => named.push((number, problem, place)),
            Err(error) => rows.push((place, row_of_error(path, args, &error)?)),
        }
    }
    // SWEA and BOJ have some numbers in common.
    let groups =
        named.iter().into_group_map_by(|(number, problem, _)| (*number, discriminant(problem)));
    let groups = groups.into_values().sorted_by_key(|group| group[0].2).collect_vec();
    ensure!(
        groups.len() < 2
            || (args.answers.helpers().next().is_none() && args.answers.tolerance.is_none()),
        tr!(
            "these files are for several problems, and your options are for one. Name that problem first",
            "파일은 여러 문제의 것인데 옵션은 한 문제에만 쓸 수 있습니다. 문제 번호를 먼저 적으세요"
        )
    );
    let bar = common::progress(page, tr!("Testing", "채점 중"), named.len());
    let judged = pool::map(&groups, |group| {
        let session = prepare(&group[0].1, args, options);
        pool::map(group, |&&(number, _, place)| {
            let path = &programs[place];
            let row = match &session {
                Ok(session) => row(session, path).or_else(|error| row_of_error(path, args, &error)),
                Err(error) => row_of_error(path, args, error),
            };
            bar.inc(1);
            bar.set_message(format!("{}/{}", bar.position(), named.len()));
            Ok((place, row?.of_problem(number)))
        })
    })?;
    rows.extend(judged.into_iter().flatten());
    // A repository may hold hundreds of other files, which must not push the verdicts off the screen.
    let rows = rows.into_iter().sorted_by_key(|(place, row)| (row.passed.is_some(), *place));
    Ok(show(page, "", &rows.map(|(_, row)| row).collect_vec(), args))
}

fn programs(
    page: &mut Page,
    number: Option<&str>,
    paths: &[PathBuf],
    args: &Test,
) -> Result<Vec<PathBuf>> {
    let study = Study::of(number, paths, args.running.language.is_some())?;
    table::study(page, &study);
    let places = paths.iter().map(|path| path.display()).join(", ");
    ensure!(
        !study.programs.is_empty(),
        tr!("no program was found in {places}", "프로그램을 찾지 못했습니다: {places}")
    );
    Ok(study.programs)
}

fn prepare<'a>(named: &Named, args: &'a Test, options: &'a Options) -> Result<Session<'a>> {
    named.lesson().map(recipe::check_oracle).transpose()?;
    let problem = common::load(named, &args.answers, None, &ProgressBar::hidden())?;
    let selection = Selection::of(&problem, None)?;
    Session::new(problem, selection, args, options)
}

fn row(session: &Session, path: &Path) -> Result<Row> {
    let source = Source::read(path, session.args.running.language)?;
    let program = common::build(&session.problem, source, session.options)?;
    let (mut evidence, selection, index) = session.begin(program, ProgressBar::hidden())?;
    match index {
        None if session.selection.has_given_up() => return Err(report::given_up()),
        Some(index) if selection.doubts(index, evidence.seen[index].verdict) => {
            bail!(tr!("an answer file may be wrong", "정답 파일이 잘못되었을 수 있음"))
        }
        _ => evidence.judge_the_rest(&selection.cases)?,
    }
    let gap = match index.is_none() && session.runs_the_whole_suite() {
        true => coverage::briefly(&evidence, &selection)?,
        false => None,
    };
    let run = evidence.seen.len();
    passes::diagnose(&mut evidence, Purpose::Row, &mut |_| Ok(()))?;
    evidence.seen.truncate(run);
    Ok(Row::of(path, &evidence, &selection.cases, gap))
}

/// Only Ctrl+C stops the other programs.
fn row_of_error(path: &Path, args: &Test, error: &Error) -> Result<Row> {
    match error.downcast_ref::<CompileError>() {
        Some(error) => Ok(Row::of_compile_error(path, args.running.language, error)),
        None if error.is::<Interrupted>() => Err(Interrupted.into()),
        None => Ok(Row::of_trouble(path, args.running.language, error)),
    }
}

/// Gives the exit status.
fn show(page: &mut Page, problem: &str, rows: &[Row], args: &Test) -> u8 {
    let cases = args.cases.iter().map(|path| format!("--cases {}", argument(path)));
    let flags = cases.chain([args.answers.flags(&args.running)]).join(" ");
    table::show(page, problem, rows, flags.trim());
    let any = |passed| rows.iter().any(|row| row.passed == passed);
    match (any(Some(false)), any(None)) {
        (true, _) => 1,
        (_, true) => TROUBLE,
        _ => 0,
    }
}
