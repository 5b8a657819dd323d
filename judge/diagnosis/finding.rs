//! What a person who read the program and its runs would say, once.

use crate::language::Obstacle;
use shared::kit::mistake::Mistake;
use std::time::Duration;

pub enum Finding {
    /// The line opens a file in place of a standard stream.
    LocalFile {
        line: usize,
        path: String,
        writes: bool,
    },
    /// Other lines are printed beside the answers.
    Prints {
        are_answers_right: bool,
    },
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
    Obstacle(Obstacle),
    NeedsStack {
        case: String,
        bytes: u64,
    },
    NearTheLimit {
        case: String,
        time: Duration,
    },
    PyPy(PyPy),
    Likely(Likely),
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
            .any(|finding| matches!(finding, Finding::Prints { are_answers_right: true }))
    }
}
