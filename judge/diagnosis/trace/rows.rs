//! Reads one line of a program's output as rows of a table.

use itertools::Itertools;
use shared::kit::view::Word;

/// An array counted from 1 has one unused row and column, and one with a border has two.
pub const MOST_PADDING: usize = 2;

/// One row, a whole table, or nothing.
pub fn rows_in(line: &str, (rows, cols): (usize, usize)) -> Vec<Vec<Word>> {
    let is_wide_enough = |width: usize| (cols..=cols + MOST_PADDING).contains(&width);
    let Some(groups) = innermost_brackets(line).map(words).collect::<Option<Vec<_>>>() else {
        return Vec::new();
    };
    let count = |group: &Vec<Word>| Word::Number(group.len() as i64);
    let found = if groups.len() < 2 {
        let spaced = words(line).filter(|row| is_wide_enough(row.len()));
        Vec::from_iter(spaced.or_else(|| letters(line)))
    } else if groups.len() >= rows
        && groups.iter().map(Vec::len).all_equal()
        && is_wide_enough(groups[0].len())
    {
        groups
    } else {
        // A list in each cell, such as its trees' ages, stands for its length.
        let side =
            (cols..=cols + MOST_PADDING).find(|side| groups.len() == side * (rows + side - cols));
        groups
            .chunks(side.unwrap_or(groups.len()))
            .map(|row| row.iter().map(count).collect())
            .collect()
    };
    found.into_iter().filter(|row| is_wide_enough(row.len())).collect()
}

/// A label such as `food:`, `row 2 =` or `deque(`, and the rest.
pub fn split_label(line: &str) -> (&str, &str) {
    let start = line.rfind([':', '=']).map_or(0, |sign| sign + 1);
    let bracket = line[start..].find('[').map(|bracket| start + bracket);
    line.split_at(
        bracket.filter(|&bracket| words(&line[start..bracket]).is_none()).unwrap_or(start),
    )
}

fn innermost_brackets(line: &str) -> impl Iterator<Item = &str> {
    line.split('[').skip(1).filter_map(|piece| Some(piece.split_once(']')?.0))
}

pub fn words(text: &str) -> Option<Vec<Word>> {
    let is_break = |c: char| c.is_whitespace() || ",;|[](){}'\"".contains(c);
    text.split(is_break).filter(|text| !text.is_empty()).map(word).collect()
}

fn word(text: &str) -> Option<Word> {
    const NAMES: [&str; 7] = ["inf", "infinity", "max", "none", "null", "nan", "undefined"];
    let first = text.chars().next()?;
    let is = |name: &str| text.eq_ignore_ascii_case(name);
    if NAMES.into_iter().any(is) {
        Some(Word::Symbol('.'))
    } else if let Ok(number) = text.parse::<f64>() {
        Some(Word::Number(number as i64))
    } else if is("true") || is("false") {
        Some(Word::Flag(is("true")))
    } else {
        // A Hangul syllable is a label, not a cell.
        let is_symbol =
            text.len() == first.len_utf8() && (first.is_ascii() || !first.is_alphabetic());
        is_symbol.then_some(Word::Symbol(first))
    }
}

pub fn is_unspaced(line: &str) -> bool {
    !line.trim().contains([' ', '\t', ','])
}

/// A row with no spaces, such as `0110` or `.##.`. A word is not one.
fn letters(line: &str) -> Option<Vec<Word>> {
    let line = line.trim();
    let is_word = line.contains(|c: char| c.is_ascii_lowercase() && !"ox".contains(c));
    if !is_unspaced(line) || is_word || line.chars().count() < 3 {
        return None;
    }
    line.chars().map(|c| word(c.encode_utf8(&mut [0; 4]))).collect()
}
