//! The commands that we suggest.

use super::terminal::{self, argument};
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::finding::Weight;
use crate::suite::problem::Problem;
use crate::suite::verdict::Verdict;
use kit::tr;
use std::path::Path;

pub struct Next<'a> {
    pub problem: &'a Problem,
    pub source: &'a Path,
    /// Those of this command that the next one needs too.
    pub flags: String,
}

pub fn explain(problem: &Problem, input: &str) -> Option<String> {
    let command = terminal::command(&["explain", problem.lesson?.number(), input]);
    Some(tr!("See it step by step: {command}", "단계별로 보기: {command}"))
}

/// Only for the user's own crate.
pub fn keep(problem: &Problem, input: &str, flags: &str) -> Option<String> {
    problem.crate_folder.as_ref().filter(|_| problem.lesson.is_none())?;
    let command = terminal::command(&["test", &problem.words, "--cases", input, "--keep", flags]);
    Some(tr!("Keep it as the crate's case: {command}", "크레이트의 케이스로 남기기: {command}"))
}

impl Next<'_> {
    fn command(&self, name: &str, more: &[&str]) -> String {
        let start = [name, &self.problem.words, &argument(self.source)];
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

    /// Where the diagnosis has nothing to show.
    pub fn last_resort(&self, evidence: &Evidence, input: &str) -> Option<String> {
        let lesson = self.problem.lesson.filter(|_| evidence.weight() == Weight::Note)?;
        match evidence.failure.as_ref()?.verdict {
            Verdict::WrongAnswer if lesson.recorder.is_some() && !evidence.has_prints() => {
                Some(tr!(
                    "To find the first wrong step, print your table and run: {command}",
                    "처음 틀리는 단계를 찾으려면 배열을 출력하게 한 뒤 실행하세요: {command}",
                    command = self.command("trace", &[input])
                ))
            }
            Verdict::TimeLimit | Verdict::MemoryLimit => Some(tr!(
                "For the textbook method and its cost: {command}",
                "정석 풀이의 아이디어와 비용 보기: {command}",
                command = terminal::command(&["guide", lesson.number(), "--hint"])
            )),
            _ => None,
        }
    }
}
