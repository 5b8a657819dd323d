//! Tells debug prints from wrong answers.

use crate::language::outcome::Outcome;
use crate::problems::Exercise;
use crate::suite::answer::{Candidates, Place, less_prints};
use crate::suite::verdict::Verdict;
use itertools::Itertools;
use std::cmp::Reverse;

/// Where the answers are among other lines, if there are any others. One place has to serve for
/// every case, or a print of the right value would excuse a wrong answer.
pub fn place(problem: &Exercise, outcomes: &[Outcome]) -> Option<Place> {
    // An answer file that was left empty makes every line seem to be one too many.
    let is_wrong = |it: &&Outcome| {
        it.verdict == Verdict::WrongAnswer && !it.case.expected.text().trim().is_empty()
    };
    let mut wrong = outcomes.iter().filter(is_wrong);
    if problem.is_own() {
        let has_prints = |it: &Outcome| {
            let answer = answer(problem, it, Some(Place::LAST));
            answer.len() < it.stdout.bytes() && !answer.trim().is_empty()
        };
        return wrong.any(has_prints).then_some(Place::LAST);
    }
    let mut scores = Place::all().map(|place| (place, 0)).collect_vec();
    let mut has_more_lines = false;
    for Outcome { case, stdout, .. } in wrong {
        let (expected, output) = (case.expected.text(), stdout.text());
        let candidates = Candidates::of(problem, &expected, &output);
        for (place, score) in &mut scores {
            *score += usize::from(case.matches(&expected, &candidates.at(*place)));
        }
        has_more_lines |= candidates.has_other_lines();
    }
    // Of equals, the first is the likeliest.
    let (best, score) = scores.into_iter().min_by_key(|&(_, score)| Reverse(score))?;
    (score > 0 || has_more_lines).then_some(best)
}

/// Whether none of the other lines could be meant as an answer.
pub fn are_unlike_answers(problem: &Exercise, Outcome { case, stdout, .. }: &Outcome) -> bool {
    problem.is_own()
        || Candidates::of(problem, &case.expected.text(), &stdout.text()).are_only_the_answer()
}

/// The best place of a wrong program may be so by luck, and most answers come last.
pub fn likely_places(best: Option<Place>) -> impl Iterator<Item = Option<Place>> {
    [best, best.map(|_| Place::LAST)].into_iter().dedup()
}

pub fn is_surely_at_fault(problem: &Exercise, outcome: &Outcome, best: Option<Place>) -> bool {
    likely_places(best).all(|place| is_at_fault(problem, outcome, place))
}

pub fn answer(problem: &Exercise, outcome: &Outcome, place: Option<Place>) -> String {
    let (expected, output) = (outcome.case.expected.text(), outcome.stdout.text());
    match place.filter(|_| !outcome.case.matches(&expected, &output)) {
        Some(_) if problem.is_own() => less_prints(&expected, &output),
        Some(place) => Candidates::of(problem, &expected, &output).at(place),
        None => output.into(),
    }
}

pub fn is_right(problem: &Exercise, outcome: &Outcome, place: Option<Place>) -> bool {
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
