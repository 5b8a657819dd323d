//! Names a program's mistake, if it behaves exactly as an entry of the catalogue does.
//!
//! Near matches mislead, so a wrong variant has to agree with the program on every input run. The
//! suite has few inputs on which any one variant is wrong, so more of those are then tried.

use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::finding::{Finding, Weight};
use crate::diagnosis::prints;
use crate::files::cache::fingerprint;
use crate::language::outcome::Outcome;
use crate::output::terminal::plural;
use crate::process::{interrupt, pool};
use crate::suite::answer::AnswerLines;
use crate::suite::case::Case;
use crate::suite::recipe;
use crate::suite::verdict::{Verdict, same_words};
use anyhow::Result;
use itertools::Itertools;
use kit::generate::Scale;
use kit::lesson::{Lesson, Method};
use kit::mistake::{Mistake, Sign, Variant};
use kit::shrink::Trial;
use kit::tr;
use std::collections::HashSet;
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

/// Some mistakes print a line too many, so those lines are no debug prints.
pub fn in_whole_output(evidence: &Evidence, _: &Outcome) -> Result<Vec<Finding>> {
    let found = evidence.answers.map(|_| by_outputs(evidence, None)).transpose()?;
    Ok(Vec::from_iter(found.flatten()))
}

pub fn in_answers(evidence: &Evidence, _: &Outcome) -> Result<Vec<Finding>> {
    for place in prints::likely_places(evidence.answers) {
        if let Some(finding) = by_outputs(evidence, place)? {
            return Ok(vec![finding]);
        }
    }
    let is_wrong = |it: &Outcome| {
        let has_crashed = matches!(it.verdict, Verdict::RuntimeError(_)) && !it.overflowed;
        has_crashed
            || (it.verdict.is_answered()
                && !prints::is_right(evidence.problem, it, evidence.answers))
    };
    let Some(lesson) = evidence.problem.lesson.filter(|_| !evidence.seen.iter().any(is_wrong))
    else {
        return Ok(vec![]);
    };
    for mistake in lesson.mistakes {
        if has_signature(evidence, lesson, mistake)? {
            return Ok(vec![likely(mistake)]);
        }
    }
    Ok(vec![])
}

fn likely(Mistake { name, advice, .. }: &Mistake) -> Finding {
    let finding =
        Finding::new(Weight::Cause, tr!("Likely mistake: {advice}", "실수로 보이는 점: {advice}"));
    finding.briefly(tr!("likely mistake: {name}", "실수로 보이는 점: {name}"))
}

fn by_outputs(evidence: &Evidence, place: Option<AnswerLines>) -> Result<Option<Finding>> {
    // The variants are built on the textbook method.
    let Some(lesson) = evidence.problem.lesson.filter(|it| recipe::check_oracle(it).is_ok()) else {
        return Ok(None);
    };
    let mistakes = lesson.mistakes;
    let variants = mistakes.iter().flat_map(|mistake| match mistake.sign {
        Sign::Behaves(variants) => variants.iter().map(|&variant| (mistake, variant)).collect(),
        _ => Vec::new(),
    });
    let mut inquiry = Inquiry {
        evidence,
        lesson,
        place,
        suspects: variants.collect(),
        tried: HashSet::new(),
        inputs: 0,
        wrong: 0,
        smallest_wrong: None,
    };
    // The small ones clear most suspects, which then never meet a large one.
    for outcome in evidence.seen.iter().sorted_by_key(|outcome| outcome.case.size) {
        inquiry.weigh(outcome)?;
    }
    if inquiry.wrong > 0 { inquiry.conclude() } else { Ok(None) }
}

