//! Finds a program that reads `input.txt` or writes `output.txt`, as many do on their author's machine.
//!
//! The text only gives suspects, since such a line may be under `#ifdef` or an `if`. Our copy of
//! the source has each path replaced by a name in the run's own folder. A line is blamed only if
//! the program behaves differently when that file is there.

use super::finding::Finding;
use crate::language::CompileError;
use crate::language::program::Program;
use crate::suite::case::Case;
use crate::suite::recipe::Recipe;
use anyhow::Result;
use regex::bytes::Regex;
use std::ops::Range;
use std::path::Path;

const MOST_SUSPECTS: usize = 6;
const OUTPUT_FILE: &str = "judge-output";

/// A string in the source that may be a file's path.
struct Suspect {
    span: Range<usize>,
    line: usize,
    path: String,
    writes: bool,
    /// Its name in our copy.
    file: String,
}

pub enum Redirected {
    /// To be judged for its logic, with the files standing in for the streams.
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
    let example =
        Recipe::Stored(&program.exercise.examples[0]).case(program.exercise, "example")?;
    // The user's own file may well hold this very example.
    let is_reachable = |suspect: &Suspect| Path::new(&suspect.path).has_root();
    if !suspects.iter().any(is_reachable) && !program.judge(&example)?.has_failed() {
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

    let (findings, is_stuck) = try_files(&mut copy, &suspects, &example)?;
    // So that the report quotes the user's own lines.
    copy.shown_text = Some(text.clone());
    match (findings.is_empty(), is_stuck) {
        (true, _) => unchanged(program),
        (false, false) => Ok((Redirected::Runs(Box::new(copy)), findings)),
        (false, true) => Ok((Redirected::Stuck(Box::new(program)), findings)),
    }
}

/// Leaves `copy` with the files that it uses. Also tells whether it misses one all the same.
fn try_files(
    copy: &mut Program,
    suspects: &[Suspect],
    example: &Case,
) -> Result<(Vec<Finding>, bool)> {
    let (writers, readers): (Vec<_>, Vec<_>) = suspects.iter().partition(|suspect| suspect.writes);
    let behaviour = |copy: &Program| -> Result<_> {
        let outcome = copy.judge(example)?;
        let missed = readers.iter().position(|reader| outcome.run.stderr.contains(&reader.file));
        Ok((outcome.verdict, missed, outcome.run.stdout))
    };
    copy.options.output_file = Some(OUTPUT_FILE.to_string());
    let unfed = behaviour(copy)?;
    // Output that varies by itself, such as a time, shows nothing.
    let is_steady = behaviour(copy)? == unfed;
    let differ = |first: &(_, _, String), second: &(_, _, String)| {
        (first.0, first.1) != (second.0, second.1) || (is_steady && first.2 != second.2)
    };

    let (mut reader, mut fed) = (None, unfed.clone());
    for suspect in &readers {
        copy.options.input_file = Some(suspect.file.clone());
        let now = behaviour(copy)?;
        if differ(&unfed, &now) && differ(&unfed, &behaviour(copy)?) {
            (reader, fed) = (Some(*suspect), now);
            break;
        }
        copy.options.input_file = None;
    }
    let missed = fed.1.map(|index| readers[index]);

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

fn suspects(text: &[u8]) -> Result<Vec<Suspect>> {
    // Comments come first, so that no string is found within one.
    let piece = Regex::new(
        r#"(?-u)//.*|/\*(?s:.*?)\*/|#.*|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`([^`\n]*)`"#,
    )?;
    let file_name = Regex::new(r"(?i-u)\.(txt|in|inp|out|dat)$")?;
    let opens = Regex::new(
        r"(?-u)(open(_s)?|File\w*|Paths?\.\w+|read_to_string|stream\s+\w+)\s*\((&\w+,)?\s*[rR]?$",
    )?;
    let writes = Regex::new(
        r#"(?-u)stdout|["'][wa][bt+]?["']|ofstream|Writer|OutputStream|PrintStream|writeFile|::create"#,
    )?;
    let is_end = |byte: &u8| b";\n".contains(byte);

    let paths = piece.captures_iter(text).filter_map(|found| found.iter().skip(1).flatten().next());
    let mut suspects = Vec::new();
    for path in paths.filter(|path| !path.is_empty() && !path.as_bytes().starts_with(b"/dev/")) {
        // A statement is short; a table of strings on one line need not be searched again and again.
        let window = path.start().saturating_sub(200);
        let start = text[window..path.start()]
            .iter()
            .rposition(is_end)
            .map_or(window, |end| window + end + 1);
        let rest = text[path.end()..].iter().take(200).take_while(|byte| !is_end(byte)).count();
        if file_name.is_match(path.as_bytes()) || opens.is_match(&text[start..path.start() - 1]) {
            let writes = writes.is_match(&text[start..path.end() + rest]);
            let file =
                if writes { OUTPUT_FILE.into() } else { format!("judge-input-{}", suspects.len()) };
            let line = 1 + text[..path.start()].iter().filter(|&&byte| byte == b'\n').count();
            let (span, path) =
                (path.range(), String::from_utf8_lossy(path.as_bytes()).into_owned());
            suspects.push(Suspect { span, line, path, writes, file });
        }
        if suspects.len() == MOST_SUSPECTS {
            break;
        }
    }
    Ok(suspects)
}
