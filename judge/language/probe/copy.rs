//! Builds the watched copy and the sampled copy of a program.

use super::marks::{for_sampling, marked};
use crate::language::build::Probe;
use crate::language::program::Program;
use crate::language::table::{PYPY, PYTHON};
use crate::suite::site::LanguageId::{self, *};
use crate::syntax::outline::{Kind, Piece};
use crate::syntax::tree::Syntax;
use anyhow::Result;
use itertools::Itertools;
use std::iter;

const ENTRY: char = '\u{1e}';

/// What a watched run is to log.
pub struct Watch<'a> {
    /// The variables are logged the first so many times that each line is reached.
    pub passes: usize,
    /// Of a larger table, only so many rows and columns.
    pub side: usize,
    /// Unless empty, only this variable, after each line that changes it.
    pub followed: &'a str,
}

impl Watch<'_> {
    pub fn environment(&self) -> Vec<(&'static str, String)> {
        vec![("GRIDJUDGE_WATCH", format!("{},{},{}", self.passes, self.side, self.followed))]
    }
}

/// `None` if its language has no watcher, or the copy does not build.
pub fn watched(program: &Program) -> Result<Option<Program>> {
    let Some((text, language)) = plain_text(program) else { return Ok(None) };
    let text = match language {
        Python | PyPy => run_by(include_str!("watch.py"), &text),
        Java => watched_java(&Syntax::of(text.as_bytes(), Java)),
        _ => return Ok(None),
    };
    build(program, &text, Probe::Watcher)
}

/// Also the pieces that its log names.
pub fn sampled(program: &Program) -> Result<Option<(Program, Vec<Piece>)>> {
    let Some((text, language)) = plain_text(program) else { return Ok(None) };
    let syntax = Syntax::of(text.as_bytes(), language);
    let pieces = syntax.outline();
    let text = marked(&syntax, &pieces, &for_sampling(language), |_| String::new());
    let text = String::from_utf8(text)?;
    let sized = |sampler: &str| sampler.replace("= 9999", &format!("= {}", pieces.len() + 1));
    let text = match language {
        Rust => text + "\n" + &sized(include_str!("sample.rs")),
        C | Cpp => sized(include_str!("sample.h")) + &text,
        Java => text + "\n" + &sized(include_str!("Sample.java")),
        Python | PyPy => run_by(&sized(include_str!("sampler.py")), &text),
        Node => sized(include_str!("sample.js")) + text.trim_start_matches("#!/usr/bin/env node"),
    };
    // A call's end is seen by its frame being freed, which PyPy does only later.
    let copy =
        build(program, &text, Probe::Sampler)?.filter(|copy| copy.source.language != Some(&PYPY));
    Ok(copy.map(|copy| (copy, pieces)))
}

fn plain_text(program: &Program) -> Option<(String, LanguageId)> {
    let text = String::from_utf8_lossy(&program.source.text);
    Some((text.trim_start_matches('\u{feff}').into(), program.source.language?.id))
}

fn build(program: &Program, text: &str, probe: Probe) -> Result<Option<Program>> {
    let own = program.source.language;
    // PyPy knows its lines only roughly, and is slow to start.
    for language in (own == Some(&PYPY)).then_some(Some(&PYTHON)).into_iter().chain([own]) {
        let built = program.rebuilt(|source, options| {
            (source.text, source.language, options.probe) = (text.into(), language, Some(probe));
        })?;
        if built.is_some() {
            return Ok(built);
        }
    }
    Ok(None)
}

/// The entries. The last line of a run that was stopped may be cut short.
pub fn log(stderr: &str) -> impl Iterator<Item = &str> {
    stderr.split_inclusive('\n').filter_map(|line| {
        Some(line.strip_suffix('\n')?.rsplit_once(ENTRY)?.1.trim_end_matches('\r'))
    })
}

/// The first line hands over to `driver`, which runs the rest of the file.
fn run_by(driver: &str, text: &str) -> String {
    let driver = [driver, include_str!("run.py")].concat();
    format!("exec(bytes.fromhex('{:02x}'), {{}})\n{text}", driver.bytes().format(""))
}

/// Java cannot list its locals, so each is handed over just after it is assigned.
fn watched_java(syntax: &Syntax) -> String {
    let pieces = syntax.outline();
    let hand_over = |piece: &Piece| {
        let mut around = iter::successors(piece.parent, |&index| pieces[index].parent)
            .map(|index| &pieces[index]);
        let function = around
            .find(|it| matches!(it.kind, Kind::Function(_)))
            .map_or(0, |it| *it.lines.start());
        piece
            .assigned
            .iter()
            .map(|name| format!("Gridjudge.hold(\"{name}@{function}\", {name});"))
            .join("")
    };
    let text = marked(syntax, &pieces, &for_sampling(Java), hand_over);
    let lines = pieces.iter().map(|piece| piece.lines.start()).join(", ");
    let watcher =
        include_str!("Watch.java").replace("LINES = {0", &format!("LINES = {{0, {lines}"));
    format!("{}\n{watcher}", String::from_utf8_lossy(&text))
}
