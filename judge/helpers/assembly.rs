//! Makes a problem from its folder. Each part may be missing or faulty, which is no fault of the user's.

use super::helper::{Helper, Role, first_line, forgiven};
use super::references::{self, Fault, Reference};
use super::seeded::Seeded;
use super::verdicts;
use crate::files::read::{files_in, source_text};
use crate::language::table::{Language, PYPY};
use crate::process::interrupt::Interrupted;
use crate::process::pool;
use crate::suite::case::Check;
use crate::suite::input::Input;
use crate::suite::layout::{Convention, Layout};
use crate::suite::problem::Problem;
use crate::suite::selection::Selection;
use crate::suite::settings::unsupported;
use crate::suite::site::LanguageId;
use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;
use kit::lesson::Limits;
use kit::tr;
use std::path::{Path, PathBuf};
use std::time::Duration;

const MOST_REFERENCES: usize = 3;

/// `given` has the parts from the command line, which override the folder's.
pub fn assemble(given: Problem, layout: Layout, bar: &ProgressBar) -> Result<Problem> {
    let mut gaps = Vec::new();
    let mut built = build(&given, &layout, &mut gaps, bar)?;
    let mut take = |role| built.extract_if(.., |it| it.role == role).collect_vec();
    let check = match given.check {
        Check::Exact => check(take(Role::Checker), &layout, &gaps)?,
        chosen => chosen,
    };
    let validators = take(Role::Validator);
    let is_testlibs = layout.convention == Convention::Testlib;
    let own_source = validators.first().and_then(Helper::testlib_source).filter(|_| is_testlibs);
    let testlib_validator = given.testlib_validator.or(own_source);
    let own_validator =
        (!validators.is_empty()).then(|| verdicts::validator(validators, layout.convention));
    let validator = given.validator.or(own_validator);
    if validator.is_none() && !layout.has_no_input {
        gaps.push(tr!(
            "The problem has no validator, so inputs are neither checked nor shrunk.",
            "입력 검사기가 없어서 입력을 검사하거나 줄이지 못합니다."
        ));
    }
    let cases = layout.cases.iter().cloned().map(Input::of_files).collect_vec();
    let base = Problem { site: layout.site, check, validator, testlib_validator, cases, ..given };

    let (trusted, slowest) = trust(take(Role::Reference), &base, &layout, &mut gaps)?;
    let limits = match layout.derivation.zip(slowest) {
        Some((rule, slowest)) => Limits { time: rule.limit(slowest), ..layout.limits },
        None => layout.limits,
    };
    let (fixed, seeded): (Vec<_>, Vec<_>) = take(Role::Generator)
        .into_iter()
        .partition(|it| layout.fixed_generators.iter().any(|own| own == it.path()));
    let large = (1..).zip(fixed).map(|(number, helper)| {
        Input::printed(format!("large-{number}"), move || forgiven(helper.input(Vec::new(), None)))
    });
    let (seeded, mut cases) = (Seeded::of(seeded), base.cases);
    cases.extend(layout.has_no_input.then(|| Input::given("no-input", "", None)));
    cases.extend(seeded.as_ref().map_or(Ok(vec![]), Seeded::cases)?);
    Ok(Problem {
        limits,
        cases,
        large: large.collect(),
        spare: seeded.as_ref().map(Seeded::all_named).unwrap_or_default(),
        reference: base.reference.or(Reference::of(trusted)),
        generator: base.generator.or(seeded.map(Seeded::generator)),
        gaps,
        ..base
    })
}

/// Side by side. What cannot be built becomes one of the `gaps`.
fn build(
    given: &Problem,
    layout: &Layout,
    gaps: &mut Vec<String>,
    bar: &ProgressBar,
) -> Result<Vec<Helper>> {
    let is_slow = |path: &&PathBuf| {
        let language = main_source(path).ok().and_then(|it| Language::of(&it));
        language.map_or(2, |it| u8::from(!it.is_native))
    };
    // A time limit is derived from the slowest of them all.
    let most_references = match (layout.derivation, &given.reference) {
        (Some(_), _) => usize::MAX,
        (None, Some(_)) => 0,
        (None, None) => MOST_REFERENCES,
    };
    let references = layout.references.iter().sorted_by_key(is_slow).take(most_references);
    let checkers = layout.checkers.iter().filter(|_| matches!(given.check, Check::Exact));
    let validators = layout.validators.iter().filter(|_| given.validator.is_none());
    let wanted = (checkers.map(|it| (Role::Checker, it)))
        .chain(validators.map(|it| (Role::Validator, it)))
        .chain(
            layout
                .generators
                .iter()
                .chain(&layout.fixed_generators)
                .map(|it| (Role::Generator, it)),
        )
        .chain(references.map(|it| (Role::Reference, it)))
        .collect_vec();
    bar.set_length(wanted.len() as u64);
    let built = pool::map(&wanted, |&(role, path)| {
        let language = (layout.for_pypy.contains(path) && Language::has_pypy()).then_some(&PYPY);
        let helper = main_source(path).and_then(|source| Helper::build(role, &source, language));
        let helper = helper.map(Helper::official);
        bar.inc(1);
        match helper {
            Err(error) if error.is::<Interrupted>() => Err(error),
            helper => Ok(helper.map_err(|error| first_line(&error))),
        }
    })?;
    Ok(built.into_iter().filter_map(|it| it.map_err(|gap| gaps.push(gap)).ok()).collect())
}

