//! Tells debug prints from wrong answers.

use crate::language::outcome::Outcome;
use crate::problems::Exercise;
use crate::suite::answer::{Candidates, Place};
use crate::suite::case::Check;
use crate::suite::verdict::Verdict;
use itertools::Itertools;
use shared::problem::Problem;
use std::cmp::Reverse;

/// Where the answers are among other lines, if there are any others. One place has to serve for
/// every case, or a print of the right value would excuse a wrong answer.
pub fn place(problem: &Exercise, outcomes: &[Outcome]) -> Option<Place> {
    let mut scores = Place::all().map(|place| (place, 0)).collect_vec();
    let mut has_more_lines = false;
    // An answer file that was left empty makes every line seem to be one too many.
    let is_wrong =
        |it: &&Outcome| it.verdict == Verdict::WrongAnswer && !it.case.expected.trim().is_empty();
    let wrong = outcomes.iter().filter(is_wrong).collect_vec();
    for Outcome { case, run, .. } in &wrong {
        let candidates = Candidates::of(problem, &case.expected, &run.stdout);
        for (place, score) in &mut scores {
            *score += usize::from(case.is_answer(&candidates.at(*place)));
        }
        has_more_lines |= candidates.has_other_lines();
    }
    // Of equals, the first is the likeliest.
    let (best, score) = scores.into_iter().min_by_key(|&(_, score)| Reverse(score))?;
    if !problem.is_own() {
        return (score > 0 || has_more_lines).then_some(best);
    }
    // We don't know how long its answers are, so a line too many may be the very mistake. A print
    // is on every input, or else it stands out from the numbers around it.
    let is_ever_alone = outcomes.iter().any(|it| !it.has_failed() && it.case.check != Check::None);
    let is_numbers = |it: &&Outcome| !it.case.expected.contains(char::is_alphabetic);
    let stands_out = has_more_lines && wrong.iter().all(is_numbers);
    let is_longer =
        |it: &&Outcome| it.run.stdout.lines().count() > it.case.expected.lines().count();
    let is_always_there = !is_ever_alone && score > 0 && wrong.iter().all(is_longer);
    (stands_out || is_always_there).then_some(best)
}

/// The best place of a wrong program may be so by luck, and most answers come last.
pub fn likely_places(best: Option<Place>) -> impl Iterator<Item = Option<Place>> {
    [best, best.map(|_| Place::LAST)].into_iter().dedup()
}

pub fn is_surely_at_fault(problem: &Exercise, outcome: &Outcome, best: Option<Place>) -> bool {
    likely_places(best).all(|place| is_at_fault(problem, outcome, place))
}

pub fn answer(problem: &Problem, outcome: &Outcome, place: Option<Place>) -> String {
    let Outcome { case, run, .. } = outcome;
    match place.filter(|_| !case.is_answer(&run.stdout)) {
        Some(place) => Candidates::of(problem, &case.expected, &run.stdout).at(place),
        None => run.stdout.clone(),
    }
}

pub fn is_right(problem: &Problem, outcome: &Outcome, place: Option<Place>) -> bool {
    outcome.verdict.is_answered() && outcome.case.is_answer(&answer(problem, outcome, place))
}

/// Whether it would have failed with no prints too. They can flood the output or use up the time,
/// but not on a light case, which any case of the user's own problem may be.
pub fn is_at_fault(problem: &Exercise, outcome: &Outcome, place: Option<Place>) -> bool {
    match (outcome.verdict, place) {
        (_, None) => outcome.has_failed(),
        (Verdict::OutputLimit(_) | Verdict::TimeLimit, _) => {
            outcome.case.is_light || problem.is_own()
        }
        _ => !is_right(problem, outcome, place),
    }
}
