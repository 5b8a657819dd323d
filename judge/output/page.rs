//! A report that is put together first and printed last, so that it can be fitted to a screen.

use super::terminal::{BOLD, cut, plural, styled};
use anyhow::Result;
use console::Term;
use shared::tr;
use std::io::{self, IsTerminal, Write};

const SCREEN_ROWS: usize = 40;
/// An excerpt gives way down to this many lines. Then the page is longer than the screen.
const FEWEST_LINES: usize = 2;

#[derive(Default)]
pub struct Page {
    parts: Vec<Part>,
}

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
        page.print()?;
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

    fn print(mut self) -> io::Result<()> {
        if Page::is_on_screen() {
            self.fit(Term::stdout().size().1.into());
        }
        let mut out = anstream::stdout().lock();
        self.parts.iter().flat_map(Part::shown).try_for_each(|line| writeln!(out, "{line}"))
    }

    /// Takes lines from the tallest part that can spare them.
    fn fit(&mut self, width: usize) {
        // Cut roughly first, since the loop below measures the whole page for each line.
        for part in self.parts.iter_mut().filter(|part| part.cut == Some(End::Bottom)) {
            part.left_out += part.lines.len().saturating_sub(SCREEN_ROWS);
            part.lines.truncate(SCREEN_ROWS);
        }
        if self.parts.len() > 2 * SCREEN_ROWS {
            return;
        }
        while self.parts.iter().map(|part| part.height(width)).sum::<usize>() > SCREEN_ROWS {
            let spare = self
                .parts
                .iter_mut()
                .filter(|part| part.cut.is_some() && part.lines.len() > FEWEST_LINES);
            let Some(tallest) = spare.max_by_key(|part| part.height(width)) else { return };
            let at = if tallest.cut == Some(End::Top) { 0 } else { tallest.lines.len() - 1 };
            tallest.lines.remove(at);
            tallest.left_out += 1;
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
        page.fit(80);
        let lines: Vec<String> = page.parts.iter().flat_map(Part::shown).collect();
        // Each long line takes two rows: 34, and 5 for the rest.
        assert_eq!(lines[17..], ["  ... and 33 more lines", "  1", "  2", "  3", "cause"]);
        page.ending(&format!("{}last", "noise\n".repeat(99)), 90);
        page.fit(80);
        assert_eq!(page.parts[3].shown().last().unwrap(), "  last");
    }
}
