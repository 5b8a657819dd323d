//! Where the answer to an input comes from.

use super::case::{Case, Check, Illegal};
use crate::problems::Exercise;
use crate::process::stash::Stash;
use anyhow::{Result, ensure};
use shared::tr;
use std::sync::Arc;

/// Runs a program that the user trusts, and gives its output.
pub type Reference = Arc<dyn Fn(&Case) -> Result<String> + Send + Sync>;

#[derive(Clone)]
pub struct Oracle {
    pub exercise: &'static Exercise,
    pub reference: Option<Reference>,
    pub check: Check,
}

impl Oracle {
    pub fn of(exercise: &'static Exercise) -> Self {
        Oracle { exercise, reference: None, check: Check::Exact }
    }

    /// The input with its `answer`, or else with the best that we can get.
    pub fn case(
        &self,
        name: &str,
        text: &[u8],
        answer: Option<String>,
    ) -> Result<Result<Case, Illegal>> {
        let mut case = match Case::new(self.exercise, name, text)? {
            Ok(case) => case,
            Err(reason) => return Ok(Err(reason)),
        };
        let answer = match (answer, &self.reference) {
            (Some(answer), _) => answer,
            (None, _) if !self.exercise.is_own() => return self.adopt(case).map(Ok),
            (None, Some(reference)) => reference(&case)?,
            (None, None) => return Ok(Ok(case.checked(Check::None))),
        };
        case.expected = Stash::of(&answer)?;
        Ok(Ok(case.checked(self.check)))
    }

    /// A case that has our answer. A reference is slow by design, so it is asked only where that
    /// cannot matter.
    pub fn adopt(&self, case: Case) -> Result<Case> {
        let case = case.checked(self.check);
        if let Some(reference) = self.reference.as_ref().filter(|_| case.is_light) {
            let theirs = reference(&case)?;
            ensure!(
                case.is_answer(&theirs),
                tr!(
                    "the reference is wrong: it answers {theirs:?}, and the right answer is {ours:?}. The input:\n{input}",
                    "비교용 프로그램이 틀렸습니다. 출력: {theirs:?}, 정답: {ours:?}. 입력:\n{input}",
                    theirs = theirs.trim().chars().take(80).collect::<String>(),
                    ours = case.expected.text().trim(),
                    input = case.text()?.trim_end()
                )
            );
        }
        Ok(case)
    }
}
