//! Each module for any problem, beside the loop that one would write by hand.
#![allow(clippy::incompatible_msrv, reason = "it is never pasted")]

use criterion::Criterion;
use gridjudge_shared::grid::Grid;
use gridjudge_shared::point::{SIDES, TOP_LEFT};
use gridjudge_shared::reader::Reader;
use gridjudge_shared::union_find::UnionFind;
use gridjudge_shared::{bfs, board, turn};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::VecDeque;
use std::hint::black_box;
use std::time::Duration;

const SIDE: usize = 1000;
const MEMBERS: usize = 100_000;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let mut compare = |name: &str, library: &dyn Fn() -> usize, by_hand: &dyn Fn() -> usize| {
        assert_eq!(library(), by_hand(), "{name}");
        let mut group = criterion.benchmark_group(format!("shared/{name}"));
        group.bench_function("library", |bencher| bencher.iter(library));
        group.bench_function("by hand", |bencher| bencher.iter(by_hand));
    };
    let mut rng = Pcg64::seed_from_u64(1);
    let grid = Grid::from_fn(SIDE, SIDE, |at| u8::from(at.row == 0 || rng.random_bool(0.8)));
    let table = (0..SIDE).map(|row| grid.row(row).to_vec()).collect_vec();
    let (spaced, unspaced) = (grid.to_string(), grid.to_string().replace(' ', ""));
    let joins: Vec<[usize; 2]> =
        (0..2 * MEMBERS).map(|_| [(); 2].map(|()| rng.random_range(0..MEMBERS))).collect();
    let reader = |text: &String| Reader::new(text.clone());

    compare(
        "numbers",
        &|| black_box(board::numbers::<i32>(&mut reader(&spaced), SIDE, SIDE)).rows(),
        &|| read_rows(&spaced, |row| row.split(' ').map(|it| it.parse::<i32>().unwrap()).collect()),
    );
    compare(
        "chars",
        &|| black_box(board::chars(&mut reader(&unspaced), SIDE, SIDE)).rows(),
        &|| read_rows(&unspaced, |row| row.chars().collect()),
    );
    compare(
        "digits",
        &|| black_box(board::digits(&mut reader(&unspaced), SIDE, SIDE)).rows(),
        &|| read_rows(&unspaced, |row| row.bytes().map(|digit| digit - b'0').collect()),
    );
    compare("index", &|| sum_of_cells(|row, col| grid[(row, col)]), &|| {
        sum_of_cells(|row, col| table[row][col])
    });
    compare("clockwise", &|| black_box(turn::clockwise(&grid))[TOP_LEFT].into(), &|| {
        let column = |col: usize| table.iter().rev().map(|row| row[col]).collect_vec();
        black_box((0..SIDE).map(column).collect_vec())[0][0].into()
    });
    let farthest = || {
        let distances = bfs::distances(&grid, [TOP_LEFT], &SIDES, |_, to| grid[to] == 1);
        *distances.cells().iter().flatten().max().unwrap() as usize
    };
    compare("distances", &farthest, &|| farthest_by_hand(&table));
    let merges = || {
        let mut groups = UnionFind::new(MEMBERS);
        joins.iter().filter(|&&[one, other]| groups.join(one, other)).count()
    };
    compare("union_find", &merges, &|| merges_by_hand(&joins));
    criterion.final_summary();
}

fn read_rows<T>(text: &str, cells: impl Fn(&str) -> Vec<T>) -> usize {
    // A `Reader` is given a copy too.
    black_box(black_box(text.to_string()).lines().map(cells).collect_vec()).len()
}

fn sum_of_cells(cell: impl Fn(usize, usize) -> u8) -> usize {
    let (side, mut sum) = (black_box(SIDE), 0);
    for row in 0..side {
        for col in 0..side {
            sum += usize::from(cell(row, col));
        }
    }
    sum
}

fn farthest_by_hand(table: &[Vec<u8>]) -> usize {
    let mut distances = vec![vec![-1; SIDE]; SIDE];
    distances[0][0] = 0;
    let mut queue = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((row, col)) = queue.pop_front() {
        let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (down, across) in [(above, col), (row + 1, col), (row, left), (row, col + 1)] {
            let is_open = down < SIDE && across < SIDE && table[down][across] == 1;
            if is_open && distances[down][across] < 0 {
                distances[down][across] = distances[row][col] + 1;
                queue.push_back((down, across));
            }
        }
    }
    *distances.iter().flatten().max().unwrap() as usize
}

fn merges_by_hand(joins: &[[usize; 2]]) -> usize {
    fn root(parents: &mut [usize], member: usize) -> usize {
        if parents[member] != member {
            parents[member] = root(parents, parents[member]);
        }
        parents[member]
    }
    let (mut parents, mut merges) = ((0..MEMBERS).collect_vec(), 0);
    for join in joins {
        let [one, other] = join.map(|member| root(&mut parents, member));
        parents[one.max(other)] = one.min(other);
        merges += usize::from(one != other);
    }
    merges
}
