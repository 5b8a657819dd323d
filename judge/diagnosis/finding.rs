//! What a person who read the program and its runs would say, once.

use super::deeper::WrongStep;
use super::slow::Slow;
use crate::language::Obstacle;
use shared::kit::mistake::Mistake;
use std::time::Duration;

pub enum Finding {
    /// The line opens a file in place of a standard stream.
    LocalFile {
        line: usize,
        path: String,
        writes: bool,
        /// Without that line, the program was seen to work as it does with the file.
        is_removable: bool,
    },
    /// It needs another file of the user's, by this name.
    SecondFile(String),
    Prints(Prints),
    /// The source has to be saved as UTF-8.
    NotUtf8,
    Varies,
    Warning {
        line: usize,
        words: String,
    },
    Crash {
        cause: String,
        line: Option<usize>,
    },
    /// What a sanitizer saw: on this case, which passed, or else on the failure shown.
    Fault {
        fault: Fault,
        line: usize,
        case: Option<String>,
    },
    /// It ran out of call stack. On a light case, that is no right recursion.
    Recursion {
        is_light: bool,
    },
    Obstacle(Obstacle),
    NeedsStack {
        case: String,
        bytes: u64,
    },
    NearTheLimit {
        case: String,
        time: Duration,
    },
    /// Every answer is right, and the slowest is not far over the limit.
    MayPass {
        case: String,
        time: Duration,
    },
    PyPy(PyPy),
    Likely(Likely),
    Slow(Slow),
    WrongStep(Box<WrongStep>),
}

/// What the other lines of an output stand beside.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prints {
    BesideWrongAnswers,
    BesideRightAnswers,
    /// The right values are there, among lines that could be meant as answers too.
    LikeAnswers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Outside,
    Freed,
    BadAddress,
    NoReturn,
    DivisionByZero,
    StackOverflow,
    Abort,
}

/// What is known of PyPy, for a program that is too slow for CPython.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PyPy {
    Used,
    NotInstalled,
    NoBetter,
}

pub struct Likely {
    pub mistake: &'static Mistake,
    /// `None` for a crash or a timeout that is known by its signature.
    pub evidence: Option<Evidence>,
}

pub struct Evidence {
    pub inputs: usize,
    pub wrong: usize,
    pub crashes: usize,
}

impl Finding {
    /// Whether it tells what to mend, so that no next step is needed.
    pub fn is_a_cause(&self) -> bool {
        match self {
            Finding::Prints(prints) => *prints != Prints::BesideWrongAnswers,
            Finding::Fault { case, .. } => case.is_none(),
            Finding::Crash { line, .. } => line.is_some(),
            // Beside a failure, it is one that the crash names.
            Finding::Obstacle(Obstacle::Refused { .. }) => true,
            Finding::SecondFile(_)
            | Finding::NotUtf8
            | Finding::Varies
            | Finding::Recursion { .. } => true,
            Finding::MayPass { .. }
            | Finding::Likely(_)
            | Finding::Slow(_)
            | Finding::WrongStep(_) => true,
            _ => false,
        }
    }

    pub fn likely(findings: &[Finding]) -> Option<&Likely> {
        findings.iter().find_map(|finding| match finding {
            Finding::Likely(likely) => Some(likely),
            _ => None,
        })
    }

    pub fn has_local_file(findings: &[Finding]) -> bool {
        findings.iter().any(|finding| matches!(finding, Finding::LocalFile { .. }))
    }

    pub fn has_only_prints(findings: &[Finding]) -> bool {
        findings
            .iter()
            .any(|finding| matches!(finding, Finding::Prints(prints) if *prints != Prints::BesideWrongAnswers))
    }
}
