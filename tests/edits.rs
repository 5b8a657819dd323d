//! Wrong programs, kept as small edits to each crate's plain solutions.
//!
//! The edits to `solutions/FILE` are in `tests/attempts/FILE.edits`:
//!
//! ```text
//! # A comment.
//! [the mistake's name in the catalogue, or `slip` for one that is not in it] flags
//! - text that occurs once in FILE
//! + what replaces it
//! ```
//!
//! Either side may have several lines, and a wrong program may take several replacements.

use itertools::Itertools;
use kit::lesson::Lesson;
use std::fs;

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates");
const FLAGS: [&str; 3] = ["stress", "slow", "unsure"];

pub struct WrongProgram {
    pub file: String,
    /// Where its edit is written.
    pub place: String,
    /// `None` for a made-up slip, which must get no name.
    pub mistake: Option<String>,
    /// The flag `stress`: that command has to catch it too.
    pub is_stressed: bool,
    /// The flag `slow`: it takes too long on the large cases to wait for.
    pub is_slow: bool,
    /// The flag `unsure`: it may get no name, but never another one.
    pub may_go_unnamed: bool,
    pub source: String,
}

pub fn wrong_programs(problem: &Lesson) -> Vec<WrongProgram> {
    let folder = fs::read_dir(format!("{CRATES}/{}/tests/attempts", problem.package)).unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted();
    let files = names.filter_map(|name| name.strip_suffix(".edits").map(String::from));
    files.flat_map(|file| edited(problem, &file)).collect()
}

/// The plain solution that the edits to `file` start from.
pub fn right_program(problem: &Lesson, file: &str) -> String {
    read(problem, &format!("solutions/{file}"))
}

fn read(problem: &Lesson, path: &str) -> String {
    fs::read_to_string(format!("{CRATES}/{}/{path}", problem.package)).unwrap().replace('\r', "")
}

fn edited(problem: &Lesson, file: &str) -> Vec<WrongProgram> {
    let edits = read(problem, &format!("tests/attempts/{file}.edits"));
    let is_content = |(_, line): &(usize, &str)| !line.is_empty() && !line.starts_with('#');
    let mut lines = (1..).zip(edits.lines()).filter(is_content).peekable();
    let mut programs = Vec::new();
    while let Some((number, heading)) = lines.next() {
        let place = format!("{file}.edits:{number}");
        let heading = heading.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (name, flags) = heading.unwrap_or_else(|| panic!("{place}: expected [a name]"));
        let flags = flags.split_whitespace().collect_vec();
        assert!(flags.iter().all(|flag| FLAGS.contains(flag)), "{place}: {flags:?}");

        let mut source = right_program(problem, file);
        while lines.peek().is_some_and(|(_, line)| line.starts_with('-')) {
            let [old, new] = ['-', '+'].map(|sign| {
                let side = lines.peeking_take_while(|(_, line)| line.starts_with(sign));
                side.map(|(_, line)| line.get(2..).unwrap_or("")).join("\n")
            });
            assert_eq!(source.matches(&old).count(), 1, "{place}: {old}");
            source = source.replace(&old, &new);
        }
        programs.push(WrongProgram {
            file: file.to_string(),
            place,
            mistake: (name != "slip").then(|| name.to_string()),
            is_stressed: flags.contains(&"stress"),
            is_slow: flags.contains(&"slow"),
            may_go_unnamed: flags.contains(&"unsure"),
            source,
        });
    }
    programs
}
