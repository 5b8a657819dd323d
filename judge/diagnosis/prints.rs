//! Tells debug prints from wrong answers.

use crate::language::outcome::Outcome;
use crate::suite::answer::Place;
use crate::suite::verdict::same_words;
use shared::problem::Problem;

/// Where the answers are among other lines, if looking there makes more of them right.
/// One place has to serve for every case, or a print of the right value would excuse a wrong answer.
pub fn place(problem: &Problem, outcomes: &[Outcome]) -> Option<Place> {
    let right = |&place: &Option<Place>| {
        outcomes.iter().filter(|outcome| is_right(problem, outcome, place)).count()
    };
    // Of equals, the last wins.
    [Some(Place::First), Some(Place::Last), None].into_iter().max_by_key(right).flatten()
}

pub fn answer(problem: &Problem, outcome: &Outcome, place: Option<Place>) -> String {
    let output = &outcome.run.stdout;
    place.map_or(output.clone(), |place| place.find(problem, &outcome.case.expected, output).text())
}

pub fn is_right(problem: &Problem, outcome: &Outcome, place: Option<Place>) -> bool {
    outcome.verdict.is_answered()
        && same_words(&outcome.case.expected, &answer(problem, outcome, place))
}
