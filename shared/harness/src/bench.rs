//! `cargo bench`: which inputs and which solutions are timed.

use crate::cases::{Case, FOLDER};
use crate::solution::Crate;
#[cfg(feature = "timing")]
use crate::timing::time;
use std::process;

const MOST_INPUTS: usize = 3;

impl Crate {
    /// Times each solution as a whole process, on the longest inputs in `tests/cases`.
    pub fn bench(&self) {
        let mut cases = Case::all_in(self.folder).unwrap_or_else(|fault| {
            eprintln!("{fault}");
            process::exit(1)
        });
        let mut solutions = self.solutions();
        solutions.retain(|it| !it.is_unwritten(cases.iter().map(|case| &*case.input)));
        if cases.is_empty() {
            eprintln!("{} has no input to time. Save a large one as {FOLDER}/large.in", self.name);
        } else if !solutions.is_empty() {
            cases.sort_by_key(|case| usize::MAX - case.input.len());
            cases.truncate(MOST_INPUTS);
            time(self.name, cases, &[], &solutions);
        }
    }

    /// On the lesson's slowest inputs: both methods from text to answer, and each solution as a
    /// whole process. Then a table of the submission as a judge builds it.
    #[cfg(feature = "lesson")]
    pub fn bench_lesson(&self, lesson: &kit::lesson::Lesson) {
        use kit::generate::{Generator, Scale};
        use kit::lesson::Method;
        /// The seed of the same inputs in the judge's suite.
        const SEED: u64 = 1;
        let case =
            |it: &Generator| Case { name: it.name.into(), input: it.input(SEED), answer: None };
        let slowest = lesson.generators.iter().filter(|it| it.scale == Scale::Slowest);
        let cases: Vec<Case> = slowest.map(case).collect();
        if cases.is_empty() {
            return self.bench();
        }
        let mut solutions = self.solutions();
        solutions.retain(|it| !it.is_unwritten(cases.iter().map(|case| &*case.input)));
        let [fast, textbook] = [Method::Fast, Method::Textbook].map(|method| {
            move |input: &str| lesson.answer(method, input.as_bytes()).expect("the input is legal")
        });
        let _chosen =
            time(self.name, cases, &[("fast", &fast), ("textbook", &textbook)], &solutions);
        #[cfg(feature = "timing")]
        crate::processes::print_table(lesson, &_chosen);
    }
}

/// Runs this benchmark again with the feature `timing`. As a plain dependency, criterion would
/// be built for every `cargo test` too, and take longer than all the rest.
#[cfg(not(feature = "timing"))]
#[allow(clippy::type_complexity)]
fn time(
    name: &str,
    _: Vec<Case>,
    _: &[(&str, &dyn Fn(&str) -> String)],
    _: &[crate::solution::Solution],
) -> Vec<Case> {
    use std::env;
    let (marks, args): (Vec<_>, Vec<_>) = env::args_os().skip(1).partition(|arg| arg == "--bench");
    let mut cargo = process::Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.arg(if marks.is_empty() { "test" } else { "bench" });
    cargo.args(["--package", name, "--bench", "solutions", "--features", "harness/timing", "--"]);
    process::exit(cargo.args(args).status().expect("cargo runs").code().unwrap_or(1))
}
