//! Someone's attempt, built and ready to run on a case within its language's limits.

use super::build::{self, Built, CompileError, Hint, Job, MissingTool, Obstacle, Probe};
use super::outcome::{Clock, Outcome, Pace};
use super::refusal::refused;
use super::source::Source;
use super::table::{Language, PYPY, PYTHON};
use crate::files::read::{self, as_utf_8};
use crate::process::run::{self, Limits, MEGABYTE};
use crate::process::scratch::{self, no_room};
use crate::process::{interrupt, os, pool};
use crate::suite::case::{Case, Check, Made};
use crate::suite::site::{LanguageId, Site, UNKNOWN};
use crate::syntax::edit::{Edit, edited};
use crate::syntax::tree::Syntax;
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use kit::lesson;
use kit::tr;
use regex::Regex;
use std::fs::{self, File};
use std::path::{self, Path};
use std::sync::Mutex;
use std::time::Duration;
use tempfile::TempDir;

/// What standard output may hold beyond twice the answer. Small, so that a flood is soon over.
const SPARE_OUTPUT: u64 = 256 * 1024;
/// What it may hold where the length of the answer is not known.
const UNKNOWN_OUTPUT: u64 = 64 * MEGABYTE;
const LARGEST_STACK: u64 = 256 * MEGABYTE;
/// Our machine and our data are not the judge's, so a run may take this much of the limit.
const MARGIN: f64 = 1.5;
/// Beyond the margin it fails. But up to this much of the limit, it may still pass there.
const OVERTIME: u32 = 3;
/// But a long limit gets only this much beyond its margin, so that a report is not long in coming.
const LONGEST_OVERTIME: Duration = Duration::from_secs(2);
/// A light case gets no overtime beyond this, so that an endless loop is soon reported.
const PATIENCE_WITH_A_LIGHT_CASE: Duration = Duration::from_secs(4);
const PATIENCE_WITH_MANY_TESTS: Duration = Duration::from_secs(2);
/// Sanitizers slow a program down, and keep much memory of their own.
const SANITIZER_COST: u32 = 8;
/// BOJ takes each of these paths. In our copy they become the last, which is then a plain file.
const STANDARD_INPUT: [&str; 4] = ["/dev/stdin", "/proc/self/fd/0", "./dev/stdin", "dev/stdin"];

/// How to build and run a source.
#[derive(Clone)]
pub struct Options {
    pub site: &'static Site,
    pub limits: lesson::Limits,
    /// Replaces the language's limit, and has no margin.
    pub time_limit: Option<Duration>,
    /// Replaces the language's limit.
    pub megabytes: Option<u64>,
    /// A run is stopped after this, to be made again beside one under PyPy.
    pub hurry: Option<Duration>,
    /// The program was too slow for CPython.
    pub needs_pypy: bool,
    pub probe: Option<Probe>,
    /// Of C++ or Rust, where the original needed another than the usual.
    pub standard: Option<u32>,
    pub stack: Option<u64>,
    /// Files in the run's own folder that stand in for the standard streams.
    pub input_files: Vec<String>,
    /// The first that is written counts as the output, if nothing is printed.
    pub output_files: Vec<String>,
    /// For a helper, the files that are built with it. An attempt is one file, as on a judge.
    pub companions: Option<Vec<Companion>>,
}

/// A file's name and its text.
pub type Companion = (String, Vec<u8>);

impl Default for Options {
    fn default() -> Self {
        Options {
            site: &UNKNOWN,
            limits: lesson::Limits::USUAL,
            time_limit: None,
            megabytes: None,
            hurry: None,
            needs_pypy: false,
            probe: None,
            standard: None,
            stack: None,
            input_files: Vec::new(),
            output_files: Vec::new(),
            companions: None,
        }
    }
}

/// How one run differs from a judged one.
#[derive(Default)]
pub struct Terms {
    /// The run is stopped after this.
    pub time: Option<Duration>,
    /// The program may print far more than the answer.
    pub may_talk: bool,
    /// For the program's own `main`.
    pub args: Vec<String>,
    pub environment: Vec<(&'static str, String)>,
}

pub struct Program {
    pub source: Source,
    /// The source as the user wrote it, where the judge's copy has been changed.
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
    pub fn build(mut source: Source, options: Options) -> Result<Self> {
        if is_for_pypy(&source, options.site) && Language::has_pypy() {
            source.language = Some(&PYPY);
        }
        let built = Program::build_unchecked(source.clone(), options);
        // Ctrl-C may have reached a tool directly, which then only seems to have failed.
        interrupt::check()?;
        built.or_else(|error| {
            if let (true, Some(language)) = (error.is::<MissingTool>(), source.language) {
                let (error, how) = (format!("{error:#}"), language.install());
                let advice = tr!("{error}\nTo install it: {how}", "{error}\n설치 방법: {how}");
                return Err(anyhow!(advice));
            }
            let error: CompileError = error.downcast()?;
            check_toolchain(source.language)?;
            Err(CompileError { hint: hint(&source, &error.words).or(error.hint), ..error }.into())
        })
    }

