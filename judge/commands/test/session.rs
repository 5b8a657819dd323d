//! A problem with its cases, ready for any number of programs.

use crate::cli::Test;
use crate::diagnosis::evidence::Evidence;
use crate::helpers::parts;
use crate::language::program::{Options, Program};
use crate::process::once::Once;
use crate::suite::problem::Problem;
use crate::suite::recipe;
use crate::suite::selection::Selection;
use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use kit::tr;

pub struct Session<'a> {
    pub problem: Problem,
    pub selection: Selection,
    /// The large cases and those at the bounds, which are made once a program has passed the others.
    late: Once<Selection>,
    pub options: &'a Options,
    pub args: &'a Test,
}

impl<'a> Session<'a> {
    pub fn new(
        problem: Problem,
        selection: Selection,
        args: &'a Test,
        options: &'a Options,
    ) -> Result<Self> {
        ensure!(
            !selection.cases.is_empty()
                || args.cases.is_some()
                || !problem.late_inputs()?.is_empty(),
            tr!(
                "this problem has no case that can be judged",
                "채점할 수 있는 케이스가 없는 문제입니다"
            )
        );
        Ok(Session { problem, selection, late: Once::default(), options, args })
    }

    /// `--cases` picks the cases, unless it stands for a problem of the user's own.
    pub fn runs_the_whole_suite(&self) -> bool {
        self.args.cases.as_ref().is_none_or(|cases| self.problem.words.is_empty() && cases.is_dir())
    }

    pub fn has_no_answer(&self) -> bool {
        self.problem.reference.is_none() && !self.selection.cases.iter().any(|it| it.is_judged())
    }

    /// Up to the first failure, with its place among the cases.
    pub fn begin(
        &self,
        program: Program,
        bar: ProgressBar,
    ) -> Result<(Evidence<'_>, Selection, Option<usize>)> {
        let mut selection = self.selection.clone();
        let example = self.problem.lesson.map(recipe::example).transpose()?;
        let mut evidence = Evidence::new(
            &self.problem,
            program,
            example.as_ref().or(selection.cases.first()),
            bar,
        )?;
        let mut index = evidence.judge_until_a_failure(&selection.cases)?;
        if index.is_none() && !evidence.is_stuck && self.runs_the_whole_suite() {
            evidence.bar.set_prefix(tr!("Testing at the bounds", "최소·최대 입력으로 채점 중"));
            selection = selection.and(self.late.get(|| Selection::late(&self.problem))?);
            evidence.bar.set_length(selection.cases.len() as u64);
            index = evidence.judge_until_a_failure(&selection.cases)?;
        }
        let cases = &selection.cases;
        if let Some(failure) = &evidence.failure {
            let reference = self.args.answers.reference.as_deref();
            parts::check_not_silent(
                &self.problem,
                reference,
                failure,
                cases.iter().cloned().map(Ok),
            )?;
        }
        Ok((evidence, selection, index))
    }
}
