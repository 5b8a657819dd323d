//! Shrinks an input whose format we don't know. Most guesses are illegal, and the validator says so.

use itertools::{Itertools, iproduct};
use kit::shrink::{Tester, Trial};
use std::ops::Range;

/// A long stretch is cut coarsely until it is short.
const MOST_PIECES: usize = 32;
/// A line that holds a count has few other words.
const LONGEST_HEADER: usize = 6;
/// One test of several has at most so many runs of like lines.
const MOST_BLOCKS_A_TEST: usize = 5;

type Rows = Vec<Vec<String>>;
/// A row, and a word of it.
type Place = (usize, usize);
type Guess = Box<dyn Fn(&mut Rows)>;

pub fn shrink(text: &str, tester: Tester) {
    let mut best: Rows =
        text.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect();
    let (mut text, mut has_helped) = (text.to_string(), true);
    while std::mem::take(&mut has_helped) {
        for kind in [tests, lines, columns, labels, values] {
            let (mut guesses, mut next) = (kind(&best), 0);
            while let Some(guess) = guesses.get(next) {
                let mut rows = best.clone();
                guess(&mut rows);
                let new = rows.iter().map(|row| row.join(" ") + "\n").join("");
                // In this order there is no endless way down.
                match ((new.len(), &new) < (text.len(), &text)).then(|| tester(&new)) {
                    Some(Trial::Stop) => return,
                    Some(Trial::Keep) => {
                        let was_cut = new.len() < text.len() * 3 / 4;
                        (guesses, has_helped) = (kind(&rows), true);
                        (best, text, next) = (rows, new, if was_cut { 0 } else { next });
                    }
                    Some(Trial::Discard) | None => next += 1,
                }
            }
        }
    }
}

/// Halves, then quarters, and so on, each from the end.
fn pieces(whole: Range<usize>) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = std::iter::successors(Some(whole.len()), |size| (*size > 1).then(|| size / 2));
    sizes.filter(|&size| size > 0).flat_map(move |size| {
        let (first, ends) = (whole.start, (whole.start + 1..=whole.end).rev().step_by(size));
        let pieces = ends.map(move |end| end.saturating_sub(size).max(first)..end);
        pieces.take(if whole.len() / size > MOST_PIECES { 2 } else { usize::MAX })
    })
}

/// A row of one word is a row of letters.
fn width(row: &[String]) -> usize {
    if let [word] = row { word.chars().count() } else { row.len() }
}

/// The runs of like rows, and each again without its first, which may be a header.
fn blocks(rows: &Rows) -> Vec<Range<usize>> {
    let runs = (0..rows.len()).chunk_by(|&row| rows[row].len());
    let runs = runs.into_iter().filter_map(|(_, run)| run.minmax().into_option());
    let both =
        runs.flat_map(|(first, last)| [first..last + 1, first + 1..last + 1, first + 2..last + 1]);
    both.filter(|block| !block.is_empty()).take(3 * MOST_PIECES).collect()
}

fn number(rows: &Rows, (row, word): Place) -> Option<usize> {
    rows[row][word].parse().ok()
}

/// The numbers that may count what begins at the row `first`: those just above it, and at the top.
fn counts(rows: &Rows, first: usize) -> Vec<Place> {
    let headers = [first.wrapping_sub(1), first.wrapping_sub(2), 0, 1].into_iter().unique();
    let headers = headers.filter(|&row| row < first && rows[row].len() <= LONGEST_HEADER);
    let places = headers.flat_map(|row| (0..rows[row].len()).map(move |word| (row, word)));
    places.filter(|&place| number(rows, place).is_some()).collect()
}

fn lower(rows: &mut Rows, count: Option<Place>, by: usize) {
    if let Some((place, value)) = count.and_then(|it| Some((it, number(rows, it)?))) {
        rows[place.0][place.1] = value.saturating_sub(by).to_string();
    }
}

fn narrow(rows: &mut [Vec<String>], cut: &Range<usize>) {
    let is_kept = |column: &usize| !cut.contains(column);
    for row in rows {
        match &mut row[..] {
            [word] => {
                *word = (0..).zip(word.chars()).filter(|it| is_kept(&it.0)).map(|it| it.1).collect()
            }
            _ => {
                *row = (0..).zip(row.drain(..)).filter(|it| is_kept(&it.0)).map(|it| it.1).collect()
            }
        }
    }
}

/// Keeps one test of several: with a 1 above it, or with the line that ends them all below.
fn tests(rows: &Rows) -> Vec<Guess> {
    let changes = (1..rows.len()).filter(|&row| rows[row].len() != rows[row - 1].len());
    let edges =
        [0, 1].into_iter().chain(changes).chain([rows.len()]).dedup().take(20 * MOST_PIECES);
    let (edges, mut guesses) = (edges.collect_vec(), Vec::<Guess>::new());
    for (index, &start) in edges.iter().enumerate() {
        // Where a header looks like its rows, one of its numbers says where they end.
        let counted =
            counts(rows, (start + 1).min(rows.len())).into_iter().filter(|it| it.0 == start);
        let counted = counted.filter_map(|it| number(rows, it)?.checked_add(start + 1));
        let ends = edges[index + 1..].iter().copied().take(MOST_BLOCKS_A_TEST).chain(counted);
        for end in ends.unique().filter(|&end| start < end && end <= rows.len()) {
            guesses.push(Box::new(move |rows| {
                *rows = [&[vec!["1".into()]], &rows[start..end]].concat()
            }));
            guesses.push(Box::new(move |rows| {
                *rows = [&rows[start..end], &rows[rows.len() - 1..]].concat()
            }));
            guesses.push(Box::new(move |rows| {
                lower(rows, rows[0].first().map(|_| (0, 0)), 1);
                rows.drain(start..end);
            }));
        }
    }
    guesses
}

