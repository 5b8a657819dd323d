//! Someone's attempt, built and ready to run on a case within its language's limits.

use super::build::{Built, CompileError, Hint, Job, Obstacle};
use super::outcome::{Outcome, Pace};
use super::source::Source;
use super::table::{Family, Language, PYTHON};
use crate::problems::Exercise;
use crate::process::run::{self, Limits, MEGABYTE, Run, no_room};
use crate::process::{interrupt, os, pool};
use crate::suite::case::Case;
use crate::suite::site::Site;
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use regex::Regex;
use std::fs::{self, File};
use std::path::{self, Path};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;
use tempfile::TempDir;

/// What standard output may hold beyond twice the answer. Small, so that a flood is soon over.
const SPARE_OUTPUT: u64 = 256 * 1024;
const LARGEST_STACK: u64 = 256 * MEGABYTE;
/// Our machine and our data are not the judge's, so a run may take this much of the limit.
const MARGIN: f64 = 1.5;
/// Sanitizers slow a program down, and keep much memory of their own.
const SANITIZER_COST: u32 = 8;

/// How to build and run a source.
#[derive(Clone, Default)]
pub struct Options {
    /// Replaces the language's limit, and has no margin.
    pub time_limit: Option<Duration>,
    pub with_sanitizers: bool,
    pub stack: Option<u64>,
    /// Files in the run's own folder that stand in for the standard streams.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
}

pub struct Program {
    pub exercise: &'static Exercise,
    pub source: Source,
    /// The source as the user wrote it, where ours has been changed.
    pub shown_text: Option<Vec<u8>>,
    pub options: Options,
    pub time_limit: Duration,
    pub megabytes: u64,
    folder: TempDir,
    built: Built,
    /// The worst pace that a run has kept with the machine to itself.
    proven_pace: Mutex<Pace>,
}

impl Program {
    /// The error is a [`CompileError`] only if the source is at fault.
    pub fn build(exercise: &'static Exercise, source: Source, options: Options) -> Result<Self> {
        let (language, text) = (source.language, source.text.clone());
        let built = Program::build_unchecked(exercise, source, options);
        // Ctrl-C may have reached a tool directly, which then only seems to have failed.
        interrupt::check()?;
        built.or_else(|error| {
            let error: CompileError = error.downcast()?;
            check_toolchain(exercise, language)?;
            Err(CompileError { hint: hint(&text, &error)?.or(error.hint), ..error }.into())
        })
    }

    pub fn build_unchecked(
        exercise: &'static Exercise,
        source: Source,
        options: Options,
    ) -> Result<Self> {
        let folder = TempDir::with_prefix("gridjudge-").with_context(no_room)?;
        let (limits, language) = (exercise.limits, source.language);
        let megabytes = language.map_or(limits.megabytes, |language| language.megabytes(limits));
        let time_limit = options.time_limit.unwrap_or_else(|| {
            language.map_or(limits.time, |language| {
                language.time_limit(limits, exercise.lesson.extra_time)
            })
        });
        let built = match language {
            None => Built { program: path::absolute(&source.path)?, ..Built::default() },
            Some(language) => (language.build)(&Job {
                source: &source.text,
                folder: folder.path(),
                site: Site::of(exercise),
                megabytes,
                with_sanitizers: options.with_sanitizers,
            })?,
        };
        let proven_pace = Mutex::new(Pace::InTime);
        let program = Program {
            exercise,
            source,
            shown_text: None,
            options,
            time_limit,
            megabytes,
            folder,
            built,
            proven_pace,
        };
        if program.built.program.starts_with(&program.folder) {
            os::reserve_stack(&program.built.program, program.stack())?;
        }
        Ok(program)
    }

    /// The same source, built another way.
    pub fn rebuilt(&self, change: impl FnOnce(&mut Source, &mut Options)) -> Result<Self> {
        let (mut source, mut options) = (self.source.clone(), self.options.clone());
        change(&mut source, &mut options);
        let program = Program::build_unchecked(self.exercise, source, options)?;
        Ok(Program { shown_text: self.shown_text.clone(), ..program })
    }

    /// The text of a line of the source, counted from 1.
    pub fn line(&self, number: usize) -> Option<String> {
        let text = self.shown_text.as_ref().unwrap_or(&self.source.text);
        let line = text.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
        Some(String::from_utf8_lossy(line).trim().to_string())
    }

    /// Whether it is Python, and the user has not chosen which.
    pub fn may_use_pypy(&self) -> bool {
        self.source.language == Some(&PYTHON) && !self.source.is_chosen
    }

