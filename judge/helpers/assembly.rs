//! Fills a problem from its folder. Each part may be missing or faulty, which is no fault of the user's.

use super::helper::{Helper, Role};
use super::verdicts;
use crate::files::read::{files_in, source_text};
use crate::language::table::{Language, PYPY};
use crate::process::interrupt::Interrupted;
use crate::process::pool;
use crate::suite::case::{Case, Check};
use crate::suite::layout::{Convention, Layout};
use crate::suite::problem::{Generator, Input, Origin, Problem, Reference};
use crate::suite::selection::Selection;
use crate::suite::unfit::Unfit;
use anyhow::{Result, bail};
use indicatif::ProgressBar;
use itertools::Itertools;
use kit::tr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MOST_REFERENCES: usize = 3;
/// In the cases of `test`.
const SEEDS: u64 = 50;
/// A search sorts so many inputs by their length, or fewer if they are long.
const BATCH: u64 = 200;
const BATCH_BYTES: usize = 4 << 20;
/// The right solutions are trusted once they give so many of the stored answers.
const TRIALS: usize = 3;

pub fn fill(problem: &mut Problem, layout: Layout, bar: &ProgressBar) -> Result<()> {
    let mut built = build(&layout, &mut problem.gaps, bar)?;
    let mut take = |role| built.extract_if(.., |it| it.role == role).collect_vec();
    (problem.site, problem.limits) = (layout.site, layout.limits);
    let checker = take(Role::Checker).pop();
    match (checker, &problem.check) {
        // A flag has spoken.
        (_, Check::Within(_) | Check::By(_)) => {}
        (None, _) if layout.has_several_answers => bail!(tr!(
            "this problem has several right answers, and no checker that runs here. Give one with --checker, or give --tolerance\n{gaps}",
            "답이 여러 개인 문제인데 실행할 수 있는 채점기가 없습니다. --checker나 --tolerance를 지정하세요\n{gaps}",
            gaps = problem.gaps.join("\n")
        ).trim_end().to_string()),
        (None, _) if matches!(layout.convention, Convention::Testlib) => {}
        (checker, _) => problem.check = Check::By(verdicts::checker(checker, layout.convention.clone())),
    }
    let validators = take(Role::Validator);
    if validators.is_empty() && !layout.has_no_input && problem.validator.is_none() {
        problem.gaps.push(tr!(
            "With no validator, its inputs are neither checked nor shrunk.",
            "입력 검사기가 없어서 입력을 검사하거나 줄이지 못합니다."
        ));
    } else if problem.validator.is_none() {
        let validator = verdicts::validator(validators, layout.convention.clone());
        problem.validator = Some(Box::new(move |case| forgiven(validator(case))));
    }
    let files = layout
        .cases
        .into_iter()
        .map(|it| Input { name: it.name.clone(), origin: Origin::Files(it) });
    problem.cases = files.collect();
    if layout.has_no_input {
        problem.cases.push(printed("no-input".into(), || Ok(String::new())));
    }
    let references = take(Role::Reference);
    if !references.is_empty() && problem.reference.is_none() {
        problem.reference = Some(jury(references, problem.check.clone()));
    }
    if !is_trusted(problem)? {
        problem.gaps.push(tr!(
            "It has no right solution that runs here and gives the stored answers, so only those are used.",
            "실행할 수 있고 예제와도 맞는 정답 코드가 없어서, 정답 파일이 있는 입력만 씁니다."
        ));
        problem.cases.retain(has_an_answer);
        return Ok(());
    }
    let (fixed, seeded): (Vec<_>, Vec<_>) = take(Role::Generator)
        .into_iter()
        .map(Arc::new)
        .partition(|it| layout.fixed_generators.iter().any(|own| own == it.path()));
    for helper in fixed {
        problem
            .cases
            .push(printed(helper.name(), move || forgiven(helper.input(Vec::new(), None))));
    }
    if !seeded.is_empty() {
        problem.cases.extend((1..=SEEDS).map(|seed| seeded_input(&seeded, seed)));
        problem.generator.get_or_insert(short_ones_first(seeded));
    }
    Ok(())
}

