//! A program's table beside the right one.

use super::found::Difference;
use crate::output::draw;
use itertools::Itertools;
use kit::film::{Colour, Frame};
use kit::text::Text;
use kit::tr;
use kit::view::{Shape, UNREACHED, Wanted, Word};
use shared::point::Point;

/// Of a larger table, only this many rows and columns around the first difference are drawn.
const WINDOW: usize = 10;

/// As the program's own print would show it.
pub fn spelled(word: Word, is_python: bool) -> String {
    match word {
        Word::Number(number) => number.to_string(),
        Word::Flag(flag) if is_python => if flag { "True" } else { "False" }.into(),
        Word::Flag(flag) => flag.to_string(),
        Word::Symbol(symbol) => symbol.escape_debug().to_string(),
        Word::Name(name) => name.into(),
    }
}

pub fn side_by_side(difference: &Difference, is_python: bool) -> String {
    let Difference { step, shown, theirs, ours, cells, .. } = difference;
    let corner =
        |first: usize, all: usize| first.saturating_sub(WINDOW / 2).min(all.saturating_sub(WINDOW));
    let (top, left) = (corner(cells[0].row, shown.rows()), corner(cells[0].col, shown.cols()));
    let (rows, cols) = (shown.rows().min(WINDOW), shown.cols().min(WINDOW));
    let add = |frame: Frame, title: Text, text: &dyn Fn(Point) -> String| {
        frame.table(title.get(), (rows, cols), |place| {
            let cell = Point { row: top + place.row, col: left + place.col };
            if cells.contains(&cell) {
                Colour::Red.cell(text(cell)).marked('*')
            } else {
                Colour::Plain.cell(text(cell))
            }
        })
    };
    let title = match difference.is_summed_up {
        true => Text::new("yours, one number a cell", "내 배열(칸마다 요약)"),
        false => Text::new("yours", "내 배열"),
    };
    let mut frame = add(Frame::new(""), title, &|cell| spelled(shown[cell], is_python));
    let mut title = Text::new("right", "정답");
    // Programs number their groups as they like, so only what we read from them can be set beside ours.
    if let Shape::List(_) = step.view.shape {
        frame = add(frame, step.view.name, &|cell| theirs[cell].to_string());
    }
    for (_, wanted) in ours {
        frame = add(frame, title, &|cell| match wanted[cell] {
            Wanted::Any => "?".into(),
            Wanted::Is(UNREACHED) => "-".into(),
            Wanted::Is(value) | Wanted::IfStored(value) => value.to_string(),
        });
        title = Text::new("or", "또는");
    }
    let window = shown
        .points()
        .filter(|it| (top..top + rows).contains(&it.row) && (left..left + cols).contains(&it.col));
    let held = window.map(|cell| ours[0].1[cell]).collect_vec();
    let (row, col, last_row, last_col) = (top + 1, left + 1, top + rows, left + cols);
    let notes = [
        (rows * cols < shown.cells().len()).then(|| match shown.rows() {
            1 => tr!("places {col} to {last_col}", "{col}~{last_col}번째만"),
            _ => tr!(
                "rows {row} to {last_row}, columns {col} to {last_col}",
                "{row}~{last_row}행, {col}~{last_col}열만"
            ),
        }),
        held.contains(&Wanted::Any).then(|| tr!("? is not compared", "?는 비교하지 않은 칸")),
        held.contains(&Wanted::Is(UNREACHED)).then(|| tr!("- is not reached", "-는 갈 수 없는 칸")),
    ];
    let notes = notes.into_iter().flatten().join("; ");
    let panels = draw::panels(&frame.panels);
    if notes.is_empty() { panels.trim_end().into() } else { format!("{panels}  ({notes})") }
}
