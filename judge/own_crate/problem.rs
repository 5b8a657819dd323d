//! What a crate adds to a problem: its cases, its limits, and what counts as a right answer.

use super::find::OwnCrate;
use crate::files::read::{DEEPEST, files_in};
use crate::suite::case::Check;
use crate::suite::collection::folder_of_number;
use crate::suite::folder;
use crate::suite::input::Input;
use crate::suite::problem::Problem;
use crate::suite::site::{BOJ, SWEA};
use anyhow::{Result, ensure};
use harness::answers::Answers;
use kit::lesson::Limits;
use kit::tr;
use std::path::{Path, PathBuf};

impl OwnCrate {
    /// The problem's folder in the collection.
    pub fn collected(&self) -> Option<PathBuf> {
        folder_of_number(self.name.boj_number()?).ok()
    }

    pub fn tolerance(&self) -> Option<f64> {
        if let Answers::Within(tolerance) = self.manifest.answers { Some(tolerance) } else { None }
    }

    /// The `problem` has what the flags and the collection give.
    pub fn add_to(&self, problem: &mut Problem) -> Result<()> {
        ensure!(
            self.manifest.answers != Answers::Several || !matches!(problem.check, Check::Exact),
            tr!(
                "{name} has several right answers, and no checker. Give one with --checker, or set `tolerance` in its Cargo.toml",
                "{name}: 답이 여러 개인데 채점기가 없습니다. --checker를 지정하거나 Cargo.toml에 `tolerance`를 적으세요",
                name = self.name
            )
        );
        let assumed = problem.limits.assumed || self.collected().is_none();
        problem.limits = self.limits(Limits { assumed, ..problem.limits });
        problem.site = match self.name.site() {
            "boj" => &BOJ,
            "swea" => &SWEA,
            _ => problem.site,
        };
        problem.name = format!("{} {}", self.name, self.manifest.title).trim_end().into();
        (problem.words, problem.number) = (self.word(), Some(self.name.number().into()));
        add_cases(problem, &self.folder)
    }
}

/// Adds the user's pairs in a crate's `tests/cases`. A lesson has the others already.
pub fn add_cases(problem: &mut Problem, crate_folder: &Path) -> Result<()> {
    problem.crate_folder = Some(crate_folder.into());
    let top = crate_folder.join("tests").join("cases");
    let is_an_input = |path: &PathBuf| path.extension().is_some_and(|end| end == "in");
    if !top.is_dir() || !files_in(&top, DEEPEST)?.iter().any(is_an_input) {
        return Ok(());
    }
    let mut own: Vec<_> = folder::list(&top)?.cases.into_iter().map(Input::of_files).collect();
    if problem.lesson.is_some() {
        own.retain(|case| case.name != "example" && !case.name.starts_with("lesson/"));
        problem.cases.extend(own);
    } else {
        // The crate began with a copy of each sample.
        let is_copied = |case: &Input| {
            own.iter().any(|it| it.name == case.name && it.text().ok() == case.text().ok())
        };
        problem.cases.retain(|case| !is_copied(case));
        problem.cases.splice(..0, own);
    }
    Ok(())
}
