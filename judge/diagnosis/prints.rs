//! Tells debug prints from wrong answers.

use crate::language::outcome::Outcome;
use crate::process::stash::Stash;
use crate::suite::answer::{AnswerLines, Candidates, less_prints};
use crate::suite::case::Case;
use crate::suite::problem::Problem;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use itertools::Itertools;
use kit::lesson::Lesson;
use std::cmp::Reverse;

/// Where the answers are among other lines, if there are any others. One place has to serve for
/// every case, or a print of the right value would excuse a wrong answer.
pub fn place(problem: &Problem, outcomes: &[Outcome]) -> Option<AnswerLines> {
    // An answer file that was left empty makes every line seem to be one too many.
    let is_wrong = |it: &&Outcome| {
        it.verdict == Verdict::WrongAnswer && !it.case.expected.text().trim().is_empty()
    };
    let mut wrong = outcomes.iter().filter(is_wrong);
    let Some(lesson) = problem.lesson else {
        let has_prints = |it: &Outcome| {
            let answer = answer(problem, it, Some(AnswerLines::LAST));
            answer.len() < it.stdout.bytes() && !answer.trim().is_empty()
        };
        return wrong.any(has_prints).then_some(AnswerLines::LAST);
    };
    let mut scores = AnswerLines::all().map(|place| (place, 0)).collect_vec();
    let mut has_more_lines = false;
    for Outcome { case, stdout, .. } in wrong {
        let (expected, output) = (case.expected.text(), stdout.text());
        let candidates = Candidates::of(lesson, &expected, &output);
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
pub fn are_unlike_answers(problem: &Problem, Outcome { case, stdout, .. }: &Outcome) -> bool {
    problem.lesson.is_none_or(|lesson| {
        Candidates::of(lesson, &case.expected.text(), &stdout.text()).are_only_the_answer()
    })
}

/// The best place of a wrong program may be so by luck, and most answers come last.
pub fn likely_places(best: Option<AnswerLines>) -> impl Iterator<Item = Option<AnswerLines>> {
    [best, best.map(|_| AnswerLines::LAST)].into_iter().dedup()
}

pub fn is_surely_at_fault(problem: &Problem, outcome: &Outcome, best: Option<AnswerLines>) -> bool {
    likely_places(best).all(|place| is_at_fault(problem, outcome, place))
}

pub fn answer(problem: &Problem, outcome: &Outcome, place: Option<AnswerLines>) -> String {
    answer_in(problem, &outcome.case, &outcome.stdout.text(), place)
}

pub fn answer_in(
    problem: &Problem,
    case: &Case,
    output: &str,
    place: Option<AnswerLines>,
) -> String {
    let expected = case.expected.text();
    match (place.filter(|_| !case.matches(&expected, output)), problem.lesson) {
        (Some(place), Some(lesson)) => Candidates::of(lesson, &expected, output).at(place),
        (Some(_), None) => less_prints(&expected, output),
        (None, _) => output.into(),
    }
}

/// The outcome as if only the answers had been printed, and the rest of standard output.
pub fn parted(lesson: &Lesson, outcome: Outcome, place: AnswerLines) -> Result<(Outcome, String)> {
    let (expected, output) = (outcome.case.expected.text(), outcome.stdout.text());
    let mut lines = Candidates::of(lesson, &expected, &output).lines_at(place);
    if !outcome.has_ended_well() {
        lines.retain(|line| output.lines().any(|whole| whole == *line));
    }
    lines.sort_by_key(|line| line.as_ptr());
    let mut rest = output.to_string();
    for line in lines.iter().rev() {
        let start = line.as_ptr() as usize - output.as_ptr() as usize;
        rest.replace_range(start..start + line.len(), "");
    }
    let answer: String = lines.iter().map(|line| format!("{}\n", line.trim())).collect();
    let verdict = match outcome.verdict.is_answered() {
        true if outcome.case.is_answer(&answer) => Verdict::Accepted,
        true => Verdict::WrongAnswer,
        false => outcome.verdict,
    };
    Ok((Outcome { verdict, stdout: Stash::of(&answer)?, ..outcome.clone() }, rest))
}

pub fn is_right(problem: &Problem, outcome: &Outcome, place: Option<AnswerLines>) -> bool {
    outcome.verdict.is_answered() && outcome.case.is_answer(&answer(problem, outcome, place))
}

/// Whether it would have failed with no prints too. They can flood the output or use up the time,
/// but not on a light case, which any case may be where there is no lesson.
pub fn is_at_fault(problem: &Problem, outcome: &Outcome, place: Option<AnswerLines>) -> bool {
    match (outcome.verdict, place) {
        (_, None) => outcome.has_failed(),
        (Verdict::OutputLimit(_) | Verdict::TimeLimit, _) => {
            outcome.case.is_light || problem.lesson.is_none()
        }
        _ => !is_right(problem, outcome, place),
    }
}
