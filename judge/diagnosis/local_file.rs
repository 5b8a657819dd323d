//! Finds a program that reads `input.txt` or writes `output.txt`, as many do on their author's machine.
//!
//! The text only gives suspects, since such a line may be under `#ifdef` or an `if`. Our copy of
//! the source has each path replaced by a name in the run's own folder. A line is blamed only if
//! the program behaves differently when that file is there.

use super::file_paths::{Suspect, suspects};
use super::finding::Finding;
use crate::language::code;
use crate::language::program::Program;
use crate::suite::case::Case;
use crate::suite::recipe;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use std::path::Path;
use std::time::Duration;

/// With no input, a program may wait for its last line for ever.
const STARVING: Duration = Duration::from_secs(2);
const NOT_FOUND: [&str; 4] = ["No such file", "ENOENT", "FileNotFound", "NoSuchFile"];

pub enum Redirected {
    /// To be judged for its logic. Any files that it needs stand in for the streams.
    Runs(Box<Program>),
    /// The file could not be provided, so every case would fail alike.
    Stuck(Box<Program>),
}

/// The program to go on with, and the lines that open a file. A problem with no example of ours
/// is tried on `any_case`.
pub fn redirect(program: Program, any_case: Option<&Case>) -> Result<(Redirected, Vec<Finding>)> {
    let unchanged = |program| Ok((Redirected::Runs(Box::new(program)), Vec::new()));
    let Some(language) = program.source.language else { return unchanged(program) };
    let suspects = suspects(&program.source.text, language)?;
    let example = match any_case {
        _ if suspects.is_empty() => return unchanged(program),
        _ if !program.exercise.is_own() => recipe::example(program.exercise)?,
        Some(case) => case.clone(),
        None => return unchanged(program),
    };
    // Such a file may really be there, and may well hold this very example.
    let is_reachable = suspects.iter().any(|suspect| Path::new(&suspect.path).has_root());
    if !is_reachable && !program.judge(&example)?.has_failed() {
        return unchanged(program);
    }
    let copy = program.rebuilt(|source, _| {
        for suspect in suspects.iter().rev() {
            source.text.splice(suspect.span.clone(), suspect.file.bytes());
        }
    })?;
    let Some(mut copy) = copy else { return unchanged(program) };

    let (blamed, is_stuck) = try_files(&mut copy, &suspects, &example)?;
    let is_removable = !blamed.is_empty()
        && works_without(&program, &blamed, (!is_stuck).then_some(&copy), &example)?;
    let findings = blamed.iter().map(|&&Suspect { line, ref path, writes, .. }| {
        Finding::LocalFile { line, path: path.clone(), writes, is_removable }
    });
    let findings = findings.collect();
    Ok(match is_stuck {
        true => (Redirected::Stuck(Box::new(program)), findings),
        false => (Redirected::Runs(Box::new(copy)), findings),
    })
}

/// Whether the program, less the `blamed` lines, is right or else does what it does `with_files`.
fn works_without(
    program: &Program,
    blamed: &[&Suspect],
    with_files: Option<&Program>,
    example: &Case,
) -> Result<bool> {
    let cut = program.rebuilt(|source, _| {
        for (number, line) in (1..).zip(source.text.split_mut(|&byte| byte == b'\n')) {
            if blamed.iter().any(|suspect| suspect.line == number) {
                code::blank(line, 0..line.len());
            }
        }
    })?;
    let Some(cut) = cut.map(|cut| cut.judge(example)).transpose()? else { return Ok(false) };
    let Some(before) = with_files.map(|copy| copy.judge(example)).transpose()? else {
        return Ok(!cut.has_failed());
    };
    Ok(!cut.has_failed()
        || (cut.verdict.is_answered() && cut.stdout.text() == before.stdout.text()))
}

/// Leaves `copy` with the files that it uses, and gives those. Also tells whether it misses one
/// all the same.
fn try_files<'a>(
    copy: &mut Program,
    suspects: &'a [Suspect],
    example: &Case,
) -> Result<(Vec<&'a Suspect>, bool)> {
    let (writers, readers): (Vec<_>, Vec<_>) = suspects.iter().partition(|suspect| suspect.writes);
    let behaviour = |copy: &Program| -> Result<_> {
        let outcome = copy.judge(example)?;
        let stderr = outcome.stderr.text();
        let complaints =
            stderr.lines().filter(|line| NOT_FOUND.iter().any(|words| line.contains(words)));
        let missed = readers
            .iter()
            .position(|reader| complaints.clone().any(|line| line.contains(&reader.file)));
        Ok((outcome.verdict, missed, outcome.stdout.text().into_owned()))
    };
    copy.options.output_files = writers.iter().map(|writer| writer.file.clone()).collect();
    let unfed = behaviour(copy)?;
    // Output that varies by itself, such as a time, shows nothing.
    let is_steady = behaviour(copy)? == unfed;
    let differ = |first: &(_, _, String), second: &(_, _, String)| {
        (first.0, first.1) != (second.0, second.1) || (is_steady && first.2 != second.2)
    };

    // One that falls back on standard input does otherwise when that is empty.
    let starved = copy.try_for(
        copy.time_limit.min(STARVING),
        &Case::stored(copy.exercise, "", "", &example.expected.text())?,
    )?;
    let heeds_standard_input = unfed.0.is_answered()
        && (!starved.verdict.is_answered() || (is_steady && starved.stdout.text() != unfed.2));

    let (mut reader, mut fed) = (None, unfed.clone());
    for suspect in readers.iter().filter(|_| !heeds_standard_input) {
        copy.options.input_files = vec![suspect.file.clone()];
        let now = behaviour(copy)?;
        if differ(&unfed, &now) && differ(&unfed, &behaviour(copy)?) {
            (reader, fed) = (Some(*suspect), now);
            break;
        }
        copy.options.input_files.clear();
    }
    let missed = fed.1.filter(|_| !heeds_standard_input).map(|index| readers[index]);

    // A file beside a printed answer is a log. Of several, the one with the right answer counts.
    copy.options.output_files.clear();
    let printed = behaviour(copy)?;
    let mut written = Vec::new();
    for &writer in writers.iter().filter(|_| printed.2.trim().is_empty()) {
        copy.options.output_files = vec![writer.file.clone()];
        let (verdict, _, output) = behaviour(copy)?;
        written.extend((output != printed.2).then_some((verdict != Verdict::Accepted, writer)));
    }
    let writer =
        written.into_iter().min_by_key(|&(is_wrong, _)| is_wrong).map(|(_, writer)| writer);
    copy.options.output_files = Vec::from_iter(writer.map(|writer| writer.file.clone()));
    let blamed = reader.or(missed).into_iter().chain(writer);
    Ok((blamed.collect(), missed.is_some()))
}
