//! A problem, as a value with optional parts. Each part is asked for where it is used.

use super::case::{Case, Check, plain};
use super::folder::{self, CaseFiles};
use super::site::{Site, UNKNOWN};
use super::unfit::Unfit;
use super::{recipe, schedule::schedule};
use anyhow::{Result, ensure};
use itertools::Itertools;
use kit::lesson::{Lesson, Limits, Recipe};
use kit::tr;
use std::path::Path;
use std::sync::Arc;

/// Runs a program that is trusted, and gives its output. A case that has its answer is only
/// checked against it, if at all.
pub type Reference = Box<dyn Fn(&Case) -> Result<String> + Send + Sync>;
/// Gives the reason why an input breaks the statement.
pub type Validator = Box<dyn Fn(&Case) -> Result<Option<String>> + Send + Sync>;
/// The endless inputs of a seed, the smaller ones first.
pub type Generator = Box<dyn Fn(u64) -> Inputs + Send + Sync>;
pub type Inputs = Box<dyn Iterator<Item = Input> + Sync>;

pub struct Problem {
    /// For a report.
    pub name: String,
    /// What stands for it in a command.
    pub words: String,
    /// On its site.
    pub number: Option<String>,
    pub site: &'static Site,
    pub limits: Limits,
    pub check: Check,
    pub cases: Vec<Input>,
    pub reference: Option<Reference>,
    pub generator: Option<Generator>,
    pub validator: Option<Validator>,
    /// What its folder lacks, in sentences.
    pub gaps: Vec<String>,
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
            number: lesson.map(|it| it.number().into()),
            validator: None,
            gaps: Vec::new(),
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

    /// The input with its `answer`, or else with the best that we can get. The error may be that
    /// it is [`Unfit`].
    pub fn case(&self, name: &str, text: &[u8], answer: Option<&str>) -> Result<Case> {
        if let Some(lesson) = self.lesson {
            let case = Case::of_lesson(lesson, name, text, answer)?.map_err(Unfit::Illegal)?;
            return self.adopt(self.validated(case)?);
        }
        let mut case = self.validated(Case::new(name, &plain(text).map_err(Unfit::Illegal)?)?)?;
        if let Some(answer) = answer {
            case = case.with_answer(answer, self.check.clone())?;
        }
        match &self.reference {
            Some(reference) => {
                let answer = reference(&case)?;
                if case.is_judged() {
                    Ok(case)
                } else {
                    case.with_answer(&answer, self.check.clone())
                }
            }
            None => Ok(case),
        }
    }

    /// Validators count every blank, and people don't.
    fn validated(&self, case: Case) -> Result<Case> {
        let refusal = |case: &Case| self.validator.as_ref().map_or(Ok(None), |it| it(case));
        let Some(reason) = refusal(&case)? else { return Ok(case) };
        let text = case.text()?;
        let tidy = text.trim_end().lines().map(str::trim_end).join("\n") + "\n";
        if tidy == text {
            return Err(Unfit::Illegal(reason).into());
        }
        self.validated(Case::new(&case.name, &tidy)?)
    }

    /// The case of this name, unless a file has it.
    pub fn input_named(&self, word: &Path) -> Option<Input> {
        let own = || self.cases.iter().find(|it| Path::new(&it.name) == word).cloned();
        match folder::case_named(self.lesson, word) {
            Some((name, recipe)) => Some(Input { name, ..Input::of(recipe) }),
            None => own().filter(|_| !word.is_file()),
        }
    }

    /// A case of the lesson. A reference is slow by design, so it is checked only on light ones.
    fn adopt(&self, mut case: Case) -> Result<Case> {
        case.check = self.check.clone();
        if let Some((reference, lesson)) =
            self.reference.as_ref().zip(self.lesson).filter(|_| case.is_light)
        {
            let (theirs, input) =
                (reference(&Case { check: Check::None, ..case.clone() })?, case.text()?);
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
