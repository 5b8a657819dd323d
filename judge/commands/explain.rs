//! `judge explain`: the textbook method's run, frame by frame.
//!
//! The solver runs twice. The first run checks the input and counts the frames; the second draws
//! only those that are shown. So memory does not grow with the length of the run.

use crate::cli::Explain;
use crate::output::draw;
use crate::output::terminal::{BOLD, NOTE, counted};
use crate::suite::folder;
use anyhow::{Context, Result, ensure};
use shared::film::Film;
use shared::input::Scanner;
use shared::problem::Problem;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// A run up to this long is shown whole; of a longer one, only the ends are.
const MOST_FRAMES: usize = 24;
const FIRST_FRAMES: usize = 8;
const LAST_FRAMES: usize = 4;
/// A picture is built in memory, and its time grows faster than its lines.
const MOST_PICTURE_FRAMES: usize = 100;
const MOST_PICTURE_ANSWERS: usize = 20;

pub fn explain(args: Explain) -> Result<ExitCode> {
    let problem = args.problem;
    if let (Some(input), Some(svg)) = (&args.input, &args.svg) {
        ensure!(
            !(svg.is_file() && same_file::is_same_file(input, svg).unwrap_or(false)),
            "--svg would overwrite the input"
        );
    }
    let source = match &args.input {
        Some(path) => folder::open(problem, path)?,
        None => Box::new(problem.examples[0].input.as_bytes()),
    };
    let mut tee = Tee { source, copy: tempfile::tempfile()? };
    let mut total = 0;
    let status = shared::stdio::run_on(&mut tee, |input, _| {
        (problem.textbook)(input, &mut io::sink(), &mut Film::shown_to(&mut |_| total += 1))
    });
    if status != ExitCode::SUCCESS {
        return Ok(status);
    }

    let shown = choose_frames(args.steps, total)?;
    tee.copy.rewind()?;
    let mut out = anstream::stdout();
    let Some(path) = &args.svg else {
        let answer = play(problem, &mut tee.copy, &shown, total, &mut out)?;
        out.write_all(answer.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    };
    let count: usize = shown.iter().map(|frames| frames.clone().count()).sum();
    ensure!(
        count <= MOST_PICTURE_FRAMES,
        "a picture holds at most {MOST_PICTURE_FRAMES} frames; narrow --steps"
    );
    let mut text = Vec::new();
    let answer = play(problem, &mut tee.copy, &shown, total, &mut text)?;
    let text = String::from_utf8(text)?;
    let mut pictured = answer.split_inclusive('\n').take(MOST_PICTURE_ANSWERS).collect::<String>();
    if pictured.len() < answer.len() {
        pictured += "...\n";
    }
    let svg = draw::picture(&format!("{text}{pictured}"));
    fs::write(path, svg).with_context(|| format!("cannot write {}", path.display()))?;
    write!(out, "{text}{answer}")?;
    Ok(ExitCode::SUCCESS)
}

fn choose_frames(
    asked: Option<RangeInclusive<usize>>,
    total: usize,
) -> Result<Vec<RangeInclusive<usize>>> {
    Ok(match asked {
        Some(asked) => {
            ensure!(
                *asked.start() <= total,
                "--steps starts too late: this run has {}",
                counted(total, "frame")
            );
            vec![*asked.start()..=total.min(*asked.end())]
        }
        None if total <= MOST_FRAMES => vec![1..=total],
        None => vec![1..=FIRST_FRAMES, total + 1 - LAST_FRAMES..=total],
    })
}

/// Writes the legend, the frames that are `shown` and the last heading, and gives the answer.
fn play(
    problem: &Problem,
    source: &mut File,
    shown: &[RangeInclusive<usize>],
    total: usize,
    out: &mut impl Write,
) -> Result<String> {
    writeln!(out, "{}", problem.legend)?;
    let (mut number, mut written, mut answer) = (0, Ok(()), Vec::new());
    (problem.textbook)(
        &mut Scanner::new(source),
        &mut answer,
        &mut Film::shown_to(&mut |draw| {
            number += 1;
            if written.is_err() {
                return;
            }
            if shown.iter().any(|frames| frames.contains(&number)) {
                written = write!(out, "{}", draw::frame(number, total, &draw()));
            } else if let [first, last] = shown
                && number == first.end() + 1
            {
                let end = last.start() - 1;
                written = writeln!(
                    out,
                    "\n{NOTE}... to see the frames between, add --steps {number}..{end}{NOTE:#}"
                );
            }
        }),
    )?;
    written?;
    writeln!(out, "\n{BOLD}Answer{BOLD:#}")?;
    Ok(String::from_utf8(answer)?)
}

/// Keeps what is read for the second run, since standard input can be read only once.
struct Tee {
    source: Box<dyn Read>,
    copy: File,
}

impl Read for Tee {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.copy.write_all(&buffer[..length])?;
        Ok(length)
    }
}
