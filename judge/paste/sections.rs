//! Files that are put together from the sections of a crate's `main.rs`: its input, its output
//! and its method.

use super::bundle::Library;
use crate::problems::Exercise;
use anyhow::{Context, Result};
use itertools::Itertools;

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
/// A problem's own method of this name comes before this one.
trait NoPromises {
    fn first_broken_promise(&self) -> Option<String> {
        None
    }
}

impl<T> NoPromises for T {}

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
    input: &'static str,
    output: &'static str,
    method: &'static str,
}

fn sections(exercise: &Exercise) -> Result<Sections> {
    let split = |text: &'static str, marker: &str| {
        let missing = || format!("the main.rs of {} lacks `{}`", exercise.package, marker.trim());
        text.split_once(marker).with_context(missing)
    };
    let (input, rest) = split(exercise.source, OUTPUT)?;
    let (output, method) = split(rest, METHOD)?;
    Ok(Sections { input, output, method })
}

/// Reads the input and writes the answer, with an empty solver between.
pub fn starter(exercise: &Exercise) -> Result<String> {
    let Sections { input, output, method } = sections(exercise)?;
    let is_solver = |line: &&str| line.starts_with("pub fn ");
    let above = method.lines().take_while(|line| !is_solver(line)).collect_vec();
    let comment = above.rsplit(|line| !line.starts_with("///")).next().unwrap_or_default();
    let signature = method.lines().find(is_solver).context("the method has no `pub fn`")?;
    let parameter = signature.split(['(', ':']).nth(1).unwrap_or_default();
    let solver = comment.iter().chain([&signature]).join("\n");

    let essay = format!("{}\n{STARTER_ESSAY}", input.lines().next().unwrap_or_default());
    let body = format!("    let _ = {parameter};\n    todo!(\"write the solver here\")\n}}");
    join(&essay, &[input, &format!("{OUTPUT}{output}{METHOD}\n{solver}\n{body}")])
}

pub fn submission(exercise: &Exercise, is_textbook: bool) -> Result<String> {
    if !is_textbook {
        return Ok(exercise.source.to_string());
    }
    let textbook = exercise.lesson.textbook;
    let essay = textbook.lines().take_while(|line| line.starts_with("//!")).join("\n");
    join(&essay, &[sections(exercise)?.input, METHOD, textbook])
}

/// Holds standard input to the statement, spacing and all.
pub fn validator(exercise: &Exercise, format: &str) -> Result<String> {
    let essay = format!(
        "//! The input validator of {}.\n\n#![allow(dead_code, unused_imports)]",
        exercise.package
    );
    let rules = match format.contains("use crate::textbook") {
        true => exercise.lesson.textbook.replace("fn main()", "fn textbook_main()"),
        false => String::new(),
    };
    join(&essay, &[sections(exercise)?.input, &rules, format, VALIDATOR_MAIN])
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
    Library::built_in().bundled(&text)
}
