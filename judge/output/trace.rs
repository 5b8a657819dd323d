//! The report of `judge trace`.

use super::terminal::{BAD, BOLD, GOOD, NOTE, counted, printable};
use super::{draw, findings, report};
use crate::diagnosis::finding::Finding;
use crate::diagnosis::trace::alignment::{
    Agreement, Alignment, Comparison, Difference, Doubt, value_of,
};
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::language::table::PYTHON;
use crate::suite::verdict::first_difference;
use itertools::Itertools;
use shared::film::{Cell, Colour, Frame};
use shared::grid::Grid;
use shared::kit::view::{Kind, Shape, State, UNREACHED, Word};
use shared::point::{Point, TOP_LEFT};
use std::io::{self, Write};

/// Of a larger table, only this many rows and columns around the first difference are drawn.
const WINDOW: usize = 12;

pub fn nothing_fails(out: &mut impl Write, runs: usize) -> io::Result<()> {
    writeln!(
        out,
        "Your answers are right on {}, so this is the example.",
        counted(runs, "small input")
    )
}

pub fn no_table(
    out: &mut impl Write,
    program: &Program,
    outcome: &Outcome,
    states: &[State],
) -> io::Result<()> {
    let Some(state) = states.iter().find(|state| state.view.kind != Kind::Given) else {
        return Ok(());
    };
    if !outcome.verdict.is_answered() {
        ending(out, program, outcome)?;
    }
    let language = program.source.language.unwrap_or(&PYTHON);
    let (rows, cols) = (state.cells.rows(), state.cells.cols());
    let (size, statement) = match state.view.shape {
        Shape::Board => (
            format!("{} and {}", counted(rows, "row"), counted(cols, "column")),
            language.print_table,
        ),
        _ => (format!("one row and {}", counted(cols, "column")), language.print_list),
    };
    let when = if state.view.kind == Kind::Steps { "after each step" } else { "at the end" };
    writeln!(
        out,
        "{NOTE}No table was found{NOTE:#} in the output. For this input, it would have {size}."
    )?;
    writeln!(out, "Print {} {when}. If it is called T:", state.view.subject)?;
    writeln!(out, "  {BOLD}{statement}{BOLD:#}")
}

pub fn print(
    out: &mut impl Write,
    program: &Program,
    outcome: &Outcome,
    alignment: &Alignment,
) -> io::Result<()> {
    if !outcome.has_failed() {
        let is_ours = alignment
            .difference
            .as_ref()
            .is_none_or(|difference| matches!(difference.doubt, Some(Doubt::Later(_))));
        let tables = if is_ours {
            "Your tables agree with ours."
        } else {
            "Your tables are not the same as ours, and they need not be."
        };
        return writeln!(out, "{GOOD}Your answer is right on this input.{GOOD:#} {tables}");
    }
    report::input(out, &outcome.case.text()?)?;
    ending(out, program, outcome)?;
    writeln!(out)?;
    match &alignment.difference {
        Some(difference) => differs(out, difference, alignment.agreed),
        None => agrees(out, alignment),
    }
}

fn ending(out: &mut impl Write, program: &Program, outcome: &Outcome) -> io::Result<()> {
    let difference = first_difference(&outcome.case.expected, &outcome.run.stdout);
    if let Some(difference) = difference.filter(|_| outcome.verdict.is_answered()) {
        let [yours, ours] = [difference.actual, difference.expected].map(report::quoted);
        let place = if outcome.case.expected.lines().nth(1).is_some() {
            format!("Line {} of your", difference.line)
        } else {
            "Your".into()
        };
        return writeln!(out, "{place} answer is {yours}, and should be {ours}.");
    }
    writeln!(
        out,
        "The program stopped early ({}), so it is traced as far as it got.",
        report::meaning(outcome)
    )?;
    let crash =
        outcome.crash.clone().map(|crash| Finding::Crash { cause: crash.cause, line: crash.line });
    findings::print(out, program, crash.as_slice())
}

fn agrees(out: &mut impl Write, alignment: &Alignment) -> io::Result<()> {
    let Some(Agreement { print, state }) = alignment.agreed else { return Ok(()) };
    if let Some(next) = alignment.next {
        let frame =
            add_panel(Frame::new(""), "ours next", next, TOP_LEFT, |cell| ours(next, cell, &[]));
        write!(out, "{}", draw::panels(&frame.panels))?;
    }
    writeln!(out, "Your tables agree with ours, up to print {print} at {}.", state.step)?;
    if alignment.others > 0 {
        writeln!(out, "Left out, as none of ours: {}.", counted(alignment.others, "other table"))?;
    }
    match alignment.next {
        Some(next) => writeln!(
            out,
            "{BAD}Your prints end there, but our run goes on to {}.{BAD:#}",
            next.step
        ),
        None => writeln!(
            out,
            "{BAD}Look at what they do not show, such as how you get the answer from them.{BAD:#}"
        ),
    }
}