/// Drops rows and lowers their count. A square loses columns too, and a tree its labels.
fn lines(rows: &Rows) -> Vec<Guess> {
    let mut guesses = Vec::<Guess>::new();
    for block in blocks(rows) {
        // A count may be of more than this block, and a tree has one edge fewer than it says.
        let is_near = |&it: &Place| {
            number(rows, it).is_some_and(|it| it <= block.len() + 1 && 3 * it >= block.len())
        };
        let (near, far): (Vec<_>, Vec<_>) =
            counts(rows, block.start).into_iter().partition(is_near);
        let counts = if near.is_empty() { far } else { near }.into_iter().map(Some).chain([None]);
        let side = width(&rows[block.start]);
        for (cut, count) in iproduct!(pieces(block.clone()), counts.collect_vec()) {
            let (first, size, left) =
                (cut.start - block.start, cut.len(), block.start..block.end - cut.len());
            let drop = move |rows: &mut Rows| {
                lower(rows, count, size);
                rows.drain(cut.clone());
            };
            let said = count.and_then(|it| number(rows, it));
            for column in [first, side.saturating_sub(size), 0]
                .into_iter()
                .unique()
                .filter(|_| said == Some(side))
            {
                let (drop, left) = (drop.clone(), left.clone());
                guesses.push(Box::new(move |rows| {
                    drop(rows);
                    narrow(&mut rows[left.clone()], &(column..column + size));
                }));
            }
            guesses.push(Box::new(drop.clone()));
            if said == Some(block.len() + 1) {
                guesses.push(Box::new(move |rows| {
                    drop(rows);
                    relabel(&mut rows[left.clone()]);
                }));
            }
        }
    }
    guesses
}

/// Drops columns, and lowers their count.
fn columns(rows: &Rows) -> Vec<Guess> {
    let mut guesses = Vec::<Guess>::new();
    for block in blocks(rows) {
        let side = width(&rows[block.start]);
        let counts =
            counts(rows, block.start).into_iter().filter(|&it| number(rows, it) == Some(side));
        for (cut, count) in iproduct!(pieces(0..side), counts.map(Some).chain([None]).collect_vec())
        {
            let block = block.clone();
            guesses.push(Box::new(move |rows| {
                lower(rows, count, cut.len());
                narrow(&mut rows[block.clone()], &cut);
            }));
        }
    }
    guesses
}

/// Numbers the ends of these edges from 1, in their order, and gives how many there are.
fn relabel(edges: &mut [Vec<String>]) -> usize {
    let ends = edges.iter().flat_map(|row| row.iter().take(2));
    let used: Vec<usize> = ends.filter_map(|end| end.parse().ok()).sorted().dedup().collect();
    for end in edges.iter_mut().flat_map(|row| row.iter_mut().take(2)) {
        if let Some(rank) = end.parse().ok().and_then(|end| used.binary_search(&end).ok()) {
            *end = (rank + used[0].min(1)).to_string();
        }
    }
    used.len()
}

/// Drops the vertices that no edge has.
fn labels(rows: &Rows) -> Vec<Guess> {
    let guess = |(block, (row, word)): (Range<usize>, Place)| -> Guess {
        Box::new(move |rows| rows[row][word] = relabel(&mut rows[block.clone()]).to_string())
    };
    let with_counts = |block: Range<usize>| iproduct!([block.clone()], counts(rows, block.start));
    blocks(rows).into_iter().flat_map(with_counts).map(guess).collect()
}

/// A large number goes to the next that has two digits and zeros, since steps of 1 would never end.
fn a_step_nearer_zero(number: i64) -> i64 {
    let nearer = number - number.signum();
    let digits = nearer.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
    nearer - nearer % 10_i64.pow(digits.saturating_sub(2))
}

