//! Lays a frame out as aligned, coloured text.

use super::terminal::{BOLD, NOTE};
use anstyle::{AnsiColor, RgbColor, Style};
use console::Alignment::Left;
use itertools::Itertools;
use kit::film::{Cell, Colour, Frame, LARGEST_SIDE, Panel};
use kit::reshape::Reshape;
use kit::tr;
use regex::{Captures, Regex};
use shared::grid::Grid;

/// Panels stand side by side as long as they fit in this many columns.
const SCREEN_WIDTH: usize = 80;
const INDENT: &str = "  ";
const GAP: &str = "   ";

pub fn frame(number: usize, total: usize, frame: &Frame) -> String {
    format!("\n{BOLD}[{number}/{total}] {}{BOLD:#}\n{}", frame.caption, panels(&frame.panels))
}

pub fn panels(panels: &[Panel]) -> String {
    let mut shelves: Vec<Vec<Vec<String>>> = Vec::new();
    let mut used = SCREEN_WIDTH;
    for panel in panels {
        let Some(cells) = &panel.cells else {
            let reason = tr!(
                "too large to draw: over {LARGEST_SIDE} rows or columns",
                "행이나 열이 {LARGEST_SIDE}개를 넘어서 그리지 않습니다"
            );
            return format!("{INDENT}{NOTE}({reason}){NOTE:#}\n");
        };
        let title = (!panel.title.is_empty()).then(|| format!("{}:", panel.title));
        let block = title.into_iter().chain(table(cells)).collect_vec();
        used += GAP.len() + width_of(&block);
        match shelves.last_mut() {
            Some(shelf) if used <= SCREEN_WIDTH => shelf.push(block),
            _ => {
                used = INDENT.len() + width_of(&block);
                shelves.push(vec![block]);
            }
        }
    }
    shelves.iter().map(|shelf| side_by_side(shelf)).collect()
}

fn side_by_side(blocks: &[Vec<String>]) -> String {
    let widths = blocks.iter().map(|block| width_of(block)).collect_vec();
    let line = |line: usize| {
        let mut pieces = blocks.iter().zip(&widths).map(|(block, &width)| {
            console::pad_str(block.get(line).map_or("", String::as_str), width, Left, None)
        });
        format!("{INDENT}{}\n", pieces.join(GAP).trim_end())
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

fn width_of(block: &[String]) -> usize {
    block.iter().map(|line| console::measure_text_width(line)).max().unwrap_or(0)
}

/// The same text as an SVG picture.
pub fn picture(text: &str) -> String {
    let mut palette = anstyle_svg::WIN10_CONSOLE;
    // The terminal's own magenta is too dark to read on black.
    palette.0[AnsiColor::BrightMagenta as usize] = RgbColor(0xff, 0x79, 0xff);
    anstyle_svg::Term::new().palette(palette).render_svg(text)
}

/// Whether [`picture`] drew this.
pub fn is_our_picture(svg: &[u8]) -> bool {
    let svg = String::from_utf8_lossy(svg);
    svg.starts_with("<svg width=")
        && svg.contains(r#"<text xml:space="preserve" class="container fg">"#)
}

fn table(cells: &Grid<Cell>) -> Vec<String> {
    let widths = column_widths(cells);
    let is_ruled = cells.cells().iter().any(|cell| cell.text.contains('\n'));
    let mut lines = Vec::new();
    for row in (0..cells.rows()).map(|row| cells.row(row)) {
        if is_ruled && !lines.is_empty() {
            lines.push(widths.iter().map(|&width| "-".repeat(width + 1)).join("+-"));
        }
        let height = row.iter().map(|cell| cell.text.lines().count()).max().unwrap_or(1);
        for line in 0..height {
            let mut pieces = row.iter().zip(&widths).map(|(cell, &width)| piece(cell, line, width));
            lines.push(pieces.join(if is_ruled { "| " } else { " " }));
        }
    }
    lines
}

/// Short cells all get one width, so that a board keeps its shape. A long one widens only its column.
fn column_widths(cells: &Grid<Cell>) -> Vec<usize> {
    const SHORT: usize = 4;
    let widths = cells
        .map(|cell| cell.text.lines().map(console::measure_text_width).max().unwrap_or(0))
        .transposed();
    let common = widths.cells().iter().copied().filter(|&width| width <= SHORT).max().unwrap_or(0);
    (0..widths.rows()).map(|col| widths.row(col).iter().copied().fold(common, usize::max)).collect()
}

/// One line of a cell, right-aligned, then a place for its mark.
fn piece(cell: &Cell, line: usize, width: usize) -> String {
    let Some(text) = cell.text.lines().nth(line) else { return " ".repeat(width + 1) };
    let (style, padding) =
        (style(cell.colour), " ".repeat(width - console::measure_text_width(text)));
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

/// In a picture a Hangul letter is narrower than two columns, so each title would drift left of its
/// panel. It starts again from the margin instead, after spaces, which are exact in any font.
pub fn align_titles(svg: &str) -> String {
    let titles = Regex::new(r#"(<tspan x="\w+") y="\w+"><tspan>(  [^<]*:)</tspan>"#);
    let aligned = titles.expect("the pattern is valid").replace_all(svg, |found: &Captures| {
        let (whole, [at_the_margin, line]) = found.extract();
        if line.is_ascii() {
            return whole.to_string();
        }
        let mut column = 0;
        let placed = line.split_inclusive(':').map(|title| {
            let spaces = " ".repeat(column);
            column += console::measure_text_width(title);
            format!("{at_the_margin}>{spaces}{title}</tspan>")
        });
        whole.replace(line, &placed.collect::<String>())
    });
    aligned.into_owned()
}
