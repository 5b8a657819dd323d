//! `judge test`: a verdict for each case and the cause of a failure, or one row for each program.

use crate::cli::{self, Test};
use crate::diagnosis::assessment::Assessment;
use crate::diagnosis::finding::Finding;
use crate::diagnosis::{deeper, helper};
use crate::files::read;
use crate::language::program::{Options, Program};
use crate::language::source::Source;
use crate::language::study::Study;
use crate::language::table::RUST;
use crate::language::{CompileError, Obstacle};
use crate::output::assessment::Report;
use crate::output::next::Next;
use crate::output::page::Page;
use crate::output::status::TROUBLE;
use crate::output::table::{self, Row};
use crate::output::{assessment, compiler, terminal};
use crate::paste::submission::submission;
use crate::problems::Exercise;
use crate::process::interrupt::Interrupted;
use crate::process::pool;
use crate::suite::oracle::Oracle;
use crate::suite::recipe;
use crate::suite::selection::Selection;
use anyhow::{Result, ensure};
use itertools::Itertools;
use shared::tr;
use std::path::PathBuf;
use std::process::ExitCode;

struct Session {
    exercise: &'static Exercise,
    paths: Vec<PathBuf>,
    options: Options,
    args: Test,
}

pub fn test(args: Test) -> Result<ExitCode> {
    let (exercise, paths) = cli::split_problem(&args.first, &args.sources)?;
    // Said before the cases are made. In a group, a missing file only gets its row.
    if exercise.is_own() || paths.len() == 1 {
        paths
            .iter()
            .filter(|path| !path.is_dir())
            .try_for_each(|path| read::open(path).map(drop))?;
    }
    if exercise.is_own() {
        ensure!(
            args.cases.is_some() && !args.textbook,
            tr!(
                "name the problem first, or give the cases of your own problem with --cases",
                "문제 번호를 먼저 적으세요. 목록에 없는 문제라면 --cases로 케이스를 지정하세요"
            )
        );
    }
    let session = Session { exercise, paths, options: args.running.begin()?, args };
    Page::with(|page| session.run(page))
}

impl Session {
    fn run(&self, page: &mut Page) -> Result<ExitCode> {
        let (exercise, answers) = (self.exercise, &self.args.answers);
        let bar = terminal::progress(tr!("Making the cases", "케이스 준비 중"), 1);
        let oracle = helper::oracle(exercise, answers.reference.as_deref(), answers.tolerance)?;
        let selection = match recipe::check_oracle(exercise) {
            Ok(()) => Selection::of(&oracle, self.args.cases.as_deref())?,
            // Our own submission has the same fault, and the stored answers can show it.
            Err(fault) if self.paths.is_empty() => {
                let mut stored = recipe::suite(exercise);
                stored.retain(|(_, recipe)| recipe.scale().is_none());
                drop(bar);
                let status = self.one(page, &oracle, &Selection::of_recipes(&oracle, &stored)?)?;
                return if status == ExitCode::SUCCESS { Err(fault) } else { Ok(status) };
            }
            Err(fault) => return Err(fault),
        };
        drop(bar);
        assessment::left_out(page, &selection);
        let status = match &self.paths[..] {
            [] => self.one(page, &oracle, &selection)?,
            [path] if !path.is_dir() => self.one(page, &oracle, &selection)?,
            _ => self.many(page, &oracle, &selection)?,
        };
        let is_incomplete = status == ExitCode::SUCCESS && selection.is_incomplete();
        Ok(if is_incomplete { ExitCode::from(TROUBLE) } else { status })
    }

    fn assess(
        &self,
        program: Program,
        oracle: &Oracle,
        selection: &Selection,
        tick: &(dyn Fn() + Sync),
    ) -> Result<Assessment> {
        let assessment = Assessment::of(program, &selection.cases, tick)?;
        if let Some(index) = assessment.failure {
            let (path, cases) =
                (self.args.answers.reference.as_deref(), selection.cases.iter().cloned());
            helper::check_not_silent(oracle, path, &assessment.outcomes[index], cases.map(Ok))?;
        }
        Ok(assessment)
    }

    fn one(&self, page: &mut Page, oracle: &Oracle, selection: &Selection) -> Result<ExitCode> {
        let (exercise, Test { running, textbook, .. }, path) =
            (self.exercise, &self.args, self.paths.first());
        let source = match path {
            Some(path) => Source::read(path, running.language)?,
            None => submission(exercise, running.language.unwrap_or(&RUST), *textbook)?,
        };
        let bar = terminal::progress(tr!("Testing", "채점 중"), selection.cases.len() as u64);
        let Some(program) = compiler::build(page, exercise, source, self.options.clone())? else {
            return Ok(ExitCode::FAILURE);
        };
        let mut assessment = self.assess(program, oracle, selection, &|| bar.inc(1))?;
        if let Some(index) = assessment.failure
            && !selection.doubts(index, assessment.outcomes[index].verdict)
        {
            bar.set_prefix(tr!("Looking for the cause", "원인 찾는 중"));
            let Assessment { program, outcomes, findings, .. } = &mut assessment;
            findings.extend(deeper::look(program, &outcomes[index], outcomes, findings, &bar)?);
        }
        if path.is_none() {
            assessment
                .findings
                .retain(|it| !matches!(it, Finding::Obstacle(Obstacle::NoSuchLanguage)));
        }
        let next = path.map(|source| Next { exercise, source, flags: running.flags().join(" ") });
        Report { assessment: &assessment, selection, next }.show(page)?;
        Ok(if assessment.has_failed() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    fn many(&self, page: &mut Page, oracle: &Oracle, selection: &Selection) -> Result<ExitCode> {
        let language = self.args.running.language;
        let study = Study::of(self.exercise, &self.paths, language.is_some())?;
        table::study(page, &study);
        let places = self.paths.iter().map(|path| path.display()).join(", ");
        ensure!(
            !study.programs.is_empty(),
            tr!("no program was found in {places}", "프로그램을 찾지 못했습니다: {places}")
        );
        let bar = terminal::progress(tr!("Testing", "채점 중"), study.programs.len() as u64);
        let rows = pool::map(&study.programs, |path| {
            let assessed = Source::read(path, language)
                .and_then(|source| Program::build(self.exercise, source, self.options.clone()))
                .and_then(|program| self.assess(program, oracle, selection, &|| ()));
            bar.inc(1);
            Ok(match assessed {
                Ok(assessment) => Row::of(path, &assessment, &selection.cases),
                Err(error) if error.is::<Interrupted>() => return Err(error),
                Err(error) => match error.downcast_ref::<CompileError>() {
                    Some(error) => Row::of_compile_error(path, language, error),
                    None => Row::of_trouble(path, language, &error),
                },
            })
        })?;
        table::show(page, self.exercise, &rows, &self.args.flags().join(" "));
        assessment::doubted(page, selection);
        Ok(if rows.iter().any(|row| row.passed == Some(false)) {
            ExitCode::FAILURE
        } else if rows.iter().any(|row| row.passed.is_none()) {
            ExitCode::from(TROUBLE)
        } else {
            ExitCode::SUCCESS
        })
    }
}
