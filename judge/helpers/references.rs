//! Decides which of a problem's solutions are trusted, and answers inputs with those.

use super::helper::{Helper, first_line, forgiven};
use crate::process::pool;
use crate::suite::case::{Case, Check};
use crate::suite::problem::Reference;
use crate::suite::unfit::Unfit;
use anyhow::{Result, ensure};
use kit::tr;
use std::time::Duration;

/// How a solution did on the stored answers, up to its first failure.
pub struct Record {
    pub slowest: Duration,
    pub fault: Option<Fault>,
}

pub enum Fault {
    /// The solution crashed or hung, as these words say.
    Broke(String),
    Differs(Case),
}

/// The error is a checker's own failure.
pub fn record(solution: &Helper, stored: &[Case]) -> Result<Record> {
    let mut runs = pool::map_until(
        stored,
        1,
        |(_, fault): &(_, Option<_>)| fault.is_some(),
        |case| {
            let outcome = solution.run(case, Vec::new())?;
            let fault = match outcome.has_ended_well() {
                true => {
                    (!case.accepts(&outcome.stdout.read()?)?).then(|| Fault::Differs(case.clone()))
                }
                false => Some(Fault::Broke(first_line(&solution.fault(&outcome)))),
            };
            Ok((outcome.time, fault))
        },
    )?;
    let slowest = runs.iter().map(|run| run.0).max().unwrap_or_default();
    Ok(Record { slowest, fault: runs.pop().and_then(|run| run.1) })
}

impl Fault {
    pub fn words(&self, solution: &Helper) -> String {
        let name = solution.name();
        match self {
            Fault::Broke(words) => {
                tr!("{name} is not used, as {words}", "{name} 파일은 쓰지 않습니다. {words}")
            }
            Fault::Differs(Case { name: case, .. }) => tr!(
                "{name} is not used, as it does not give the stored answer to {case}.",
                "{name} 파일은 {case}의 정답 파일과 답이 달라서 쓰지 않습니다."
            ),
        }
    }
}

/// An answer counts only if every one of the `solutions` gives it.
pub fn unanimous(solutions: Vec<Helper>, check: Check) -> Reference {
    Box::new(move |case| {
        let outputs: Vec<String> = forgiven(solutions.iter().map(|it| it.answer(case)).collect())?;
        let (answered, first) =
            (case.clone().with_answer(&outputs[0], check.clone())?, solutions[0].name());
        for (name, output) in solutions.iter().map(Helper::name).zip(&outputs) {
            let dispute = || match name == first {
                true => tr!(
                    "the checker does not accept {name}",
                    "채점기가 {name}의 답을 받아 주지 않습니다"
                ),
                false => tr!("{name} and {first} disagree", "답이 서로 다릅니다: {name}, {first}"),
            };
            ensure!(forgiven(answered.accepts(output))?, Unfit::Unsettled(dispute()));
        }
        Ok(answered.expected.read()?.into())
    })
}
