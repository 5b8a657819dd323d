//! Runs a program that has debug prints, and parts its answers from them.

use super::prints;
use crate::language::outcome::Outcome;
use crate::language::program::{Program, Terms};
use crate::process::pool;
use crate::process::run::{self, STDERR_LIMIT};
use crate::suite::answer::{self, Candidates};
use crate::suite::case::Case;
use crate::suite::recipe::Recipe;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use itertools::Itertools;

/// Where the answers are, among the prints of the first examples. Also their outcomes.
pub fn find_answers(program: &Program) -> Result<(answer::Place, Vec<Outcome>)> {
    const EXAMPLES: usize = 4;
    let (exercise, times_out) =
        (program.exercise, |outcome: &Outcome| outcome.verdict == Verdict::TimeLimit);
    let outcomes = pool::map_until(
        &exercise.examples.iter().take(EXAMPLES).collect_vec(),
        1,
        times_out,
        |example| {
            let case = Recipe::Stored(example).case(exercise, example.name)?;
            let terms = Terms { stdout: STDERR_LIMIT, ..program.terms(&case) };
            program.outcome(&case, pool::in_turn(|| program.run(&case, &terms))?, terms.clock)
        },
    )?;
    Ok((prints::place(exercise, &outcomes).unwrap_or(answer::Place::LAST), outcomes))
}

/// The outcome as if only the answers had been printed, and the rest of each stream.
pub fn run_with_prints(
    program: &Program,
    case: &Case,
    answers: answer::Place,
) -> Result<(Outcome, [String; 2])> {
    let terms = Terms { stdout: STDERR_LIMIT, ..program.terms(case) };
    let run = pool::in_turn(|| program.run(case, &terms))?;
    let expected = case.expected.text();
    let mut lines = Candidates::of(program.exercise, &expected, &run.stdout).lines_at(answers);
    if !run.has_succeeded() {
        lines.retain(|line| run.stdout.lines().any(|whole| whole == *line));
    }
    let mut rest = run.stdout.clone();
    lines.sort_by_key(|line| line.as_ptr());
    for line in lines.iter().rev() {
        let start = line.as_ptr() as usize - run.stdout.as_ptr() as usize;
        rest.replace_range(start..start + line.len(), "");
    }
    let (stdout, stderr) =
        (lines.iter().map(|line| format!("{}\n", line.trim())).collect(), run.stderr.clone());
    let mut outcome = program.outcome(case, run::Run { stdout, ..run }, terms.clock)?;
    if let Verdict::Presentation(_) = outcome.verdict {
        outcome.verdict = Verdict::Accepted;
    }
    Ok((outcome, [rest, stderr]))
}
