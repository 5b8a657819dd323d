//! Where a program spends its time or never ends, and how its time and its memory grow.

mod causes;
mod ladder;
pub mod profile;
mod words;

use super::evidence::Evidence;
use super::finding::{Finding, Weight};
use super::small::small_inputs;
use crate::language::outcome::{Outcome, Pace};
use crate::language::probe::copy;
use crate::language::program::Program;
use crate::output::page::Page;
use crate::process::pool;
use crate::process::run::Ending;
use crate::suite::case::Case;
use crate::suite::recipe;
use crate::suite::verdict::Verdict;
use crate::syntax::outline::Piece;
use anyhow::Result;
use itertools::Itertools;
use ladder::Growth;
use profile::{Hot, Profile};
use std::thread;
use std::time::Duration;

/// In a lesson, even trying every way through an input this short is soon over, unless it is by recursion.
const TINY_BYTES: usize = 110;
const SMALL_INPUTS: usize = 48;
/// Far more than any program needs on a tiny input, with the start of a JVM.
const FOREVER: Duration = Duration::from_millis(1200);

pub fn diagnose(evidence: &Evidence, failure: &Outcome) -> Result<Vec<Finding>> {
    let (program, lesson, mut page) = (&evidence.program, evidence.problem.lesson, Page::default());
    if !matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
        || failure.ending == Ending::Waited
    {
        return Ok(vec![]);
    }
    let sampled = copy::sampled(program)?;
    if let Some((sampled, pieces)) = &sampled
        && let Some(finding) = endless(evidence, failure, sampled, pieces)?
    {
        return Ok(vec![finding]);
    }
    let climb = |program: &Program, step| ladder::climb(lesson, program, &failure.case, step);
    if failure.verdict == Verdict::MemoryLimit {
        words::memory(&mut page, lesson, ladder::of_memory(&climb(program, 1)?));
        return Ok(vec![Finding::of(Weight::Note, page)]);
    }
    let (profiled, rungs) = thread::scope(|scope| {
        let profiled =
            scope.spawn(|| sampled.as_ref().map_or(Ok(vec![]), |(copy, _)| climb(copy, 2)));
        let rungs = if lesson.is_some() { climb(program, 1) } else { Ok(vec![]) };
        (profiled.join().expect("sampling does not panic"), rungs)
    });
    let (profiled, rungs) = (profiled?, rungs?);
    let growth = lesson.and_then(|lesson| ladder::of_time(lesson, &rungs, failure.time));
    let pieces = sampled.as_ref().map_or(&[][..], |(_, pieces)| pieces);
    let profiles = profiled
        .iter()
        .map(|it| (Profile::read(pieces, &it.outcome.stderr.text()), it.size.as_deref()))
        .collect_vec();
    let counted = profiles.iter().rfind(|(it, _)| it.is_whole).or(profiles.last());
    let hot =
        profiles.last().zip(counted).and_then(|((top, _), (counted, _))| top.hot(&counted.hits));
    // No known cause is that steep, and a `find` that goes round a cycle looks like a slow one.
    let cause = hot
        .as_ref()
        .filter(|_| growth != Some(Growth::Sudden))
        .and_then(|hot| causes::of(lesson, program, pieces, hot));
    // A slow loop and an endless one look alike, unless the run ended or its time was seen to grow.
    let is_only_slow = failure.pace != Pace::Stopped
        || growth.is_some_and(|it| it != Growth::Sudden)
        || cause.is_some();
    let top = profiles.last().filter(|_| !is_only_slow);
    let open_loop = top.and_then(|(profile, _)| Some((profile.open_loop()?, profile.only_tests())));
    if let Some((piece, true)) = open_loop {
        return Ok(vec![Finding::of(Weight::Lead, words::never_ends(program, &piece.lines))]);
    }
    open_loop
        .iter()
        .for_each(|(piece, _)| words::slow_or_endless(&mut page, program, &piece.lines));
    let is_news = |hot: &&Hot| {
        open_loop.is_none_or(|(open, _)| hot.piece.is_some_and(|it| pieces[it].lines != open.lines))
    };
    hot.iter().filter(is_news).for_each(|hot| {
        words::hot(&mut page, program, pieces, hot, &profiles, open_loop.is_none())
    });
    words::time(&mut page, lesson, growth);

    let all = evidence.seen.iter().chain(rungs.iter().map(|rung| &rung.outcome));
    let finished = all
        .filter(|it| matches!(it.ending, Ending::Exited(_)))
        .unique_by(|it| it.case.fingerprint)
        .collect_vec();
    if finished.iter().all(|outcome| outcome.is_output_right) && !finished.is_empty() {
        words::right_so_far(&mut page);
    }
    cause.iter().for_each(|cause| words::cause(&mut page, cause));
    Ok(vec![Finding::of(if cause.is_some() { Weight::Lead } else { Weight::Note }, page)])
}

/// For a lesson, whose small inputs are known to take no time.
fn endless(
    evidence: &Evidence,
    failure: &Outcome,
    sampled: &Program,
    pieces: &[Piece],
) -> Result<Option<Finding>> {
    let may_be = is_stuck(failure) || failure.verdict == Verdict::MemoryLimit;
    let Some(lesson) = evidence.problem.lesson.filter(|_| may_be) else { return Ok(None) };
    let mut stuck = Some(failure.case.clone()).filter(is_tiny);
    if stuck.is_none() {
        let cases = small_inputs(lesson).take(SMALL_INPUTS).map(|it| recipe::case(lesson, it));
        let mut small: Vec<Case> = cases.filter_ok(|it| it.is_light).try_collect()?;
        small.sort_by_key(|it| it.bytes);
        let outcomes = pool::map_until(&small, 1, is_stuck, |case| evidence.glance(FOREVER, case))?;
        stuck = outcomes.into_iter().find(is_stuck).map(|it| it.case);
    }
    let Some(case) = stuck.as_ref().or(Some(&failure.case).filter(|it| it.is_light)) else {
        return Ok(None);
    };
    let profile = Profile::read(pieces, &sampled.try_for(FOREVER, case)?.stderr.text());
    let other = Some(case).filter(|it| it.fingerprint != failure.case.fingerprint);
    let words =
        |piece: &Piece| words::endless(&evidence.program, &piece.lines, other, is_tiny(case));
    Ok(profile.open_loop().map(|piece| Finding::of(Weight::Lead, words(piece))))
}

fn is_tiny(case: &Case) -> bool {
    case.is_light && case.bytes <= TINY_BYTES
}

fn is_stuck(outcome: &Outcome) -> bool {
    outcome.pace == Pace::Stopped || outcome.ending == Ending::OutOfMemory
}
