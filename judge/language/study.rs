//! Finds the attempts in a study group's folders.

use super::source::{is_program, is_shell_script};
use crate::files::read::{DEEPEST, files_in};
use crate::problems::LESSONS;
use crate::suite::collection;
use crate::suite::naming::{Naming, Site, letters, problem_in};
use anyhow::Result;
use itertools::Itertools;
use kit::lesson::Lesson;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Study {
    pub programs: Vec<PathBuf>,
    pub shell_scripts: Vec<PathBuf>,
    pub for_other_problems: Vec<PathBuf>,
}

impl Study {
    /// The named files, and the programs in the named folders.
    pub fn of(number: Option<&str>, paths: &[PathBuf], has_language: bool) -> Result<Self> {
        let mut study = Study::default();
        for path in paths {
            if path.is_dir() {
                study.add_folder(number, path)?;
            // A shell's `*` names the notes too. A name that is missing gets a row that says so.
            } else if has_language || is_program(path) || !path.exists() {
                study.programs.push(path.clone());
            }
        }
        study.programs = study.programs.into_iter().unique().collect();
        Ok(study)
    }

    fn add_folder(&mut self, number: Option<&str>, folder: &Path) -> Result<()> {
        for path in files_in(folder, DEEPEST)?.into_iter().filter(|path| is_program(path)) {
            let list = match path.strip_prefix(folder) {
                _ if is_shell_script(&path) => &mut self.shell_scripts,
                Ok(within) if number.is_some_and(|number| is_for_another(number, within)) => {
                    &mut self.for_other_problems
                }
                _ => &mut self.programs,
            };
            list.push(path);
        }
        Ok(())
    }
}

/// Only where the path says so outright. One of the seven may be named by its title too.
fn is_for_another(number: &str, path: &Path) -> bool {
    let lesson = LESSONS.iter().find(|it| it.number() == number);
    let names = |problem: &Lesson, part: &str| {
        let hangul = part.replace(|c: char| c.is_ascii(), "");
        letters(part) == letters(problem.name())
            || (hangul.chars().count() > 1 && letters(problem.title).contains(&hangul))
    };
    let parts =
        path.with_extension("").iter().map(|it| it.to_string_lossy().to_lowercase()).collect_vec();
    let is_named_for_it =
        |part: &String| lesson.is_some_and(|it| names(it, part) || part.contains(it.name()));
    match problem_in(path, &collection::title) {
        Naming::Problem(own, site) if own.to_string() == number => {
            site == Some(Site::Swea) && lesson.is_some_and(|it| it.package.starts_with("boj"))
        }
        Naming::Problem(..) => true,
        _ if parts.iter().any(|part| is_named_for_it(part) || part.contains(number)) => false,
        // The outermost folder is a person's, who may be called anything.
        _ => parts.iter().skip(1).any(|part| LESSONS.iter().any(|it| names(it, part))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_left_out_only_if_it_is_named_for_another_problem() {
        for (path, is_left_out) in [
            ("kim/BOJ_2636.java", false),
            ("kim1999/Main.java", false),
            ("kim/2026/치즈.py", false),
            ("kim/week3/20261226.py", false),
            ("kim/0815/a.py", false),
            ("kim/BOJ_2638.java", true),
            ("kim/26360.py", true),
            ("1260.py", true),
            ("swea/2636.py", true),
            ("1225_2636.py", false),
            ("kim/p1600/Main.java", true),
            ("kim/나무재테크.py", true),
            ("kim/BOJ_블리자드.py", true),
            ("친구/a.py", false),
            ("kim/내 친구 풀이.py", false),
            ("zelda/kim.py", false),
            ("kim/zelda.py", true),
            ("park/2026/sol.py", false),
            ("waterman/sol.py", false),
            ("study/waterman/sol.py", false),
            ("kim/sol1999.py", false),
        ] {
            assert_eq!(is_for_another("2636", Path::new(path)), is_left_out, "{path}");
        }
    }
}
