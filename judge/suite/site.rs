//! What differs between the real judges.

use crate::process::run::MEGABYTE;
use shared::problem::Problem;

pub struct Site {
    pub name: &'static str,
    /// What the class with `main` has to be called.
    pub java_class: &'static str,
    /// Where it is known.
    pub java_release: Option<&'static str>,
    /// Where it is far below the memory limit.
    pub small_stack: Option<u64>,
    /// Whether a space may stand for a line break, and the reverse.
    pub mixes_blanks: bool,
    pub c_flags: &'static [&'static str],
}

const BOJ: Site = Site {
    name: "BOJ",
    java_class: "Main",
    java_release: Some("11"),
    small_stack: None,
    mixes_blanks: true,
    c_flags: &["-DONLINE_JUDGE", "-DBOJ"],
};

const SWEA: Site = Site {
    name: "SWEA",
    java_class: "Solution",
    java_release: None,
    small_stack: Some(MEGABYTE),
    mixes_blanks: false,
    c_flags: &["-DONLINE_JUDGE"],
};

impl Site {
    pub fn of(problem: &Problem) -> &'static Site {
        if problem.package.starts_with("swea-") { &SWEA } else { &BOJ }
    }
}
