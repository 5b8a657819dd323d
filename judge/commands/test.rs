//! `judge test`: a verdict for each case and the cause of a failure, or one row for each program.

use crate::cli::Test;
use crate::diagnosis::assessment::Assessment;
use crate::language::CompileError;
use crate::language::program::{Options, Program};
use crate::language::source::{self, Source};
use crate::language::table::RUST;
use crate::output::assessment::Report;
use crate::output::status::TROUBLE;
use crate::output::table::{self, Row};
use crate::output::{assessment, report, terminal};
use crate::paste::sections;
use crate::process::interrupt::Interrupted;
use crate::process::pool;
use crate::suite::selection::Selection;
use crate::suite::{folder, recipe};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::path::PathBuf;
use std::process::ExitCode;

pub fn test(args: Test) -> Result<ExitCode> {
    let (exercise, options) = (args.problem, args.running.begin()?);
    let selection = match recipe::check_oracle(exercise) {
        Ok(()) => Selection::of(exercise, args.cases.as_deref())?,
        // Our own submission has the same fault, and the stored answers can show it.
        Err(fault) if args.sources.is_empty() => {
            let mut stored = recipe::suite(exercise);
            stored.retain(|(_, recipe)| recipe.scale().is_none());
            let status = test_one(&args, &Selection::of_recipes(exercise, &stored)?, options)?;
            return if status == ExitCode::SUCCESS { Err(fault) } else { Ok(status) };
        }
        Err(fault) => return Err(fault),
    };
    assessment::selection(&selection)?;
    let status = match &args.sources[..] {
        [] => test_one(&args, &selection, options)?,
        [path] if !path.is_dir() => test_one(&args, &selection, options)?,
        _ => test_many(&args, &selection, &options)?,
    };
    let is_incomplete = status == ExitCode::SUCCESS && !selection.illegal.is_empty();
    Ok(if is_incomplete { ExitCode::from(TROUBLE) } else { status })
}

fn test_one(args: &Test, selection: &Selection, options: Options) -> Result<ExitCode> {
    let path = args.sources.first();
    let source = match path {
        Some(path) => Source::read(path, args.running.language)?,
        None => Source::ours("main.rs", &RUST, &sections::submission(args.problem, args.textbook)?),
    };
    let bar = terminal::progress("Testing", selection.cases.len() as u64);
    let built = Program::build(args.problem, source, options);
    let Some(program) = bar.suspend(|| report::unless_compile_error(built, path))? else {
        return Ok(ExitCode::FAILURE);
    };
    let assessment = Assessment::of(program, &selection.cases, &|| bar.inc(1))?;
    drop(bar);
    Report { assessment: &assessment, selection, path, flags: args.running.flags() }.print()?;
    Ok(if assessment.has_failed() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn test_many(args: &Test, selection: &Selection, options: &Options) -> Result<ExitCode> {
    let paths = programs(&args.sources, args.running.language.is_some())?;
    let bar = terminal::progress("Testing", paths.len() as u64);
    let rows = pool::map(&paths, |path| {
        let assessed = Source::read(path, args.running.language)
            .and_then(|source| Program::build(args.problem, source, options.clone()))
            .and_then(|program| Assessment::of(program, &selection.cases, &|| ()));
        bar.inc(1);
        Ok(match assessed {
            Ok(assessment) => Row::of(path, &assessment, selection.cases.len()),
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => match error.downcast_ref::<CompileError>() {
                Some(error) => Row::of_compile_error(path, args.running.language, error),
                None => Row::of_trouble(path, args.running.language, &error),
            },
        })
    })?;
    drop(bar);
    table::print(args.problem, &rows)?;
    Ok(if rows.iter().any(|row| row.passed == Some(false)) {
        ExitCode::FAILURE
    } else if rows.iter().any(|row| row.passed.is_none()) {
        ExitCode::from(TROUBLE)
    } else {
        ExitCode::SUCCESS
    })
}

/// The named files, and the programs in the named folders.
fn programs(paths: &[PathBuf], has_language: bool) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        found.extend(if path.is_dir() { folder::entries(path)? } else { vec![path.clone()] });
    }
    // A shell's `*` names the notes too. A name that is missing gets a row that says so.
    found.retain(|path| {
        source::is_program(path) || (paths.contains(path) && (has_language || !path.exists()))
    });
    ensure!(
        !found.is_empty(),
        "no program was found in {}",
        paths.iter().map(|path| path.display()).format(", ")
    );
    Ok(found.into_iter().unique().collect())
}
