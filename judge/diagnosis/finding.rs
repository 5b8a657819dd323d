//! One thing that a report says of a program, in words.

use crate::language::program::Program;
use crate::output::page::Page;
use crate::output::terminal::{BAD, NOTE, cut, styled};

/// How much of a failure it explains.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Note,
    /// Where to look.
    Lead,
    /// A line that was seen to do wrong.
    Fault,
    /// What to mend.
    Cause,
    /// Until this is mended, the outputs say nothing of the logic.
    Final,
}

pub struct Finding {
    pub weight: Weight,
    pub words: Page,
    /// For the row of a table.
    pub brief: Option<String>,
    /// The command's exit status is at least this, whatever the cases gave.
    pub status: u8,
}

impl Finding {
    pub fn of(weight: Weight, words: Page) -> Self {
        Finding { weight, words, brief: None, status: 0 }
    }

    pub fn new(weight: Weight, sentence: String) -> Self {
        let mut words = Page::default();
        words.line(styled(if weight == Weight::Note { NOTE } else { BAD }, sentence));
        Finding::of(weight, words)
    }

    pub fn briefly(self, brief: String) -> Self {
        Finding { brief: Some(brief), ..self }
    }

    pub fn and(mut self, line: String) -> Self {
        self.words.line(line);
        self
    }
}

pub fn quotation(program: &Program, line: usize) -> String {
    format!("  {line} | {}", cut(&program.line(line).unwrap_or_default()))
}
