//! What a run earned.

use crate::run::{Ending, Run};
use crate::system;
use itertools::Itertools;
use std::process::ExitStatus;

/// What each runtime says when an allocation fails.
const OUT_OF_MEMORY: [&str; 4] =
    ["java.lang.OutOfMemoryError", "\nMemoryError", "std::bad_alloc", "memory allocation of "];

/// Two runs fail in the same way when their verdicts are equal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit { stream: &'static str },
    RuntimeError(ExitStatus),
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit { .. } => "OLE",
            Verdict::RuntimeError(_) => "RE",
        }
    }

    pub fn meaning(self) -> String {
        match self {
            Verdict::Accepted => "accepted".to_string(),
            Verdict::WrongAnswer => "wrong answer".to_string(),
            Verdict::TimeLimit => "over the time limit".to_string(),
            Verdict::MemoryLimit => "over the memory limit".to_string(),
            Verdict::OutputLimit { stream } => format!("too much on {stream}"),
            Verdict::RuntimeError(status) => system::describe_exit(status),
        }
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub run: Run,
}

impl Outcome {
    pub fn of(run: Run, expected: &str) -> Self {
        let verdict = match run.ending {
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::Flooded { stream } => Verdict::OutputLimit { stream },
            Ending::Exited(status) if status.success() => {
                match first_difference(expected, &run.stdout) {
                    None => Verdict::Accepted,
                    Some(_) => Verdict::WrongAnswer,
                }
            }
            Ending::Exited(_) if OUT_OF_MEMORY.iter().any(|words| run.stderr.contains(words)) => {
                Verdict::MemoryLimit
            }
            Ending::Exited(status) => Verdict::RuntimeError(status),
        };
        Outcome { verdict, run }
    }
}

/// A line counted from 1, and what each side has there, if anything.
pub struct Difference<'a> {
    pub line: usize,
    pub expected: Option<&'a str>,
    pub actual: Option<&'a str>,
}

/// Line ends and trailing white space don't matter; everything else does.
pub fn first_difference<'a>(expected: &'a str, actual: &'a str) -> Option<Difference<'a>> {
    let lines = |text: &'a str| text.trim_ascii_end().lines().map(str::trim_ascii_end);
    (1..).zip(lines(expected).zip_longest(lines(actual))).find_map(|(line, pair)| {
        let (expected, actual) = pair.left_and_right();
        (expected != actual).then_some(Difference { line, expected, actual })
    })
}