fn differs(
    out: &mut impl Write,
    difference: &Difference,
    agreed: Option<Agreement>,
) -> io::Result<()> {
    let Comparison { state, read, differing, .. } = &difference.comparison;
    let Some(cell) = difference.comparison.first_cell() else { return Ok(()) };
    write!(out, "{}", side_by_side(&difference.comparison, cell))?;
    if let Some(Agreement { print, state }) = agreed {
        writeln!(out, "The last that agreed is print {print}, at {}.", state.step)?;
    }
    let subject = difference.print.map_or("Your prints, taken together, differ".into(), |print| {
        format!("Your print {print} differs")
    });
    let place = match state.view.shape {
        Shape::List(item) => format!("of {item} {}", cell.col + 1),
        Shape::Line(item) => format!("at {item} {}", cell.col + 1),
        _ => format!("at {cell}"),
    };
    let [yours, right] = [read[cell], value_of(state.cells[cell]).unwrap_or(0)].map(state.view.say);
    let (step, name) = (&state.step, state.view.name);
    writeln!(
        out,
        "{BAD}{subject} from ours at {step}: the {name} {place} is {yours}, and should be {right}.{BAD:#}"
    )?;
    match difference.doubt {
        Some(Doubt::Unlike) => writeln!(
            out,
            "{} cells differ. If that print is not {}, remove it and run this again.",
            differing.len(),
            state.view.subject
        ),
        Some(Doubt::Later(later)) => writeln!(
            out,
            "It is the same as ours at {}. So if you do not print in every round, it is right.",
            later.step
        ),
        None => Ok(()),
    }
}

fn side_by_side(comparison: &Comparison, first: Point) -> String {
    let Comparison { state, printed, read, differing, .. } = comparison;
    // A list's own numbers, such as parents, mean nothing beside ours.
    let shown = match state.view.shape {
        Shape::List(_) => read.map(|&value| Word::Number(value)),
        _ => printed.clone(),
    };
    let spellings = (read.points().filter(|&cell| value_of(state.cells[cell]) == Some(read[cell])))
        .map(|cell| (read[cell], shown[cell]))
        .unique_by(|&(value, _)| value)
        .collect_vec();
    let mark = |cell: Point, text: Cell, colour: Colour| match differing.binary_search(&cell) {
        Ok(_) => colour.cell(text.text).marked('*'),
        Err(_) => text,
    };
    let frame = add_panel(Frame::new(""), "yours", state, first, |cell| {
        mark(cell, spell(shown[cell]), Colour::Red)
    });
    let frame = add_panel(frame, "ours", state, first, |cell| {
        mark(cell, ours(state, cell, &spellings), Colour::Green)
    });
    let corner = window_corner(state, first);
    let from = match state.view.shape {
        _ if corner == TOP_LEFT => String::new(),
        Shape::Board => format!("From {corner} on:\n"),
        _ => format!("From number {} on:\n", corner.col + 1),
    };
    from + &draw::panels(&frame.panels)
}

/// In the program's own spelling of that value, where it has shown one.
fn ours(state: &State, cell: Point, spellings: &[(i64, Word)]) -> Cell {
    let Some(value) = value_of(state.cells[cell]) else { return Colour::Grey.cell('-') };
    match spellings.iter().find(|&&(spelled, _)| spelled == value) {
        Some(&(_, word)) => spell(word),
        None if value == UNREACHED => Colour::Plain.cell('.'),
        None => Colour::Plain.cell(value),
    }
}

fn spell(word: Word) -> Cell {
    Colour::Plain.cell(match word {
        Word::Number(number) => number.to_string(),
        Word::Flag(flag) => if flag { "T" } else { "F" }.to_string(),
        Word::Symbol(symbol) if symbol.is_ascii_graphic() => printable(&symbol.to_string()),
        _ => "?".to_string(),
    })
}

fn window_corner(state: &State, centre: Point) -> Point {
    let start = |centre: usize, length: usize| {
        centre.saturating_sub(WINDOW / 2).min(length.saturating_sub(WINDOW))
    };
    Point { row: start(centre.row, state.cells.rows()), col: start(centre.col, state.cells.cols()) }
}

fn add_panel(
    frame: Frame,
    title: &'static str,
    state: &State,
    centre: Point,
    cell: impl Fn(Point) -> Cell,
) -> Frame {
    let (cells, corner): (&Grid<_>, _) = (&state.cells, window_corner(state, centre));
    let size = (cells.rows().min(WINDOW), cells.cols().min(WINDOW));
    frame.table(title, size, |Point { row, col }| {
        cell(Point { row: corner.row + row, col: corner.col + col })
    })
}
