//! Finds the attempts in a study group's folders.

use super::source::{is_program, is_shell_script};
use crate::files::read::{DEEPEST, files_in};
use crate::problems::LESSONS;
use anyhow::Result;
use itertools::Itertools;
use kit::lesson::Lesson;
use regex::Regex;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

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

/// Only where the path says so outright. Its innermost part that names a problem decides.
fn is_for_another(number: &str, path: &Path) -> bool {
    let lesson = LESSONS.iter().find(|it| it.number() == number);
    static TAGGED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(boj|bj|baekjoon|swea|백준)[ _-]*\d{4,5}(\D|$)").expect("it is tested")
    });
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let verdict = |(depth, part): (usize, String)| {
        let numbers = part.split(|c: char| !c.is_ascii_digit()).collect_vec();
        // The outermost folder is a person's, who may be called anything.
        let is_inner = depth > 0;
        let hangul = part.replace(|c: char| c.is_ascii(), "");
        let names = |problem: &Lesson| {
            numbers.contains(&problem.number())
                || (is_inner && letters(&part) == letters(problem.name()))
                || (is_inner
                    && hangul.chars().count() > 1
                    && letters(problem.title).contains(&hangul))
        };
        // 2026 may be a year, and 0815 or 1225 a day.
        let is_a_problems =
            |number: u32| (1232..1990).contains(&number) || (2100..100_000).contains(&number);
        let is_a_number = is_inner && part.trim_start_matches('p').parse().is_ok_and(is_a_problems);
        match numbers.contains(&number)
            || lesson.is_some_and(|it| names(it) || part.contains(it.name()))
        {
            true => Some(false),
            false => {
                (is_a_number || TAGGED.is_match(&part) || LESSONS.iter().any(names)).then_some(true)
            }
        }
    };
    let parts =
        path.with_extension("").iter().map(|it| it.to_string_lossy().to_lowercase()).collect_vec();
    parts.into_iter().enumerate().rev().find_map(verdict).unwrap_or(false)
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
