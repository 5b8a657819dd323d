//! The report of `judge trace`.

use super::page::Page;
use super::terminal::{BAD, BOLD, GOOD, NOTE, plural, printable};
use super::{draw, findings, report};
use crate::diagnosis::finding::Finding;
use crate::diagnosis::trace::alignment::{
    Agreement, Alignment, Comparison, Conclusion, Difference, Doubt, value_of,
};
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::language::table::PYTHON;
use crate::suite::verdict::first_difference;
use itertools::Itertools;
use shared::film::{Cell, Colour, Frame};
use shared::grid::Grid;
use shared::kit::view::{Kind, Shape, State, Table, UNREACHED, Word};
use shared::point::{Point, TOP_LEFT};
use std::cmp::Reverse;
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

pub fn cut_short(out: &mut impl Write, outcome: &Outcome) -> io::Result<()> {
    writeln!(
        out,
        "The program was stopped ({}). On so large an input, the prints can cause that.",
        report::meaning(outcome)
    )?;
    writeln!(out, "No wrong table was found as far as it got. Try a smaller input.")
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
    writeln!(out, "Print {} {when}, like this:", state.view.subject)?;
    writeln!(out, "  {BOLD}{statement}{BOLD:#}")
}

pub fn print(
    out: &mut impl Write,
    program: &Program,
    outcome: &Outcome,
    alignment: &Alignment,
) -> io::Result<()> {
    if !outcome.has_failed() {
        let differs = alignment.difference().is_some_and(|difference| {
            !matches!(difference.doubt, Some(Doubt::Later(_) | Doubt::Unchanged | Doubt::Unstored))
        });
        let tables = match differs || alignment.agreed.is_none() && alignment.difference().is_none()
        {
            true => "Your tables are not the same as ours. That is fine.",
            false => "Your tables agree with ours.",
        };
        return writeln!(out, "{GOOD}Your answer is right on this input.{GOOD:#} {tables}");
    }
    let input = outcome.case.text()?;
    Page::with(|page| Ok(report::input(page, &input))).map_err(io::Error::other)?;
    ending(out, program, outcome)?;
    writeln!(out)?;
    if alignment.has_others && alignment.agreed.is_some() && alignment.difference().is_none() {
        writeln!(out, "Some prints were not compared, as we have no such table.")?;
    }
    match &alignment.conclusion {
        Conclusion::Differs(difference) => differs(out, difference, alignment.agreed),
        Conclusion::StopsBefore(next) => stops_before(out, outcome, alignment, next),
        Conclusion::LeavesOut(state) => leaves_out(out, alignment, state),
        Conclusion::GoesOn | Conclusion::Agrees => agrees(out, outcome, alignment),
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
    Page::with(|page| Ok(findings::show(page, program, crash.as_slice()))).map_err(io::Error::other)
}

fn stops_before(
    out: &mut impl Write,
    outcome: &Outcome,
    alignment: &Alignment,
    next: &State,
) -> io::Result<()> {
    let Some(Agreement { print, .. }) = alignment.agreed else {
        let subject = next.view.subject;
        return writeln!(
            out,
            "{BAD}None of your tables is one of ours.{BAD:#} Print {subject} once after each step."
        );
    };
    writeln!(out, "Your tables agree with ours, up to print {print}. Our next table is this:")?;
    our_table(out, next)?;
    let also = if outcome.verdict.is_answered() { ", and at how you get the answer" } else { "" };
    writeln!(out, "{BAD}Your prints do not reach {}. Look from there on{also}.{BAD:#}", next.step)
}

fn leaves_out(out: &mut impl Write, alignment: &Alignment, state: &State) -> io::Result<()> {
    last_agreed(out, alignment.agreed)?;
    writeln!(out, "Then we have this table, and you do not print it:")?;
    our_table(out, state)?;
    writeln!(out, "{BAD}Your prints leave out a step: {}.{BAD:#}", state.step)
}

fn agrees(out: &mut impl Write, outcome: &Outcome, alignment: &Alignment) -> io::Result<()> {
    match alignment.agreed.map(|agreed| agreed.state.view).filter(|view| view.kind != Kind::Steps) {
        Some(view) => writeln!(out, "Your tables agree with ours: they show the {}.", view.name)?,
        None => writeln!(out, "Your tables agree with ours to the end.")?,
    }
    let advice = match alignment.conclusion {
        Conclusion::GoesOn => "Then you print more tables. Check that you stop when we do.",
        _ if !outcome.verdict.is_answered() => "Look at what the program does after that.",
        _ => "Look at what they do not show, such as how you get the answer from them.",
    };
    writeln!(out, "{BAD}{advice}{BAD:#}")
}

fn our_table(out: &mut impl Write, state: &State) -> io::Result<()> {
    let frame = add_panel(Frame::new(""), "", state, TOP_LEFT, |cell| ours(state, cell, &[]));
    write!(out, "{}", draw::panels(&frame.panels))
}

fn last_agreed(out: &mut impl Write, agreed: Option<Agreement>) -> io::Result<()> {
    let Some(Agreement { print, state }) = agreed else { return Ok(()) };
    writeln!(out, "The last that agreed is print {print}, at {}.", state.step)
}

fn differs(
    out: &mut impl Write,
    difference: &Difference,
    agreed: Option<Agreement>,
) -> io::Result<()> {
    let Comparison { state, read, differing, .. } = &difference.comparison;
    let Some(cell) = difference.comparison.first_cell() else { return Ok(()) };
    write!(out, "{}", side_by_side(&difference.comparison, cell))?;
    last_agreed(out, agreed)?;
    if difference.follows_unseen_steps {
        let steps = if agreed.is_some() { "steps in between" } else { "earlier steps" };
        writeln!(out, "The {steps} were not compared, so the mistake may be in one of them.")?;
    }
    let subject = difference
        .print
        .map_or("The least of each cell over all your prints differs".into(), |print| {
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
    let caveat = match difference.doubt {
        None => return Ok(()),
        Some(Doubt::Unlike) => {
            let cells = counted(differing.len(), "cell");
            format!(
                "It differs in {cells}. If it is not {}, remove that print and try again.",
                state.view.subject
            )
        }
        Some(Doubt::NoRhythm) => {
            "We are not sure which step this print shows. That one is the nearest.".into()
        }
        Some(Doubt::Later(later)) => {
            format!(
                "It is already our table at {}. If you print in every round, it changed too much.",
                later.step
            )
        }
        Some(Doubt::Unchanged) => "Your table did not change there, but ours does.".into(),
        Some(Doubt::Unstored) => {
            "That cell is the goal. Check whether your search gets there.".into()
        }
    };
    writeln!(out, "{caveat}")
}

fn side_by_side(comparison: &Comparison, first: Point) -> String {
    let Comparison { state, printed, read, differing, .. } = comparison;
    let spellings_in = |shown: &Table| {
        let agreeing =
            read.points().filter(|&cell| value_of(state.cells[cell]) == Some(read[cell]));
        let counts = agreeing.map(|cell| (read[cell], shown[cell])).counts();
        // The commonest first. Any order would do for a tie, but it has to be the same each time.
        let sorted = counts
            .into_iter()
            .sorted_by_key(|&((_, word), count)| (Reverse(count), spell(word).text));
        sorted.map(|(spelling, _)| spelling).collect_vec()
    };
    // Their own words are shown, unless those mean nothing beside ours, as parents do not.
    let would_mislead = matches!(state.view.shape, Shape::List(_))
        || ours(state, first, &spellings_in(printed)).text == spell(printed[first]).text;
    let shown =
        if would_mislead { read.map(|&value| Word::Number(value)) } else { printed.clone() };
    let spellings = spellings_in(&shown);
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
    let has_gaps = state.cells.cells().iter().any(|&wanted| value_of(wanted).is_none());
    from + &draw::panels(&frame.panels) + if has_gaps { "  (- is not compared)\n" } else { "" }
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

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural(count))
}
