//! The command line.

use crate::language::program::Options;
use crate::language::table::{LANGUAGES, Language};
use crate::problems::{Exercise, PROBLEMS};
use crate::process::{interrupt, os, pool};
use clap::{Args, Parser};
use itertools::Itertools;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

/// Test your solution to a problem, and learn why it is wrong.
#[derive(Parser)]
#[command(
    name = "judge",
    version,
    after_help = "Exit status: 0 passed, 1 failed, 2 could not check."
)]
pub enum Command {
    /// List the problems
    List,
    /// Start your own Rust solution
    New(New),
    /// Run a program, or several, on a problem's suite
    Test(Test),
    /// Search for an input that a program fails, and shrink it
    Stress(Stress),
    /// Find the first table printed by a program that differs from ours
    Trace(Trace),
    /// Draw the textbook method's run, step by step
    Explain(Explain),
    /// Add the parts of `shared` that a Rust file uses, so that it can be pasted
    Bundle(Bundle),
    /// Print one of our submissions
    Source(Source),
    /// Answer an input with our solution
    Solve(Solve),
    /// Write a problem's suite as NAME.in and NAME.out files, or as a package
    Cases(Cases),
}

const PROBLEM: &str = "A number (1600), a name (monkey), a Korean title or a crate's name";
const SOURCE: &str = "A .rs, .c, .cpp, .java, .py or .js file, or an executable";
const INPUT: &str = "A file, the name of a case, or - for standard input";

/// How to run someone's program.
#[derive(Args)]
pub struct Running {
    /// rust, c, cpp, java, python, pypy or node [default: by the file's extension]
    #[arg(long, value_name = "NAME", value_parser = language)]
    pub language: Option<&'static Language>,
    /// The exact time for one run, in place of the problem's limit and the language's allowance
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// How many runs go side by side [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub jobs: Option<u8>,
}

#[derive(Args)]
pub struct New {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Exercise,
    /// The file to create [default: the problem's name, such as monkey.rs]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Source {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Exercise,
    /// The textbook method instead of the fast one
    #[arg(long)]
    pub textbook: bool,
}

#[derive(Args)]
pub struct Trace {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Exercise,
    #[arg(help = SOURCE)]
    pub source: PathBuf,
    #[arg(help = format!("{INPUT} [default: a small one that the program fails]"))]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Solve {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Exercise,
    #[arg(default_value = "-", help = INPUT)]
    pub input: PathBuf,
    /// Use the textbook method instead of the fast one
    #[arg(long)]
    pub textbook: bool,
}

#[derive(Args)]
pub struct Test {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Exercise,
    #[arg(value_name = "SOURCE", help = format!("{SOURCE}; several, or a folder, give a table [default: our main.rs]"))]
    pub sources: Vec<PathBuf>,
    /// Test our textbook submission
    #[arg(long, conflicts_with_all = ["sources", "language"])]
    pub textbook: bool,
    /// Run these instead: a folder of NAME.in files, one file, or one case's name
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Stress {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Exercise,
    #[arg(help = SOURCE)]
    pub source: PathBuf,
    /// Try this first: an input file, or the name of a case that `test` lists
    #[arg(long, value_name = "CASE")]
    pub from: Option<PathBuf>,
    /// Repeat the search that printed this seed [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How long to search
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "10")]
    pub seconds: Duration,
    /// Try this many inputs, however long that takes
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = clap::value_parser!(u64).range(1..))]
    pub runs: Option<u64>,
    /// How long to shrink a failure
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "20")]
    pub shrink_seconds: Duration,
    /// Where to save the counterexample [default: a new file in this folder]
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Explain {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Exercise,
    #[arg(help = format!("{INPUT} [default: the problem's example]"))]
    pub input: Option<PathBuf>,
    /// Show these frames, counted from 1 with both ends included; either end may be left out
    #[arg(long, value_name = "A..B", value_parser = steps)]
    pub steps: Option<RangeInclusive<usize>>,
    /// Also write the frames as one picture
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
pub struct Cases {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Exercise,
    /// The folder to write to; it is created if need be
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Write a package in the legacy ICPC format, for a judge server
    #[arg(long)]
    pub icpc: bool,
    /// Overwrite files that differ
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Bundle {
    /// [default: each main.rs of this checkout]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Only report the stale copies
    #[arg(long)]
    pub check: bool,
}

impl Running {
    /// Makes ready to run programs.
    pub fn begin(&self) -> anyhow::Result<Options> {
        os::prepare();
        interrupt::defer()?;
        pool::set_jobs(self.jobs.map(usize::from));
        Ok(Options { time_limit: self.time_limit, ..Options::default() })
    }

    /// The flags to repeat in a command that we suggest.
    pub fn flags(&self) -> Vec<String> {
        let language = self.language.map(|language| format!("--language {}", language.words[0]));
        let limit = self.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64()));
        language.into_iter().chain(limit).collect()
    }
}

fn problem(word: &str) -> Result<&'static Exercise, String> {
    let is_called = |problem: &&Exercise| {
        [problem.number(), problem.name(), problem.package]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(word))
    };
    // A title has spaces, so any part of it that no other title has will do.
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    let titled = PROBLEMS.iter().filter(|problem| letters(problem.title).contains(&letters(word)));
    PROBLEMS.iter().find(is_called).or_else(|| titled.exactly_one().ok()).ok_or_else(|| {
        let choices =
            PROBLEMS.iter().map(|problem| format!("{} ({})", problem.number(), problem.name()));
        format!("the problems are {}", choices.format(", "))
    })
}

fn language(word: &str) -> Result<&'static Language, String> {
    let is_called =
        |language: &&Language| language.words.iter().any(|name| name.eq_ignore_ascii_case(word));
    LANGUAGES.into_iter().find(is_called).ok_or_else(|| {
        format!(
            "the languages are {}",
            LANGUAGES.iter().map(|language| language.words[0]).format(", ")
        )
    })
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 1000000")
}

fn steps(word: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = word.split_once("..").unwrap_or((word, word));
    let number = |text: &str, default| if text.is_empty() { Ok(default) } else { text.parse() };
    match (number(first, 1), number(last, usize::MAX)) {
        (Ok(first), Ok(last)) if 1 <= first && first <= last => Ok(first..=last),
        _ => Err("expected frames such as 3..8, 3.., ..8 or 3, counted from 1"),
    }
}
