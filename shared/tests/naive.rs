//! The modules for any problem, against naive code on many tiny cases.

use gridjudge_shared::grid::Grid;
use gridjudge_shared::point::{AROUND, DOWN, Offset, Point, RIGHT, SIDES};
use gridjudge_shared::reader::Reader;
use gridjudge_shared::union_find::UnionFind;
use gridjudge_shared::{bfs, board, turn};
use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

type Table = Vec<Vec<u8>>;

fn tables() -> impl Iterator<Item = Table> {
    (0..500).map(|seed| {
        let mut rng = Pcg64::seed_from_u64(seed);
        let (rows, cols) = (rng.random_range(1..=5), rng.random_range(1..=5));
        (0..rows).map(|_| (0..cols).map(|_| rng.random_range(0..10)).collect()).collect()
    })
}

fn grid(table: &Table) -> Grid<u8> {
    Grid::from_fn(table.len(), table[0].len(), |at| table[at.row][at.col])
}

#[test]
fn a_board_is_read_however_it_is_spaced() {
    for (table, gap, line_end) in iproduct!(tables(), ["", " "], ["\n", " \r\n"]) {
        let (rows, cols, expected) = (table.len(), table[0].len(), grid(&table));
        let text = table.iter().map(|row| row.iter().join(gap) + line_end).join("");
        let mut input = Reader::new(text.repeat(3));
        assert_eq!(board::digits(&mut input, rows, cols), expected, "{text}");
        let symbols = expected.map(|digit| char::from(b'0' + digit));
        assert_eq!(board::chars(&mut input, rows, cols), symbols, "{text}");
        if !gap.is_empty() {
            assert_eq!(board::numbers::<u8>(&mut input, rows, cols), expected, "{text}");
            assert!(input.at_end());
        }
    }
}

#[test]
#[should_panic(expected = "row 1 does not end after 2 cells")]
fn swapped_sizes_are_refused() {
    board::chars(&mut Reader::new("#.#\n...\n".to_string()), 3, 2);
}

#[test]
#[should_panic(expected = "expected a digit, found '-'")]
fn a_sign_is_no_digit() {
    board::digits(&mut Reader::new("0 -1".to_string()), 1, 3);
}

#[test]
fn a_pair_is_the_row_and_then_the_column() {
    for table in tables() {
        let (expected, mut written) = (grid(&table), grid(&table).map(|_| 0));
        for (row, col) in iproduct!(0..table.len(), 0..table[0].len()) {
            assert_eq!(expected[(row, col)], table[row][col], "{table:?}");
            written[(row, col)] = table[row][col];
        }
        assert_eq!(written, expected);
    }
}

#[test]
#[should_panic(expected = "(0, 2) is outside the grid")]
fn a_pair_does_not_wrap_to_the_next_row() {
    Grid::filled(2, 2, 0)[(0, 2)] = 1;
}

#[test]
fn turns_move_whole_rows_and_columns() {
    let columns = |table: &Table| -> Table {
        (0..table[0].len()).map(|col| table.iter().map(|row| row[col]).collect()).collect()
    };
    let upside_down = |table: &Table| -> Table { table.iter().rev().cloned().collect() };
    for table in tables() {
        let before = grid(&table);
        assert_eq!(turn::transposed(&before), grid(&columns(&table)));
        assert_eq!(turn::clockwise(&before), grid(&columns(&upside_down(&table))));
        assert_eq!(turn::counterclockwise(&before), grid(&upside_down(&columns(&table))));
        assert_eq!(turn::mirrored(&before), grid(&columns(&upside_down(&columns(&table)))));
    }
}

#[test]
fn distances_are_those_of_relaxing_every_pair_of_cells() {
    let all_moves: [&[Offset]; 4] = [&SIDES, &AROUND, &[DOWN, RIGHT], &[(2, 1), (-1, -2)]];
    for (table, moves) in iproduct!(tables(), all_moves) {
        let heights = grid(&table);
        let can_climb = |from: Point, to: Point| heights[to] <= heights[from] + 4;
        let mut expected = heights.map(|&height| (height == 0).then_some(0));
        let cells = heights.points().collect_vec();
        for (_, from, to) in iproduct!(&cells, cells.clone(), cells.clone()) {
            let step = (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
            if moves.contains(&step) && can_climb(from, to) {
                let through = expected[from].map(|distance| distance + 1);
                expected[to] = expected[to].into_iter().chain(through).min();
            }
        }
        let starts = heights.points().filter(|&cell| heights[cell] == 0);
        let found = bfs::distances(&heights, starts, moves, can_climb);
        assert_eq!(found, expected, "{moves:?} on\n{heights}");
    }
}

#[test]
fn groups_are_those_of_relabelling() {
    for joins in tables().map(|table| table.concat()) {
        let (mut groups, mut labels) = (UnionFind::new(10), (0..10).collect_vec());
        for (one, other) in joins.iter().map(|&member| usize::from(member)).tuples() {
            let (old, new) = (labels[one], labels[other]);
            assert_eq!(groups.join(one, other), old != new, "{joins:?}");
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            let size = labels.iter().filter(|&&label| label == new).count();
            assert_eq!(groups.size(one), size, "{joins:?}");
        }
        for (one, other) in iproduct!(0..10, 0..10) {
            let are_together = groups.root(one) == groups.root(other);
            assert_eq!(are_together, labels[one] == labels[other], "{joins:?}");
        }
    }
}
