//! Looks for holes in our suites: a small change to a plain Python solution that passes the suite,
//! and fails on other small inputs. It tries one change in 25, or with `ALL_CHANGES` set, all.
//!
//! The changes are private to the judge, so `judge/diagnosis/change/mod.rs` includes this file.

use crate::diagnosis::small::small_inputs;
use crate::language::probe::batch::{Batch, Job};
use crate::language::program::{Options, Program};
use crate::language::source::Source;
use crate::language::table::{PYPY, PYTHON};
use crate::problems::LESSONS;
use crate::process::pool;
use crate::suite::case::Case;
use crate::suite::problem::Problem;
use crate::suite::recipe;
use crate::suite::selection::Selection;
use crate::suite::site::LanguageId;
use crate::syntax::changes::Change;
use crate::syntax::edit::edited;
use crate::syntax::tree::Syntax;
use anyhow::Result;
use itertools::Itertools;
use kit::lesson::Lesson;
use std::env;
use std::time::Duration;

const OTHER_INPUTS: usize = 300;

/// Takes those that fail a case out of `alive`, each with that case.
fn sift<'a>(
    batch: &Batch,
    alive: &mut Vec<usize>,
    cases: &[&'a Case],
) -> Result<Vec<(usize, &'a Case)>> {
    let (mut failed, mut rest) = (Vec::new(), cases);
    for length in (0..).map(|step| 1 << step) {
        let Some(some) = rest.split_off(..rest.len().min(length)).filter(|it| !it.is_empty())
        else {
            break;
        };
        let time = |case: &Case| Duration::from_millis(if case.is_light { 40 } else { 500 });
        let pairs = alive.iter().copied().cartesian_product(some.iter().copied()).collect_vec();
        let jobs = pairs
            .iter()
            .map(|&(number, case)| Job { number, case, time: time(case) })
            .collect_vec();
        let outputs = pairs.into_iter().zip(batch.run(&jobs)?);
        let wrong = outputs.filter(|((_, case), reply)| {
            !reply.output.as_ref().is_some_and(|it| case.is_answer(it))
        });
        failed.extend(wrong.map(|it| it.0).unique_by(|it| it.0));
        alive.retain(|number| failed.iter().all(|it| it.0 != *number));
    }
    Ok(failed)
}

/// In so many of the suite's first cases.
fn holes(lesson: &'static Lesson, step: usize, cases: usize) -> Result<Vec<String>> {
    let (problem, text) =
        (Problem::of(Some(lesson)), lesson.file("solutions/textbook.py").unwrap());
    let build = |text: &str, language| {
        let options = Options { site: problem.site, limits: problem.limits, ..Options::default() };
        Program::build(Source::ours("a.py".as_ref(), language, text), options)
    };
    let (program, syntax) =
        (build(text, &PYTHON)?, Syntax::of(text.as_bytes(), LanguageId::Python));
    let suite =
        Selection::of_inputs(&problem, &problem.cases[..cases.min(problem.cases.len())])?.cases;
    let small = suite.iter().filter(|it| it.is_light).collect_vec();
    let others: Vec<Case> =
        small_inputs(lesson).take(OTHER_INPUTS).map(|it| recipe::case(lesson, it)).try_collect()?;
    let others = others.iter().filter(|it| it.is_light).sorted_by_key(|it| it.bytes).collect_vec();
    let changes = syntax.changes(None).into_iter().step_by(step).collect_vec();
    let in_batch = |changes: &&[Change]| {
        let batch = Batch::build(&program, &syntax, changes)?.unwrap();
        let (mut alive, mut holes) = (batch.numbers.clone(), Vec::new());
        sift(&batch, &mut alive, &small)?;
        for (number, case) in sift(&batch, &mut alive, &others)? {
            let changed =
                String::from_utf8(edited(text.as_bytes(), changes[number].edits.clone()))?;
            let program = build(&changed, &PYPY)?;
            let mut larger = suite.iter().filter(|it| !it.is_light).map(|it| program.judge(it));
            if program.judge(case)?.has_failed()
                && larger.all(|it| it.is_ok_and(|it| !it.has_failed()))
            {
                let line = changed
                    .lines()
                    .zip(text.lines())
                    .position(|(new, old)| new != old)
                    .unwrap_or(0);
                holes.push(format!(
                    "{} line {}: {} on {} {:?}",
                    lesson.number(),
                    line + 1,
                    changed.lines().nth(line).unwrap().trim(),
                    case.name,
                    case.text()?
                ));
            }
        }
        Ok(holes)
    };
    println!("{}: {} changes", lesson.number(), changes.len());
    Ok(pool::map(&changes.chunks(100).collect_vec(), in_batch)?.concat())
}

#[test]
#[ignore = "needs Python 3 and PyPy"]
fn no_small_change_passes_a_suite_and_fails_another_input() {
    pool::set_jobs(None);
    let step = if env::var_os("ALL_CHANGES").is_some() { 1 } else { 25 };
    assert!(!holes(&LESSONS[2], 25, 1).unwrap().is_empty(), "one case alone has holes");
    let found = LESSONS.iter().filter(|it| it.file("solutions/textbook.py").is_some());
    let found = found.flat_map(|lesson| holes(lesson, step, usize::MAX).unwrap()).collect_vec();
    assert!(found.is_empty(), "{}", found.join("\n"));
}
