//! Shows a failure so that it fits on a screen.

use crate::compile::CompileError;
use crate::suite::Case;
use crate::terminal::{BAD, BOLD, counted, printable};
use crate::verdict::{Difference, Outcome, Verdict, first_difference};
use std::io::{self, Write};

const INPUT_LINES: usize = 30;
const OUTPUT_LINES: usize = 10;
const COMPILER_LINES: usize = 60;
const LINE_WIDTH: usize = 160;

pub fn compile_error(CompileError(words): &CompileError) -> io::Result<()> {
    let mut out = anstream::stdout();
    writeln!(out, "{BAD}CE{BAD:#}: the source does not compile")?;
    excerpt(&mut out, words, COMPILER_LINES)
}

/// The input, both outputs, where they first differ, and the end of standard error.
pub fn failure(
    out: &mut impl Write,
    case: &Case,
    Outcome { verdict, run }: &Outcome,
) -> io::Result<()> {
    writeln!(out, "{BOLD}Input{BOLD:#}")?;
    excerpt(out, &case.text()?, INPUT_LINES)?;
    writeln!(out, "{BOLD}Expected{BOLD:#}")?;
    excerpt(out, &case.expected, OUTPUT_LINES)?;
    writeln!(out, "{BOLD}Actual{BOLD:#}")?;
    excerpt(out, &run.stdout, OUTPUT_LINES)?;
    if *verdict == Verdict::WrongAnswer
        && let Some(Difference { line, expected, actual }) =
            first_difference(&case.expected, &run.stdout)
    {
        let show = |line: Option<&str>| {
            line.map_or("nothing".to_string(), |line| format!("\"{}\"", cut(line)))
        };
        writeln!(out, "Line {line} differs: expected {}, found {}", show(expected), show(actual))?;
    }
    if !run.stderr.trim().is_empty() {
        writeln!(out, "{BOLD}End of standard error{BOLD:#}")?;
        let lines: Vec<&str> = run.stderr.trim_end().lines().rev().take(OUTPUT_LINES).collect();
        lines.iter().rev().try_for_each(|line| writeln!(out, "  {}", cut(line)))?;
    }
    Ok(())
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

fn cut(line: &str) -> String {
    match line.char_indices().nth(LINE_WIDTH) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    }
}
