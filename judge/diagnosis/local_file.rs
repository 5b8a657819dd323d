//! Finds a program that reads `input.txt` or writes `output.txt`, as many do on their author's machine.
//!
//! The text only gives suspects, since such a line may be under `#ifdef` or an `if`. Our copy of
//! the source has each path replaced by a name in the run's own folder. A line is blamed only if
//! the program behaves differently when that file is there.

use super::finding::{Finding, Weight, quotation};
use crate::language::file_paths::{Suspect, suspects};
use crate::language::program::Program;
use crate::output::terminal::cut;
use crate::suite::case::Case;
use crate::suite::verdict::Verdict;
use crate::syntax::edit::{Edit, edited};
use crate::syntax::tree::Syntax;
use anyhow::Result;
use itertools::Itertools;
use kit::tr;
use std::path::Path;
use std::time::Duration;

/// With no input, a program may wait for its last line for ever.
const STARVING: Duration = Duration::from_secs(2);
const NOT_FOUND: [&str; 4] = ["No such file", "ENOENT", "FileNotFound", "NoSuchFile"];

pub struct Redirected {
    /// To be judged for its logic. Any files that it needs stand in for the streams.
    pub program: Program,
    /// The lines that open a file.
    pub findings: Vec<Finding>,
    /// The file could not be provided.
    pub is_stuck: bool,
}

pub fn redirect(program: Program, example: Option<&Case>) -> Result<Redirected> {
    let unchanged = |program| Ok(Redirected { program, findings: Vec::new(), is_stuck: false });
    let Some((language, example)) = program.source.language.zip(example) else {
        return unchanged(program);
    };
    let suspects = suspects(&program.source.text, language)?;
    // Such a file may really be there, and may well hold this very example.
    let is_reachable = suspects.iter().any(|suspect| Path::new(&suspect.path).has_root());
    if suspects.is_empty() || (!is_reachable && !program.judge(example)?.has_failed()) {
        return unchanged(program);
    }
    let renames = suspects.iter().map(|suspect| Edit::new(suspect.span.clone(), &suspect.file));
    let copy = program.rebuilt(|source, _| source.text = edited(&source.text, renames))?;
    let Some(mut copy) = copy else { return unchanged(program) };

    // A file that appears, or a line that goes, may open the way to code that harms another file.
    let syntax = Syntax::of(&program.source.text, language.id);
    let is_confined =
        |&(_, byte): &(_, usize)| suspects.iter().any(|it| it.line == syntax.line_of(byte));
    let is_harmless = syntax.reach().risks.iter().all(is_confined);
    let (blamed, is_stuck) = try_files(&mut copy, &suspects, example, is_harmless)?;
    let is_removable = !blamed.is_empty()
        && is_harmless
        && works_without(&program, &blamed, (!is_stuck).then_some(&copy), example)?;
    let finding = |&&Suspect { line, ref path, writes, .. }: &&Suspect| {
        let (path, stream) = (cut(path), language.streams[usize::from(writes)]);
        let fault = match writes {
            false => tr!(
                "Line {line} reads the file {path}. A judge gives only standard input.",
                "{line}번째 줄에서 {path} 파일을 읽습니다. 채점 서버는 표준 입력만 줍니다."
            ),
            true => tr!(
                "Line {line} writes to the file {path}. A judge reads only standard output.",
                "{line}번째 줄에서 {path} 파일에 씁니다. 채점 서버는 표준 출력만 읽습니다."
            ),
        };
        let cure = match is_removable {
            true => tr!("Remove that line.", "그 줄을 지우세요."),
            false => {
                tr!("In place of the file, use: {stream}", "파일 대신 이것을 쓰세요: {stream}")
            }
        };
        // The file explains nothing of a failure with the file in place.
        let finding = Finding {
            status: 1,
            weight: Weight::Note,
            ..Finding::new(Weight::Fault, format!("{fault} {cure}"))
        };
        finding
            .and(quotation(&program, line))
            .briefly(tr!("line {line} opens a file", "{line}번째 줄에서 파일을 엶"))
    };
    let findings = blamed.iter().map(finding).collect();
    Ok(Redirected { program: if is_stuck { program } else { copy }, findings, is_stuck })
}

/// Whether the program, less the `blamed` lines, is right or else does what it does `with_files`.
fn works_without(
    program: &Program,
    blamed: &[&Suspect],
    with_files: Option<&Program>,
    example: &Case,
) -> Result<bool> {
    let lines = (1..).zip(program.source.text.split(|&byte| byte == b'\n'));
    let kept = lines
        .map(|(number, line)| if blamed.iter().any(|it| it.line == number) { &[] } else { line });
    let cut = program.rebuilt(|source, _| source.text = kept.collect_vec().join(&b'\n'))?;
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
    is_harmless: bool,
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
    let starved = copy.try_for(copy.time_limit.min(STARVING), &Case::new("", "")?)?;
    let heeds_standard_input = unfed.0.is_answered()
        && (!starved.verdict.is_answered() || (is_steady && starved.stdout.text() != unfed.2));

    let (mut reader, mut fed) = (None, unfed.clone());
    let may_feed = !heeds_standard_input && (is_harmless || unfed.1.is_some());
    for suspect in readers.iter().filter(|_| may_feed) {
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
