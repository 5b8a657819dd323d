//! How the textbook run is drawn.

use crate::solution::Cave;
use crate::textbook::{self, Step, UNREACHED};
use kit::film::Colour::*;
use kit::film::{Cell, Film, Frame};
use kit::text::Text;
use kit::tr;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{Point, SIDES, TOP_LEFT};
use std::collections::VecDeque;
use std::io::Write;
use std::iter;

pub const LEGEND: Text = Text::new(
    "7 settled total   7* just settled   7? queued   . not reached   7# on the path",
    "7 확정된 누적 비용   7* 방금 확정   7? 큐에 있음   . 닿지 않음   7# 경로",
);

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |cave| {
        film.next_case().record(|| costs(cave));
        let mut last_total = None;
        textbook::cheapest_path(cave, |Step { best, settled: cell }| {
            // A total is finished when the first dearer cell is settled.
            if let Some(total) = last_total.replace(best[cell]).filter(|&last| last < best[cell]) {
                film.record(|| settled(best, total));
            }
            if cell == best.bottom_right() {
                film.record(|| path(cave, best));
            }
        })
    })
}

fn costs(cave: &Cave) -> Frame {
    Frame::new(tr!("The cost of each cell", "각 칸의 도둑루피 크기입니다")).board(
        "",
        &cave.costs,
        |cell| Plain.cell(cave.costs[cell]),
    )
}

fn settled(best: &Grid<usize>, total: usize) -> Frame {
    Frame::new(tr!(
        "Totals up to {total} are settled",
        "누적 비용이 {total} 이하인 칸이 확정되었습니다"
    ))
    .board("", best, |cell| total_cell(best[cell], total))
}

fn path(cave: &Cave, best: &Grid<usize>) -> Frame {
    let total = best[best.bottom_right()];
    let path = trace_path(cave, best);
    let caption = tr!(
        "The goal is settled: the cheapest path costs {total}",
        "도착 칸이 확정되었습니다. 최소 비용은 {total}입니다"
    );
    Frame::new(caption)
        .board(Text::new("totals", "누적 비용").get(), best, |cell| {
            total_cell(best[cell], total)
        })
        .board(Text::new("costs", "도둑루피").get(), best, |cell| match path.contains(&cell) {
            true => Green.cell(cave.costs[cell]).marked('#'),
            false => Grey.cell(cave.costs[cell]),
        })
}

fn total_cell(best: usize, settled: usize) -> Cell {
    match best {
        UNREACHED => Grey.cell('.'),
        _ if best > settled => Cyan.cell(best).marked('?'),
        _ if best == settled => Yellow.cell(best).marked('*'),
        _ => Plain.cell(best),
    }
}

/// Follows the moves that explain the solver's totals. It is a search, not a walk back from the
/// goal, because a walk could circle for ever among cells that cost nothing.
fn trace_path(cave: &Cave, best: &Grid<usize>) -> Vec<Point> {
    let mut came_from = best.map(|_| None);
    let mut queue = VecDeque::from([TOP_LEFT]);
    while let Some(cell) = queue.pop_front() {
        for next in best.neighbours(cell, &SIDES) {
            let explains = best[cell] + usize::from(cave.costs[next]) == best[next];
            if explains && next != TOP_LEFT && came_from[next].is_none() {
                came_from[next] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    iter::successors(Some(best.bottom_right()), |&cell| came_from[cell]).collect()
}
