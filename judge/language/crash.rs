//! Reads the cause of a crash, and the user's line, from what a runtime printed.

use regex::Regex;

#[derive(Clone)]
pub struct Crash {
    pub cause: String,
    pub line: Option<usize>,
    /// Where the runtime begins to speak, on standard error.
    pub start: usize,
}

impl Crash {
    /// The cause, less the values that it quotes.
    pub fn kind(&self) -> String {
        self.cause
            .chars()
            .take_while(|c| !":'\"`".contains(*c))
            .filter(|c| c.is_alphabetic())
            .collect()
    }
}

/// Patterns, each with one group.
pub struct Traceback {
    /// The last match is the cause.
    pub cause: &'static str,
    /// The line of a frame in the user's file.
    pub frame: &'static str,
    /// Whether the frames come before the cause, with the innermost last.
    pub is_upside_down: bool,
}

impl Traceback {
    pub fn read(&self, stderr: &str) -> Option<Crash> {
        let [cause, frame] = [self.cause, self.frame]
            .map(|pattern| Regex::new(pattern).expect("the table is tested"));
        let opening = Regex::new(
            r"Traceback \(most recent|Exception in thread|thread '.*panicked|main\.m?js:\d|main\.c(pp)?:\d|=+\s+==\d+==",
        );
        let opening = opening.expect("it is tested").find(stderr);
        let cause = cause.captures_iter(stderr).last()?;
        let start = cause.get(0)?.start();
        let frame = match self.is_upside_down {
            true => frame.captures_iter(&stderr[..start]).last(),
            false => frame.captures(&stderr[start..]),
        };
        let line = frame.and_then(|frame| frame[1].parse().ok());
        Some(Crash {
            cause: cause[1].trim().to_string(),
            line,
            start: opening.map_or(start, |it| it.start().min(start)),
        })
    }
}
