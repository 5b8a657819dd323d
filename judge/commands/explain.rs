//! `judge explain`: the textbook method's run, frame by frame.
//!
//! The solver runs twice. The first run checks the input and counts the frames; the second draws
//! only those that are shown. So memory does not grow with the length of the run.

use super::common::run_on;
use crate::cli::Explain;
use crate::files::{destination, read, write};
use crate::output::terminal::{BOLD, NOTE, plural};
use crate::output::{draw, status};
use crate::paste::originals::TEXTBOOK;
use crate::suite::folder;
use anyhow::{Result, ensure};
use kit::film::Film;
use kit::lesson::Lesson;
use kit::tr;
use shared::input::Scanner;
use std::fs::File;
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
    status::warn_if_changed(problem, TEXTBOOK);
    if let Some(svg) = &args.svg {
        ensure!(
            !args.input.as_ref().is_some_and(|input| read::is_same(svg, input)),
            tr!("--svg would overwrite the input", "--svg로 입력 파일을 덮어쓸 수 없습니다")
        );
        let is_a_picture = |old: &[u8]| old.is_empty() || draw::is_our_picture(old);
        destination::check("--svg", svg, is_a_picture)?;
    }
    let source = match &args.input {
        Some(path) => folder::open(Some(problem), path)?,
        None => Box::new(problem.stored[0].input.as_bytes()),
    };
    let mut tee = Tee { source, copy: tempfile::tempfile()? };
    let mut total = 0;
    let status = run_on(problem, &mut tee, |input, _| {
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
        tr!(
            "a picture holds at most {MOST_PICTURE_FRAMES} frames; narrow --steps",
            "그림에는 장면을 {MOST_PICTURE_FRAMES}개까지만 담습니다. --steps 범위를 줄이세요"
        )
    );
    let mut text = Vec::new();
    let answer = play(problem, &mut tee.copy, &shown, total, &mut text)?;
    let text = String::from_utf8(text)?;
    let mut pictured = answer.split_inclusive('\n').take(MOST_PICTURE_ANSWERS).collect::<String>();
    if pictured.len() < answer.len() {
        pictured += "...\n";
    }
    let svg = draw::align_titles(&draw::picture(&format!("{text}{pictured}")));
    write::replace(path, &svg)?;
    write!(out, "{text}{answer}")?;
    Ok(ExitCode::SUCCESS)
}

fn choose_frames(
    asked: Option<RangeInclusive<usize>>,
    total: usize,
) -> Result<Vec<RangeInclusive<usize>>> {
    Ok(match asked {
        Some(asked) => {
            let s = plural(total);
            ensure!(
                *asked.start() <= total,
                tr!(
                    "--steps starts too late: this run has {total} frame{s}",
                    "--steps의 시작이 너무 큽니다. 장면은 모두 {total}개입니다"
                )
            );
            vec![*asked.start()..=total.min(*asked.end())]
        }
        None if total <= MOST_FRAMES => vec![1..=total],
        None => vec![1..=FIRST_FRAMES, total + 1 - LAST_FRAMES..=total],
    })
}

/// Writes the legend, the frames that are `shown` and the last heading, and gives the answer.
fn play(
    problem: &Lesson,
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
                let words = tr!(
                    "... to see the frames between, add --steps {number}..{end}",
                    "... 사이의 장면을 보려면 붙이세요: --steps {number}..{end}"
                );
                written = writeln!(out, "\n{NOTE}{words}{NOTE:#}");
            }
        }),
    )?;
    written?;
    writeln!(out, "\n{BOLD}{}{BOLD:#}", tr!("Answer", "정답"))?;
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