/// A package may keep a program in a folder of its own.
fn main_source(path: &Path) -> Result<PathBuf> {
    let files = if path.is_dir() { files_in(path, 1)? } else { vec![path.into()] };
    if let Some(script) = files.iter().find(|it| it.ends_with("build") || it.ends_with("run")) {
        let script = script.display();
        bail!(unsupported(&tr!(
            "a program with its own script ({script})",
            "스크립트로 빌드하거나 실행하는 프로그램({script})"
        )));
    }
    let text = |file: &Path| source_text(file).unwrap_or_default();
    let rank = |it: &&PathBuf| {
        (
            !it.file_stem().is_some_and(|it| it == "main" || it == "__main__"),
            !text(it).contains("main"),
        )
    };
    let main = files.iter().filter(|it| Language::of(it).is_some()).min_by_key(rank).with_context(
        || {
            let name = path.file_name().unwrap_or_default().display();
            tr!(
                "{name} is in a language that this judge cannot run.",
                "{name}: 실행할 수 없는 언어입니다."
            )
        },
    )?;
    let is_linked = |file: &&PathBuf| {
        Language::of(file).is_some_and(|it| matches!(it.id, LanguageId::C | LanguageId::Cpp))
            && !text(main).contains(&*file.file_name().unwrap_or_default().to_string_lossy())
    };
    let path = path.display();
    ensure!(
        files.iter().filter(is_linked).all(|file| file == main),
        unsupported(&tr!(
            "a program of several C or C++ files ({path})",
            "C/C++ 파일 여러 개로 된 프로그램({path})"
        ))
    );
    Ok(main.clone())
}

/// Exact comparison never stands in for a checker: it would fail right answers.
fn check(checkers: Vec<Helper>, layout: &Layout, gaps: &[String]) -> Result<Check> {
    ensure!(
        checkers.len() >= layout.checkers.len().max(layout.has_several_answers.into()),
        tr!(
            "this problem has several right answers, and no checker that runs here. Give one with --checker, or give --tolerance{gaps}",
            "답이 여러 개인 문제인데 실행할 수 있는 채점기가 없습니다. --checker나 --tolerance를 지정하세요{gaps}",
            gaps = gaps.iter().map(|gap| format!("\n{gap}")).join("")
        )
    );
    Ok(match checkers.is_empty() && layout.convention == Convention::Testlib {
        true => Check::Exact,
        false => Check::By(verdicts::checker(checkers, layout.convention)),
    })
}

/// The solutions that give every stored answer, and the longest that any solution took.
fn trust(
    solutions: Vec<Helper>,
    problem: &Problem,
    layout: &Layout,
    gaps: &mut Vec<String>,
) -> Result<(Vec<Helper>, Option<Duration>)> {
    let stored =
        problem.cases.iter().filter(|it| it.has_an_official_answer()).cloned().collect_vec();
    let stored =
        if solutions.is_empty() { vec![] } else { Selection::of_inputs(problem, &stored)?.cases };
    let records = pool::map(&solutions, |it| references::record(it, &stored))?;
    let is_none_trusted = records.iter().all(|it| it.fault.is_some());
    for record in records.iter().filter(|_| is_none_trusted) {
        if let Some(Fault::Differs(case)) = &record.fault {
            let checkers = layout.checkers.iter().map(|it| it.display()).join(", ");
            ensure!(
                case.accepts(&case.expected.read()?)?,
                tr!(
                    "the checker {checkers} accepts neither the stored answer to {name} nor the problem's own solution",
                    "채점기({checkers})가 {name}의 정답 파일도, 문제의 정답 코드도 받아 주지 않습니다",
                    name = case.name
                )
            );
        }
    }
    let (mut trusted, slowest) = (Vec::new(), records.iter().map(|it| it.slowest).max());
    for (solution, record) in solutions.into_iter().zip(records) {
        match record.fault {
            Some(fault) => gaps.push(fault.words(&solution)),
            None => trusted.push(solution),
        }
    }
    trusted.truncate(MOST_REFERENCES);
    Ok((trusted, slowest))
}
