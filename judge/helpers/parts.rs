//! Gives a problem the parts that the command line names, and checks what can be checked of them.

use super::helper::{Helper, Role};
use super::references::Reference;
use super::verdicts;
use crate::language::outcome::Outcome;
use crate::process::pool;
use crate::suite::case::{Case, Check};
use crate::suite::input::Input;
use crate::suite::layout::Convention::Testlib;
use crate::suite::problem::Problem;
use crate::suite::verdict::Verdict;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use kit::tr;
use std::path::Path;
use std::sync::Arc;

/// Many faults show only on the smallest inputs, and not on every one of those.
const INPUTS_OF_A_SIZE: u64 = 4;

/// Builds them side by side.
pub fn add(problem: &mut Problem, parts: &[(Role, &Path)]) -> Result<()> {
    for helper in pool::map(parts, |&(role, path)| Helper::build(role, path, None))? {
        match helper.role {
            Role::Generator => add_generator(problem, Arc::new(helper)),
            Role::Checker => problem.check = Check::By(verdicts::checker(vec![helper], Testlib)),
            Role::Validator => {
                problem.testlib_validator = helper.testlib_source();
                problem.validator = Some(verdicts::validator(vec![helper], Testlib))
            }
            Role::Reference => problem.reference = Reference::of(vec![helper]),
        }
    }
    Ok(())
}

/// The generator's arguments are a seed, and a size that grows from 1.
fn add_generator(problem: &mut Problem, helper: Arc<Helper>) {
    let lesson = problem.lesson;
    problem.generator = Some(Box::new(move |first| {
        let helper = helper.clone();
        Box::new((0..).map(move |count| {
            let (helper, seed, size) =
                (helper.clone(), first.wrapping_add(count), 1 + count / INPUTS_OF_A_SIZE);
            let print = move || helper.input(vec![seed.to_string(), size.to_string()], lesson);
            let name = tr!("generator arguments: {seed} {size}", "생성기 인자: {seed} {size}");
            Input::printed(name, print)
        }))
    }));
}

/// A search with one input shows nothing.
pub fn check_varied(path: &Path, inputs: impl Iterator<Item = Input>) -> Result<()> {
    let texts = inputs.step_by(50).take(8).map(|input| input.text());
    let blame = Role::Generator.blame(path);
    ensure!(
        !texts.process_results(|mut texts| texts.all_equal())?,
        tr!(
            "{blame}: it always prints the same input. Seed it with its first argument",
            "{blame}: 항상 같은 입력만 출력합니다. 첫 번째 실행 인자를 시드로 쓰세요"
        )
    );
    Ok(())
}

/// An empty answer may be right, but not from a reference that has none for any of these `cases`.
pub fn check_not_silent(
    problem: &Problem,
    path: Option<&Path>,
    failure: &Outcome,
    cases: impl Iterator<Item = Result<Case>>,
) -> Result<()> {
    let (Some(reference), Some(path)) = (&problem.reference, path) else { return Ok(()) };
    if failure.verdict != Verdict::WrongAnswer || failure.case.expected.bytes() > 0 {
        return Ok(());
    }
    for case in cases {
        if !reference.answer(&case?, &problem.check)?.is_empty() {
            return Ok(());
        }
    }
    let blame = Role::Reference.blame(path);
    bail!(tr!(
        "{blame}: it printed nothing, on any input",
        "{blame}: 어떤 입력에도 아무것도 출력하지 않습니다"
    ))
}