    pub fn is_native(&self) -> bool {
        self.source
            .language
            .is_none_or(|language| matches!(language.family, Family::Rust | Family::C))
    }

    pub fn warnings(&self) -> &[(usize, String)] {
        &self.built.warnings
    }

    pub fn obstacles(&self) -> &[Obstacle] {
        &self.built.obstacles
    }

    /// Runs side by side slow each other down, so a slow one is tried again alone.
    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        let judge = || -> Result<Outcome> {
            let run = self.run(case, 2 * case.expected.len() as u64 + SPARE_OUTPUT)?;
            Ok(self.outcome(case, run))
        };
        let (outcome, had_company) = pool::in_turn_with_company(judge);
        let outcome = outcome?;
        let proven = || self.proven_pace.lock().expect("no holder panics");
        if !had_company || self.options.with_sanitizers || outcome.pace <= *proven() {
            return Ok(outcome);
        }
        pool::alone(|| {
            let mut proven = proven();
            let outcome = if outcome.pace <= *proven { outcome } else { judge()? };
            *proven = outcome.pace.max(*proven);
            Ok(outcome)
        })
    }

    pub fn outcome(&self, case: &Case, run: Run) -> Outcome {
        Outcome::of(case, run, Site::of(self.exercise), self.source.language, self.time_limit)
    }

    pub fn run(&self, case: &Case, stdout: u64) -> Result<Run> {
        let folder = TempDir::with_prefix_in("run-", &self.folder).with_context(no_room)?;
        let file = |name: &Option<String>| name.as_ref().map(|name| folder.path().join(name));
        if let Some(input) = file(&self.options.input_file) {
            fs::copy(case.path(), input).with_context(no_room)?;
        }
        let mut command = Command::new(&self.built.program);
        command.args(&self.built.args).envs(self.built.environment.iter().copied());
        let cost = if self.options.with_sanitizers { SANITIZER_COST } else { 1 };
        let margin = if self.options.time_limit.is_some() { 1.0 } else { MARGIN };
        let limits = Limits {
            time: self.time_limit.mul_f64(margin) * cost,
            memory: self.megabytes * MEGABYTE * u64::from(cost),
            stack: self.stack(),
            stdout,
        };
        let mut run = run::run(command, folder.path(), File::open(case.path())?.into(), limits)?;
        if let Some(output) = file(&self.options.output_file) {
            run.stdout += &read_output(&output, stdout);
        }
        Ok(run)
    }

    fn stack(&self) -> u64 {
        self.options.stack.unwrap_or(LARGEST_STACK.min(self.megabytes * MEGABYTE))
    }
}

fn read_output(path: &Path, limit: u64) -> String {
    let is_small = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() <= limit);
    is_small.then(|| fs::read_to_string(path).ok()).flatten().unwrap_or_default()
}

/// Fails if a program that is surely right cannot be built and run either.
pub fn check_toolchain(
    exercise: &'static Exercise,
    language: Option<&'static Language>,
) -> Result<()> {
    let Some(language) = language else { return Ok(()) };
    let hello = Source::ours("hello", language, language.hello);
    let options = Options { time_limit: Some(Duration::from_secs(60)), ..Options::default() };
    let tried = Program::build_unchecked(exercise, hello, options).and_then(|program| {
        let Outcome { run, .. } = program.judge(&Case::stored("hello", "", String::new())?)?;
        ensure!(run.stdout.trim_end().ends_with('7'), "{}{}", run.stdout, run.stderr);
        Ok(())
    });
    interrupt::check()?;
    tried.map_err(|error| {
        let words = format!("{error:#}");
        anyhow!(
            "the {} tools on this machine do not work, even on a one-line program:\n{}",
            language.name,
            words.trim().lines().take(8).join("\n")
        )
    })
}

fn hint(source: &[u8], error: &CompileError) -> Result<Option<Hint>> {
    // UTF-16 with no byte order mark can be valid UTF-8, full of NULs.
    let Some(text) = str::from_utf8(source).ok().filter(|text| !text.contains('\0')) else {
        return Ok(Some(Hint::NotUtf8));
    };
    let lacks_header =
        Regex::new(r#"#\s*include\s*"([^"]+)""#)?.captures_iter(text).any(|header| {
            error
                .words
                .lines()
                .any(|line| line.contains("fatal error") && line.contains(&header[1]))
        });
    Ok(lacks_header.then_some(Hint::SecondFile))
}
