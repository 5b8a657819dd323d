//! A program that is trusted, so that any failure of it is trouble.

use super::{companions, portable};
use crate::files::cache::Key;
use crate::files::read::folder_of;
use crate::language::build::{CompileError, Probe};
use crate::language::file_paths;
use crate::language::outcome::Outcome;
use crate::language::program::{Companion, Options, Program, Terms};
use crate::language::source::Source;
use crate::language::table::Language;
use crate::process::interrupt::Interrupted;
use crate::process::once::Once;
use crate::process::run::{Ending, MEGABYTE, Run};
use crate::suite::case::{Case, Check};
use crate::suite::site::{HELPERS, LanguageId, Site, TESTLIB_HELPERS, WRITERS};
use crate::suite::unfit::Unfit;
use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use kit::lesson::{Lesson, Limits};
use kit::{reason::told, tr};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A reference is slow by design, so only a run far beyond a judge's limits is taken for a hang.
const TIME: Duration = Duration::from_secs(10);
const MEGABYTES: u64 = 2048;
const LINES_SHOWN: usize = 10;
/// A quicker run costs less than its entry in the cache.
const WORTH_REMEMBERING: Duration = Duration::from_millis(12);

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Reference,
    Generator,
    Validator,
    Checker,
}

pub struct Helper {
    pub role: Role,
    /// The helper came with the problem, so it is taken to give the same output each time.
    pub is_official: bool,
    /// Of its sources and its toolchain. An executable has none.
    pub key: Option<Key>,
    program: Program,
    audited: Once<Option<Program>>,
}

impl Role {
    pub fn blame(self, path: &Path) -> String {
        let (path, role) = (
            path.display(),
            match self {
                Role::Reference => tr!("reference", "비교용 프로그램"),
                Role::Generator => tr!("generator", "입력 생성기"),
                Role::Validator => tr!("validator", "입력 검사기"),
                Role::Checker => tr!("checker", "채점기"),
            },
        );
        tr!("the {role} {path} is at fault", "{role}({path})에 문제가 있습니다")
    }
}

impl Helper {
    pub fn build(role: Role, path: &Path, language: Option<&'static Language>) -> Result<Self> {
        let source = Source::read(path, language)?;
        let companions = companions::of(&source)?;
        let has_testlib = companions.iter().any(|(name, _)| name == "testlib.h");
        Helper::of(role, source, companions, if has_testlib { &TESTLIB_HELPERS } else { &HELPERS })
    }

    /// A validator, with this text in place of `testlib.h`.
    pub fn with_testlib(path: &Path, header: &str) -> Result<Self> {
        let source = Source::read(path, None)?;
        let mut companions = companions::of(&source)?;
        companions.retain(|(name, _)| name != "testlib.h");
        companions.push(("testlib.h".into(), header.into()));
        Helper::of(Role::Validator, source, companions, &WRITERS)
    }

    fn of(
        role: Role,
        mut source: Source,
        mut companions: Vec<Companion>,
        site: &'static Site,
    ) -> Result<Self> {
        let path = &source.path.clone();
        if let Some(id @ (LanguageId::C | LanguageId::Cpp)) = source.language.map(|it| it.id) {
            source.text = portable::as_on_linux(&source.text, id);
            for (name, text) in &mut companions {
                *text = match name == "testlib.h" {
                    true => portable::without_windows_h(text),
                    false => portable::as_on_linux(text, id),
                };
            }
        }
        let key =
            companions.iter().fold(Key::new("run").and(&source.text), |key, it| key.and(&it.1));
        let mut options = Options {
            site,
            time_limit: Some(TIME),
            megabytes: Some(MEGABYTES),
            companions: Some(companions),
            ..Options::default()
        };
        if let Role::Reference = role {
            [options.input_files, options.output_files] = file_paths::confine(&mut source)?;
        }
        let built = Program::build(source, options);
        let built = built.map_err(|error| match error.downcast::<CompileError>() {
            Ok(error) => {
                let words = error.words_for(path).trim().lines().take(LINES_SHOWN).join("\n");
                anyhow!(tr!("it does not compile\n{words}", "컴파일되지 않습니다\n{words}"))
            }
            Err(error) => error,
        });
        let program = built.with_context(|| role.blame(path))?;
        let key =
            program.source.language.map(|_| key.and(program.version()).and(site.c_flags.concat()));
        Ok(Helper { role, is_official: false, key, program, audited: Once::default() })
    }

