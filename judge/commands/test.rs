//! `judge test`: a verdict for each case and the cause of a failure, or one row for each program.

use super::common::{self, ROWS_TO_COME};
use crate::cli::{self, Named, Test};
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::passes::{self, Purpose};
use crate::files::checkout::Checkout;
use crate::files::read;
use crate::helpers::parts;
use crate::language::build::CompileError;
use crate::language::program::{Options, Program};
use crate::language::source::Source;
use crate::language::study::Study;
use crate::language::table::RUST;
use crate::output::next::Next;
use crate::output::page::Page;
use crate::output::report;
use crate::output::status::TROUBLE;
use crate::output::table::{self, Row};
use crate::output::terminal::{NOTE, argument, styled};
use crate::own_crate::keep;
use crate::paste::submission::submission;
use crate::process::interrupt::Interrupted;
use crate::process::pool;
use crate::suite::problem::Problem;
use crate::suite::recipe;
use crate::suite::selection::Selection;
use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;
use kit::tr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

struct Session {
    problem: Problem,
    selection: Selection,
    options: Options,
    args: Test,
}

pub fn test(args: Test) -> Result<ExitCode> {
    let (named, paths) =
        cli::split_problem(&args.first, &args.sources, args.answers.problem.as_deref())?;
    let paths = if args.textbook { paths } else { named.or_main(paths) };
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
        let mut problem = common::problem(page, &named, &args.answers, None)?;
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
        ensure!(
            !selection.cases.is_empty() || args.cases.is_some(),
            tr!(
                "this problem has no case that can be judged",
                "채점할 수 있는 케이스가 없는 문제입니다"
            )
        );
        let session = Session { problem, selection, options, args };
        let status = match &paths[..] {
            [] => session.one(page, None)?,
            [path] if !path.is_dir() => session.one(page, Some(path))?,
            _ => session.many(page, &paths)?,
        };
        match (status, fault) {
            (0, Some(fault)) => Err(fault),
            (0, None) if session.selection.has_given_up() => Err(report::given_up()),
            (0, None) if session.selection.is_incomplete() => Ok(TROUBLE.into()),
            _ => Ok(status.into()),
        }
    })
}

impl Session {
    /// Up to the first failure, with its place among the cases.
    fn begin(&self, program: Program, bar: ProgressBar) -> Result<(Evidence<'_>, Option<usize>)> {
        let cases = &self.selection.cases;
        let example = self.problem.lesson.map(recipe::example).transpose()?;
        let mut evidence =
            Evidence::new(&self.problem, program, example.as_ref().or(cases.first()), bar)?;
        let index = evidence.judge_until_a_failure(cases)?;
        if let Some(failure) = &evidence.failure {
            let reference = self.args.answers.reference.as_deref();
            parts::check_not_silent(
                &self.problem,
                reference,
                failure,
                cases.iter().cloned().map(Ok),
            )?;
        }
        Ok((evidence, index))
    }

    fn one(&self, page: &mut Page, path: Option<&Path>) -> Result<u8> {
        let Session { problem, selection, args: Test { running, textbook, .. }, .. } = self;
        let source = match (path, problem.lesson) {
            (None, Some(lesson)) => {
                submission(lesson, running.language.unwrap_or(&RUST), *textbook)?
            }
            (path, _) => Source::read(path.unwrap_or(&self.args.first), running.language)?,
        };
        let bar = common::progress(page, tr!("Testing", "채점 중"), selection.cases.len());
        let Some(program) = common::build_or_show(page, problem, source, &self.options)? else {
            return Ok(1);
        };
        let (mut evidence, index) = self.begin(program, bar)?;
        evidence.time_for_changes = self.args.changing.change_seconds;
        page.line(report::header(&evidence));
        if path.is_none() && Checkout::here().is_none() {
            let words = tr!(
                "No file was named, so this is our own solution.",
                "파일을 지정하지 않아서 내장된 풀이를 채점합니다."
            );
            page.line(styled(NOTE, words));
        }
        let next =
            path.map(|source| Next { problem, source, flags: self.args.answers.flags(running) });
        let is_doubted =
            index.is_some_and(|index| selection.doubts(index, evidence.seen[index].verdict));
        report::rows(
            page,
            &evidence.seen[..index.map_or(evidence.seen.len(), |it| it + 1)],
            index.is_none(),
        );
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
        report::doubted(page, selection);
        if !is_doubted {
            common::diagnose(page, &mut evidence, Purpose::Report)?;
            next.and_then(|next| next.last_resort(&evidence, ""))
                .iter()
                .for_each(|step| page.line(step));
        }
        Ok(evidence.status())
    }

    fn row(&self, path: &Path) -> Result<Row> {
        let program = common::build(
            &self.problem,
            Source::read(path, self.args.running.language)?,
            &self.options,
        )?;
        let (mut evidence, _) = self.begin(program, ProgressBar::hidden())?;
        evidence.judge_the_rest(&self.selection.cases)?;
        let run = evidence.seen.len();
        passes::diagnose(&mut evidence, Purpose::Row, &mut |_| Ok(()))?;
        evidence.seen.truncate(run);
        Ok(Row::of(path, &evidence, &self.selection.cases))
    }

    fn many(&self, page: &mut Page, paths: &[PathBuf]) -> Result<u8> {
        let language = self.args.running.language;
        let study = Study::of(self.problem.number.as_deref(), paths, language.is_some())?;
        table::study(page, &study);
        let places = paths.iter().map(|path| path.display()).join(", ");
        ensure!(
            !study.programs.is_empty(),
            tr!("no program was found in {places}", "프로그램을 찾지 못했습니다: {places}")
        );
        let bar = common::progress(page, tr!("Testing", "채점 중"), study.programs.len());
        let rows = pool::map(&study.programs, |path| {
            self.row(path).inspect(|_| bar.inc(1)).or_else(|error| {
                match error.downcast_ref::<CompileError>() {
                    Some(error) => Ok(Row::of_compile_error(path, language, error)),
                    None if error.is::<Interrupted>() => Err(error),
                    None => Ok(Row::of_trouble(path, language, &error)),
                }
            })
        })?;
        let cases = self.args.cases.iter().map(|path| format!("--cases {}", argument(path)));
        let flags = cases.chain([self.args.answers.flags(&self.args.running)]).join(" ");
        table::show(page, &self.problem, &rows, flags.trim());
        if let count @ 1.. = self.selection.unfit.len() {
            page.line(report::left_out_count(count));
        }
        report::doubted(page, &self.selection);
        let any = |passed| rows.iter().any(|row| row.passed == passed);
        Ok(if any(Some(false)) {
            1
        } else if any(None) {
            TROUBLE
        } else {
            0
        })
    }
}
