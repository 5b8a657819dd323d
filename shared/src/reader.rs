//! Input for any problem: words, numbers of any type, and whole lines.

use std::io::{self, Read};
use std::str::FromStr;

/// Holds the whole input. It panics on one that ends early or does not parse, at the caller's line.
pub struct Reader {
    text: String,
    start: usize,
}

impl Reader {
    pub fn stdin() -> io::Result<Self> {
        let mut text = String::new();
        io::stdin().read_to_string(&mut text)?;
        Ok(Reader::new(text))
    }

    pub fn new(text: String) -> Self {
        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        Reader { text, start }
    }

    /// The next word as a `T`, such as `i64`, `u64`, `f64`, `char` or `String`.
    #[track_caller]
    #[allow(clippy::should_implement_trait)]
    pub fn next<T: FromStr>(&mut self) -> T {
        let word = self.word();
        match word.parse() {
            Ok(value) => value,
            Err(_) => panic!("expected {}, found {:?}", std::any::type_name::<T>(), word),
        }
    }

    /// The text up to the next blank. If nothing follows it on its line, that line is done.
    #[track_caller]
    pub fn word(&mut self) -> &str {
        assert!(!self.at_end(), "the input has ended");
        let first = self.skip(self.start, |byte| byte.is_ascii_whitespace());
        let end = self.skip(first, |byte| !byte.is_ascii_whitespace());
        self.start = self.skip(end, |byte| byte != b'\n' && byte.is_ascii_whitespace());
        self.start += usize::from(self.text[self.start..].starts_with('\n'));
        &self.text[first..end]
    }

    /// The rest of this line, without its end. It may be empty.
    #[track_caller]
    pub fn line(&mut self) -> &str {
        assert!(self.start < self.text.len(), "the input has ended");
        let (first, end) = (self.start, self.skip(self.start, |byte| byte != b'\n'));
        self.start = self.text.len().min(end + 1);
        self.text[first..end].trim_end_matches('\r')
    }

    /// Whether only blanks remain.
    pub fn at_end(&self) -> bool {
        self.skip(self.start, |byte| byte.is_ascii_whitespace()) == self.text.len()
    }

    fn skip(&self, from: usize, is_skipped: impl Fn(u8) -> bool) -> usize {
        from + self.text.as_bytes()[from..].iter().take_while(|&&byte| is_skipped(byte)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::Reader;

    #[test]
    fn numbers_words_and_lines_mix() {
        let text = "\u{feff}-9000000000 18446744073709551615 \r\n 두 칸  \r\n\n-1.5e3 x rest of it";
        let mut input = Reader::new(text.to_string());
        assert_eq!((input.next(), input.next()), (-9_000_000_000_i64, u64::MAX));
        assert_eq!(input.line(), " 두 칸  ");
        assert_eq!(input.line(), "");
        assert_eq!((input.next(), input.next()), (-1500.0_f64, 'x'));
        assert_eq!(input.line(), "rest of it");
        assert!(input.at_end());
    }

    #[test]
    #[should_panic(expected = "expected u8, found \"256\"")]
    fn a_word_that_does_not_fit_is_named() {
        Reader::new("256".to_string()).next::<u8>();
    }
}
