//! The cases of one `judge test`: the problem's own, or those that the user names.

use super::case::{Case, Check, Illegal, plain};
use super::folder;
use super::problem::{Input, Origin, Problem};
use super::verdict::{Verdict, same_words};
use crate::process::{interrupt, pool};
use anyhow::{Result, anyhow};
use kit::instance::tidy_spacing;
use kit::lesson::Method;
use kit::tr;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Selection {
    pub cases: Vec<Case>,
    /// One for each of the cases.
    pub origins: Vec<(Origin, Option<Doubt>)>,
    pub illegal: Vec<(String, Illegal)>,
    pub left_out: Vec<PathBuf>,
}

/// What is amiss with the answer files of a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    Empty,
    UnlikeOurs,
    /// They differ, so none of them was used.
    Disputed,
}

impl Selection {
    /// All are made before any is run, so that our own work adds to no program's time.
    pub fn of(problem: &Problem, chosen: Option<&Path>) -> Result<Self> {
        let Some(word) = chosen else { return Selection::of_inputs(problem, &problem.cases) };
        if let Some((name, recipe)) =
            folder::case_named(problem.lesson, word).filter(|_| !word.exists())
        {
            return Selection::of_inputs(problem, &[Input { name, ..Input::of(recipe) }]);
        }
        let listing = folder::list(word)?;
        let inputs = listing
            .cases
            .into_iter()
            .map(|it| Input { name: it.name.clone(), origin: Origin::Files(it) });
        Ok(Selection {
            left_out: listing.left_out,
            ..Selection::of_inputs(problem, &Vec::from_iter(inputs))?
        })
    }

    pub fn of_inputs(problem: &Problem, inputs: &[Input]) -> Result<Self> {
        let mut selection = Selection::default();
        for (input, made) in inputs.iter().zip(pool::map(inputs, |input| make(problem, input))?) {
            match made {
                Ok((case, doubt)) => {
                    selection.cases.push(case);
                    selection.origins.push((input.origin.clone(), doubt));
                }
                Err(reason) => selection.illegal.push((input.name.clone(), reason)),
            }
        }
        Ok(selection)
    }

    /// Whether some input could not be judged, though it came with an answer or was meant to.
    pub fn is_incomplete(&self) -> bool {
        let is_unjudged = |(case, (_, doubt)): (&Case, &(_, Option<Doubt>))| {
            case.check == Check::None && doubt.is_some()
        };
        !self.illegal.is_empty() || self.cases.iter().zip(&self.origins).any(is_unjudged)
    }

    /// Whether this verdict on a case may be its answer file's fault, and not the program's.
    pub fn doubts(&self, index: usize, verdict: Verdict) -> bool {
        verdict == Verdict::WrongAnswer
            && self.origins[index].1.is_some_and(|it| it != Doubt::Disputed)
    }
}

fn make(problem: &Problem, input: &Input) -> Result<Result<(Case, Option<Doubt>), Illegal>> {
    interrupt::check()?;
    let (name, text) = (&input.name, input.text()?);
    let Origin::Files(files) = &input.origin else {
        return Ok(problem.case(name, &text, input.stored_answer())?.map(|case| (case, None)));
    };
    // Without a lesson, we don't know which blanks belong to the answer.
    let tidy = |answer: String| match problem.lesson {
        Some(_) => tidy_spacing(&answer),
        None => plain(answer.as_bytes()).unwrap_or(answer),
    };
    let answers: Vec<String> = files.answers()?.into_iter().map(tidy).collect();
    let is_disputed = answers.iter().skip(1).any(|other| !same_words(&answers[0], other));
    let answer = answers.first().filter(|_| !is_disputed).map(String::as_str);
    let ours = || problem.lesson?.answer(Method::Textbook, &text).ok();
    let doubt = |case: &Case| match answer {
        None => is_disputed.then_some(Doubt::Disputed),
        Some(answer) if answer.trim().is_empty() => Some(Doubt::Empty),
        Some(_) => ours().filter(|ours| !case.is_answer(ours)).map(|_| Doubt::UnlikeOurs),
    };
    Ok(problem
        .case(name, &text, answer)?
        .map(|case| (doubt(&case), case))
        .map(|(doubt, case)| (case, doubt)))
}

/// A file, a case's name, or `-` for standard input.
pub fn one_case(problem: &Problem, word: &Path) -> Result<Case> {
    let path = word.to_string_lossy();
    problem.case(&path, &folder::text(problem.lesson, word)?, None)?.map_err(|reason| {
        anyhow!(tr!(
            "{path} breaks the statement: {reason}",
            "{path} 입력은 문제의 조건에 맞지 않습니다: {reason}"
        ))
    })
}