    pub fn official(self) -> Self {
        Helper { is_official: true, ..self }
    }

    /// The path and the text of a helper that is built on testlib.
    pub fn testlib_source(&self) -> Option<(PathBuf, String)> {
        let text = String::from_utf8_lossy(self.program.text());
        std::ptr::eq(self.program.site(), &TESTLIB_HELPERS)
            .then(|| (self.path().into(), text.into()))
    }

    pub fn is_native(&self) -> bool {
        self.program.source.language.is_none_or(|it| it.is_native)
    }

    pub fn path(&self) -> &Path {
        &self.program.source.path
    }

    pub fn name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// A package calls a program by its file, with or without the ending, or by its folder.
    pub fn is_called(&self, name: &str) -> bool {
        let path = self.path();
        [path.file_name(), path.file_stem(), folder_of(path).file_name()]
            .contains(&Some(name.as_ref()))
    }

    fn blame(&self) -> String {
        self.role.blame(self.path())
    }

    pub fn run(&self, case: &Case, args: Vec<String>) -> Result<Outcome> {
        self.remembering(&self.program, case, Terms { args, ..Terms::default() })
    }

    pub fn run_for(&self, time: Duration, case: &Case) -> Result<Outcome> {
        self.program.try_for(time, case)
    }

    /// A slow run that ended well, or ran out of the time in `terms`, is kept in the cache.
    fn remembering(&self, program: &Program, case: &Case, terms: Terms) -> Result<Outcome> {
        let key = self.key.filter(|_| self.is_official || case.made.is_some());
        let case = &Case { check: Check::None, made: None, is_light: false, ..case.clone() };
        // A checker runs within the turn of the program that it judges.
        if self.role == Role::Checker {
            return program.run_now(case, terms);
        }
        let orders = (
            &terms.args,
            terms.time,
            program.options.probe.is_some(),
            case.fingerprint,
            case.bytes,
        );
        let (key, is_timed) = (key.map(|key| key.and(format!("{orders:?}"))), terms.time.is_some());
        if let Some(run) = key.and_then(Key::get_texts).and_then(recalled) {
            return Outcome::of(case, run, program.site(), None, program.clock(case));
        }
        let outcome = program.run(case, terms)?;
        let is_late = is_timed && outcome.ending == Ending::OutOfTime;
        if let Some(key) = key
            .filter(|_| is_late || (outcome.has_ended_well() && outcome.time >= WORTH_REMEMBERING))
        {
            let facts = format!(
                "{} {} {}",
                u8::from(is_late),
                outcome.time.as_micros(),
                outcome.peak_memory
            );
            key.put_texts(&[facts, outcome.stdout.read()?.into()]);
        }
        Ok(outcome)
    }

    /// As a reference, if it answers as a program has to on this site.
    pub fn answer_within(
        &self,
        case: &Case,
        site: &Site,
        limits: Limits,
    ) -> Result<Option<String>> {
        let language = self.program.source.language.map_or(LanguageId::C, |it| it.id);
        let terms =
            Terms { time: Some(site.time_limit(language, limits).min(TIME)), ..Terms::default() };
        let outcome = self.remembering(&self.program, case, terms)?;
        let is_within = outcome.has_ended_well()
            && outcome.peak_memory <= site.megabytes(language, limits) * MEGABYTE;
        Ok(is_within.then(|| outcome.stdout.read().map(String::from)).transpose()?)
    }

    /// Whether a checked build keeps within its integers and its arrays on this case, and gives the
    /// same answer. Only C and C++ go wrong in silence, and where they cannot be checked the answer is no.
    pub fn is_sound_on(&self, case: &Case) -> Result<bool> {
        if !self.program.source.language.is_some_and(|it| it.has_sanitizers) {
            return Ok(true);
        }
        let build = |probe| self.program.rebuilt(|_, options| options.probe = Some(probe));
        let audited = self
            .audited
            .get(|| build(Probe::Audit)?.map_or_else(|| build(Probe::Traps), |it| Ok(Some(it))))?;
        let Some(audited) = audited else { return Ok(false) };
        let terms = Terms { time: Some(2 * TIME), ..Terms::default() };
        let outcome = self.remembering(audited, case, terms)?;
        Ok(outcome.has_ended_well() && case.accepts(&outcome.stdout.read()?)?)
    }