/// Of a program that has given no wrong answer.
fn has_signature(evidence: &Evidence, lesson: &Lesson, mistake: &Mistake) -> Result<bool> {
    let mut failures = evidence.seen.iter().filter(|outcome| !outcome.verdict.is_answered());
    let stalls = |it: &Outcome| matches!(it.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    let case = |name| recipe::case(lesson, lesson.trap(name));
    Ok(match mistake.sign {
        Sign::Overflows => {
            let mut overflows = failures.filter(|outcome| outcome.overflowed).peekable();
            overflows.peek().is_some()
                && overflows.all(|outcome| outcome.case.size > SHALLOW_INPUT)
                && evidence.judge(&case(mistake.trap)?)?.overflowed
        }
        Sign::Stalls { control } => {
            failures.any(stalls)
                && evidence.glance(GLANCE, &case(control)?)?.verdict.is_answered()
                && stalls(&evidence.judge(&case(mistake.trap)?)?)
        }
        Sign::Behaves(_) => false,
    })
}

struct Inquiry<'a> {
    evidence: &'a Evidence<'a>,
    lesson: &'static Lesson,
    place: Option<AnswerLines>,
    /// The variants that have agreed with the program so far.
    suspects: Vec<(&'static Mistake, Variant)>,
    tried: HashSet<u64>,
    inputs: usize,
    wrong: usize,
    smallest_wrong: Option<String>,
}

impl Inquiry<'_> {
    fn conclude(mut self) -> Result<Option<Finding>> {
        let lesson = self.lesson;
        if self.suspects.is_empty() {
            return Ok(None);
        }
        // A trap for stalling could cost a whole time limit, and tells nothing of answers.
        let stalls_on = |name| {
            lesson
                .mistakes
                .iter()
                .any(|it| it.trap == name && matches!(it.sign, Sign::Stalls { .. }))
        };
        self.try_inputs(
            lesson
                .stored
                .iter()
                .filter(|it| !stalls_on(it.name))
                .map(|it| it.input.into())
                .collect(),
        )?;

        while !self.suspects.iter().map(|(mistake, _)| mistake.name).all_equal() {
            let tells_apart = |input: &String| {
                self.is_new(input)
                    && !self.suspects.iter().map(|(_, variant)| variant(input)).all_equal()
            };
            let found = small_inputs(lesson).chain(large_inputs(lesson)).find(tells_apart);
            let Some(input) = found else { return Ok(None) };
            self.try_inputs(vec![input])?;
        }

        if !self.suspects.is_empty() {
            let revealing = small_inputs(lesson).filter(|input| self.reveals(input));
            self.try_inputs(revealing.unique().take(CONFIRMING_INPUTS).collect())?;
        }
        if !self.suspects.is_empty() && self.wrong < FEWEST_WRONG {
            let large = large_inputs(lesson).filter(|input| self.reveals(input));
            self.try_inputs(self.nearby().into_iter().chain(large).take(FEWEST_WRONG).collect())?;
        }
        let mistake = self.suspects.first().filter(|_| self.wrong >= FEWEST_WRONG);
        let (inputs, wrong, s) = (self.inputs, self.wrong, plural(self.inputs));
        let proof = tr!(
            "Your program did just what that mistake does on all {inputs} input{s} tried, and failed {wrong} of them.",
            "근거: 확인한 입력 {inputs}개 모두에서 이 실수를 한 코드와 결과가 같았고, 그중 {wrong}개에서 틀렸습니다."
        );
        Ok(mistake.map(|&(mistake, _)| likely(mistake).and(proof)))
    }

    fn is_new(&self, input: &str) -> bool {
        !self.tried.contains(&fingerprint(input))
    }

    /// Whether the input is new, and a suspect is wrong on it.
    fn reveals(&self, input: &str) -> bool {
        let Ok(right) = self.lesson.answer(Method::Textbook, input.as_bytes()) else {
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
        let (lesson, mut found, mut bytes) = (self.lesson, Vec::new(), 0);
        (lesson.shrink)(self.smallest_wrong.as_deref().unwrap_or_default(), &mut |candidate| {
            bytes += candidate.len();
            if found.len() == FEWEST_WRONG || bytes > NEARBY_BYTES {
                return Trial::Stop;
            }
            let is_legal = (lesson.validate)(candidate.as_bytes()).is_ok();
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
        self.tried.extend(inputs.iter().map(fingerprint));
        let judge = |input: &String| {
            let case = Case::of_lesson(self.lesson, "", input.as_bytes(), None)?;
            case.ok().map(|case| self.evidence.judge(&case)).transpose()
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
        if self.tried.insert(fingerprint(&input)) { self.weigh_new(outcome, input) } else { Ok(()) }
    }

    /// Clears the suspects that behave otherwise. Running out of something says nothing of logic.
    fn weigh_new(&mut self, outcome: &Outcome, input: String) -> Result<()> {
        interrupt::check()?;
        let problem = self.evidence.problem;
        let answer = match outcome.verdict {
            verdict if verdict.is_answered() => Some(prints::answer(problem, outcome, self.place)),
            Verdict::RuntimeError(_) if !outcome.overflowed => None,
            _ => return Ok(()),
        };
        self.suspects.retain(|(_, variant)| match (variant(&input), &answer) {
            (Some(predicted), Some(answer)) => same_words(&predicted, answer),
            (predicted, answer) => predicted.is_none() && answer.is_none(),
        });
        self.inputs += 1;
        if !prints::is_right(problem, outcome, self.place) {
            self.wrong += 1;
            self.smallest_wrong.get_or_insert(input);
        }
        Ok(())
    }
}

/// Each generator in turn, so that the first few that reveal a mistake are of many kinds.
fn small_inputs(lesson: &'static Lesson) -> impl Iterator<Item = String> {
    (0..TINY_SEEDS).cartesian_product(lesson.generators).filter_map(|(seed, generator)| {
        let is_due = generator.scale == Scale::Tiny
            || (generator.scale == Scale::Medium && seed < MEDIUM_SEEDS);
        is_due.then(|| generator.input(seed))
    })
}

fn large_inputs(lesson: &'static Lesson) -> impl Iterator<Item = String> {
    let large = lesson.generators.iter().filter(|generator| generator.scale > Scale::Medium);
    large.map(|generator| generator.input(1))
}
