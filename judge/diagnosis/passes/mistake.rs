//! Names a program's mistake, if it behaves exactly as an entry of the catalogue does.
//!
//! Near matches mislead, so a wrong variant has to agree with the program on every input run. The
//! suite has few inputs on which any one variant is wrong, so more of those are then tried.

use super::finding::{Evidence, Likely};
use super::prints;
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::problems::Exercise;
use crate::process::{interrupt, pool};
use crate::suite::answer::Place;
use crate::suite::case::Case;
use crate::suite::recipe::{self, Recipe};
use crate::suite::verdict::{Verdict, same_words};
use anyhow::Result;
use itertools::Itertools;
use shared::generate::Scale;
use shared::kit::mistake::{Mistake, Sign, Trap, Variant};
use shared::problem::Method;
use shared::shrink::Trial;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

const CONFIRMING_INPUTS: usize = 12;
const FEWEST_WRONG: usize = 3;
const TINY_SEEDS: u64 = 300;
const MEDIUM_SEEDS: u64 = 30;
/// The bytes of input that are searched near a known wrong one.
const NEARBY_BYTES: usize = 50 << 20;
/// A right recursion is no deeper than its input has words, and Python allows 1000 calls. So an
/// overflow on less is an endless recursion.
const SHALLOW_INPUT: usize = 900;
/// A control is easy, and an endless program should not cost a second time limit.
const GLANCE: Duration = Duration::from_millis(1500);

pub fn name(program: &Program, seen: &[Outcome], place: Option<Place>) -> Result<Option<Likely>> {
    // The variants are built on the textbook method.
    if recipe::check_oracle(program.exercise).is_err() {
        return Ok(None);
    }
    let mistakes = program.exercise.lesson.mistakes;
    let variants = mistakes.iter().flat_map(|mistake| match mistake.sign {
        Sign::Behaves(variants) => variants.iter().map(|&variant| (mistake, variant)).collect(),
        _ => Vec::new(),
    });
    let mut inquiry = Inquiry {
        program,
        place,
        suspects: variants.collect(),
        tried: HashSet::new(),
        hasher: RandomState::new(),
        evidence: Evidence { inputs: 0, wrong: 0, crashes: 0 },
        smallest_wrong: None,
    };
    // The small ones clear most suspects, which then never meet a large one.
    for outcome in seen.iter().sorted_by_key(|outcome| outcome.case.size) {
        inquiry.weigh(outcome)?;
    }
    if inquiry.evidence.wrong > 0 {
        return inquiry.conclude();
    }
    for mistake in mistakes {
        if has_signature(program, seen, mistake)? {
            return Ok(Some(Likely { mistake, evidence: None }));
        }
    }
    Ok(None)
}

