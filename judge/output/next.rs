//! The commands that we suggest.

use super::terminal::{self, argument};
use crate::diagnosis::finding::Finding;
use crate::language::outcome::Outcome;
use crate::problems::Exercise;
use crate::suite::verdict::Verdict;
use shared::tr;
use std::path::Path;

pub struct Next<'a> {
    pub exercise: &'a Exercise,
    pub source: &'a Path,
    /// Those of this command that the next one needs too.
    pub flags: String,
}

pub fn explain(exercise: &Exercise, input: &str) -> String {
    let command = terminal::command(&["explain", exercise.number(), input]);
    tr!("See it step by step: {command}", "단계별로 보기: {command}")
}

impl Next<'_> {
    fn command(&self, name: &str, more: &[&str]) -> String {
        let start = [name, self.exercise.number(), &argument(self.source)];
        terminal::command(&[&start, more, &[&self.flags]].concat())
    }

    /// `from` is the failing case, unless `stress` opens with that anyway.
    pub fn stress(&self, from: Option<&str>) -> String {
        match from {
            None => tr!(
                "Find a small counterexample: {command}",
                "작은 반례 찾기: {command}",
                command = self.command("stress", &[])
            ),
            Some(case) => tr!(
                "Shrink it: {command}",
                "반례 줄이기: {command}",
                command = self.command("stress", &["--from", case])
            ),
        }
    }

    /// For a wrong answer of which nothing is known.
    pub fn trace(&self, failure: &Outcome, findings: &[Finding], input: &str) -> Option<String> {
        let is_of_use = failure.verdict == Verdict::WrongAnswer
            && self.exercise.lesson.recorder.is_some()
            && !findings.iter().any(Finding::is_a_cause);
        is_of_use.then(|| {
            tr!(
                "To find the first wrong step, print your table and run: {command}",
                "처음 틀리는 단계를 찾으려면 배열을 출력하게 한 뒤 실행하세요: {command}",
                command = self.command("trace", &[input])
            )
        })
    }
}
