//! Finds the tables and the lists in what a program prints.

use super::ours::Ours;
use super::reading::{Item, MOST_PADDING, Reading};
use super::run::{Place, Showing, Shown};
use indexmap::IndexMap;
use itertools::Itertools;
use kit::view::{Shape, Word};
use std::mem;

/// A flood is read no further than this many words.
const MOST_WORDS: usize = 3 << 20;
/// No table is nested deeper than layers of rows of cells that hold pairs.
const DEEPEST: usize = 5;

struct Print {
    /// The letters before it. Prints with one label come from one statement.
    label: String,
    item: Item,
}

struct Line {
    label: String,
    items: Vec<Item>,
    /// Rows of one table are alike in this: their width, their depth, and how they are spaced.
    style: (usize, usize, [bool; 2]),
}

/// `streams` are standard output, less the answers, and standard error.
pub fn read(ours: Ours, streams: [&str; 2], mut is_whole: bool) -> Showing {
    let (mut shown, mut places, models) = (Vec::new(), IndexMap::<_, Vec<_>>::new(), ours.models());
    let board = models.iter().any(|model| model.view.shape == Shape::Board).then(|| ours.size());
    for (stream, output) in streams.into_iter().enumerate() {
        let (prints, is_all) = prints(output, board);
        is_whole &= is_all;
        let read = prints.into_iter().map(|it| (Reading::all(&it.item, &models, true), it));
        for (number, (tables, Print { label, item })) in
            (1..).zip(read.filter(|(tables, _)| !tables.is_empty()))
        {
            for label in [None, Some(label.clone())] {
                places.entry(Place::Prints { stream, label }).or_default().push(shown.len());
            }
            shown.push(Shown {
                number,
                label,
                has_lists_in_cells: item.has_lists_in_cells(),
                tables,
            });
        }
    }
    Showing { ours, shown, places, is_whole, has_passed: false }.with_only_the_ends_of_a_search()
}

/// The prints, and whether that is all of them. `board` is its rows and columns, if there is one.
fn prints(output: &str, board: Option<(usize, usize)>) -> (Vec<Print>, bool) {
    let output = console::strip_ansi_codes(output);
    let (mut found, mut block, mut label, mut words) =
        (Vec::new(), Vec::<Line>::new(), String::new(), 0);
    let mut lines = output.lines().map(line);
    for line in lines.by_ref() {
        // Some leave a blank line after every row.
        if line.label.is_empty()
            && line.items.is_empty()
            && !line.style.2[0]
            && board.is_some_and(|(rows, _)| block.len() < rows)
        {
            continue;
        }
        // Rows have no label, or each its own number. One label on every line means a list on each.
        let is_next_row = |last: &Line| {
            last.style == line.style
                && (line.label.is_empty()
                    || (line.label != last.label && letters(&line.label) == letters(&last.label)))
        };
        if !block.last().is_some_and(is_next_row) {
            add_block(&mut found, mem::take(&mut block), &mut label, board);
        }
        words += 1 + line.items.iter().map(Item::words).sum::<usize>();
        if !line.items.is_empty() || line.style.2[0] {
            block.push(line);
        } else if !letters(&line.label).is_empty() {
            label = letters(&line.label);
        }
        if words > MOST_WORDS {
            break;
        }
    }
    add_block(&mut found, block, &mut label, board);
    (found, lines.next().is_none())
}

/// Lines in one style are tables with nothing between them, or else each stands alone.
fn add_block(
    found: &mut Vec<Print>,
    block: Vec<Line>,
    label: &mut String,
    board: Option<(usize, usize)>,
) {
    let (rows, cols) = board.unwrap_or_default();
    let Some(width) = block.first().map(|line| line.items.len()) else { return };
    let is_wide = |width: usize| (cols..=cols + MOST_PADDING).contains(&width);
    let is_a_table = |line: &Line| {
        let widths = line.items.iter().map(|row| row.list().map(<[Item]>::len)).all_equal_value();
        line.items.len() >= rows
            && widths.is_ok_and(|width| width.is_some_and(|width| width >= cols))
    };
    let are_rows = board.is_some() && is_wide(width) && !block.iter().all(is_a_table);
    let mut heights =
        [(rows + width).saturating_sub(cols)].into_iter().chain(rows..=rows + MOST_PADDING);
    let height = heights.find(|&height| are_rows && block.len() % height == 0);
    for lines in &block.into_iter().chunks(height.unwrap_or(1)) {
        let mut lines = lines.collect_vec();
        *label += &letters(&lines[0].label);
        let items = match height {
            Some(_) => lines.into_iter().map(|line| Item::List(line.items)).collect(),
            // A lone number is a count of something, and not a list.
            None if width == 1 && !lines[0].style.2[0] => continue,
            None => mem::take(&mut lines[0].items),
        };
        found.push(Print { label: mem::take(label), item: Item::List(items) });
    }
}

fn letters(label: &str) -> String {
    label.chars().filter(|c| c.is_alphabetic()).take(40).collect()
}

