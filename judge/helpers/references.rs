//! Decides which of a problem's solutions are trusted, and answers inputs with those.

use super::helper::{Helper, first_line, forgiven};
use crate::process::pool;
use crate::suite::case::{Audit, Case, Check};
use crate::suite::site::Site;
use crate::suite::unfit::Unfit;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use kit::lesson::Limits;
use kit::tr;
use std::sync::Arc;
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

/// The programs that are trusted to answer an input.
pub struct Reference {
    solutions: Arc<[Helper]>,
}

impl Reference {
    pub fn of(solutions: Vec<Helper>) -> Option<Self> {
        (!solutions.is_empty()).then(|| Reference { solutions: solutions.into() })
    }

    /// Whether the solutions came with the problem. Those are quick, and a failure of theirs costs
    /// only the one input. A `--reference` may be slow, and the user has to hear of its failure.
    pub fn is_official(&self) -> bool {
        self.solutions[0].is_official
    }

    pub fn answer(&self, case: &Case, check: &Check) -> Result<String> {
        if !self.is_official() {
            return self.solutions[0].answer(case);
        }
        self.agreed(
            case,
            check,
            forgiven(self.solutions.iter().map(|it| it.answer(case)).collect())?,
        )
    }

    /// For a made input, which counts only if each solution keeps to the problem's own limits.
    pub fn answer_within(
        &self,
        case: &Case,
        check: &Check,
        site: &Site,
        limits: Limits,
    ) -> Result<String> {
        let answer = |solution: &Helper| {
            let name = solution.name();
            solution.answer_within(case, site, limits)?.context(Unfit::Unsettled(tr!(
                "{name} does not answer it within the problem's limits",
                "{name} 파일이 문제의 제한 안에 답을 내지 못합니다"
            )))
        };
        self.agreed(case, check, self.solutions.iter().map(answer).try_collect()?)
    }

    pub fn audit(&self) -> Audit {
        let solutions = self.solutions.clone();
        Arc::new(
            move |case| Ok(!pool::map(&solutions, |it| it.is_sound_on(case))?.contains(&false)),
        )
    }

    /// An answer counts only if every solution gives it.
    fn agreed(&self, case: &Case, check: &Check, mut outputs: Vec<String>) -> Result<String> {
        let (answered, first) =
            (case.clone().with_answer(&outputs[0], check.clone())?, self.solutions[0].name());
        for (name, output) in self.solutions.iter().map(Helper::name).zip(&outputs) {
            let dispute = || match name == first {
                true => tr!(
                    "the checker does not accept {name}",
                    "채점기가 {name}의 답을 받아 주지 않습니다"
                ),
                false => tr!("{name} and {first} disagree", "답이 서로 다릅니다: {name}, {first}"),
            };
            ensure!(forgiven(answered.accepts(output))?, Unfit::Unsettled(dispute()));
        }
        Ok(outputs.swap_remove(0))
    }
}
