//! What a problem has to teach with, beside its [`Problem`](super::problem::Problem).

use super::cost::Cost;
use super::mistake::Mistake;
use super::text::Text;
use super::view::Recorder;
use std::time::Duration;

/// Only the textbook method is needed. The rest can be added as it is written.
#[non_exhaustive]
#[derive(Clone, Copy)]
pub struct Lesson {
    /// The text of `textbook.rs`.
    pub textbook: &'static str,
    pub texts: Option<Texts>,
    pub mistakes: &'static [Mistake],
    pub recorder: Option<Recorder>,
    pub extra_time: ExtraTime,
    /// The name and the text of each solution in another language. A fast one comes after the
    /// plain ones.
    pub solutions: &'static [(&'static str, &'static str)],
    pub korean: Option<Korean>,
    /// Each line of comment in the Python and Rust starters, less its sign, with its Korean.
    pub comments: &'static [Text],
    pub cost: Option<Cost>,
}

/// The Korean of what [`Problem`](super::problem::Problem) and [`Texts`] hold in English.
#[non_exhaustive]
#[derive(Clone, Copy)]
pub struct Korean {
    /// The text of `README.ko.md`.
    pub guide: &'static str,
    pub legend: &'static str,
    /// What the comment on the solver says in the Java and C++ starters, which stay in ASCII.
    pub solver: &'static str,
}

/// What a package for a judge server is made from.
#[non_exhaustive]
#[derive(Clone, Copy)]
pub struct Texts {
    /// The text of `README.md`, which opens with the statement.
    pub guide: &'static str,
    /// The text of `format.rs`.
    pub format: &'static str,
}

/// What the real judge allows the slower languages on this problem.
#[non_exhaustive]
#[derive(Clone, Copy)]
pub enum ExtraTime {
    Usual,
    /// Every language gets the statement's limit.
    None,
    /// Python and PyPy get this limit, and the others their usual one.
    Python(Duration),
}

impl Lesson {
    pub const fn new(textbook: &'static str) -> Self {
        Lesson {
            textbook,
            texts: None,
            mistakes: &[],
            recorder: None,
            extra_time: ExtraTime::Usual,
            solutions: &[],
            korean: None,
            comments: &[],
            cost: None,
        }
    }

    pub const fn texts(self, guide: &'static str, format: &'static str) -> Self {
        Lesson { texts: Some(Texts { guide, format }), ..self }
    }

    pub const fn mistakes(self, mistakes: &'static [Mistake]) -> Self {
        Lesson { mistakes, ..self }
    }

    pub const fn recorder(self, recorder: Recorder) -> Self {
        Lesson { recorder: Some(recorder), ..self }
    }

    pub const fn cost(self, cost: Cost) -> Self {
        Lesson { cost: Some(cost), ..self }
    }

    pub const fn extra_time(self, extra_time: ExtraTime) -> Self {
        Lesson { extra_time, ..self }
    }

    pub const fn solutions(self, solutions: &'static [(&'static str, &'static str)]) -> Self {
        Lesson { solutions, ..self }
    }

    pub const fn comments(self, comments: &'static [Text]) -> Self {
        Lesson { comments, ..self }
    }

    pub const fn korean(
        self,
        guide: &'static str,
        legend: &'static str,
        solver: &'static str,
    ) -> Self {
        Lesson { korean: Some(Korean { guide, legend, solver }), ..self }
    }
}
