//! Whether an output is the stored answer.

use itertools::Itertools;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Answers {
    #[default]
    One,
    /// Real numbers may be off by this much, or by this part of themselves.
    Within(f64),
    /// The stored answer is only one of the right ones.
    Several,
}

impl Answers {
    /// `expected 1, got 9`, unless the output may be right. Line ends and the blanks before them
    /// don't count.
    pub fn difference(self, expected: &str, actual: &str) -> Option<String> {
        let is_alike = |expected: &str, actual: &str| match self {
            Answers::One => lines(expected).eq(lines(actual)),
            Answers::Within(tolerance) => within(tolerance, expected, actual),
            Answers::Several => true,
        };
        if is_alike(expected, actual) {
            return None;
        }
        let pairs = lines(expected).zip_longest(lines(actual)).map(|pair| pair.left_and_right());
        let (index, (right, found)) = pairs.enumerate().find(|&(_, (right, found))| {
            right.zip(found).is_none_or(|(right, found)| !is_alike(right, found))
        })?;
        let place = if index == 0 { String::new() } else { format!(" on line {}", index + 1) };
        Some(format!("expected {}, got {}{place}", shown(right), shown(found)))
    }
}

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn shown(line: Option<&str>) -> String {
    match line {
        None => "nothing".into(),
        Some(line) if !line.is_empty() && line.chars().all(|c| c.is_ascii_graphic()) => line.into(),
        Some(line) => format!("{line:?}"),
    }
}

/// Whether the words are the same, but for real numbers that are close enough.
pub fn within(tolerance: f64, expected: &str, actual: &str) -> bool {
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    let is_whole =
        |word: &str| word.trim_start_matches(['-', '+']).bytes().all(|it| it.is_ascii_digit());
    let is_close = |(expected, actual): (&str, &str)| match (number(expected), number(actual)) {
        // Rounding a small negative number gives `-0`.
        (Some(right), Some(found)) if is_whole(expected) && is_whole(actual) => {
            expected == actual || (right == 0.0 && found == 0.0)
        }
        // With room for the rounding of the subtraction itself.
        (Some(right), Some(found)) => {
            (right - found).abs() <= tolerance * right.abs().max(1.0) * (1.0 + 1e-6)
        }
        _ => expected == actual,
    };
    let mut pairs = expected.split_ascii_whitespace().zip_longest(actual.split_ascii_whitespace());
    pairs.all(|pair| pair.both().is_some_and(is_close))
}

#[cfg(test)]
mod tests {
    use super::Answers::{One, Several, Within};

    #[test]
    fn the_first_line_that_differs_is_shown() {
        for (answers, expected, actual, difference) in [
            (One, "1 2\n3\n", "1 2 \r\n3\r\n\r\n", None),
            (One, "1\n", "9\n", Some("expected 1, got 9")),
            (One, "1\n2\n", "1\n", Some("expected 2, got nothing on line 2")),
            (One, "", "0", Some("expected nothing, got 0")),
            (One, " *\n", "*\n", Some("expected \" *\", got *")),
            (One, "0.5", "0.50", Some("expected 0.5, got 0.50")),
            (Within(0.01), "0.5\n1.5", "0.501 1.5", None),
            (Within(0.01), "0.5\n1.5", "0.501\n1.6", Some("expected 1.5, got 1.6 on line 2")),
            (Several, "1 2", "2 1", None),
        ] {
            assert_eq!(answers.difference(expected, actual).as_deref(), difference, "{actual}");
        }
    }
}
