//! A whole input as a value, and the validator and the shrinker that follow from it.

use crate::shrink::{Shrinker, Tester};
use itertools::Itertools;
use shared::error::{Result, describe};
use shared::input::Scanner;
use std::fmt::Display;
use std::io::{self, Write};

/// A whole input of one problem. It displays in the statement's exact format.
pub trait Instance: Clone + Display {
    /// Parses as the solvers do, which enforces the bounds.
    fn read(input: &mut Scanner) -> Result<Self>;

    /// A promise of the statement that this breaks, although the solvers answer it.
    fn broken_promise(&self) -> Option<String> {
        None
    }

    /// The shrinking steps that shorten the input.
    fn drop_parts(shrinker: &mut Shrinker<Self>);

    /// The shrinking steps that clear cells and lower numbers.
    fn simplify(shrinker: &mut Shrinker<Self>);
}

/// Holds `text` to every promise of the statement. Only the spacing is free.
/// Gives the input with the statement's spacing, or the reason that it is illegal.
pub fn validate<T: Instance>(text: &[u8]) -> std::result::Result<String, String> {
    let mut source = text;
    let mut input = Scanner::new(&mut source);
    let instance = T::read(&mut input).map_err(|error| error.to_string())?;
    if let Some(reason) = input.warning().map(String::from).or_else(|| instance.broken_promise()) {
        return Err(reason);
    }
    let tidy = instance.to_string();
    if tidy.as_bytes() != text {
        same_words(text, &tidy).map_err(|error| error.to_string())?;
    }
    Ok(tidy)
}

pub fn shrink<T: Instance>(legal: &str, tester: Tester) {
    if let Ok(first) = T::read(&mut Scanner::new(&mut legal.as_bytes())) {
        // Size first: a shorter input makes every later step cheaper.
        Shrinker::run(first, tester, [T::drop_parts, T::simplify]);
    }
}

/// The validator of a problem that has no [`Instance`] yet: `text` is legal if `answer` takes it
/// with no warning. Its lines are kept, with single spaces between the words.
pub fn validate_by(
    answer: fn(&mut Scanner, &mut dyn Write) -> Result<()>,
    text: &[u8],
) -> std::result::Result<String, String> {
    let mut source = text;
    let mut input = Scanner::new(&mut source);
    let answered = answer(&mut input, &mut io::sink()).and_then(|()| input.finish());
    answered.map_err(|error| error.to_string())?;
    input.warning().map_or(Ok(()), |warning| Err(warning.to_string()))?;
    Ok(tidy_spacing(&String::from_utf8_lossy(text)))
}

/// The lines of words in `text`, without the spacing that comes from a blog or an editor.
pub fn tidy_spacing(text: &str) -> String {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
    let words = |line: &str| line.split(is_blank).filter(|word| !word.is_empty()).join(" ");
    let lines = text.split(['\n', '\r']).map(words).filter(|line| !line.is_empty());
    lines.map(|line| line + "\n").collect()
}

/// Finds what the parser forgave: leftovers, another spelling, a missing terminator.
fn same_words(mut text: &[u8], tidy: &str) -> Result<()> {
    let mut input = Scanner::new(&mut text);
    for expected in tidy.split_ascii_whitespace().chain([""]).map(str::as_bytes) {
        let word = input.word(expected.len())?;
        if word != expected {
            let found = describe(word);
            return Err(input.unexpected(&describe(expected), &found));
        }
    }
    Ok(())
}
