//! The cases of one `judge test`: the problem's own, or those that the user names.

use super::case::{Case, plain};
use super::folder;
use super::problem::{Input, Origin, Problem};
use super::unfit::{Unfit, caught};
use super::verdict::{Verdict, same_words};
use crate::process::{interrupt, pool};
use anyhow::{Result, anyhow};
use itertools::Itertools;
use kit::instance::tidy_spacing;
use kit::lesson::Method;
use kit::tr;
use std::iter;
use std::path::{Path, PathBuf};

/// A helper that hangs takes ten seconds on each input.
const MOST_UNSETTLED: usize = 6;

#[derive(Default)]
pub struct Selection {
    pub cases: Vec<Case>,
    /// One for each of the cases.
    pub origins: Vec<(Origin, Option<Doubt>)>,
    /// Of the inputs that the user named.
    pub illegal: Vec<(String, Unfit)>,
    /// Of the problem's own, which is no fault of the user's.
    pub unfit: Vec<(String, Unfit)>,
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
        let Some(word) = chosen else {
            let mut own = Selection::of_inputs(problem, &problem.cases)?;
            own.unfit = std::mem::take(&mut own.illegal);
            own.put_short_inputs_first();
            return Ok(own);
        };
        if let Some(input) = problem.input_named(word).filter(|_| !word.exists()) {
            return Selection::of_inputs(problem, &[input]);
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
        let is_unsettled = |made: &Result<_, Unfit>| matches!(made, Err(Unfit::Unsettled(_)));
        let made =
            pool::map_until(inputs, MOST_UNSETTLED, is_unsettled, |it| caught(make(problem, it)))?;
        let given_up = || {
            Err(Unfit::Unsettled(tr!(
                "too many others failed",
                "앞에서 실패한 입력이 너무 많습니다"
            )))
        };
        for (input, made) in inputs.iter().zip(made.into_iter().chain(iter::repeat_with(given_up)))
        {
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

    /// Of those that were printed, whose size was not known before.
    fn put_short_inputs_first(&mut self) {
        let all = self.cases.drain(..).zip(self.origins.drain(..));
        let length = |(case, (origin, _)): &(Case, (Origin, _))| {
            matches!(origin, Origin::Printed(_)).then_some(case.bytes)
        };
        (self.cases, self.origins) = all.sorted_by_key(length).unzip();
    }

    /// Whether some input could not be judged, though it came with an answer or was meant to.
    pub fn is_incomplete(&self) -> bool {
        let is_unjudged =
            |(case, (_, doubt)): (&Case, &(_, Option<Doubt>))| !case.is_judged() && doubt.is_some();
        !self.illegal.is_empty() || self.cases.iter().zip(&self.origins).any(is_unjudged)
    }

    /// Whether this verdict on a case may be its answer file's fault, and not the program's.
    pub fn doubts(&self, index: usize, verdict: Verdict) -> bool {
        verdict == Verdict::WrongAnswer
            && self.origins[index].1.is_some_and(|it| it != Doubt::Disputed)
    }
}

fn make(problem: &Problem, input: &Input) -> Result<(Case, Option<Doubt>)> {
    interrupt::check()?;
    let (name, text) = (&input.name, input.text()?);
    let Origin::Files(files) = &input.origin else {
        return Ok((problem.case(name, &text, input.stored_answer())?, None));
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
        Some(answer) if answer.trim().is_empty() && problem.reference.is_none() => {
            Some(Doubt::Empty)
        }
        Some(_) => ours().filter(|ours| !case.is_answer(ours)).map(|_| Doubt::UnlikeOurs),
    };
    let case = problem.case(name, &text, answer)?;
    let doubt = doubt(&case);
    Ok((case, doubt))
}

/// A file, a case's name, or `-` for standard input.
pub fn one_case(problem: &Problem, word: &Path) -> Result<Case> {
    let (name, text) = match problem.input_named(word) {
        Some(input) => (input.name.clone(), input.text()?),
        None => (word.to_string_lossy().into(), folder::text(None, word)?),
    };
    caught(problem.case(&name, &text, None))?.map_err(|unfit| anyhow!("{name}{unfit}"))
}
