//! Finds the tables in a program's output, however it prints them.

use itertools::Itertools;
use shared::grid::Grid;
use shared::kit::view::{Shape, Table, Word};
use std::mem;

/// Bounds on what is kept of a flood.
const MOST_CELLS: usize = 3 << 20;
const MOST_PRINTS: usize = 20_000;
/// An array counted from 1 has one unused row and column, and one with a border has two.
const MOST_PADDING: usize = 2;

/// One printed table.
pub struct Print {
    /// Each part of it that may be the real table, without the padding.
    pub crops: Vec<Table>,
    /// The words in one of its rows.
    pub width: usize,
}

#[derive(Default)]
pub struct Prints {
    pub list: Vec<Print>,
    cells: usize,
}

impl Prints {
    /// Those of this shape and size in `output`.
    pub fn find(output: &str, shape: Shape, size: (usize, usize)) -> Self {
        if shape != Shape::Board {
            return lists(output, shape, size.1);
        }
        let prints = boards(output.lines(), size);
        // Some leave a blank line after every row.
        let lines = output.lines().filter(|line| !line.trim().is_empty());
        if prints.list.is_empty() { boards(lines, size) } else { prints }
    }

    /// Whether more were left unread.
    pub fn is_full(&self) -> bool {
        self.cells >= MOST_CELLS || self.list.len() >= MOST_PRINTS
    }

    fn push(&mut self, crops: Vec<Table>, width: usize) {
        if !self.is_full() {
            self.cells += crops.iter().map(|crop| crop.cells().len()).sum::<usize>();
            self.list.push(Print { crops, width });
        }
    }

    /// Cuts rows of one width into tables. There may be several, with nothing between them.
    fn push_block(&mut self, block: &[Vec<Word>], (rows, cols): (usize, usize)) {
        let Some(width) = block.first().map(Vec::len) else { return };
        let likely = rows + width - cols;
        let mut heights = [likely].into_iter().chain(rows..=rows + MOST_PADDING);
        let height = heights.find(|height| block.len() % height == 0).unwrap_or(likely);
        let offsets = |padding: usize| if padding == 1 { vec![1, 0] } else { vec![padding / 2] };
        for table in block.chunks_exact(height) {
            let corners =
                offsets(height - rows).into_iter().cartesian_product(offsets(width - cols));
            let crop = |(top, left): (usize, usize)| {
                Grid::from_fn(rows, cols, |cell| table[top + cell.row][left + cell.col])
            };
            self.push(corners.map(crop).collect(), width);
        }
    }
}

fn boards<'a>(lines: impl Iterator<Item = &'a str>, size: (usize, usize)) -> Prints {
    let (mut prints, mut block, mut style) = (Prints::default(), Vec::new(), None);
    for line in lines.chain([""]) {
        let rows = rows_in(line, size);
        let new_style =
            rows.first().map(|row| (row.len(), rows.len(), line.contains('['), is_unspaced(line)));
        let is_enough = block.len() * size.1 >= MOST_CELLS || block.len() >= MOST_PRINTS * size.0;
        if mem::replace(&mut style, new_style) != new_style || rows.len() > 1 || is_enough {
            prints.push_block(&mem::take(&mut block), size);
        }
        if prints.is_full() {
            break;
        }
        block.extend(rows);
    }
    prints
}

/// One row, a whole table, or nothing.
fn rows_in(line: &str, (rows, cols): (usize, usize)) -> Vec<Vec<Word>> {
    let is_wide_enough = |width: usize| (cols..=cols + MOST_PADDING).contains(&width);
    let line = without_label(line);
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

fn lists(output: &str, shape: Shape, length: usize) -> Prints {
    let mut prints = Prints::default();
    for line in output.lines().map(without_label).filter(|line| line.matches('[').count() < 2) {
        let Some(row) = words(line).filter(|row| !row.is_empty() || line.contains('[')) else {
            continue;
        };
        let offsets: &[usize] = match (shape, row.len().checked_sub(length)) {
            (Shape::Line(_), _) => &[0, 1],
            (_, Some(0)) => &[0],
            (_, Some(1..=MOST_PADDING)) => &[1, 0],
            _ => continue,
        };
        let word = |place: usize| row.get(place).copied().unwrap_or(Word::Number(0));
        let crop = |&offset: &usize| Grid::from_fn(1, length, |cell| word(offset + cell.col));
        prints.push(offsets.iter().map(crop).collect(), row.len());
        if prints.is_full() {
            break;
        }
    }
    prints
}

/// Drops `food:`, `row 2 =` or `deque(`.
fn without_label(line: &str) -> &str {
    let line = line.rsplit([':', '=']).next().unwrap_or(line);
    let is_name = |before: &str| words(before).is_none();
    match line.find('[') {
        Some(start) if is_name(&line[..start]) => &line[start..],
        _ => line,
    }
}

fn innermost_brackets(line: &str) -> impl Iterator<Item = &str> {
    line.split('[').skip(1).filter_map(|piece| Some(piece.split_once(']')?.0))
}

fn words(text: &str) -> Option<Vec<Word>> {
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

fn is_unspaced(line: &str) -> bool {
    !line.trim().contains([' ', '\t', ','])
}

/// A row with no spaces, such as `0110` or `.##.`. A rule or a word is not one.
fn letters(line: &str) -> Option<Vec<Word>> {
    let line = line.trim();
    let is_rule = line.chars().all(|c| "-_*~+".contains(c));
    let is_word = line.contains(|c: char| c.is_ascii_lowercase() && !"ox".contains(c));
    if !is_unspaced(line) || is_rule || is_word || line.chars().count() < 3 {
        return None;
    }
    line.chars().map(|c| word(c.encode_utf8(&mut [0; 4]))).collect()
}
