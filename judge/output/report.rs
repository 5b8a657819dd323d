//! Shows one failure so that it fits on a screen.

use super::terminal::{BAD, BOLD, LINE_WIDTH, NOTE, counted, cut, printable_name};
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::language::{CompileError, Hint};
use crate::process::os;
use crate::process::run::Ending;
use crate::suite::verdict::{Difference, Verdict, first_difference};
use anyhow::Result;
use itertools::Itertools;
use regex::Regex;
use std::io::{self, Write};
use std::path::PathBuf;

const INPUT_LINES: usize = 30;
const OUTPUT_LINES: usize = 10;
const COMPILER_LINES: usize = 40;

pub fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::Presentation => "PE",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit { .. } => "OLE",
        Verdict::RuntimeError(_) => "RE",
    }
}

pub fn meaning(outcome: &Outcome) -> String {
    match outcome.verdict {
        Verdict::Accepted => "accepted".to_string(),
        Verdict::WrongAnswer => "wrong answer".to_string(),
        Verdict::Presentation => {
            "the right answer, but with an extra space or blank line".to_string()
        }
        Verdict::TimeLimit if outcome.run.ending == Ending::Waited => {
            "over the time limit, asleep or waiting".to_string()
        }
        Verdict::TimeLimit => "over the time limit".to_string(),
        Verdict::MemoryLimit => "over the memory limit".to_string(),
        Verdict::OutputLimit { stream } => format!("too much on {stream}"),
        Verdict::RuntimeError(status) => os::describe_exit(status),
    }
}

/// The program, or `None` once its compile error has been shown.
pub fn unless_compile_error(
    built: Result<Program>,
    path: Option<&PathBuf>,
) -> Result<Option<Program>> {
    let error: CompileError = match built {
        Ok(program) => return Ok(Some(program)),
        Err(error) => error.downcast()?,
    };
    let name = path
        .and_then(|path| path.file_name())
        .map_or("main.rs".into(), |name| name.to_string_lossy());
    // The compiler saw our copy, under another name.
    let our_copy = Regex::new(r#"(?m)(^|[ "])(\S*[/\\])?(main\.(rs|c|cpp|py|js)|\w+\.java)\b"#)?;
    let words = our_copy.replace_all(&error.words, |found: &regex::Captures| {
        let is_the_library =
            found.get(2).is_some_and(|folder| !folder.as_str().contains("gridjudge-"));
        if is_the_library {
            found[0].to_string()
        } else {
            format!("{}{}", &found[1], printable_name(&name))
        }
    });
    let mut out = anstream::stdout();
    writeln!(out, "{BAD}CE{BAD:#}: the source does not compile")?;
    excerpt(&mut out, &words, COMPILER_LINES)?;
    if words.lines().count() > OUTPUT_LINES - 2 {
        writeln!(out, "{BOLD}First error{BOLD:#}: {}", cut(&first_error(&words)))?;
    }
    if let Some(hint) = error.hint {
        writeln!(out, "{NOTE}{}{NOTE:#}", advice(hint))?;
    }
    Ok(None)
}

/// With its place, which rustc puts on the next line.
pub fn first_error(words: &str) -> String {
    let mut lines =
        words.lines().skip_while(|line| !line.contains("error") && !line.contains("Error"));
    let first = lines.next().or_else(|| words.lines().next()).unwrap_or_default().trim();
    match lines.next().and_then(|line| line.trim().strip_prefix("--> ")) {
        Some(place) => format!("{place}: {first}"),
        None => first.to_string(),
    }
}

pub fn advice(hint: Hint) -> &'static str {
    match hint {
        Hint::NotUtf8 => "The file is not UTF-8 (it may be CP949 or UTF-16). Save it as UTF-8.",
        Hint::OldCompiler => "This compiler is older than the judge's, which has C++17 and C++20.",
        Hint::SecondFile => "A judge takes one file. Copy your header's text into the source.",
    }
}

/// The input, both outputs, and where they first differ or how the run ended.
pub fn failure(out: &mut impl Write, outcome: &Outcome) -> io::Result<()> {
    let Outcome { case, run, .. } = outcome;
    input(out, &case.text()?)?;
    writeln!(out, "{BOLD}Expected{BOLD:#}")?;
    excerpt(out, &case.expected, OUTPUT_LINES)?;
    writeln!(out, "{BOLD}Actual{BOLD:#}")?;
    excerpt(out, &run.stdout, OUTPUT_LINES)?;
    // A crash that we could read is shown by its cause and its line instead.
    if outcome.crash.is_none() && !run.stderr.trim().is_empty() {
        writeln!(out, "{BOLD}End of standard error{BOLD:#}")?;
        let mut lines = run.stderr.trim_end().lines().tail(OUTPUT_LINES);
        lines.try_for_each(|line| writeln!(out, "  {}", cut(line)))?;
    }
    if outcome.verdict.is_answered()
        && let Some(Difference { line, expected, actual }) =
            first_difference(&case.expected, &run.stdout)
    {
        writeln!(
            out,
            "Line {line} differs: expected {}, found {}",
            quoted(expected),
            quoted(actual)
        )?;
    }
    if outcome.verdict != Verdict::WrongAnswer {
        writeln!(out, "{BAD}{}{BAD:#}: {}", code(outcome.verdict), meaning(outcome))?;
    }
    Ok(())
}

pub fn quoted(line: Option<&str>) -> String {
    line.map_or("nothing".to_string(), |line| format!("\"{}\"", cut(line)))
}

pub fn input(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, "{BOLD}Input{BOLD:#}")?;
    excerpt(out, text, INPUT_LINES)
}

/// Whether [`failure`] shows only a part of this input.
pub fn is_cut(input: &str) -> bool {
    input.lines().count() > INPUT_LINES || input.lines().any(|line| line.len() > LINE_WIDTH)
}

fn excerpt(out: &mut impl Write, text: &str, most_lines: usize) -> io::Result<()> {
    let mut lines = text.lines();
    lines.by_ref().take(most_lines).try_for_each(|line| writeln!(out, "  {}", cut(line)))?;
    match lines.count() {
        0 if text.is_empty() => writeln!(out, "  (nothing)"),
        0 => Ok(()),
        more => writeln!(out, "  ... and {}", counted(more, "more line")),
    }
}
