//! Files that are put together from the sections of a crate's `main.rs`: its input, its output
//! and its method.

use super::bundle::Library;
use super::originals::{FAST, FORMAT, Original, TEXTBOOK};
use anyhow::{Context, Result};
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::tr;
use std::path::Path;

const OUTPUT: &str = "// ---- Output ----\n";
const METHOD: &str = "// ---- Method ----\n";

const STARTER_ESSAY: &str = r#"//!
//! Write the solver, under "Method" below. You may use `std`, and these:
//! - `shared::grid::Grid`: `filled`, `map`, `rows`, `cols`, `points`, `neighbours`, `grid[point]`
//! - `shared::point`: `Point { row, col }`, `TOP_LEFT`, and the moves `SIDES` and `AROUND`

// Your solver need not use all that is read.
#![allow(dead_code)]"#;

/// Exits as the ICPC format asks: 42 for a legal input, and 43 with the reason for any other.
const VALIDATOR_MAIN: &str = r#"
fn main() -> ExitCode {
    let mut text = Vec::new();
    std::io::Read::read_to_end(&mut std::io::stdin(), &mut text).unwrap();
    let fault = match read(&mut Scanner::new(&mut &text[..])) {
        Err(error) => Some(error.to_string()),
        Ok(whole) if whole.to_string().as_bytes() == &text[..] => whole.first_broken_promise(),
        Ok(_) => Some("it is not spelled and spaced exactly as in the statement".to_string()),
    };
    fault.map_or(ExitCode::from(42), |fault| {
        eprintln!("{}", fault);
        ExitCode::from(43)
    })
}
"#;

struct Sections {
    input: String,
    output: String,
    method: String,
}

fn sections(lesson: &Lesson) -> Result<Sections> {
    let main = Original::of(lesson, FAST)?;
    let (input, rest) = main.split(&main.text, OUTPUT)?;
    let (output, method) = main.split(rest, METHOD)?;
    Ok(Sections { input: input.into(), output: output.into(), method: method.into() })
}

impl Original {
    /// What lies before and after `marker`, in this `part` of the file.
    pub(super) fn split<'a>(&self, part: &'a str, marker: &str) -> Result<(&'a str, &'a str)> {
        let (path, line) = (self.path.display(), marker.trim());
        part.split_once(marker)
            .with_context(|| tr!("{path} lacks `{line}`", "{path} 파일에 `{line}` 줄이 없습니다"))
    }
}

/// Reads the input and writes the answer, with an empty solver between.
pub fn starter(lesson: &Lesson, unwritten: &str) -> Result<String> {
    let Sections { input, output, method } = sections(lesson)?;
    let is_solver = |line: &&str| line.starts_with("pub fn ");
    let above = method.lines().take_while(|line| !is_solver(line)).collect_vec();
    let comment = above.rsplit(|line| !line.starts_with("///")).next().unwrap_or_default();
    let signature = method.lines().find(is_solver).with_context(|| {
        tr!("the method has no `pub fn`", "풀이 부분에 `pub fn` 함수가 없습니다")
    })?;
    let parameter = signature.split(['(', ':']).nth(1).unwrap_or_default();
    let solver = comment.iter().chain([&signature]).join("\n");

    let essay = format!("{}\n{STARTER_ESSAY}", input.lines().next().unwrap_or_default());
    let body = format!("    let _ = {parameter};\n{unwritten}");
    join(&essay, &[&input, &format!("{OUTPUT}{output}{METHOD}\n{solver}\n{body}")])
}

pub fn textbook(lesson: &Lesson, textbook: &str) -> Result<String> {
    let essay = textbook.lines().take_while(|line| line.starts_with("//!")).join("\n");
    join(&essay, &[&sections(lesson)?.input, METHOD, textbook])
}

/// Holds standard input to the statement, spacing and all.
pub fn validator(lesson: &Lesson) -> Result<String> {
    let format = Original::of(lesson, FORMAT)?.text;
    let essay = format!(
        "//! The input validator of {}.\n\n#![allow(dead_code, unused_imports)]",
        lesson.package
    );
    let rules = match format.contains("use crate::textbook") {
        true => Original::of(lesson, TEXTBOOK)?.text.replace("fn main()", "fn textbook_main()"),
        false => String::new(),
    };
    join(&essay, &[&sections(lesson)?.input, &rules, &format, VALIDATOR_MAIN])
}

/// One bundled file. The parts lose their essays and their imports of each other, and the other
/// imports move to the top. So an import that two parts share has to be the same line in both.
fn join(essay: &str, parts: &[&str]) -> Result<String> {
    let lines = || parts.iter().flat_map(|part| part.lines().chain([""]));
    let is_import = |line: &&str| line.starts_with("use ");
    let mut imports = (lines().filter(is_import))
        .filter(|line| !line.starts_with("use crate::"))
        .sorted()
        .dedup();
    let mut code = (lines().filter(|line| !is_import(line) && !line.starts_with("//!")))
        .dedup_by(|first, second| first.is_empty() && second.is_empty());
    let text = format!("{essay}\n\n{}\n{}", imports.join("\n"), code.join("\n"));
    Library::for_file(Path::new("."))?.bundled(&text)
}
