//! An input that has passed the validator, with its answer.

use super::flags::Flags;
use super::site::Site;
use super::verdict::{Verdict, same_words, within};
use crate::files::cache::fingerprint;
use crate::files::read::as_utf_8;
use crate::process::{scratch, stash::Stash};
use anyhow::Result;
use kit::lesson::{Lesson, Method};
use kit::{reason::told, tr};
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};
use tempfile::TempPath;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Arc<TempPath>,
    pub expected: Stash,
    pub check: Check,
    pub flags: Option<Arc<Flags>>,
    pub made: Option<Made>,
    /// Of a made case. It is slow, so it waits until a program has failed.
    pub audit: Option<Audit>,
    /// Of the input and its answer together.
    pub fingerprint: u64,
    /// The words of the input, and its bytes.
    pub size: usize,
    pub bytes: usize,
    /// The input is short and its numbers are small.
    pub is_light: bool,
}

/// An input that the judge made at the bounds, or cut from such a one.
#[derive(Clone, Copy, PartialEq)]
pub enum Made {
    Timed,
    /// The input may have more tests than the statement allows, so a run says nothing of time or memory.
    Untimed,
}

/// Whether the references keep within their integers and their arrays on a case.
pub type Audit = Arc<dyn Fn(&Case) -> Result<bool> + Send + Sync>;

/// How an output is held to the expected one.
#[derive(Clone)]
pub enum Check {
    Exact,
    /// Real numbers may be off by this much, or by this part of themselves.
    Within(f64),
    By(Checker),
    /// The answer is not known.
    None,
}

/// Gives its remark on an output that it refuses.
pub type Checker = Arc<dyn Fn(&Case, &str) -> Result<Option<String>> + Send + Sync>;

/// Why an input breaks the statement.
pub type Illegal = String;

impl Case {
    /// With no answer yet.
    pub fn new(name: &str, input: &str) -> Result<Self> {
        Ok(Case {
            name: name.into(),
            input: scratch::file(input.as_bytes())?.into(),
            expected: Stash::of("")?,
            check: Check::None,
            flags: None,
            made: None,
            audit: None,
            fingerprint: fingerprint(input),
            size: input.split_ascii_whitespace().count(),
            bytes: input.len(),
            is_light: is_light(input),
        })
    }

    /// Without an `answer`, it gets the textbook method's, which shares only the parser with `main.rs`.
    pub fn of_lesson(
        lesson: &Lesson,
        name: &str,
        text: &[u8],
        answer: Option<&str>,
    ) -> Result<Result<Self, Illegal>> {
        let tidy = match (lesson.validate)(text) {
            Ok(tidy) => tidy,
            Err(reason) => return Ok(Err(told(reason, lesson.reasons))),
        };
        let answer = answer
            .map_or_else(|| lesson.answer(Method::Textbook, tidy.as_bytes()), |it| Ok(it.into()))?;
        Case::new(name, &tidy)?.with_answer(&answer, Check::Exact).map(Ok)
    }

    pub fn with_answer(self, answer: &str, check: Check) -> Result<Self> {
        let fingerprint = fingerprint((self.fingerprint, answer));
        Ok(Case { expected: Stash::of(answer)?, check, fingerprint, ..self })
    }

    /// Whether a failure with this verdict is the program's fault, and not the input's.
    pub fn can_blame(&self, verdict: Verdict) -> Result<bool> {
        if self.made == Some(Made::Untimed)
            && matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
        {
            return Ok(false);
        }
        self.audit.as_ref().map_or(Ok(true), |audit| audit(self))
    }

    pub fn is_judged(&self) -> bool {
        !matches!(self.check, Check::None)
    }

    /// Of a program that ended well, with a checker's remark.
    pub fn verdict(&self, site: &Site, output: &str) -> Result<(Verdict, Option<String>)> {
        let expected = self.expected.read()?;
        let verdict = match &self.check {
            Check::By(checker) => match checker(self, output)? {
                None => Verdict::Accepted,
                remark => return Ok((Verdict::WrongAnswer, remark)),
            },
            Check::None => Verdict::Accepted,
            _ if expected == output => Verdict::Accepted,
            _ if self.matches(&expected, output) => Verdict::of_spacing(site, &expected, output),
            _ => Verdict::WrongAnswer,
        };
        Ok((verdict, None))
    }

    /// However the output is spaced. The error is a checker's own failure.
    pub fn accepts(&self, output: &str) -> Result<bool> {
        Ok(match &self.check {
            Check::By(checker) => checker(self, output)?.is_none(),
            _ => self.matches(&self.expected.read()?, output),
        })
    }

    /// For a diagnosis, where a checker's failure only means that less is said.
    pub fn is_answer(&self, output: &str) -> bool {
        self.accepts(output).unwrap_or(false)
    }

    /// The same for any part of the answer, of which a checker can say nothing.
    pub fn matches(&self, expected: &str, output: &str) -> bool {
        match self.check {
            Check::Exact | Check::By(_) => same_words(expected, output),
            Check::Within(tolerance) => within(tolerance, expected, output),
            Check::None => true,
        }
    }

    pub fn path(&self) -> &Path {
        &self.input
    }

    pub fn text(&self) -> io::Result<String> {
        fs::read_to_string(self.path())
    }
}

/// Length alone says too little: ten numbers can ask for a thousand years.
fn is_light(input: &str) -> bool {
    const MOST_BYTES: usize = 600;
    const LARGEST_NUMBER: f64 = 200.0;
    let mut numbers = input.split_ascii_whitespace().filter_map(|word| word.parse::<f64>().ok());
    input.len() <= MOST_BYTES && numbers.all(|number| number.abs() <= LARGEST_NUMBER)
}

/// A text less what Windows adds, and what comes with a copy from a web page.
pub fn plain(text: &[u8]) -> Result<String, Illegal> {
    let text = as_utf_8(text).ok_or_else(|| {
        tr!("it is not UTF-8; save it as UTF-8", "UTF-8이 아닙니다. UTF-8로 저장해 주세요")
    })?;
    Ok(harness::cases::plain(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_light_input_is_short_and_has_no_large_number() {
        assert!(
            is_light("3 200\n-7 a9\n") && !is_light("3 1000\n") && !is_light(&"1 ".repeat(301))
        );
    }

    #[test]
    fn an_input_loses_only_what_cannot_be_seen() {
        assert_eq!(
            plain("\u{feff} a\u{a0} b\u{200b} \r\n\r\n-1".as_bytes()).unwrap(),
            " a  b \n\n-1"
        );
        assert!(plain(b"\xff\xfe1\0").is_err());
    }
}
