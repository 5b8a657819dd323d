//! What people get wrong on a problem, and how to know it from a program's behaviour.

use super::problem::Example;
use super::text::Text;
use crate::error::Result;
use crate::input::Scanner;
use std::io::Write;

#[non_exhaustive]
pub struct Mistake {
    pub name: &'static str,
    /// Follows "Likely mistake: ". What is done wrong, then what to do instead.
    pub advice: &'static str,
    korean_advice: &'static str,
    /// An input on which the mistake shows.
    pub trap: Trap,
    pub sign: Sign,
}

impl Mistake {
    /// With its advice in English only.
    pub const fn new(name: &'static str, advice: &'static str, trap: Trap, sign: Sign) -> Self {
        Mistake::told(name, Text::new(advice, advice), trap, sign)
    }

    pub const fn told(name: &'static str, advice: Text, trap: Trap, sign: Sign) -> Self {
        Mistake { name, advice: advice.en, korean_advice: advice.ko, trap, sign }
    }

    /// The advice in both languages.
    pub const fn text(&self) -> Text {
        Text::new(self.advice, self.korean_advice)
    }
}

#[non_exhaustive]
pub enum Trap {
    /// Made by [`trap!`](crate::trap). It joins the suite, if it is not there already.
    Stored(&'static Example),
    /// The name of a generator, for a mistake that only a large input shows. Its seed is 1.
    Generated(&'static str),
}

/// The calling crate's `tests/cases/NAME.in` and `NAME.out`, as a [`Trap`].
#[macro_export]
macro_rules! trap {
    ($name:literal) => {
        $crate::kit::mistake::Trap::Stored(&$crate::examples![$name][0])
    };
}

#[non_exhaustive]
pub enum Sign {
    /// The program behaves exactly as one of these, the forms in which people write the mistake.
    Behaves(&'static [Variant]),
    /// The program overflows its call stack on the trap.
    Overflows,
    /// The program runs out of time or memory on the trap, yet passes `control`, which is as large.
    Stalls { control: Trap },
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
