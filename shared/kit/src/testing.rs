//! The checks that every problem's tests run. Each panics with the input that fails it.

use crate::generate::{Rng, Scale, pick};
use crate::lesson::{Lesson, Method};
use crate::shrink::Trial;
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use shared::input::Scanner;
use std::io::{self, Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::{Command, Stdio};

/// Holds the solvers, the validator, the generators and the shrinking steps to one standard.
pub fn check_everything(lesson: &Lesson) {
    methods_agree(lesson);
    spacing_is_ignored(lesson);
    damage_is_survived(lesson);
    shrinking_ends(lesson);
}

/// Every generator's inputs are legal, and get one answer from both methods.
fn methods_agree(lesson: &Lesson) {
    for generator in lesson.generators {
        let seeds = match generator.scale {
            Scale::Tiny => 600,
            Scale::Medium => 100,
            Scale::Large | Scale::Slowest => 2,
        };
        for seed in 0..seeds {
            let input = generator.input(seed);
            showing(input.as_bytes(), || {
                assert_eq!(
                    (lesson.validate)(input.as_bytes()).as_ref(),
                    Ok(&input),
                    "{}",
                    generator.name
                );
                agreed_reply(lesson, input.as_bytes()).expect("a legal input is answered");
            });
        }
    }
}

/// However an example is spaced and however it arrives, it gets its answer and no warning.
fn spacing_is_ignored(lesson: &Lesson) {
    for example in lesson.stored {
        let clean = example.input;
        let spellings = [
            clean.to_string(),
            clean.trim_end().to_string(),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \n"),
            clean.replace('\n', "\n\n  "),
            clean.replace(' ', "\t"),
            clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n\u{200b}\n"),
            format!("\u{feff}{clean}"),
        ];
        for (text, piece) in spellings.iter().cartesian_product([1, 2, 3, 7, usize::MAX]) {
            showing(text.as_bytes(), || {
                for method in [Method::Fast, Method::Textbook] {
                    let reply =
                        reply(lesson, method, &mut Trickle { rest: text.as_bytes(), piece });
                    assert_eq!(
                        reply,
                        Ok((example.output.to_string(), None)),
                        "in pieces of {piece}"
                    );
                }
                assert_eq!((lesson.validate)(text.as_bytes()).as_deref(), Ok(clean));
            });
        }
    }
}

/// A damaged input causes no panic. Both methods give one answer, or one error of one line, and it
/// is the same a byte at a time, when none of the scanner's shortcuts apply.
fn damage_is_survived(lesson: &Lesson) {
    const JUNK: [&[u8]; 16] = [
        b"0",
        b"1",
        b"2",
        b"9",
        b"10000",
        b"99999999999999999999999",
        b" ",
        b"\n",
        b"\r",
        b"-",
        b"+",
        b"w",
        b"\0",
        b"\xff",
        b"\xc2",
        b"\xc2\xa0",
    ];
    let mut rng = Rng::seed_from_u64(0);
    let tiny = lesson.generators.iter().filter(|generator| generator.scale == Scale::Tiny);
    for (generator, seed) in tiny.cartesian_product(0..600) {
        let mut text = generator.input(seed).into_bytes();
        for _ in 0..rng.random_range(1..=2) {
            let start = rng.random_range(..=text.len());
            let end = text.len().min(start + pick(&mut rng, &[0, 1, 1, 1, 2, 10, 1000]));
            let junk = if rng.random_bool(0.8) { pick(&mut rng, &JUNK) } else { b"" };
            text.splice(start..end, junk.iter().copied());
        }
        showing(&text, || {
            let whole = agreed_reply(lesson, &text);
            let trickled = reply(lesson, Method::Fast, &mut Trickle { rest: &text, piece: 1 });
            assert_eq!(whole, trickled.map(|(answer, _)| answer));
            if let Err(error) = whole {
                assert!(error.starts_with("line ") && !error.contains('\n'), "{error}");
                assert!((lesson.validate)(&text).is_err());
            }
        });
    }
}

/// Whichever legal candidates are kept, shrinking ends, and the input never gains a value.
fn shrinking_ends(lesson: &Lesson) {
    let mut rng = Rng::seed_from_u64(0);
    let tiny = lesson.generators.iter().filter(|generator| generator.scale == Scale::Tiny);
    for (generator, seed) in tiny.cartesian_product(0..20) {
        let input = generator.input(seed);
        let (mut size, mut trials) = (input.split_whitespace().count(), 0);
        showing(input.as_bytes(), || {
            (lesson.shrink)(&input, &mut |candidate| {
                trials += 1;
                assert!(
                    trials < 100_000 && candidate.split_whitespace().count() <= size,
                    "{candidate}"
                );
                if (lesson.validate)(candidate.as_bytes()).is_err() || rng.random_bool(0.8) {
                    return Trial::Discard;
                }
                size = candidate.split_whitespace().count();
                Trial::Keep
            });
        });
    }
}

/// Each named input beside what the real binary makes of it, for a snapshot. An input that breaks
/// the statement and is answered all the same also shows the validator's reason.
pub fn transcript(lesson: &Lesson, binary: &str, inputs: &[(&str, &[u8])]) -> String {
    let entry = |&(name, input): &(&str, &[u8])| -> io::Result<String> {
        let mut child = Command::new(binary)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        child.stdin.take().expect("piped").write_all(input)?;
        let output = child.wait_with_output()?;
        let mut entry = format!("# {name}\n");
        for (prefix, text) in [("<", input), (">", &output.stdout), ("!", &output.stderr)] {
            for line in text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()) {
                entry +=
                    &format!("{prefix} {}\n", String::from_utf8_lossy(line).replace('\0', "\\0"));
            }
        }
        entry += &format!("exit {}\n", output.status.code().expect("no signal"));
        if let (true, Err(reason)) = (output.status.success(), (lesson.validate)(input)) {
            entry += &format!("illegal: {reason}\n");
        }
        Ok(entry)
    };
    inputs.iter().map(|input| entry(input).expect("the binary runs")).join("\n")
}

/// The answer and any warning, or the error.
fn reply(
    lesson: &Lesson,
    method: Method,
    source: &mut dyn Read,
) -> Result<(String, Option<String>), String> {
    let (mut input, mut output) = (Scanner::new(source), Vec::new());
    let result = lesson.solve(method, &mut input, &mut output).and_then(|()| input.finish());
    result.map_err(|error| error.to_string())?;
    Ok((String::from_utf8_lossy(&output).into_owned(), input.warning().map(String::from)))
}

fn agreed_reply(lesson: &Lesson, text: &[u8]) -> Result<String, String> {
    let [fast, textbook] =
        [Method::Fast, Method::Textbook].map(|method| reply(lesson, method, &mut &*text));
    assert_eq!(fast, textbook, "the fast method, then the textbook one");
    fast.map(|(answer, _)| answer)
}

fn showing(input: &[u8], check: impl FnOnce()) {
    if panic::catch_unwind(AssertUnwindSafe(check)).is_err() {
        panic!("on this input:\n{}", input.escape_ascii().to_string().replace("\\n", "\n"));
    }
}

/// A pipe that delivers a few bytes at a time.
struct Trickle<'a> {
    rest: &'a [u8],
    piece: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.piece);
        self.rest.read(&mut buffer[..length])
    }
}