    fn build_unchecked(source: Source, options: Options) -> Result<Self> {
        let folder = scratch::folder()?;
        let (site, limits) = (options.site, options.limits);
        let id = source.language.map(|language| language.id);
        let usual_memory = site.megabytes(id.unwrap_or(LanguageId::C), limits);
        let megabytes = options.megabytes.unwrap_or(usual_memory);
        let usual_time = id.map_or(limits.time, |id| site.time_limit(id, limits));
        for (name, text) in options.companions.iter().flatten() {
            fs::write(folder.path().join(name), text).with_context(no_room)?;
        }
        let built = match source.language {
            None => Built { program: path::absolute(&source.path)?, ..Built::default() },
            Some(language) => (language.build)(&Job {
                path: &source.path,
                source: &with_one_name_for_standard_input(&source.text, language),
                folder: folder.path(),
                site,
                megabytes,
                probe: options.probe,
                standard: options.standard,
                unset: language.unset,
                is_cached: options.companions.is_some()
                    || (matches!(options.probe, None | Some(Probe::Sanitizers))
                        && source.is_cacheable()),
            })?,
        };
        let program = Program {
            source,
            shown_text: None,
            time_limit: options.time_limit.unwrap_or(usual_time),
            options,
            megabytes,
            folder,
            built,
            proven_pace: Mutex::new(Pace::InTime),
        };
        if program.built.program.starts_with(&program.folder) {
            os::reserve_stack(&program.built.program, program.stack())?;
        }
        Ok(program)
    }

    /// The same source, built another way. `None` if it cannot be, which is not the user's fault.
    pub fn rebuilt(&self, change: impl FnOnce(&mut Source, &mut Options)) -> Result<Option<Self>> {
        Ok(self.copy(change)?.ok())
    }

    /// The same, with the reason why it cannot be.
    pub fn copy(&self, change: impl FnOnce(&mut Source, &mut Options)) -> Result<Result<Self>> {
        let standard = self.built.obstacles.iter().find_map(|obstacle| match obstacle {
            Obstacle::NewerCpp(standard) => Some(*standard),
            Obstacle::Edition(edition) => edition.parse().ok(),
            _ => None,
        });
        let (mut source, mut options) =
            (self.source.clone(), Options { standard, ..self.options.clone() });
        change(&mut source, &mut options);
        let program = Program::build_unchecked(source, options);
        interrupt::check()?;
        Ok(program.map(|program| Program { shown_text: Some(self.text().to_vec()), ..program }))
    }

    /// More than its runtime takes to start.
    pub fn start(&self) -> Duration {
        Duration::from_millis(if self.source.language.is_some_and(|it| it.is_native) {
            0
        } else {
            300
        })
    }

    /// The source as the user wrote it.
    pub fn text(&self) -> &[u8] {
        self.shown_text.as_ref().unwrap_or(&self.source.text)
    }

    /// The text of a line of the source, counted from 1.
    pub fn line(&self, number: usize) -> Option<String> {
        let line = self.text().split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
        Some(String::from_utf8_lossy(line).trim().to_string())
    }

    /// Whether it is Python, and the user has not chosen which.
    pub fn may_use_pypy(&self) -> bool {
        self.source.language == Some(&PYTHON) && !self.source.is_chosen
    }

    pub fn site(&self) -> &'static Site {
        self.options.site
    }

    /// Empty for an executable.
    pub fn version(&self) -> &str {
        &self.built.version
    }

    pub fn warnings(&self) -> &[(usize, String)] {
        &self.built.warnings
    }