    pub fn fault(&self, outcome: &Outcome) -> anyhow::Error {
        anyhow!("{}: {}", self.blame(), what_went_wrong(outcome))
    }

    /// As a reference.
    pub fn answer(&self, case: &Case) -> Result<String> {
        self.output(case, Vec::new())?.or_else(|fault| {
            let input = case.text()?;
            let input =
                input.lines().take(LINES_SHOWN).map(|line| format!("  {line:.160}")).join("\n");
            let (blame, name) = (self.blame(), &case.name);
            bail!(tr!(
                "{blame}: {fault}\nThe input ({name}) begins:\n{input}",
                "{blame}: {fault}\n입력({name})의 앞부분:\n{input}"
            ))
        })
    }

    /// As a generator. With a `lesson`, its input has to be legal.
    pub fn input(&self, args: Vec<String>, lesson: Option<&Lesson>) -> Result<String> {
        let legal = |text: String| match lesson {
            // A blank line is an input of some problems.
            _ if text.is_empty() => Err(tr!("it printed nothing", "아무것도 출력하지 않았습니다")),
            None => Ok(text),
            Some(lesson) => (lesson.validate)(text.as_bytes()).map_err(|reason| {
                tr!(
                    "its input breaks the statement: {reason}",
                    "만든 입력이 문제의 조건에 맞지 않습니다: {reason}",
                    reason = told(reason, lesson.reasons)
                )
            }),
        };
        let (blame, words) = (self.blame(), args.join(" "));
        self.output(&Case::new("", "")?, args)?.and_then(legal).map_err(|fault| {
            anyhow!(tr!(
                "{blame}: {fault}\nIts arguments were: {words}",
                "{blame}: {fault}\n실행 인자: {words}"
            ))
        })
    }

    /// What it prints, or else what went wrong with it.
    fn output(&self, case: &Case, args: Vec<String>) -> Result<Result<String, String>> {
        let outcome = self.run(case, args)?;
        Ok(match outcome.has_ended_well() {
            true => Ok(outcome.stdout.read()?.into()),
            false => Err(what_went_wrong(&outcome)),
        })
    }
}

fn recalled(texts: Vec<String>) -> Option<Run> {
    let [facts, stdout] = texts.into_iter().collect_array()?;
    let [is_late, microseconds, peak_memory] =
        facts.split(' ').flat_map(str::parse::<u64>).collect_array()?;
    let run = Run {
        time: Duration::from_micros(microseconds),
        peak_memory,
        ..Run::remembered(&stdout, "")
    };
    Some(if is_late == 1 { Run { ending: Ending::OutOfTime, ..run } } else { run })
}

pub fn first_line(error: &anyhow::Error) -> String {
    format!("{error:#}").lines().next().unwrap_or_default().into()
}

/// A helper's failure costs only the one input.
pub fn forgiven<T>(result: Result<T>) -> Result<T> {
    result.map_err(|error| match error.is::<Interrupted>() || error.is::<Unfit>() {
        true => error,
        false => Unfit::Unsettled(first_line(&error)).into(),
    })
}

fn what_went_wrong(outcome: &Outcome) -> String {
    match outcome.ending {
        Ending::Exited(status) => {
            let last =
                outcome.stderr.text().lines().last().map_or(status.to_string(), String::from);
            let cause = outcome.crash.as_ref().map_or(&last, |crash| &crash.cause);
            match outcome.crash.as_ref().and_then(|crash| crash.line) {
                Some(line) => tr!(
                    "it crashed on line {line}: {cause}",
                    "{line}번째 줄에서 비정상 종료했습니다: {cause}"
                ),
                None => tr!("it crashed: {cause}", "비정상 종료했습니다: {cause}"),
            }
        }
        Ending::OutOfTime | Ending::Waited => {
            tr!(
                "it did not end within {time} s",
                "{time}초 안에 끝나지 않았습니다",
                time = TIME.as_secs()
            )
        }
        Ending::OutOfMemory => tr!("it used too much memory", "메모리를 너무 많이 씁니다"),
        Ending::Flooded(_) => tr!("it printed too much", "출력이 너무 많습니다"),
    }
}
