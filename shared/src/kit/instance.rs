//! A whole input as a value, and the validator that follows from it.

use crate::error::{Result, describe};
use crate::input::Scanner;
use crate::shrink::Shrinker;
use std::fmt::Display;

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