    pub fn obstacles(&self) -> Vec<Obstacle> {
        let (Some(language), site) = (self.source.language, self.site()) else { return Vec::new() };
        // C may go in as C++, and Python as PyPy.
        if !site.offers(language.id) && !matches!(language.id, LanguageId::C | LanguageId::Python) {
            return vec![Obstacle::NoSuchLanguage];
        }
        let pypy = Vec::from_iter(self.options.needs_pypy.then_some(Obstacle::NeedsPyPy));
        [pypy, self.built.obstacles.clone(), refused(&Syntax::of(self.text(), language.id), site)]
            .concat()
    }

    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        self.run_fairly(case)?.or_dropped()
    }

    /// Runs side by side slow each other down, so a slow one is tried again alone.
    fn run_fairly(&self, case: &Case) -> Result<Outcome> {
        let judge = || self.run_now(case, Terms::default());
        let (outcome, had_company): (Result<Outcome>, _) = pool::in_turn_with_company(judge);
        let outcome = outcome?;
        // Running beside others can't double a run's time, so a killed run needs no second try alone.
        let is_settled = self.options.probe.is_some()
            || case.made == Some(Made::Untimed)
            || (outcome.pace == Pace::Stopped && self.options.time_limit.is_none());
        let proven = || self.proven_pace.lock().expect("no holder panics");
        if !had_company || is_settled || outcome.pace <= *proven() {
            return Ok(outcome);
        }
        pool::alone(|| {
            let mut proven = proven();
            let outcome = if outcome.pace <= *proven { outcome } else { judge()? };
            *proven = outcome.pace.max(*proven);
            Ok(outcome)
        })
    }

    /// To learn something other than a verdict.
    pub fn run(&self, case: &Case, terms: Terms) -> Result<Outcome> {
        pool::in_turn(|| self.run_now(case, terms))
    }

    pub fn try_for(&self, time: Duration, case: &Case) -> Result<Outcome> {
        self.run(case, Terms { time: Some(time), ..Terms::default() })
    }

    pub fn clock(&self, case: &Case) -> Clock {
        let limit = self.time_limit * self.cost();
        let margin = limit.mul_f64(MARGIN);
        let overtime = (limit * OVERTIME).min(margin + LONGEST_OVERTIME);
        let stop = match self.options {
            _ if case.made == Some(Made::Untimed) => limit.min(PATIENCE_WITH_MANY_TESTS),
            Options { time_limit: Some(_), .. } => limit,
            Options { hurry: Some(hurry), .. } => overtime.min(hurry),
            _ if case.is_light => overtime.min(margin.max(PATIENCE_WITH_A_LIGHT_CASE)),
            Options { probe: Some(_), .. } => margin,
            _ => overtime,
        };
        Clock { limit, margin: margin.min(stop), stop }
    }

    /// Without waiting for a turn, as within one.
    pub fn run_now(&self, case: &Case, terms: Terms) -> Result<Outcome> {
        let usual = self.clock(case);
        let clock = terms.time.map_or(usual, |stop| Clock { stop, ..usual });
        let most_output = match case.check {
            Check::Exact if terms.may_talk => run::STDERR_LIMIT,
            Check::Exact => 2 * case.expected.bytes() as u64 + SPARE_OUTPUT,
            // A real number may have any number of digits.
            _ => UNKNOWN_OUTPUT,
        };
        let folder = TempDir::with_prefix_in("run-", &self.folder).with_context(no_room)?;
        let named_input = STANDARD_INPUT.iter().any(|path| self.source.says(path));
        let inputs = self.options.input_files.iter().map(String::as_str);
        for input in inputs.chain(named_input.then_some(STANDARD_INPUT[3])) {
            let path = folder.path().join(input);
            fs::create_dir_all(read::folder_of(&path)).with_context(no_room)?;
            fs::copy(case.path(), path).with_context(no_room)?;
        }
        let unset = self.source.language.map_or(&[][..], |language| language.unset);
        let mut command = build::command(&self.built.program, unset);
        command
            .args(&self.built.args)
            .args(&terms.args)
            .envs(self.built.environment.iter().copied());
        command.envs(terms.environment.iter().cloned());
        let limits = Limits {
            time: clock.stop,
            memory: self.megabytes * MEGABYTE * u64::from(self.cost()),
            stack: self.stack(),
            stdout: most_output,
        };
        let mut run = run::run(command, folder.path(), File::open(case.path())?.into(), limits)?;
        for output in &self.options.output_files {
            if run.stdout.trim().is_empty() {
                let written = read::read(&folder.path().join(output), most_output);
                run.stdout += &String::from_utf8_lossy(&written.unwrap_or_default());
            }
        }
        Outcome::of(case, run, self.site(), self.source.language, clock)
    }

    fn cost(&self) -> u32 {
        if matches!(self.options.probe, Some(Probe::Sanitizers | Probe::Audit)) {
            SANITIZER_COST
        } else {
            1
        }
    }

    fn stack(&self) -> u64 {
        self.options.stack.unwrap_or(LARGEST_STACK.min(self.megabytes * MEGABYTE))
    }
}

