//! The cases of one `judge test`: the problem's own, or those that the user names.

use super::case::Case;
use super::folder;
use super::input::{Input, Origin};
use super::problem::Problem;
use super::unfit::{Unfit, caught};
use super::verdict::Verdict;
use crate::process::{interrupt, pool};
use anyhow::{Result, anyhow, ensure};
use kit::lesson::Method;
use kit::tr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A helper that hangs takes ten seconds on each input, so after this many the rest are given up.
const MOST_HANGS: usize = 6;
const HANG: Duration = Duration::from_secs(9);

/// A reference that is too slow for so many of the made inputs is not given the larger ones.
const MOST_TOO_SLOW: usize = 3;
const SLOW: Duration = Duration::from_millis(900);

#[derive(Clone, Default)]
pub struct Selection {
    pub cases: Vec<Case>,
    /// One for each of the cases.
    pub origins: Vec<(Origin, Option<Doubt>)>,
    /// Of the inputs that the user named.
    pub illegal: Vec<(String, Unfit)>,
    /// Of the problem's own, which is no fault of the user's.
    pub unfit: Vec<(String, Unfit)>,
    pub left_out: Vec<PathBuf>,
    has_given_up: bool,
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
            return Ok(own);
        };
        if let Some(input) = problem.input_named(word)?.filter(|_| !word.is_dir()) {
            return Selection::of_inputs(problem, &[input]);
        }
        let listing = folder::list(word)?;
        let inputs = listing.cases.into_iter().map(|files| match problem.input_at(&files.input) {
            Some(own) => Input { name: files.name, ..own.clone() },
            None => Input::of_files(files),
        });
        Ok(Selection {
            left_out: listing.left_out,
            ..Selection::of_inputs(problem, &Vec::from_iter(inputs))?
        })
    }

    pub fn of_inputs(problem: &Problem, inputs: &[Input]) -> Result<Self> {
        let mut selection = Selection::default();
        // An input with an official answer needs no helper, so none of those is given up.
        let (sure, others): (Vec<_>, Vec<_>) =
            inputs.iter().partition(|it| it.has_an_official_answer());
        let timed = |input: &&Input| timed(problem, input);
        let has_hung = |(made, time): &(Result<_, Unfit>, _)| made.is_err() && *time > HANG;
        let mut sure = pool::map(&sure, timed)?.into_iter();
        let mut others = pool::map_until(&others, MOST_HANGS, has_hung, timed)?.into_iter();
        for input in inputs {
            let made = if input.has_an_official_answer() { sure.next() } else { others.next() };
            selection.has_given_up |= made.is_none();
            let given_up = || tr!("too many others failed", "앞에서 실패한 입력이 너무 많습니다");
            let made = made.map_or_else(|| Err(Unfit::Unsettled(given_up())), |(made, _)| made);
            match made {
                Ok((case, doubt)) => selection.push(case, input.origin.clone(), doubt),
                Err(reason) => selection.illegal.push((input.name.clone(), reason)),
            }
        }
        Ok(selection)
    }

    /// The large cases and those at the bounds. A made input that is unfit was only a candidate, so it is not counted.
    pub fn late(problem: &Problem) -> Result<Self> {
        let (inputs, mut late) = (problem.late_inputs()?, Selection::default());
        let is_slow = |(made, time): &(Result<_, Unfit>, _)| made.is_err() && *time > SLOW;
        let all = pool::map_until(&inputs, MOST_TOO_SLOW, is_slow, |it| timed(problem, it))?;
        for (input, (made, _)) in inputs.into_iter().zip(all) {
            match made {
                Ok((case, doubt)) => late.push(case, input.origin, doubt),
                Err(reason) => {
                    late.unfit.extend(input.made.is_none().then_some((input.name, reason)))
                }
            }
        }
        Ok(late)
    }

    fn push(&mut self, case: Case, origin: Origin, doubt: Option<Doubt>) {
        self.cases.push(case);
        // The case has the text now, which may be megabytes.
        self.origins.push((
            if let Origin::Given(..) = origin { Origin::Given(vec![], None) } else { origin },
            doubt,
        ));
    }

    pub fn and(mut self, late: &Selection) -> Self {
        self.cases.extend(late.cases.iter().cloned());
        self.origins.extend(late.origins.iter().cloned());
        self.unfit.extend(late.unfit.iter().cloned());
        self
    }

    /// Whether so much was left out that a pass would mean nothing.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up || self.unfit.len() > self.cases.len()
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

type Made = Result<(Case, Option<Doubt>), Unfit>;

fn timed(problem: &Problem, input: &Input) -> Result<(Made, Duration)> {
    let start = Instant::now();
    Ok((caught(make(problem, input))?, start.elapsed()))
}

fn make(problem: &Problem, input: &Input) -> Result<(Case, Option<Doubt>)> {
    interrupt::check()?;
    let text = input.text()?;
    let case = problem.case(input, &text)?;
    if input.files().is_none_or(|it| it.answers.is_empty()) {
        return Ok((case, None));
    }
    let Some(answer) = input.stored_answer()? else { return Ok((case, Some(Doubt::Disputed))) };
    if input.has_an_official_answer() {
        return Ok((case, None));
    }
    if let Some(reference) = problem.reference.as_ref().filter(|it| it.is_official())
        && let Ok(right) = caught(reference.answer(&case, &problem.check))?
    {
        let dispute = tr!(
            "its answer file and the problem's solution disagree",
            "정답 파일과 문제의 정답 코드가 서로 다른 답을 냅니다"
        );
        ensure!(case.accepts(&right)?, Unfit::Unsettled(dispute));
    }
    let textbook = problem.lesson.and_then(|it| it.answer(Method::Textbook, &text).ok());
    let doubt = match answer.trim().is_empty() && problem.reference.is_none() {
        true => Some(Doubt::Empty),
        false => textbook.filter(|it| !case.is_answer(it)).map(|_| Doubt::UnlikeOurs),
    };
    Ok((case, doubt))
}

/// A file, a case's name, or `-` for standard input.
pub fn one_input(problem: &Problem, word: &Path) -> Result<Input> {
    let given = || Ok(Input::given(&word.to_string_lossy(), folder::text(None, word)?, None));
    problem.input_named(word)?.map_or_else(given, Ok)
}

/// An unfit input is an error that names it.
pub fn one_case(problem: &Problem, input: &Input) -> Result<Case> {
    caught(problem.make(input))?.map_err(|unfit| anyhow!("{}{unfit}", input.name))
}
