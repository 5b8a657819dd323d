//! Finds the attempts in a study group's folders.

use super::source::{is_program, is_shell_script};
use crate::files::read::entries;
use crate::problems::{Exercise, PROBLEMS};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Deep enough for `kim/week 3/src/main/java/Main.java`, and an end to a loop of links.
const DEEPEST: usize = 6;
/// What tools leave behind.
const BUILD_FOLDERS: [&str; 5] = ["target", "node_modules", "venv", "__pycache__", "build"];

#[derive(Default)]
pub struct Study {
    pub programs: Vec<PathBuf>,
    /// The folders that hold no program themselves.
    pub searched: Vec<PathBuf>,
    pub shell_scripts: Vec<PathBuf>,
    pub for_other_problems: Vec<PathBuf>,
}

impl Study {
    /// The named files, and the programs in the named folders.
    pub fn of(exercise: &Exercise, paths: &[PathBuf], has_language: bool) -> Result<Self> {
        let mut study = Study::default();
        for path in paths {
            if path.is_dir() {
                study.add_folder(exercise, path)?;
            // A shell's `*` names the notes too. A name that is missing gets a row that says so.
            } else if has_language || is_program(path) || !path.exists() {
                study.programs.push(path.clone());
            }
        }
        study.programs = study.programs.into_iter().unique().collect();
        Ok(study)
    }

    fn add_folder(&mut self, exercise: &Exercise, folder: &Path) -> Result<()> {
        let mut found = programs_in(folder, 0)?;
        let is_searched = found.iter().all(|path| is_shell_script(path));
        if is_searched {
            found = programs_in(folder, DEEPEST)?;
            self.searched.push(folder.into());
        }
        for path in found {
            let list = match path.strip_prefix(folder) {
                _ if is_shell_script(&path) => &mut self.shell_scripts,
                Ok(within) if is_searched && is_for_another(exercise, within) => {
                    &mut self.for_other_problems
                }
                _ => &mut self.programs,
            };
            list.push(path);
        }
        Ok(())
    }
}

fn programs_in(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in entries(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_program(&path) {
            found.push(path);
        } else if path.is_dir()
            && depth > 0
            && !name.starts_with('.')
            && !BUILD_FOLDERS.contains(&&*name)
        {
            found.extend(programs_in(&path, depth - 1)?);
        }
    }
    Ok(found)
}

/// The innermost part of the path that names a problem decides.
fn is_for_another(exercise: &Exercise, path: &Path) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let verdict = |(depth, part): (usize, &str)| {
        let numbers = part.split(|c: char| !c.is_ascii_digit()).collect_vec();
        // The outermost folder is a person's. Further in, a part of a title will do, as in `젤다.py`.
        let words = part.split(|c: char| c.is_ascii());
        let words = words.filter(|word| depth > 0 && word.chars().count() > 1).collect_vec();
        let names = |problem: &Exercise| {
            numbers.contains(&problem.number())
                || (!words.is_empty() && letters(problem.title).contains(&words.concat()))
                || [problem.name(), problem.title]
                    .iter()
                    .any(|name| letters(part).contains(&letters(name)))
        };
        // A person's number may be a year of birth, and 0815 is a day.
        let is_a_problems =
            |number: &&str| (4..=5).contains(&number.len()) && !number.starts_with('0');
        let has_a_number = depth > 0 && numbers.iter().any(is_a_problems);
        match names(exercise) {
            true => Some(false),
            false => (has_a_number || PROBLEMS.iter().any(names)).then_some(true),
        }
    };
    let parts = path.iter().map(|part| part.to_str().unwrap_or_default()).collect_vec();
    parts.into_iter().enumerate().rev().find_map(verdict).unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_left_out_only_if_it_is_named_for_another_problem() {
        let cheese = PROBLEMS.iter().find(|problem| problem.number() == "2636").unwrap();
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
            ("zelda/kim.py", true),
        ] {
            assert_eq!(is_for_another(cheese, Path::new(path)), is_left_out, "{path}");
        }
    }
}