/// Python that the site would run with PyPy, or whose opening comment asks for that.
fn is_for_pypy(source: &Source, site: &Site) -> bool {
    let text = String::from_utf8_lossy(&source.text);
    let mut opening =
        text.trim_start_matches('\u{feff}').lines().take_while(|line| line.starts_with('#'));
    source.language == Some(&PYTHON)
        && !source.is_chosen
        && (!site.offers(LanguageId::Python) || opening.any(|line| line.contains("PyPy")))
}

fn with_one_name_for_standard_input(text: &[u8], language: &Language) -> Vec<u8> {
    let strings = Syntax::of(text, language.id).strings().into_iter();
    let named =
        strings.filter(|span| STANDARD_INPUT.iter().any(|it| it.as_bytes() == &text[span.clone()]));
    edited(text, named.map(|span| Edit::new(span, STANDARD_INPUT[3])))
}

/// Fails if a program that is surely right cannot be built and run either.
pub fn check_toolchain(language: Option<&'static Language>) -> Result<()> {
    let Some(language) = language else { return Ok(()) };
    let hello = Source::ours(Path::new("hello"), language, language.hello);
    let options = Options { time_limit: Some(Duration::from_secs(60)), ..Options::default() };
    let tried = Program::build_unchecked(hello, options).and_then(|program| {
        let Outcome { stdout, stderr, .. } = program.judge(&Case::new("", "")?)?;
        ensure!(stdout.text().trim_end().ends_with('7'), "{}{}", stdout.text(), stderr.text());
        Ok(())
    });
    interrupt::check()?;
    tried.map_err(|error| {
        anyhow!(tr!(
            "the {name} tools on this machine do not work, even on a one-line program:\n{words}",
            "이 컴퓨터의 {name} 도구로는 한 줄짜리 프로그램도 실행할 수 없습니다:\n{words}",
            name = language.name,
            words = format!("{error:#}").trim().lines().take(8).join("\n")
        ))
    })
}

/// Why a source does not compile, where the compiler's own `words` would not tell a beginner.
pub fn hint(source: &Source, words: &str) -> Option<Hint> {
    let find = |pattern| Regex::new(pattern).expect("it is tested").captures(words);
    let too_large = r"relocation truncated to fit|relocation \S+ out of range|size of (?:array|variable) .* (?:is too large|exceeds maximum)|array is too large";
    let no_crate =
        r"(?:unlinked crate|undeclared crate or module|missing crate|find crate for) `(\w+)`";
    let is_imported =
        |name: &str| ["use", "crate"].iter().any(|word| source.says(&format!("{word} {name}")));
    // Most compilers take any bytes in a comment or a string, so the error may well be another.
    let is_garbled = |language: &Language| {
        find(r"(?i)utf-?8|encoding|codec|unclosed character").is_some()
            || Syntax::of(&source.text, language.id)
                .bare()
                .contains(['\0', char::REPLACEMENT_CHARACTER])
    };
    if as_utf_8(&source.text).is_none() && source.language.is_some_and(is_garbled) {
        Some(Hint::NotUtf8)
    } else if find(too_large).is_some() {
        Some(Hint::HugeArrays)
    } else if let Some(helper) = source.helper_named_in(words) {
        Some(Hint::SecondFile(helper))
    } else {
        let name = find(no_crate)?[1].to_string();
        // Any other name is more likely a module of `std` that lacks its `use`.
        let is_known = ["itertools", "proconio", "rand", "num"].contains(&&*name);
        (is_known || (is_imported(&name) && name != "std")).then_some(Hint::Crate(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_encoding_is_blamed_only_where_it_stops_the_compiler() {
        for (file, text, words, is_blamed) in [
            ("a.java", &b"int x // \xc7\xd1"[..], "error: ';' expected", false),
            ("a.cpp", b"puts(\"\xc7\xd1\")", "error: expected ';'", false),
            ("a.java", b"int \xc7\xd1;", "error: illegal character", true),
            ("a.java", b"char c = '\xc7\xd1';", "error: unclosed character literal", true),
            ("a.js", b"l\0e\0t\0", "SyntaxError: Invalid or unexpected token", true),
            ("a.py", b"# \xc7\xd1", "SyntaxError: invalid or missing encoding declaration", true),
            ("a.py", b"encoding(", "encoding(\nSyntaxError", false),
        ] {
            let language = Language::of(Path::new(file));
            let source =
                Source { path: file.into(), language, is_chosen: false, text: text.into() };
            assert_eq!(hint(&source, words) == Some(Hint::NotUtf8), is_blamed, "{words}");
        }
    }
}
