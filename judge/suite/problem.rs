//! A problem, as a value with optional parts. Each part is asked for where it is used.

use super::case::{Case, Check, Illegal, plain};
use super::folder::CaseFiles;
use super::site::{Site, UNKNOWN};
use super::{recipe, schedule::schedule};
use anyhow::{Result, ensure};
use kit::lesson::{Lesson, Limits, Recipe};
use kit::tr;
use std::sync::Arc;

/// Runs a program that is trusted, and gives its output.
pub type Reference = Box<dyn Fn(&Case) -> Result<String> + Send + Sync>;
/// The endless inputs of a seed, the smaller ones first.
pub type Generator = Box<dyn Fn(u64) -> Box<dyn Iterator<Item = Input>> + Send + Sync>;

pub struct Problem {
    /// For a report.
    pub name: String,
    /// What stands for it in a command.
    pub words: String,
    pub site: &'static Site,
    pub limits: Limits,
    pub check: Check,
    pub cases: Vec<Input>,
    pub reference: Option<Reference>,
    pub generator: Option<Generator>,
    /// It validates, answers and shrinks any input, and knows the steps and the mistakes.
    pub lesson: Option<&'static Lesson>,
}

/// An input that is yet to be made or read.
#[derive(Clone)]
pub struct Input {
    pub name: String,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Origin {
    Lesson(Recipe),
    Files(CaseFiles),
    Printed(Arc<dyn Fn() -> Result<String> + Send + Sync>),
}

impl Input {
    pub fn of(recipe: Recipe) -> Self {
        Input { name: recipe.name(), origin: Origin::Lesson(recipe) }
    }

    pub fn text(&self) -> Result<Vec<u8>> {
        match &self.origin {
            Origin::Lesson(recipe) => Ok(recipe.input().into()),
            Origin::Files(files) => files.input(),
            Origin::Printed(print) => print().map(Vec::from),
        }
    }

    /// The answer that was worked out by other means than our solvers.
    pub fn stored_answer(&self) -> Option<&'static str> {
        if let Origin::Lesson(Recipe::Stored(case)) = self.origin {
            Some(case.output)
        } else {
            None
        }
    }
}

impl Problem {
    /// With no lesson, it has only the usual limits.
    pub fn of(lesson: Option<&'static Lesson>) -> Self {
        let suite = lesson.map(recipe::suite).unwrap_or_default().into_iter();
        Problem {
            name: lesson
                .map_or_else(|| tr!("Your problem", "직접 추가한 문제"), |it| it.package.into()),
            words: lesson.map_or("", Lesson::number).into(),
            site: lesson.map_or(&UNKNOWN, Site::of),
            limits: lesson.map_or(Limits::USUAL, |lesson| lesson.limits),
            check: Check::Exact,
            cases: suite.map(|(name, recipe)| Input { name, ..Input::of(recipe) }).collect(),
            reference: None,
            generator: lesson.map(|lesson| -> Generator {
                Box::new(move |seed| Box::new(schedule(lesson, seed).map(Input::of)))
            }),
            lesson,
        }
    }

    /// The input with its `answer`, or else with the best that we can get.
    pub fn case(
        &self,
        name: &str,
        text: &[u8],
        answer: Option<&str>,
    ) -> Result<Result<Case, Illegal>> {
        if let Some(lesson) = self.lesson {
            let case = Case::of_lesson(lesson, name, text, answer)?;
            return case.map_or_else(|reason| Ok(Err(reason)), |case| self.adopt(case).map(Ok));
        }
        let case = match plain(text) {
            Ok(text) => Case::new(name, &text)?,
            Err(reason) => return Ok(Err(reason)),
        };
        let answer = match (answer, &self.reference) {
            (Some(answer), _) => answer.into(),
            (None, Some(reference)) => reference(&case)?,
            (None, None) => return Ok(Ok(case)),
        };
        case.with_answer(&answer, self.check).map(Ok)
    }

    /// A case of the lesson. A reference is slow by design, so it is checked only on light ones.
    fn adopt(&self, mut case: Case) -> Result<Case> {
        case.check = self.check;
        if let Some((reference, lesson)) =
            self.reference.as_ref().zip(self.lesson).filter(|_| case.is_light)
        {
            let (theirs, input) = (reference(&case)?, case.text()?);
            let ours = lesson.answer(kit::lesson::Method::Textbook, input.as_bytes())?;
            ensure!(
                case.matches(&ours, &theirs),
                tr!(
                    "the reference is wrong: it answers {theirs:?}, and the right answer is {ours:?}. The input:\n{input}",
                    "비교용 프로그램이 틀렸습니다. 출력: {theirs:?}, 정답: {ours:?}. 입력:\n{input}",
                    theirs = theirs.trim().chars().take(80).collect::<String>(),
                    ours = ours.trim(),
                    input = input.trim_end()
                )
            );
        }
        Ok(case)
    }
}
