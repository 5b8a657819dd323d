//! A report that is printed a stretch at a time, each fitted to what is left of a screen.

use super::terminal::{BOLD, cut, plural, styled};
use anyhow::Result;
use console::Term;
use indicatif::ProgressBar;
use kit::tr;
use std::io::{self, IsTerminal, Write};

const SCREEN_ROWS: usize = 40;
/// An excerpt gives way down to this many lines. Then the page is longer than the screen.
const FEWEST_LINES: usize = 2;

#[derive(Default)]
pub struct Page {
    parts: Vec<Part>,
    rows_printed: usize,
    /// The bar that has to make way for what is printed.
    pub bar: Option<ProgressBar>,
}

#[derive(Clone)]
struct Part {
    lines: Vec<String>,
    /// How many more there are.
    left_out: usize,
    /// Where it gives way, if it may.
    cut: Option<End>,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Top,
    Bottom,
    /// All of it goes, once nothing else can give way.
    Whole,
}

impl Page {
    /// Whether a person is reading, and not a program.
    pub fn is_on_screen() -> bool {
        io::stdout().is_terminal()
    }

    /// Prints what `write` has put on a page, even if it then fails.
    pub fn with<T>(write: impl FnOnce(&mut Page) -> Result<T>) -> Result<T> {
        let mut page = Page::default();
        let result = write(&mut page);
        page.bar.take().inspect(ProgressBar::finish_and_clear);
        page.print(0)?;
        result
    }

    pub fn line(&mut self, text: impl AsRef<str>) {
        let lines = text.as_ref().split('\n').map(String::from).collect();
        self.parts.push(Part { lines, left_out: 0, cut: None });
    }

    pub fn heading(&mut self, text: String) {
        self.line(styled(BOLD, text));
    }

    /// Lines of ours, of which the last may be left out.
    pub fn list(&mut self, lines: Vec<String>) {
        self.parts.push(Part { lines, left_out: 0, cut: Some(End::Bottom) });
    }

    /// What only illustrates the lines after it.
    pub fn picture(&mut self, text: &str) {
        self.parts.push(Part {
            lines: text.lines().map(String::from).collect(),
            left_out: 0,
            cut: Some(End::Whole),
        });
    }

    pub fn append(&mut self, other: &Page) {
        self.parts.extend(other.parts.iter().cloned());
    }

    /// The start of someone's text.
    pub fn excerpt(&mut self, text: &str, most_lines: usize) {
        if text.is_empty() {
            return self.line(tr!("  (nothing)", "  (없음)"));
        }
        let mut rest = text.lines();
        let lines = rest.by_ref().take(most_lines).map(|line| format!("  {}", cut(line))).collect();
        self.parts.push(Part { lines, left_out: rest.count(), cut: Some(End::Bottom) });
    }

    /// The end of someone's text.
    pub fn ending(&mut self, text: &str, most_lines: usize) {
        let left_out = text.lines().count().saturating_sub(most_lines);
        let lines = text.lines().skip(left_out).map(|line| format!("  {}", cut(line))).collect();
        self.parts.push(Part { lines, left_out, cut: Some(End::Top) });
    }

    /// Prints what has been written, and leaves so many rows of the screen for what is to come.
    pub fn print(&mut self, rows_to_come: usize) -> Result<()> {
        if Page::is_on_screen() {
            let width = Term::stdout().size().1.into();
            self.fit(width, SCREEN_ROWS.saturating_sub(self.rows_printed + rows_to_come));
            self.rows_printed += self.height(width);
        }
        let parts = std::mem::take(&mut self.parts);
        let print = || {
            let mut out = anstream::stdout().lock();
            parts.iter().flat_map(Part::shown).try_for_each(|line| writeln!(out, "{line}"))
        };
        Ok(self.bar.as_ref().map_or_else(print, |bar| bar.suspend(print))?)
    }

    fn height(&self, width: usize) -> usize {
        self.parts.iter().map(|part| part.height(width)).sum()
    }

    /// Takes lines from the tallest part that can spare them.
    fn fit(&mut self, width: usize, rows: usize) {
        let can_spare = |part: &&mut Part| {
            matches!(part.cut, Some(End::Top | End::Bottom)) && part.lines.len() > FEWEST_LINES
        };
        let mut height = self.height(width);
        while height > rows {
            let Some(tallest) =
                self.parts.iter_mut().filter(can_spare).max_by_key(|it| it.lines.len())
            else {
                return self.parts.retain(|part| part.cut != Some(End::Whole));
            };
            let (before, count) =
                (tallest.height(width), tallest.lines.len().saturating_sub(SCREEN_ROWS).max(1));
            let first = if tallest.cut == Some(End::Top) { 0 } else { tallest.lines.len() - count };
            tallest.lines.drain(first..first + count);
            tallest.left_out += count;
            height = height + tallest.height(width) - before;
        }
    }
}

impl Part {
    fn shown(&self) -> impl Iterator<Item = String> {
        let (count, s) = (self.left_out, plural(self.left_out));
        let more = (count > 0 && self.cut == Some(End::Bottom))
            .then(|| tr!("  ... and {count} more line{s}", "  ... 외 {count}줄"));
        self.lines.iter().cloned().chain(more)
    }

    fn height(&self, width: usize) -> usize {
        self.shown()
            .map(|line| console::measure_text_width(&line).div_ceil(width.max(1)).max(1))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn excerpts_give_way_and_the_last_line_stays() {
        let mut page = Page::default();
        page.excerpt(&format!("{}\n", "x".repeat(100)).repeat(50), 30);
        page.excerpt("1\n2\n3\n", 10);
        page.line("cause");
        page.fit(80, 40);
        let lines: Vec<String> = page.parts.iter().flat_map(Part::shown).collect();
        // Each long line takes two rows: 34, and 5 for the rest.
        assert_eq!(lines[17..], ["  ... and 33 more lines", "  1", "  2", "  3", "cause"]);
        page.ending(&format!("{}last", "noise\n".repeat(99)), 90);
        page.fit(80, 40);
        assert_eq!(page.parts[3].shown().last().unwrap(), "  last");
    }
}