/// Of a program that has given no wrong answer.
fn has_signature(program: &Program, seen: &[Outcome], mistake: &Mistake) -> Result<bool> {
    let exercise = program.exercise;
    let mut failures = seen.iter().filter(|outcome| !outcome.verdict.is_answered());
    let stalls =
        |outcome: &Outcome| matches!(outcome.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    let on = |trap: &Trap, run: &dyn Fn(&Case) -> Result<Outcome>| -> Result<Option<Outcome>> {
        let Some(recipe) = Recipe::of(exercise, trap) else { return Ok(None) };
        let case = recipe.case(exercise, &recipe.name())?;
        let text = case.text()?;
        let is_same = |old: &&Outcome| {
            old.case.size == case.size && old.case.text().is_ok_and(|old| old == text)
        };
        seen.iter().find(is_same).cloned().map_or_else(|| run(&case), Ok).map(Some)
    };
    let (judge, glance) =
        (|case: &Case| program.judge(case), |case: &Case| program.try_for(GLANCE, case));
    Ok(match &mistake.sign {
        Sign::Overflows => {
            let mut overflows = failures.filter(|outcome| outcome.overflowed).peekable();
            overflows.peek().is_some()
                && overflows.all(|outcome| outcome.case.size > SHALLOW_INPUT)
                && on(&mistake.trap, &judge)?.is_some_and(|outcome| outcome.overflowed)
        }
        Sign::Stalls { control } => {
            failures.any(stalls)
                && on(control, &glance)?.is_some_and(|outcome| outcome.verdict.is_answered())
                && on(&mistake.trap, &judge)?.is_some_and(|outcome| stalls(&outcome))
        }
        _ => false,
    })
}

struct Inquiry<'a> {
    program: &'a Program,
    place: Option<Place>,
    /// The variants that have agreed with the program so far.
    suspects: Vec<(&'static Mistake, Variant)>,
    tried: HashSet<u64>,
    hasher: RandomState,
    evidence: Evidence,
    smallest_wrong: Option<String>,
}

impl Inquiry<'_> {
    fn conclude(mut self) -> Result<Option<Likely>> {
        let exercise = self.program.exercise;
        if self.suspects.is_empty() {
            return Ok(None);
        }
        let is_harmless = |recipe: &Recipe| !is_for_stalling(exercise, *recipe);
        self.try_inputs(
            recipe::stored(exercise).into_iter().filter(is_harmless).map(Recipe::input).collect(),
        )?;

        while !self.suspects.iter().map(|(mistake, _)| mistake.name).all_equal() {
            let tells_apart = |input: &String| {
                self.is_new(input)
                    && !self.suspects.iter().map(|(_, variant)| variant(input)).all_equal()
            };
            let found = small_inputs(exercise).chain(large_inputs(exercise)).find(tells_apart);
            let Some(input) = found else { return Ok(None) };
            self.try_inputs(vec![input])?;
        }

        if !self.suspects.is_empty() {
            let revealing = small_inputs(exercise).filter(|input| self.reveals(input));
            self.try_inputs(revealing.unique().take(CONFIRMING_INPUTS).collect())?;
        }
        if !self.suspects.is_empty() && self.evidence.wrong < FEWEST_WRONG {
            let large = large_inputs(exercise).filter(|input| self.reveals(input));
            self.try_inputs(self.nearby().into_iter().chain(large).take(FEWEST_WRONG).collect())?;
        }
        let mistake = self.suspects.first().filter(|_| self.evidence.wrong >= FEWEST_WRONG);
        Ok(mistake.map(|&(mistake, _)| Likely { mistake, evidence: Some(self.evidence) }))
    }

    fn is_new(&self, input: &str) -> bool {
        !self.tried.contains(&self.hasher.hash_one(input))
    }

    /// Whether the input is new, and a suspect is wrong on it.
    fn reveals(&self, input: &str) -> bool {
        let Ok(right) = self.program.exercise.answer(Method::Textbook, input.as_bytes()) else {
            return false;
        };
        self.is_new(input)
            && self
                .suspects
                .iter()
                .any(|(_, variant)| variant(input).is_none_or(|wrong| !same_words(&wrong, &right)))
    }

    /// For a rare mistake: what the shrinking steps make of an input that shows it.
    fn nearby(&self) -> Vec<String> {
        let (exercise, mut found, mut bytes) = (self.program.exercise, Vec::new(), 0);
        (exercise.shrink)(self.smallest_wrong.as_deref().unwrap_or_default(), &mut |candidate| {
            bytes += candidate.len();
            if found.len() == FEWEST_WRONG || bytes > NEARBY_BYTES {
                return Trial::Stop;
            }
            let is_legal = (exercise.validate)(candidate.as_bytes()).is_ok();
            if !is_legal || found.iter().any(|old| old == candidate) || !self.reveals(candidate) {
                return Trial::Discard;
            }
            found.push(candidate.to_string());
            Trial::Keep
        });
        found
    }

    fn try_inputs(&mut self, mut inputs: Vec<String>) -> Result<()> {
        inputs.retain(|input| self.is_new(input));
        self.tried.extend(inputs.iter().map(|input| self.hasher.hash_one(input)));
        let judge = |input: &String| {
            let case = Case::new(self.program.exercise, "", input.as_bytes())?;
            case.ok().map(|case| self.program.judge(&case)).transpose()
        };
        let times_out = |outcome: &Option<Outcome>| {
            outcome.as_ref().is_some_and(|outcome| outcome.verdict == Verdict::TimeLimit)
        };
        let outcomes = pool::map_until(&inputs, 1, times_out, judge)?;
        outcomes
            .iter()
            .flatten()
            .try_for_each(|outcome| self.weigh_new(outcome, outcome.case.text()?))
    }

    fn weigh(&mut self, outcome: &Outcome) -> Result<()> {
        let input = outcome.case.text()?;
        if self.tried.insert(self.hasher.hash_one(&input)) {
            self.weigh_new(outcome, input)
        } else {
            Ok(())
        }
    }

    /// Clears the suspects that behave otherwise. Running out of something says nothing of logic.
    fn weigh_new(&mut self, outcome: &Outcome, input: String) -> Result<()> {
        interrupt::check()?;
        let exercise = self.program.exercise;
        let answer = match outcome.verdict {
            verdict if verdict.is_answered() => Some(prints::answer(exercise, outcome, self.place)),
            Verdict::RuntimeError(_) if !outcome.overflowed => None,
            _ => return Ok(()),
        };
        self.suspects.retain(|(_, variant)| match (variant(&input), &answer) {
            (Some(predicted), Some(answer)) => same_words(&predicted, answer),
            (predicted, answer) => predicted.is_none() && answer.is_none(),
        });
        self.evidence.inputs += 1;
        if !prints::is_right(exercise, outcome, self.place) {
            self.evidence.wrong += 1;
            self.evidence.crashes += usize::from(answer.is_none());
            self.smallest_wrong.get_or_insert(input);
        }
        Ok(())
    }
}

/// Such a trap could cost a whole time limit, and tells nothing of answers.
fn is_for_stalling(exercise: &Exercise, recipe: Recipe) -> bool {
    let stalling = exercise
        .lesson
        .mistakes
        .iter()
        .filter(|mistake| matches!(mistake.sign, Sign::Stalls { .. }));
    stalling
        .filter_map(|mistake| Recipe::of(exercise, &mistake.trap))
        .any(|trap| trap.name() == recipe.name())
}

/// Each generator in turn, so that the first few that reveal a mistake are of many kinds.
fn small_inputs(exercise: &'static Exercise) -> impl Iterator<Item = String> {
    (0..TINY_SEEDS).cartesian_product(exercise.generators).filter_map(|(seed, generator)| {
        let is_due = generator.scale == Scale::Tiny
            || (generator.scale == Scale::Medium && seed < MEDIUM_SEEDS);
        is_due.then(|| generator.input(seed))
    })
}

fn large_inputs(exercise: &'static Exercise) -> impl Iterator<Item = String> {
    let large = exercise.generators.iter().filter(|generator| generator.scale > Scale::Medium);
    large.map(|generator| generator.input(1))
}
