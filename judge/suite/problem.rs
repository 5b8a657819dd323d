//! A problem, as a value with optional parts. Each part is asked for where it is used.

use super::case::{Case, Check, plain};
use super::folder;
use super::input::Input;
use super::site::{Site, UNKNOWN};
use super::unfit::Unfit;
use super::{recipe, schedule::schedule};
use crate::bounds::Bounds;
use crate::files::read::is_same;
use crate::helpers::references::Reference;
use anyhow::{Result, ensure};
use itertools::Itertools;
use kit::instance::tidy_spacing;
use kit::lesson::{Lesson, Limits};
use kit::tr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A search tries so many generated inputs before it waits for the bounds, and then so many between two from there.
const BEFORE_THE_BOUNDS: usize = 100;
const BETWEEN_BOUNDS: usize = 2;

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
    /// Run only once the `cases` have passed, with the inputs at the bounds.
    pub large: Vec<Input>,
    /// Not run by `test`, but known by name.
    pub spare: Vec<Input>,
    pub reference: Option<Reference>,
    pub generator: Option<Generator>,
    pub validator: Option<Validator>,
    /// The validator's path and source, if it can be made to write inputs.
    pub testlib_validator: Option<(PathBuf, String)>,
    pub bounds: Option<Arc<Bounds>>,
    /// What its folder lacks, in sentences.
    pub gaps: Vec<String>,
    /// A lesson validates, answers and shrinks any input, and knows the steps and the mistakes.
    pub lesson: Option<&'static Lesson>,
    /// The problem's crate in this checkout, where a case can be kept.
    pub crate_folder: Option<PathBuf>,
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
            large: Vec::new(),
            spare: Vec::new(),
            testlib_validator: None,
            bounds: None,
            generator: lesson.map(|lesson| -> Generator {
                Box::new(move |seed| Box::new(schedule(lesson, seed).map(Input::of)))
            }),
            lesson,
            crate_folder: None,
        }
    }

    /// The input, whose `text` this is, with its stored answer or else a reference's. The error may
    /// be that the input is [`Unfit`].
    pub fn case(&self, input: &Input, text: &[u8]) -> Result<Case> {
        let (name, answer) = (&input.name, input.stored_answer()?);
        if let Some(lesson) = self.lesson {
            let answer = answer.as_deref().map(tidy_spacing);
            let case = Case::of_lesson(lesson, name, text, answer.as_deref())?;
            return self.adopt(self.validated(case.map_err(Unfit::Illegal)?)?);
        }
        // A package's last group has the problem's full bounds.
        let flags = input.flags().or_else(|| self.cases.last()?.flags());
        let case = Case {
            flags,
            made: input.made,
            ..Case::new(name, &plain(text).map_err(Unfit::Illegal)?)?
        };
        let case = match self.validated(case.clone()) {
            Err(error) if input.has_an_official_answer() && Unfit::is_a_fault(&error) => case,
            validated => validated?,
        };
        match (answer, &self.reference) {
            (Some(answer), _) => case.with_answer(&answer, self.check.clone()),
            (None, Some(reference)) if case.made.is_some() => {
                let answer = reference.answer_within(&case, &self.check, self.site, self.limits)?;
                Case { audit: Some(reference.audit()), ..case }
                    .with_answer(&answer, self.check.clone())
            }
            (None, Some(reference)) => {
                case.clone().with_answer(&reference.answer(&case, &self.check)?, self.check.clone())
            }
            (None, None) => Ok(case),
        }
    }

    pub fn make(&self, input: &Input) -> Result<Case> {
        self.case(input, &input.text()?)
    }

    /// Lets the validator write inputs, after it has learnt from the problem's cases and these.
    pub fn seek_bounds(&mut self, known: impl IntoIterator<Item = Input>) {
        const GENERATED: usize = 24;
        let Some((path, source)) = self.testlib_validator.clone().filter(|_| self.lesson.is_none())
        else {
            return;
        };
        let generated = self
            .generator
            .iter()
            .filter(|_| self.spare.is_empty())
            .flat_map(|it| it(1).take(GENERATED));
        self.bounds = Some(Bounds::new(
            path,
            source,
            self.cases.iter().cloned().chain(known).chain(generated).collect(),
        ));
    }

    /// The large inputs, and those at the bounds.
    pub fn late_inputs(&self) -> Result<Vec<Input>> {
        let made = self.bounds.as_ref().map_or(Ok(vec![]), |it| it.inputs(self.large.len() + 1))?;
        let (large, small): (Vec<_>, Vec<_>) = made
            .into_iter()
            .partition(|it| !it.name.starts_with("least") && !it.name.starts_with("corner"));
        Ok([small, self.large.clone(), large].concat())
    }

    /// Inputs at the bounds, of every size from the least up.
    pub fn drawn(&self, seed: u64) -> Inputs {
        Box::new(self.bounds.clone().into_iter().flat_map(move |bounds| bounds.drawn(seed)))
    }

    /// For a search, the smaller ones first.
    pub fn inputs(&self, seed: u64) -> Inputs {
        let (mut own, mut drawn) = match &self.generator {
            Some(generator) => (generator(seed), self.drawn(seed)),
            None => (Box::new(self.cases.clone().into_iter()) as Inputs, self.drawn(seed)),
        };
        Box::new((0..).map_while(move |count: usize| {
            match count >= BEFORE_THE_BOUNDS && count.is_multiple_of(BETWEEN_BOUNDS + 1) {
                true => drawn.next().or_else(|| own.next()),
                false => own.next().or_else(|| drawn.next()),
            }
        }))
    }

    /// Whether a text is known to be a legal input.
    pub fn is_legal(&self, text: &[u8]) -> bool {
        if let Some(lesson) = self.lesson {
            return (lesson.validate)(text).is_ok();
        }
        let flags = self.cases.last().and_then(Input::flags);
        let case = plain(text).ok().and_then(|text| Case::new("", &text).ok());
        self.validator.is_some()
            && case.is_some_and(|it| self.validated(Case { flags, ..it }).is_ok())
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
        self.validated(Case { flags: case.flags, made: case.made, ..Case::new(&case.name, &tidy)? })
    }

    /// The problem's own case that this file holds.
    pub fn input_at(&self, path: &Path) -> Option<&Input> {
        let is_it = |own: &Path| own.file_name() == path.file_name() && is_same(own, path);
        self.cases.iter().find(|it| it.files().is_some_and(|it| is_it(&it.input)))
    }

    /// The problem's own case with this name, or in this file.
    pub fn input_named(&self, word: &Path) -> Result<Option<Input>> {
        let is_it = |input: &Input| Path::new(&input.name) == word;
        Ok(match folder::case_named(self.lesson, word) {
            Some((name, recipe)) => Some(Input { name, ..Input::of(recipe) }),
            None if word.exists() || word == Path::new("-") => self.input_at(word).cloned(),
            None if let Some(own) = self.cases.iter().chain(&self.spare).find(|it| is_it(it)) => {
                Some(own.clone())
            }
            None => self.late_inputs()?.into_iter().find(is_it),
        })
    }

    /// A case of the lesson. A reference is slow by design, so it is checked only on light ones.
    fn adopt(&self, mut case: Case) -> Result<Case> {
        case.check = self.check.clone();
        if let Some((reference, lesson)) =
            self.reference.as_ref().zip(self.lesson).filter(|_| case.is_light)
        {
            let (theirs, input) = (reference.answer(&case, &self.check)?, case.text()?);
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
