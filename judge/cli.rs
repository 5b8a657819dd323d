//! The command line.

use crate::problems::PROBLEMS;
use clap::{Args, Parser};
use itertools::Itertools;
use shared::problem::Problem;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

/// Test your attempt at a problem, shrink a failure, and see it step by step.
#[derive(Parser)]
#[command(
    name = "judge",
    version,
    after_help = "Exit status: 0 passed, 1 failed, 2 could not check."
)]
pub enum Command {
    /// List the problems
    List,
    /// Answer an input with our solution
    Solve(Solve),
    /// Run a program on a problem's suite
    Test(Test),
    /// Search for an input that a program fails, and shrink it
    Stress(Stress),
    /// Draw the textbook method's run, step by step
    Explain(Explain),
    /// Write a problem's suite as NAME.in and NAME.out files
    Cases(Cases),
    /// Refresh the copy of `shared` that ends each main.rs (needs a checkout)
    Bundle(Bundle),
}

const PROBLEM: &str = "A number (1600), a name (monkey) or a crate's name";
const SOURCE: &str = "A .rs, .c, .cpp, .java or .py file, or an executable";
const TIME_LIMIT: &str =
    "The time for one run, in place of the problem's limit and the language's allowance";

#[derive(Args)]
pub struct Solve {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Problem,
    /// A file, or - for standard input
    #[arg(default_value = "-")]
    pub input: PathBuf,
    /// Use the textbook method instead of the fast one
    #[arg(long)]
    pub textbook: bool,
}

#[derive(Args)]
pub struct Test {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Problem,
    #[arg(help = format!("{SOURCE} [default: our main.rs]"))]
    pub source: Option<PathBuf>,
    /// Run your own NAME.in files instead, against NAME.out or else our answer
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = TIME_LIMIT)]
    pub time_limit: Option<Duration>,
}

#[derive(Args)]
pub struct Stress {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Problem,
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
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = TIME_LIMIT)]
    pub time_limit: Option<Duration>,
    /// Where to save the counterexample [default: a new file in this folder]
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Explain {
    #[arg(value_parser = problem, help = PROBLEM)]
    pub problem: &'static Problem,
    /// A file, or - for standard input [default: the problem's example]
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
    pub problem: &'static Problem,
    /// The folder to write to; it is created if need be
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Overwrite files that differ
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Bundle {
    /// Only report the stale copies
    #[arg(long)]
    pub check: bool,
}

fn problem(word: &str) -> Result<&'static Problem, String> {
    let is_called = |problem: &&Problem| {
        [problem.number(), problem.name(), problem.package]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(word))
    };
    PROBLEMS.iter().find(is_called).ok_or_else(|| {
        let choices =
            PROBLEMS.iter().map(|problem| format!("{} ({})", problem.number(), problem.name()));
        format!("the problems are {}", choices.format(", "))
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