/// Lowers numbers, many at once and then each.
fn values(rows: &Rows) -> Vec<Guess> {
    const LOWERINGS: [fn(i64) -> i64; 4] = [|_| 0, |_| 1, |it| it / 2, a_step_nearer_zero];
    let places = (0..rows.len()).flat_map(|row| (0..rows[row].len()).map(move |word| (row, word)));
    let places: std::rc::Rc<[Place]> = places
        .filter(|&(row, word)| rows[row][word].parse::<i64>().is_ok_and(|it| it != 0))
        .collect();
    let singles = (0..places.len().min(8 * MOST_PIECES)).map(|it| it..it + 1);
    let guess = |(some, lowering): (Range<usize>, fn(i64) -> i64)| -> Guess {
        let places = places.clone();
        Box::new(move |rows| {
            for &(row, word) in &places[some.clone()] {
                rows[row][word] = rows[row][word].parse().map_or(0, lowering).to_string();
            }
        })
    };
    let many = iproduct!(
        pieces(0..places.len()).filter(|it| it.len() > 1),
        LOWERINGS[..2].iter().copied()
    );
    many.chain(iproduct!(singles, LOWERINGS)).map(guess).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `fails` gives `None` for an illegal input.
    fn shrunk(text: &str, fails: fn(&[Vec<i64>]) -> Option<bool>) -> String {
        let mut best = text.to_string();
        shrink(text, &mut |new| {
            let row = |line: &str| line.split(' ').map(|it| it.parse().ok()).collect();
            match new.lines().map(row).collect::<Option<Vec<_>>>().and_then(|it| fails(&it)) {
                Some(true) => best = new.into(),
                _ => return Trial::Discard,
            }
            Trial::Keep
        });
        best
    }

    #[test]
    fn an_overflow_shrinks_to_a_few_numbers_in_long_steps() {
        let fails: fn(&[Vec<i64>]) -> _ = |rows| {
            let is_legal = rows.first()?.len() == 1 && is_grid(&rows[1..], 1, rows[0][0]);
            is_legal.then(|| rows[1].iter().sum::<i64>() > i32::MAX.into())
        };
        let small = shrunk("5\n728992240 994088819 7 670487187 959444983\n", fails);
        // One step less in any of the three would end the overflow.
        assert_eq!(small, "3\n520000000 670000000 959444983\n");
        let steps = [0, 1, 100, 101, -728_992_240, i64::MIN].map(a_step_nearer_zero);
        assert_eq!(steps, [0, 0, 99, 100, -720_000_000, -9_200_000_000_000_000_000]);
    }

    fn is_grid(rows: &[Vec<i64>], height: i64, width: i64) -> bool {
        rows.len() as i64 == height && rows.iter().all(|row| row.len() as i64 == width)
    }

    #[test]
    fn a_grid_and_a_square_shrink_to_the_cell_that_matters() {
        let grid = "3 4\n1 2 3 4\n5 6 70 8\n9 1 2 3\n";
        let fails: fn(&[Vec<i64>]) -> _ = |rows| {
            let (&[height, width], cells) = (&rows.first()?[..], &rows[1..]) else { return None };
            is_grid(cells, height, width).then(|| cells.concat().iter().any(|&it| it >= 50))
        };
        assert_eq!(shrunk(grid, fails), "1 1\n50\n");
        let square = "4\n1 2 3 4\n5 6 7 8\n99 1 2 3\n4 5 6 7\n";
        let fails: fn(&[Vec<i64>]) -> _ = |rows| {
            let (&[side @ 2..=4], cells) = (&rows.first()?[..], &rows[1..]) else { return None };
            is_grid(cells, side, side).then(|| cells.concat().contains(&99))
        };
        assert_eq!(shrunk(square, fails).split_whitespace().sorted().join(" "), "0 0 0 2 99");
    }

    #[test]
    fn a_graph_loses_its_edges_and_then_its_vertices() {
        let fails: fn(&[Vec<i64>]) -> _ = |rows| {
            let (&[vertices, count], edges) = (&rows.first()?[..], &rows[1..]) else { return None };
            let is_legal = is_grid(edges, count, 2)
                && edges.concat().iter().all(|it| (1..=vertices).contains(it));
            is_legal.then(|| {
                edges.iter().any(|it| it[0] < it[1] && edges.contains(&vec![it[1], it[0]]))
            })
        };
        assert_eq!(shrunk("90 5\n3 4\n71 88\n5 6\n88 71\n9 2\n", fails), "2 2\n1 2\n2 1\n");
    }

    #[test]
    fn one_test_of_several_is_kept() {
        let fails: fn(&[Vec<i64>]) -> _ = |rows| {
            let (&[count], tests) = (&rows.first()?[..], &rows[1..]) else { return None };
            let is_legal = tests.len() as i64 == 2 * count
                && tests.chunks(2).all(|it| it[0] == [it[1].len() as i64]);
            is_legal.then(|| tests.chunks(2).any(|it| it[1].contains(&-7)))
        };
        assert_eq!(shrunk("3\n2\n5 6\n3\n1 -7 2\n2\n8 9\n", fails), "1\n1\n-7\n");
    }

    #[test]
    fn letters_are_cut_and_no_text_makes_it_panic() {
        for text in [
            "",
            "\n",
            "\n\n1\n",
            "99999999999999999999 18446744073709551615\n1\n",
            "2 2\n가나\n다\n",
        ] {
            shrink(text, &mut |_| Trial::Keep);
            shrink(text, &mut |_| Trial::Discard);
        }
        let mut tried = Vec::new();
        shrink("2 3\n#.#\n..#\n", &mut |new| {
            tried.push(new.to_string());
            Trial::Discard
        });
        assert!(tried.contains(&"2 2\n#.\n..\n".into()) && tried.contains(&"1 3\n#.#\n".into()));
    }
}
