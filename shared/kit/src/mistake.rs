//! What people get wrong on a problem, and how to know it from a program's behaviour.

use crate::text::Text;
use shared::error::Result;
use shared::input::Scanner;
use std::io::Write;

pub struct Mistake {
    pub name: &'static str,
    /// Follows "Likely mistake: ". What is done wrong, then what to do instead.
    pub advice: Text,
    /// A stored case that shows the mistake, or a generator whose first input does.
    pub trap: &'static str,
    pub sign: Sign,
}

pub enum Sign {
    /// The program behaves exactly as one of these, the forms in which people write the mistake.
    Behaves(&'static [Variant]),
    /// The program overflows its call stack on the trap.
    Overflows,
    /// The program runs out of time or memory on the trap, yet passes `control`, which is as large.
    Stalls { control: &'static str },
}

/// A wrong method: what it prints for a legal input, or `None` where it crashes.
/// It never panics, and always ends soon.
pub type Variant = fn(&str) -> Option<String>;

/// What `answer` prints for `input`, for writing a [`Variant`].
pub fn printed(
    input: &str,
    answer: impl FnOnce(&mut Scanner, &mut dyn Write) -> Result<()>,
) -> Option<String> {
    let mut output = Vec::new();
    answer(&mut Scanner::new(&mut input.as_bytes()), &mut output).ok()?;
    String::from_utf8(output).ok()
}
