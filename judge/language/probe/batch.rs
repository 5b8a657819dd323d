//! Several changed programs that are built once, and run cheaply. None of its runs is a verdict.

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
use std::path::Path;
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

/// Whether it can share a batch with others.
pub fn is_cheap(syntax: &Syntax, slots: &Slots, change: &Change) -> bool {
    syntax.is_python()
        || (syntax.language != Node
            && change.edits.iter().all(|it| slots.around(&it.span).is_some()))
}

impl Batch {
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

    /// The output of each job that ended well.
    pub fn run(&self, jobs: &[Job]) -> Result<Vec<Option<String>>> {
        let mut outputs = Vec::new();
        while let rest @ [job, ..] = &jobs[outputs.len()..] {
            if self.is_hosted {
                outputs.extend(self.host(rest, self.sources.as_deref())?);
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
            outputs.push(outcome.has_ended_well().then(|| outcome.stdout.text().into()));
        }
        Ok(outputs)
    }

    /// Runs the classes of another Java `program` in this host, as far as it gets. A JVM for each
    /// case would take ten times as long. Each run ends within a second.
    pub fn run_other(&self, program: &Program, cases: &[&Case]) -> Result<Vec<Option<String>>> {
        let is_fit = self.is_hosted
            && self.sources.is_none()
            && program.time_limit >= Duration::from_secs(1);
        let jobs =
            cases.iter().map(|case| Job { number: 0, case, time: Duration::ZERO }).collect_vec();
        if is_fit && !jobs.is_empty() {
            self.host(&jobs, Some(program.folder()))
        } else {
            Ok(vec![])
        }
    }

    /// Up to the job that ends the host, which has then failed.
    fn host(&self, jobs: &[Job], code: Option<&Path>) -> Result<Vec<Option<String>>> {
        let lines = jobs.iter().map(|it| {
            format!("{} {} {}\n", it.number, it.time.as_millis(), it.case.path().display())
        });
        let args = code.iter().map(|path| path.to_string_lossy().into()).collect();
        let terms = Terms { time: Some(HOST_TIME), args, ..Terms::default() };
        let replies = self.program.run(&Case::new("", &lines.collect::<String>())?, terms)?.stdout;
        let replies = replies.text();
        let whole =
            replies.rsplit_once('\u{1e}').into_iter().flat_map(|(whole, _)| whole.split('\u{1e}'));
        let outputs = whole.map(|reply| reply.strip_prefix('+').map(String::from));
        Ok(outputs.chain([None]).take(jobs.len()).collect())
    }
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
