//! Finds a program that reads `input.txt` or writes `output.txt`, as many do on their author's machine.
//!
//! The text only gives suspects, since such a line may be under `#ifdef` or an `if`. Our copy of
//! the source has each path replaced by a name in the run's own folder. A line is blamed only if
//! the program behaves differently when that file is there.

use super::file_paths::{OUTPUT_FILE, Suspect, suspects};
use super::finding::Finding;
use crate::language::CompileError;
use crate::language::program::Program;
use crate::suite::case::Case;
use crate::suite::recipe::Recipe;
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;

const NOT_FOUND: [&str; 4] = ["No such file", "ENOENT", "FileNotFound", "NoSuchFile"];

pub enum Redirected {
    /// To be judged for its logic. Any files that it needs stand in for the streams.
    Runs(Box<Program>),
    /// The file could not be provided, so every case would fail alike.
    Stuck(Box<Program>),
}

/// The program to go on with, and the lines that open a file.
pub fn redirect(program: Program) -> Result<(Redirected, Vec<Finding>)> {
    let unchanged = |program| Ok((Redirected::Runs(Box::new(program)), Vec::new()));
    let text = &program.source.text;
    let suspects = suspects(text)?;
    if suspects.is_empty() {
        return unchanged(program);
    }
    let exercise = program.exercise;
    let examples = exercise.examples.iter().take(2);
    let examples: Vec<Case> =
        examples.map(|example| Recipe::Stored(example).case(exercise, "")).try_collect()?;
    // Such a file may really be there, and may well hold this very example.
    let is_reachable = suspects.iter().any(|suspect| Path::new(&suspect.path).has_root());
    if !is_reachable && !program.judge(&examples[0])?.has_failed() {
        return unchanged(program);
    }
    let rebuilt = program.rebuilt(|source, _| {
        for suspect in suspects.iter().rev() {
            source.text.splice(suspect.span.clone(), suspect.file.bytes());
        }
    });
    let mut copy = match rebuilt {
        Err(error) if error.is::<CompileError>() => return unchanged(program),
        rebuilt => rebuilt?,
    };

    let (findings, is_stuck) = try_files(&mut copy, &suspects, &examples)?;
    // So that the report quotes the user's own lines.
    copy.shown_text = Some(text.clone());
    Ok(match is_stuck {
        true => (Redirected::Stuck(Box::new(program)), findings),
        false => (Redirected::Runs(Box::new(copy)), findings),
    })
}

/// Leaves `copy` with the files that it uses. Also tells whether it misses one all the same.
fn try_files(
    copy: &mut Program,
    suspects: &[Suspect],
    examples: &[Case],
) -> Result<(Vec<Finding>, bool)> {
    let (writers, readers): (Vec<_>, Vec<_>) = suspects.iter().partition(|suspect| suspect.writes);
    let behaviour = |copy: &Program| -> Result<_> {
        let outcome = copy.judge(&examples[0])?;
        let complaints = outcome
            .run
            .stderr
            .lines()
            .filter(|line| NOT_FOUND.iter().any(|words| line.contains(words)));
        let missed = readers
            .iter()
            .position(|reader| complaints.clone().any(|line| line.contains(&reader.file)));
        Ok((outcome.verdict, missed, outcome.run.stdout))
    };
    copy.options.output_file = Some(OUTPUT_FILE.to_string());
    let unfed = behaviour(copy)?;
    // Output that varies by itself, such as a time, shows nothing.
    let is_steady = behaviour(copy)? == unfed;
    let differ = |first: &(_, _, String), second: &(_, _, String)| {
        (first.0, first.1) != (second.0, second.1) || (is_steady && first.2 != second.2)
    };

    let other = copy.judge(&examples[examples.len() - 1])?;
    let heeds_standard_input = is_steady && other.run.stdout != unfed.2;

    let (mut reader, mut fed) = (None, unfed.clone());
    for suspect in readers.iter().filter(|_| !heeds_standard_input) {
        copy.options.input_file = Some(suspect.file.clone());
        let now = behaviour(copy)?;
        if differ(&unfed, &now) && differ(&unfed, &behaviour(copy)?) {
            (reader, fed) = (Some(*suspect), now);
            break;
        }
        copy.options.input_file = None;
    }
    let missed = fed.1.filter(|_| !heeds_standard_input).map(|index| readers[index]);

    let output_file = copy.options.output_file.take();
    let writes = !writers.is_empty() && differ(&fed, &behaviour(copy)?);
    copy.options.output_file = output_file.filter(|_| writes);
    let blamed = reader.or(missed).into_iter().chain(writers.into_iter().take(writes.into()));
    let findings = blamed.map(|&Suspect { line, ref path, writes, .. }| Finding::LocalFile {
        line,
        path: path.clone(),
        writes,
    });
    Ok((findings.collect(), missed.is_some()))
}
