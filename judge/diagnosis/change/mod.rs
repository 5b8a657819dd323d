//! Looks for one small change, or two, with which a failing program passes.

mod candidates;
mod proof;
mod screen;
mod words;

use super::evidence::Evidence;
use super::finding::{Finding, Weight};
use crate::language::outcome::{Outcome, Pace};
use crate::language::program::Program;
use crate::output::status;
use crate::process::interrupt::{self, Interrupted};
use crate::process::pool;
use crate::suite::site::LanguageId;
use crate::suite::verdict::Verdict;
use crate::syntax::edit::edited;
use crate::syntax::tree::Syntax;
use anyhow::Result;
use itertools::Itertools;
use kit::tr;
use proof::{Proof, Trial};
use screen::{Screen, Survivor};
use std::time::{Duration, Instant};

/// A larger source is no contest program, and listing its changes would take seconds.
const LARGEST_SOURCE: usize = 64 << 10;
/// A program that is stopped on an input of so few bytes may be in an endless loop.
const SHORT_INPUT: usize = 600;

/// Of the changes that mend only some failures, so many get a second one.
const FIRST_STEPS: usize = 3;

struct Search<'a, 'b> {
    evidence: &'a Evidence<'a>,
    failure: &'a Outcome,
    proof: &'b mut Proof<'a>,
    screen: Screen<'a>,
    /// No new change is tried after this. One that is being proved may go on.
    deadline: Instant,
}

pub fn find(evidence: &Evidence, failure: &Outcome) -> Result<Vec<Finding>> {
    let (program, time) = (&evidence.program, evidence.time_for_changes);
    let is_endless = failure.pace == Pace::Stopped && failure.case.bytes <= SHORT_INPUT;
    let is_of_the_logic = match failure.verdict {
        Verdict::WrongAnswer | Verdict::RuntimeError(_) => true,
        Verdict::MemoryLimit | Verdict::OutputLimit(_) => failure.case.is_light,
        _ => is_endless,
    };
    let language = program.source.language.filter(|_| program.source.text.len() <= LARGEST_SOURCE);
    let is_wanted = !time.is_zero() && is_of_the_logic && failure.case.is_judged();
    let Some(language) = language.filter(|_| is_wanted) else { return Ok(vec![]) };
    let syntax = Syntax::of(&program.source.text, language.id);
    if let Some((name, byte)) = syntax.reach().risks.first() {
        return Ok(vec![words::skipped(name, syntax.line_of(*byte))]);
    }
    let deadline = Instant::now() + time;
    let Some(mut proof) = Proof::of(evidence) else {
        return Ok(Vec::from_iter((evidence.weight() < Weight::Fault).then(words::too_few_cases)));
    };
    evidence.bar.set_prefix(tr!("Trying small changes", "작은 수정 시도 중"));
    evidence.bar.set_message(tr!("Ctrl-C ends this", "Ctrl-C로 그만둘 수 있습니다"));
    // A proof runs every case again, which takes a program with a slow start as long as the first time.
    let baseline: Duration =
        evidence.seen.iter().filter(|it| it.verdict.is_answered()).map(|it| it.time).sum();
    let ended = interrupt::within(2 * time + baseline.min(2 * time), || {
        let Some(screen) = Screen::of(evidence, &mut proof)? else { return Ok(true) };
        Search { evidence, failure, proof: &mut proof, screen, deadline }.from(program, true)
    });
    // A helper that fails now takes nothing from the report.
    let ended = match ended {
        Err(error) if !error.is::<Interrupted>() => {
            return Ok(vec![Finding::new(Weight::Note, status::words(&error))]);
        }
        ended => ended?,
    };
    Ok(Vec::from_iter(match proof.passed() {
        Some((text, counts)) => {
            Some(words::passes(evidence, &text, counts, syntax.slip_mended_in(&text)))
        }
        None => (ended.is_none() && proof.is_unfinished).then(words::out_of_time),
    }))
}

impl Search<'_, '_> {
    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// Whether the search is over.
    fn from(&mut self, program: &Program, may_go_on: bool) -> Result<bool> {
        let Some(language) = program.source.language else { return Ok(true) };
        let (syntax, bar) = (Syntax::of(&program.source.text, language.id), &self.evidence.bar);
        let batches = candidates::batches(program, &syntax, self.screen.first(), self.failure)?;
        bar.set_length(batches.iter().map(Vec::len).sum::<usize>() as u64);
        bar.set_position(0);
        let (mut left, mut halfway) = (&batches[..], Vec::<(usize, Vec<u8>)>::new());
        while !left.is_empty() {
            let has_a_whole =
                |found: &Vec<Survivor>| found.iter().any(|it| it.still_fails.is_empty());
            // One JVM keeps two cores busy, so a second would only hold up the likelier batch.
            let next = if language.id == LanguageId::Java { &left[..1] } else { left };
            let screen = || {
                pool::map_until(next, 1, has_a_whole, |changes| {
                    self.screen
                        .survivors(program, &syntax, changes)
                        .inspect(|_| bar.inc(changes.len() as u64))
                })
            };
            let Some(found) = interrupt::within(self.time_left(), screen)? else { return Ok(true) };
            left = &left[found.len()..];
            let order = |it: &Survivor| (it.still_fails.len(), it.plainness());
            for survivor in found.into_iter().flatten().sorted_by_key(order) {
                if self.time_left().is_zero() {
                    return Ok(true);
                } else if halfway
                    .get(FIRST_STEPS - 1)
                    .is_some_and(|(most, _)| survivor.still_fails.len() >= *most)
                {
                    continue;
                }
                let Some(survivor) = self.screen.finish(survivor)? else { continue };
                let text = edited(syntax.text, survivor.change.edits.clone());
                if survivor.still_fails.is_empty() {
                    match self.proof.try_out(&text)? {
                        Trial::Over => return Ok(true),
                        Trial::Fails(case) => self.screen.add(case),
                        Trial::DoesNotBuild => {}
                    }
                } else {
                    halfway.push((survivor.still_fails.len(), text));
                    halfway.sort_by_key(|it| it.0);
                }
            }
        }
        let screen = self.screen.clone();
        for (_, text) in halfway.into_iter().take(if may_go_on { FIRST_STEPS } else { 0 }) {
            if self.time_left().is_zero() {
                return Ok(true);
            }
            self.screen = screen.clone();
            let Some(better) = program.rebuilt(|source, _| source.text = text)? else { continue };
            if self.screen.restart(&better)? && self.from(&better, false)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
#[path = "../../../tests/holes/search.rs"]
mod holes;
