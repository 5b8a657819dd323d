//! `judge test`: a verdict for each case and the cause of a failure, or one row for each program.

mod session;
mod several;

use super::common::{self, ROWS_TO_COME};
use crate::cli::{self, Named, Test};
use crate::diagnosis::passes::Purpose;
use crate::files::checkout::Checkout;
use crate::files::read;
use crate::language::source::Source;
use crate::language::table::RUST;
use crate::output::coverage;
use crate::output::next::Next;
use crate::output::page::Page;
use crate::output::report;
use crate::output::status::TROUBLE;
use crate::output::terminal::{NOTE, styled};
use crate::own_crate::keep;
use crate::paste::submission::submission;
use crate::suite::input::Input;
use crate::suite::recipe;
use crate::suite::selection::Selection;
use anyhow::{Result, ensure};
use itertools::Itertools;
use kit::tr;
use session::Session;
use std::path::Path;
use std::process::ExitCode;

pub fn test(args: Test) -> Result<ExitCode> {
    let (mut named, paths) =
        cli::split_problem(&args.first, &args.sources, args.answers.problem.as_deref())?;
    let paths = if args.textbook { paths } else { named.or_main(paths) };
    let only_file = paths.iter().exactly_one().ok().filter(|path| !path.is_dir());
    if matches!(named, Named::None) && args.cases.is_none() && !args.textbook {
        let Some(path) = only_file else {
            let options = args.running.begin()?;
            return Page::with(|page| {
                several::of_their_own_problems(page, &paths, &args, &options)
            })
            .map(ExitCode::from);
        };
        read::open(path)?;
        named = cli::only_problem_of(path)?;
    }
    let (lesson, is_named) = (named.lesson(), !matches!(named, Named::None));
    // Said before the cases are made. In a group, a missing file only gets its row.
    if !is_named || paths.len() == 1 {
        paths
            .iter()
            .filter(|path| !path.is_dir())
            .try_for_each(|path| read::open(path).map(drop))?;
    }
    ensure!(
        is_named || (args.cases.is_some() && !args.textbook),
        tr!(
            "name the problem first, or give the cases of your own problem with --cases",
            "문제 번호를 먼저 적으세요. 목록에 없는 문제라면 --cases로 케이스를 지정하세요"
        )
    );
    ensure!(
        lesson.is_some() || !paths.is_empty(),
        tr!("name the program to test", "채점할 프로그램을 지정하세요")
    );
    let options = args.running.begin()?;
    Page::with(|page| {
        let mut load = || common::problem(page, &named, &args.answers, None);
        let mut problem = match only_file {
            Some(path) => common::while_warming(&named, path, &args.running, load)?,
            None => load()?,
        };
        common::progress(page, tr!("Making the cases", "케이스 준비 중"), 1);
        let fault = lesson.and_then(|lesson| recipe::check_oracle(lesson).err());
        match fault {
            // Our own submission has the same fault, and the stored answers can show it.
            Some(_) if paths.is_empty() => {
                problem.cases.retain(|case| case.has_an_official_answer())
            }
            Some(fault) => return Err(fault),
            None => {}
        }
        let selection = Selection::of(&problem, args.cases.as_deref())?;
        report::left_out(page, &selection);
        if args.keep {
            keep::keep_all(&problem, &selection.cases)?.iter().for_each(|words| page.line(words));
            return Ok(if selection.is_incomplete() { TROUBLE.into() } else { ExitCode::SUCCESS });
        }
        if !is_named {
            let texts: Vec<_> = selection.cases.iter().map(|it| it.text()).try_collect()?;
            problem.seek_bounds(texts.into_iter().map(|text| Input::given("", text, None)));
        }
        let session = Session::new(problem, selection, &args, &options)?;
        let status = match &paths[..] {
            [] => one(page, &session, None)?,
            [path] if !path.is_dir() => one(page, &session, Some(path))?,
            _ => several::of_one_problem(page, &session, &paths)?,
        };
        match (status, fault) {
            (0, Some(fault)) => Err(fault),
            (0, None) if session.selection.has_given_up() => Err(report::given_up()),
            (0, None) if session.selection.is_incomplete() => Ok(TROUBLE.into()),
            (0, None) if session.args.cases.is_none() && session.has_no_answer() => {
                Ok(TROUBLE.into())
            }
            _ => Ok(status.into()),
        }
    })
}

fn one(page: &mut Page, session: &Session, path: Option<&Path>) -> Result<u8> {
    let Session { problem, args: Test { running, textbook, .. }, .. } = session;
    let source = match (path, problem.lesson) {
        (None, Some(lesson)) => submission(lesson, running.language.unwrap_or(&RUST), *textbook)?,
        (path, _) => Source::read(path.unwrap_or(&session.args.first), running.language)?,
    };
    let bar = common::progress(page, tr!("Testing", "채점 중"), session.selection.cases.len());
    let Some(program) = common::build_or_show(page, problem, source, session.options)? else {
        return Ok(1);
    };
    let (mut evidence, selection, index) = session.begin(program, bar)?;
    let selection = &selection;
    report::unfit(page, &selection.unfit[session.selection.unfit.len()..]);
    evidence.time_for_changes = session.args.changing.change_seconds;
    page.line(report::header(&evidence));
    if path.is_none() && Checkout::here().is_none() {
        let words = tr!(
            "No file was named, so this is the built-in solution.",
            "파일을 지정하지 않아서 내장된 풀이를 채점합니다."
        );
        page.line(styled(NOTE, words));
    }
    let next =
        path.map(|source| Next { problem, source, flags: session.args.answers.flags(running) });
    let is_doubted =
        index.is_some_and(|index| selection.doubts(index, evidence.seen[index].verdict));
    report::rows(
        page,
        &evidence.seen[..index.map_or(evidence.seen.len(), |it| it + 1)],
        index.is_none(),
    );
    if session.args.cases.is_some() {
        report::unjudged(page, &evidence.seen);
    }
    if let Some(index) = index {
        report::first_failure(page, &evidence.seen[index])?;
        if !is_doubted {
            report::next_steps(page, &evidence, &selection.origins[index].0, next.as_ref())?;
        }
        page.line("");
        page.print(ROWS_TO_COME)?;
        evidence.judge_the_rest(&selection.cases)?;
        report::rows(page, &evidence.seen[index + 1..], false);
    }
    if !evidence.is_stuck {
        page.line(format!(
            "{}{}",
            if index.is_none() { "\n" } else { "" },
            report::summary(&evidence, selection)
        ));
    }
    if index.is_none() && !evidence.is_stuck && session.runs_the_whole_suite() {
        coverage::sentences(&evidence, selection)?
            .iter()
            .for_each(|words| page.line(styled(NOTE, words)));
    }
    report::doubted(page, selection);
    if !is_doubted {
        common::diagnose(page, &mut evidence, Purpose::Report)?;
        next.and_then(|next| next.last_resort(&evidence, ""))
            .iter()
            .for_each(|step| page.line(step));
    }
    Ok(evidence.status())
}
