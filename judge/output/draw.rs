//! Lays a frame out as aligned, coloured text.

use crate::terminal::{BOLD, NOTE};
use anstyle::{AnsiColor, RgbColor, Style};
use itertools::Itertools;
use shared::film::{Cell, Colour, Frame, LARGEST_SIDE};
use shared::grid::Grid;

pub fn frame(number: usize, total: usize, frame: &Frame) -> String {
    let mut text = format!("\n{BOLD}[{number}/{total}] {}{BOLD:#}\n", frame.caption);
    for panel in &frame.panels {
        let Some(cells) = &panel.cells else {
            return text
                + &format!(
                    "  {NOTE}(too large to draw: over {LARGEST_SIDE} rows or columns){NOTE:#}\n"
                );
        };
        if !panel.title.is_empty() {
            text += &format!("{}:\n", panel.title);
        }
        text += &table(cells);
    }
    text
}

/// The same text as an SVG picture.
pub fn picture(text: &str) -> String {
    let mut palette = anstyle_svg::WIN10_CONSOLE;
    // Its own magenta is too dark to read on black.
    palette.0[AnsiColor::BrightMagenta as usize] = RgbColor(0xff, 0x79, 0xff);
    anstyle_svg::Term::new().palette(palette).render_svg(text)
}

fn table(cells: &Grid<Cell>) -> String {
    let widths = column_widths(cells);
    let mut text = String::new();
    for row in (0..cells.rows()).map(|row| cells.row(row)) {
        let height = row.iter().map(|cell| cell.text.lines().count()).max().unwrap_or(1);
        for line in 0..height {
            let line =
                row.iter().zip(&widths).map(|(cell, &width)| piece(cell, line, width)).join(" ");
            text += &format!("  {}\n", line.trim_end());
        }
    }
    text
}

/// Short cells all get one width, so that a board keeps its shape. A long one widens only its column.
fn column_widths(cells: &Grid<Cell>) -> Vec<usize> {
    const SHORT: usize = 4;
    let widths = cells.map(|cell| cell.text.lines().map(str::len).max().unwrap_or(0)).transposed();
    let common = widths.cells().iter().copied().filter(|&width| width <= SHORT).max().unwrap_or(0);
    (0..widths.rows()).map(|col| widths.row(col).iter().copied().fold(common, usize::max)).collect()
}

/// One line of a cell, right-aligned, then a place for its mark.
fn piece(cell: &Cell, line: usize, width: usize) -> String {
    let Some(text) = cell.text.lines().nth(line) else { return " ".repeat(width + 1) };
    let (style, padding) = (style(cell.colour), " ".repeat(width - text.len()));
    match cell.mark {
        mark if mark != ' ' && line == 0 => format!("{padding}{style}{text}{mark}{style:#}"),
        _ => format!("{padding}{style}{text}{style:#} "),
    }
}

fn style(colour: Colour) -> Style {
    match colour {
        Colour::Plain => Style::new(),
        Colour::Grey => AnsiColor::BrightBlack.on_default(),
        Colour::Red => AnsiColor::BrightRed.on_default(),
        Colour::Green => AnsiColor::Green.on_default(),
        Colour::Yellow => AnsiColor::Yellow.on_default(),
        Colour::Cyan => AnsiColor::Cyan.on_default(),
        Colour::Magenta => AnsiColor::BrightMagenta.on_default(),
    }
}
