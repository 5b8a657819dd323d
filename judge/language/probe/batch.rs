//! Several changed programs that are built once, and run cheaply. None of its runs is a verdict.

use super::copy::log;
use super::switch::{VARIABLE, blamed, switched};
use crate::language::build::{CompileError, Probe};
use crate::language::program::{Program, Terms};
use crate::language::table::{PYPY, PYTHON};
use crate::process::scratch;
use crate::suite::case::{Case, Check};
use crate::suite::site::LanguageId::*;
use crate::syntax::changes::Change;
use crate::syntax::edit::edited;
use crate::syntax::slots::Slots;
use crate::syntax::tree::Syntax;
use anyhow::Result;
use itertools::Itertools;
use std::time::Duration;
use tempfile::TempPath;

/// A compiler tells its errors in phases, and rustc some of them one at a time.
const MOST_BUILDS: usize = 25;
/// A host has its own clock for each job, so this is only for one that is stuck.
const HOST_TIME: Duration = Duration::from_secs(3600);

pub struct Batch {
    program: Program,
    /// Those that were built, as places among the changes.
    pub numbers: Vec<usize>,
    /// For Python's host.
    sources: Option<TempPath>,
    is_hosted: bool,
}

pub struct Job<'a> {
    pub number: usize,
    pub case: &'a Case,
    pub time: Duration,
}

pub struct Reply {
    /// `None` unless the run ended well.
    pub output: Option<String>,
    pub time: Duration,
}

/// Whether a change can share a batch with others.
pub fn is_cheap(syntax: &Syntax, slots: &Slots, change: &Change) -> bool {
    syntax.is_python()
        || (syntax.language != Node
            && change.edits.iter().all(|it| slots.around(&it.span).is_some()))
}

impl Batch {
    /// The source as it is, under the number 0. `None` unless it is Python: a native program starts
    /// at once, and for Java this would take a build of its own.
    pub fn unchanged(program: &Program) -> Result<Option<Self>> {
        let Some(language) = program.source.language else { return Ok(None) };
        let (syntax, nothing) =
            (Syntax::of(&program.source.text, language.id), Change { edits: vec![], rank: 0 });
        if syntax.is_python() { Batch::build(program, &syntax, &[nothing]) } else { Ok(None) }
    }

    /// Of one change, or of any number of cheap ones. `None` if none of them builds.
    pub fn build(program: &Program, syntax: &Syntax, changes: &[Change]) -> Result<Option<Self>> {
        let changed = |change: &Change| edited(syntax.text, change.edits.clone());
        let copy = |text: Vec<u8>, probe| {
            program.copy(|source, options| {
                (source.text, options.probe) = (text, Some(probe));
                // PyPy is slow to start, and to compile.
                source.language = source.language.map(|it| if it == &PYPY { &PYTHON } else { it });
            })
        };
        let mut left = changes.iter().enumerate().collect_vec();
        let batch = |program, left: &[(usize, _)], sources, is_hosted| Batch {
            program,
            numbers: left.iter().map(|it| it.0).collect(),
            sources,
            is_hosted,
        };
        if syntax.is_python() {
            let sources = scratch::file(&changes.iter().map(changed).collect_vec().join(&0))?;
            let host = copy(include_str!("host.py").into(), Probe::Rough)?.ok();
            return Ok(host.map(|host| batch(host, &left, Some(sources), true)));
        }
        if let [change] = changes {
            return Ok(copy(changed(change), Probe::Rough)?
                .ok()
                .map(|it| batch(it, &left, None, false)));
        }
        for _ in 0..MOST_BUILDS {
            let text = switched(syntax, &left);
            let error = match copy(text.clone().into(), Probe::Switch)? {
                Ok(built) => return Ok(Some(batch(built, &left, None, syntax.language == Java))),
                Err(error) => error.downcast().map(|it: CompileError| it.words).unwrap_or_default(),
            };
            let (culprits, before) = (blamed(&text, &error), left.len());
            left.retain(|(number, change)| match culprits.is_empty() {
                true => !may_unsettle(syntax, change, &error),
                false => !culprits.contains(number),
            });
            // With no lead, the likelier half is tried alone.
            left.truncate(if left.len() == before { before / 2 } else { before });
            if left.is_empty() {
                break;
            }
        }
        Ok(None)
    }

    pub fn run(&self, jobs: &[Job]) -> Result<Vec<Reply>> {
        let mut replies = Vec::new();
        while let rest @ [job, ..] = &jobs[replies.len()..] {
            if self.is_hosted {
                replies.extend(self.host(rest)?);
                continue;
            }
            let time = job.time + self.program.start();
            let terms = Terms {
                time: Some(time),
                environment: vec![(VARIABLE, job.number.to_string())],
                ..Terms::default()
            };
            // Whoever asks judges the output, so no checker is run here.
            let outcome =
                self.program.run(&Case { check: Check::Exact, ..job.case.clone() }, terms)?;
            let output = outcome.has_ended_well().then(|| outcome.stdout.text().into());
            replies.push(Reply { output, time: outcome.time });
        }
        Ok(replies)
    }

    /// Up to the job that ends the host, which has then failed.
    fn host(&self, jobs: &[Job]) -> Result<Vec<Reply>> {
        let lines = jobs.iter().map(|it| {
            format!("{} {} {}\n", it.number, it.time.as_millis(), it.case.path().display())
        });
        let args = self.sources.iter().map(|path| path.to_string_lossy().into()).collect();
        let environment = vec![("GRIDJUDGE_INPUTS", self.program.options.input_files.join("/"))];
        let terms = Terms { time: Some(HOST_TIME), args, environment, ..Terms::default() };
        let said = self.program.run(&Case::new("", &lines.collect::<String>())?, terms)?.stdout;
        let ended = Reply { output: None, time: Duration::MAX };
        Ok(log(&said.text()).filter_map(reply).chain([ended]).take(jobs.len()).collect())
    }
}

/// The output comes in hexadecimal, so nothing that a program prints can be taken for a reply.
fn reply(entry: &str) -> Option<Reply> {
    let (milliseconds, output) = entry.strip_prefix("reply ")?.split_once(' ')?;
    let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    let bytes = |digits: &str| digits.as_bytes().chunks(2).map(byte).collect::<Option<Vec<u8>>>();
    let output =
        output.strip_prefix('+').and_then(bytes).map(|it| String::from_utf8_lossy(&it).into());
    Some(Reply { output, time: Duration::from_millis(milliseconds.parse().ok()?) })
}

/// Whether it takes away or adds an assignment to a name in the `error`, which is then told far from it.
fn may_unsettle(syntax: &Syntax, change: &Change, error: &str) -> bool {
    let words = |text: &str| {
        text.split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|it| !it.is_empty())
            .map(String::from)
            .collect_vec()
    };
    let (edit, named) = (&change.edits[0], words(error));
    let (before, rest) =
        (syntax.indent(edit.span.start), String::from_utf8_lossy(&syntax.text[edit.span.start..]));
    let begins_a_statement =
        before.trim_end().is_empty() || before.trim_end().ends_with([';', '{', ')', '}']);
    let firsts = [words(rest.lines().next().unwrap_or_default()), words(&edit.text)]
        .into_iter()
        .filter_map(|it| it.into_iter().next());
    let is_removal = ["", "{}"].contains(&&*edit.text);
    let old = words(&rest[..rest.floor_char_boundary(edit.span.len())]);
    (begins_a_statement && firsts.into_iter().any(|it| named.contains(&it)))
        || (is_removal && old.iter().any(|it| named.contains(it)))
}
