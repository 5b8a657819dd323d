//! The inputs in a crate's `tests/cases`, and how a snapshot shows one.

use crate::answers::lines;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

pub const FOLDER: &str = "tests/cases";
pub const SNAPSHOT: &str = "tests/snapshots/cases.snap";

/// Of an input, a snapshot shows what a person can check by eye.
const MOST_LINES: usize = 60;
const MOST_COLUMNS: usize = 200;
/// An end to a loop of links.
const DEEPEST: usize = 6;

pub struct Case {
    /// The path from `tests/cases`, less `.in`.
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
}

impl Case {
    /// Sorted by name. A file that belongs to no case is an error, so that none is silently ignored.
    pub fn all_in(crate_folder: &Path) -> Result<Vec<Case>, String> {
        let (top, mut files) = (crate_folder.join(FOLDER), Vec::new());
        if top.exists() {
            add_files(&top, DEEPEST, &mut files)?;
        }
        let mut cases = Vec::new();
        for path in &files {
            let name = path.strip_prefix(&top).unwrap_or(path).iter();
            let name = name.map(|part| part.to_string_lossy()).join("/");
            let read = |end: &str| {
                let path = path.with_extension(end);
                let shown = Path::new(&name).with_extension(end);
                let fault = |fault| format!("{FOLDER}/{} {fault}", shown.display());
                files.contains(&path).then(|| text(&path).map_err(fault)).transpose()
            };
            if let Some(stem) = name.strip_suffix(".in") {
                let input = read("in")?.unwrap_or_default();
                cases.push(Case { name: stem.into(), input, answer: read("out")? });
            } else if !name.ends_with(".out") || !files.contains(&path.with_extension("in")) {
                return Err(format!(
                    "{FOLDER}/{name} belongs to no case. Name an input NAME.in, and its answer NAME.out"
                ));
            }
        }
        cases.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(cases)
    }

    pub fn heading(&self) -> String {
        format!("# {}", self.name)
    }

    /// The input beside the `output`, for the snapshot.
    pub fn entry(&self, output: &str) -> String {
        let line = |sign: char, line: &str| format!("{sign} {line}").trim_end().to_string() + "\n";
        let mut entry = self.heading() + "\n";
        for text in lines(&self.input).take(MOST_LINES) {
            entry += &match text.char_indices().nth(MOST_COLUMNS) {
                Some((cut, _)) => line('<', &format!("{}...", &text[..cut])),
                None => line('<', text),
            };
        }
        if lines(&self.input).nth(MOST_LINES).is_some() {
            entry += "< ...\n";
        }
        entry + &lines(output).map(|text| line('>', text)).join("")
    }
}

/// The snapshot file of a solution that gives each of these cases its stored answer.
pub fn snapshot_of_answers(cases: &[Case]) -> String {
    let cases = cases.iter().sorted_by_key(|case| &case.name);
    let mut entries = cases.filter_map(|case| Some(case.entry(case.answer.as_ref()?)));
    format!("---\nsource: shared/harness/src/check.rs\n---\n{}", entries.join("\n"))
}

fn add_files(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result<(), String> {
    let fault = |error| format!("cannot read {}: {error}", folder.display());
    for entry in fs::read_dir(folder).map_err(fault)? {
        let path = entry.map_err(fault)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // Hidden files, editors' backups and notes.
        if name.starts_with('.') || name.ends_with('~') || name.ends_with(".md") {
            continue;
        }
        if path.is_dir() && depth > 0 {
            add_files(&path, depth - 1, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}

fn text(path: &Path) -> Result<String, String> {
    let bytes = fs::read(path).map_err(|error| format!("cannot be read: {error}"))?;
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    Ok(plain(&text.ok_or("is not UTF-8; save it as UTF-8")?))
}

/// A text less what Windows adds, and what comes with a copy from a web page.
pub fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.is_ascii() {
        true => text,
        false => text.replace(['\u{feff}', '\u{200b}'], "").replace(['\u{a0}', '\u{202f}'], " "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_has_the_start_of_the_input_and_all_of_the_output() {
        let case = |input: String| Case { name: "a".into(), input, answer: None };
        assert_eq!(case("1 2 \n\n3\n".into()).entry(" 6 \n"), "# a\n< 1 2\n<\n< 3\n>  6\n");
        let long = case(format!("{}\n", "가".repeat(300)).repeat(100)).entry(&"7\n".repeat(100));
        assert_eq!(long.matches('가').count(), MOST_LINES * MOST_COLUMNS);
        assert_eq!((long.matches("< ...\n").count(), long.matches("> 7\n").count()), (1, 100));
    }
}