/// Side by side. What cannot be built becomes one of the `gaps`.
fn build(layout: &Layout, gaps: &mut Vec<String>, bar: &ProgressBar) -> Result<Vec<Helper>> {
    let is_slow = |path: &PathBuf| Language::of(path).map(|it| !it.is_native).map_or(2, u8::from);
    let references = layout.references.iter().map(|it| main_source(it)).sorted_by_key(is_slow);
    let generators = layout.generators.iter().chain(&layout.fixed_generators);
    let wanted = (layout.checker.iter().map(|it| (Role::Checker, main_source(it))))
        .chain(layout.validators.iter().map(|it| (Role::Validator, main_source(it))))
        .chain(generators.map(|it| (Role::Generator, it.clone())))
        .chain(references.take(MOST_REFERENCES).map(|it| (Role::Reference, it)))
        .collect_vec();
    bar.set_length(wanted.len() as u64);
    let built = pool::map(&wanted, |(role, path)| {
        let language = (layout.for_pypy.contains(path) && Language::has_pypy()).then_some(&PYPY);
        let helper = Language::of(path).map(|_| Helper::build(*role, path, language));
        bar.inc(1);
        let name = path.file_name().unwrap_or_default().display();
        Ok(match helper {
            Some(Err(error)) if error.is::<Interrupted>() => return Err(error),
            Some(helper) => helper.map_err(|error| first_line(&error)),
            None => Err(tr!(
                "{name} is in a language that we cannot run.",
                "{name}: 실행할 수 없는 언어입니다."
            )),
        })
    })?;
    Ok(built.into_iter().filter_map(|it| it.map_err(|gap| gaps.push(gap)).ok()).collect())
}

/// A package may keep a program in a folder of its own.
fn main_source(path: &Path) -> PathBuf {
    let sources =
        files_in(path, 1).unwrap_or_default().into_iter().filter(|it| Language::of(it).is_some());
    let lacks_main = |it: &PathBuf| !source_text(it).is_ok_and(|text| text.contains("main"));
    sources.min_by_key(lacks_main).unwrap_or(path.into())
}

fn first_line(error: &anyhow::Error) -> String {
    format!("{error:#}").lines().next().unwrap_or_default().into()
}

/// A helper's failure costs only the one input.
fn forgiven<T>(result: Result<T>) -> Result<T> {
    result.map_err(|error| match error.is::<Interrupted>() {
        true => error,
        false => Unfit::Unsettled(first_line(&error)).into(),
    })
}

/// An answer counts only if every right solution gives it.
fn jury(members: Vec<Helper>, check: Check) -> Reference {
    Box::new(move |case| {
        let outputs: Vec<String> = forgiven(members.iter().map(|it| it.answer(case)).collect())?;
        let (answered, source): (Case, _) = match case.is_judged() {
            true => (case.clone(), tr!("the stored answer", "정답 파일")),
            false => (case.clone().with_answer(&outputs[0], check.clone())?, members[0].name()),
        };
        if let Some(dissenter) = outputs.iter().position(|output| !answered.is_answer(output)) {
            let name = members[dissenter].name();
            bail!(Unfit::Unsettled(match name == source {
                true => tr!(
                    "the checker does not accept {name}",
                    "채점기가 {name}의 답을 받아 주지 않습니다"
                ),
                false =>
                    tr!("{name} and {source} disagree", "답이 서로 다릅니다: {name}, {source}"),
            }));
        }
        Ok(answered.expected.read()?.into())
    })
}

fn has_an_answer(input: &Input) -> bool {
    matches!(&input.origin, Origin::Files(files) if !files.answers.is_empty())
}

fn is_trusted(problem: &Problem) -> Result<bool> {
    let trials =
        problem.cases.iter().filter(|it| has_an_answer(it)).take(TRIALS).cloned().collect_vec();
    let refused = Selection::of_inputs(problem, &trials)?.illegal;
    Ok(problem.reference.is_some() && refused.iter().all(|(_, it)| matches!(it, Unfit::Illegal(_))))
}

fn printed(name: String, print: impl Fn() -> Result<String> + Send + Sync + 'static) -> Input {
    Input { name, origin: Origin::Printed(Arc::new(print)) }
}

/// The generators take turns.
fn seeded_input(generators: &[Arc<Helper>], seed: u64) -> Input {
    let helper = generators[(seed % generators.len() as u64) as usize].clone();
    let name = format!("{}-{seed}", helper.path().file_stem().unwrap_or_default().display());
    printed(name, move || forgiven(helper.input(vec![seed.to_string()], None)))
}

/// No argument sets their size, so a batch is made and sorted. It ends if none can be made.
fn short_ones_first(generators: Vec<Arc<Helper>>) -> Generator {
    Box::new(move |first| {
        let (generators, mut seeds) =
            (generators.clone(), (0..).map(move |it| first.wrapping_add(it)));
        let batches = std::iter::from_fn(move || {
            let (mut batch, mut bytes, mut failures) = (Vec::new(), 0, 0);
            for input in
                seeds.by_ref().take(BATCH as usize).map(|seed| seeded_input(&generators, seed))
            {
                match input.text() {
                    Ok(text) => {
                        bytes += text.len();
                        batch.push((input.name, String::from_utf8_lossy(&text).into_owned()));
                    }
                    Err(_) => failures += 1,
                }
                if bytes > BATCH_BYTES || failures > batch.len() + generators.len() {
                    break;
                }
            }
            batch.sort_by_key(|(_, text)| text.len());
            (!batch.is_empty()).then_some(batch)
        });
        Box::new(batches.flatten().map(|(name, text)| printed(name, move || Ok(text.clone()))))
    })
}