/// A label, and then either words or one pair of brackets.
fn line(text: &str) -> Line {
    let (text, is_rule) =
        (text.trim(), |text: &str| text.starts_with(['=', '*', '_']) || text.starts_with("--"));
    let bracket = text.find('[');
    let start = bracket.unwrap_or_else(|| text.rfind([':', '=']).map_or(0, |sign| sign + 1));
    let (label, rest) = text.split_at(start);
    let is_unspaced = bracket.is_none()
        && !rest.trim().contains([' ', '\t', ','])
        && rest.trim().chars().count() > 2;
    let items = match bracket {
        Some(_) => nested(rest).and_then(|items| Some(items.into_iter().next()?.list()?.to_vec())),
        None if is_rule(text) && !text.contains('.') => None,
        None if is_unspaced
            && rest.contains(|c: char| c.is_ascii_lowercase() && !"ox".contains(c)) =>
        {
            None
        }
        None if is_unspaced => nested(&rest.chars().join(" ")),
        None => nested(rest),
    };
    match items {
        Some(items) => {
            let style = (
                items.len(),
                usize::from(items.iter().any(|item| item.list().is_some())),
                [bracket.is_some(), is_unspaced],
            );
            Line { label: label.into(), items, style }
        }
        None => Line { label: text.into(), items: Vec::new(), style: Default::default() },
    }
}

/// Words and lists, in any brackets. `None` if there is other text among them.
pub fn nested(text: &str) -> Option<Vec<Item>> {
    let mut open = vec![Vec::new()];
    for piece in text.split_inclusive(|c: char| c.is_whitespace() || ",;:|[](){}'\"".contains(c)) {
        let token =
            piece.trim_end_matches(|c: char| c.is_whitespace() || ",;:|[](){}'\"".contains(c));
        match piece.chars().last()? {
            // `deque(` only wraps a list, and so does the name of a class.
            '[' | '(' | '{' if open.len() > DEEPEST => return None,
            '[' | '(' | '{' => open.push(Vec::new()),
            end => {
                if !token.is_empty() {
                    match word(token) {
                        Some(word) => open.last_mut()?.push(Item::Word(word)),
                        // What follows a whole list is another value.
                        None if open.len() == 1
                            && open[0].iter().any(|item| item.list().is_some()) =>
                        {
                            break;
                        }
                        None => return None,
                    }
                }
                if "])}".contains(end) && open.len() > 1 {
                    let mut list = open.pop()?;
                    let is_a_wrapper = end == ')' && list.len() == 1 && list[0].list().is_some();
                    open.last_mut()?.push(if is_a_wrapper {
                        list.remove(0)
                    } else {
                        Item::List(list)
                    });
                }
            }
        }
    }
    open.into_iter().exactly_one().ok()
}

fn word(text: &str) -> Option<Word> {
    const NOTHING: [&str; 11] =
        ["inf", "INF", "Inf", "Infinity", "MAX", "max", "None", "null", "nan", "NaN", "undefined"];
    let (first, is) = (text.chars().next()?, |name: &str| text.eq_ignore_ascii_case(name));
    if let Some(name) = NOTHING.into_iter().find(|&name| name == text) {
        Some(Word::Name(name))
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

#[cfg(test)]
mod tests {
    use super::*;

    fn found(output: &str) -> Vec<(String, Item)> {
        prints(output, Some((2, 3))).0.into_iter().map(|print| (print.label, print.item)).collect()
    }

    fn item(text: &str) -> Item {
        nested(text).unwrap().remove(0)
    }

    #[test]
    fn every_format_gives_the_same_table() {
        for (output, label) in [
            ("=====\n1 2 3\n4 5 6\n", ""),
            ("[1, 2, 3]\n[4, 5, 6]\n\n", ""),
            ("지금 상태: [[1, 2, 3], [4, 5, 6]]\n", "지금상태"),
            ("after 1\n1\t2\t3\n4\t5\t6\n", "after"),
            ("row 0: 1 2 3\n\nrow 1: 4 5 6\n\n", "row"),
            ("--- 3 ---\n| 1 2 3 |\n| 4 5 6 |\n", ""),
            ("123\n456\n", ""),
            ("\u{1b}[31m1\u{1b}[0m 2 3\n4 5 \u{1b}[1;32m6\u{1b}[0m\n", ""),
            ("7\ndeque([1, 2, 3])\n[4, 5, 6]\n", "deque"),
        ] {
            assert!(found(output) == [(label.into(), item("[[1 2 3] [4 5 6]]"))], "{output}");
        }
    }

    #[test]
    fn labelled_lists_are_no_rows() {
        let tree = ("tree".to_string(), item("[0 0 4]"));
        assert!(found("tree [0, 0, 4]\ntree [0, 0, 4]\n") == [tree.clone(), tree]);
    }

    #[test]
    fn a_cell_may_hold_a_list() {
        let rows = "[deque([1, 1]), deque([]), deque([3])]\n[[], [], [2]]\n";
        assert!(found(rows) == [(String::new(), item("[[[1 1] [] [3]] [[] [] [2]]]"))]);
    }
}
