//! Finds a program's answer among its debug prints.

use itertools::{Itertools, iproduct};
use kit::lesson::Lesson;

/// People print a few numbers around their answer, and a flood of them on one side at most.
const MOST_SKIPPED: usize = 4;
const WIDEST_GAP: usize = 2;

/// Which of the lines that look like an answer are the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnswerLines {
    from_the_start: bool,
    /// The lines before the first of the answer's, counted from that end.
    skipped: usize,
    /// The lines between two of the answer's.
    gap: usize,
}

/// The lines of an output that look like a line of an answer.
pub struct Candidates<'a> {
    lines: Vec<&'a str>,
    expected: &'a str,
    output: &'a str,
}

impl AnswerLines {
    pub const LAST: AnswerLines = AnswerLines { from_the_start: false, skipped: 0, gap: 0 };

    /// The likeliest first.
    pub fn all() -> impl Iterator<Item = AnswerLines> {
        iproduct!(0..=WIDEST_GAP, 0..=MOST_SKIPPED, [false, true])
            .map(|(gap, skipped, from_the_start)| AnswerLines { from_the_start, skipped, gap })
    }
}

impl<'a> Candidates<'a> {
    pub fn of(lesson: &Lesson, expected: &'a str, output: &'a str) -> Self {
        let answers = lesson.stored.iter().map(|example| example.output).chain([expected]);
        // A short answer may also be on one line.
        let pieces = answers.flat_map(|answer| answer.lines().chain([answer]).take(8));
        let shapes = pieces.map(shape).unique().collect_vec();
        let longest = shapes.iter().map(Vec::len).max().unwrap_or(0);
        let is_alike = |line: &&str| {
            line.split_ascii_whitespace().nth(longest).is_none() && shapes.contains(&shape(line))
        };
        let mut lines = output.lines().filter(is_alike).collect_vec();
        // With no such line, it may end a longer one, as in `answer: 12`.
        if lines.is_empty() {
            let words = expected.lines().next().map_or(0, |line| shape(line).len());
            lines = output.lines().map(|line| tail(line, words)).filter(is_alike).collect();
        }
        Candidates { lines, expected, output }
    }

    /// Whether these are the answer's lines and no more, so that no other line could be meant.
    pub fn are_only_the_answer(&self) -> bool {
        self.lines_at(AnswerLines::LAST).len() == self.lines.len()
    }

    /// Whether the output has more lines than an answer, and some that look like none of its.
    pub fn has_other_lines(&self) -> bool {
        let count = |text: &str| text.lines().filter(|line| !line.trim().is_empty()).count();
        !self.lines.is_empty() && count(self.output) > count(self.expected).max(self.lines.len())
    }

    /// The answer's lines, as they lie in the output.
    pub fn lines_at(
        &self,
        AnswerLines { from_the_start, skipped, gap }: AnswerLines,
    ) -> Vec<&'a str> {
        let mut wanted = self.expected.split_ascii_whitespace().count();
        let is_more_wanted = |line: &&str| {
            wanted = wanted.saturating_sub(line.split_ascii_whitespace().count());
            // A one-line answer is one line, even where the right one has more words.
            wanted > 0 && self.expected.lines().nth(1).is_some()
        };
        let count = self.lines.len();
        let indices = (skipped..count).step_by(gap + 1);
        let lines = indices.map(|at| self.lines[if from_the_start { at } else { count - 1 - at }]);
        let mut lines = lines.take_while_inclusive(is_more_wanted).collect_vec();
        if !from_the_start {
            lines.reverse();
        }
        lines
    }

    pub fn at(&self, place: AnswerLines) -> String {
        self.lines_at(place).iter().map(|line| format!("{}\n", line.trim())).collect()
    }
}

/// Where the form of an answer is not known: the output less the lines that can be no part of one.
/// Those have a sign that the `expected` lacks, or a label beside a number. A lone number or word
/// may be the very mistake.
pub fn less_prints(expected: &str, output: &str) -> String {
    // Ten million lines of numbers are common, and need no second look.
    if output.bytes().all(|byte| byte < b'(' || (b'-'..=b'9').contains(&byte)) {
        return output.into();
    }
    let has = |text: &str, kind: fn(char) -> bool| text.contains(kind);
    let is_labelled = |text: &str| has(text, char::is_alphabetic) && has(text, char::is_numeric);
    let foreign = "[]{}()=:,".chars().filter(|&sign| !expected.contains(sign)).collect_vec();
    let has_labels = has(expected, char::is_alphabetic);
    // `1e-7` is a number.
    let is_numbers = |line: &str| line.split_ascii_whitespace().all(|it| it.parse::<f64>().is_ok());
    let is_a_print = |line: &&str| {
        line.contains(&foreign[..]) || (!has_labels && is_labelled(line) && !is_numbers(line))
    };
    output.split_inclusive('\n').filter(|line| !is_a_print(line)).collect()
}

/// The line's words, with every number as `0`.
fn shape(line: &str) -> Vec<String> {
    let word = |word: &str| {
        let digits = word.trim_start_matches('-').chars();
        digits.map(|c| if c.is_ascii_digit() { '0' } else { c }).dedup().collect()
    };
    line.split_ascii_whitespace().map(word).collect()
}

/// The last so many words of a line.
fn tail(line: &str, words: usize) -> &str {
    let line = line.trim_end();
    let first = line.split_ascii_whitespace().rev().take(words).last().unwrap_or(line);
    let tail = &line[first.as_ptr() as usize - line.as_ptr() as usize..];
    if words == 1 { tail.rsplit([':', '=', ']']).next().unwrap_or(tail) } else { tail }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(output: &str) -> Vec<AnswerLines> {
        let candidates = Candidates::of(&boj_2636_cheese::LESSON, "3\n1\n", output);
        AnswerLines::all().filter(|&place| candidates.at(place) == "3\n1\n").collect()
    }

    #[test]
    fn an_answer_is_found_among_tables_labels_and_other_numbers() {
        assert_eq!(places("0 1 0\n9\n3\n1\nbye\n")[0], AnswerLines::LAST);
        assert_eq!(places("hours: 3\nlast=1\n")[0], AnswerLines::LAST);
        assert_eq!(places("7\n3\n1\n8\n")[0], AnswerLines { skipped: 1, ..AnswerLines::LAST });
        assert_eq!(places("3\n7\n1\n")[0], AnswerLines { gap: 1, ..AnswerLines::LAST });
        assert_eq!(places("1\n3\n"), []);
    }

    #[test]
    fn a_line_is_a_print_only_if_it_can_be_no_part_of_the_answer() {
        assert_eq!(less_prints("2\n", "n is 3\n[1, 2]\n=====\n2\n"), "2\n");
        for (expected, output) in [
            ("2", "1\n2"),
            ("2", "NO\n2"),
            ("NO", "NO\n0"),
            ("2", "1e-7\n2"),
            ("#1: 2", "#1: 2\n#2: 0"),
        ] {
            assert_eq!(less_prints(expected, output), output);
        }
    }
}
