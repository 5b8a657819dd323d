//! The frames that a textbook solver offers as it runs, for `judge explain`.

use crate::tr;
use shared::grid::Grid;
use shared::point::Point;

/// The most rows or columns that a panel draws.
pub const LARGEST_SIDE: usize = 40;

/// Is offered each frame in turn, and draws only those that it wants.
pub type Viewer<'a> = &'a mut dyn FnMut(&dyn Fn() -> Frame);

/// Where a solver records its run. With no viewer, nothing is drawn or kept.
pub struct Film<'a> {
    viewer: Option<Viewer<'a>>,
    case: usize,
}

impl<'a> Film<'a> {
    pub fn off() -> Self {
        Film { viewer: None, case: 0 }
    }

    pub fn shown_to(viewer: Viewer<'a>) -> Self {
        Film { viewer: Some(viewer), case: 0 }
    }

    /// Numbers the following frames' captions, for inputs that hold several cases.
    pub fn next_case(&mut self) -> &mut Self {
        self.case += 1;
        self
    }

    #[inline]
    pub fn record(&mut self, draw: impl Fn() -> Frame) {
        if let Some(viewer) = &mut self.viewer {
            viewer(&|| {
                let mut frame = draw();
                if self.case > 0 {
                    frame.caption.insert_str(0, &tr!("Case {n}. ", "케이스 {n}. ", n = self.case));
                }
                frame
            });
        }
    }
}

pub struct Frame {
    pub caption: String,
    pub panels: Vec<Panel>,
}

pub struct Panel {
    /// Empty where the caption says enough.
    pub title: &'static str,
    /// `None` if a side is longer than [`LARGEST_SIDE`].
    pub cells: Option<Grid<Cell>>,
}

impl Frame {
    pub fn new(caption: impl Into<String>) -> Self {
        Frame { caption: caption.into(), panels: Vec::new() }
    }

    /// Adds a panel of `(rows, columns)` cells.
    pub fn table(
        mut self,
        title: &'static str,
        (rows, cols): (usize, usize),
        cell: impl FnMut(Point) -> Cell,
    ) -> Self {
        let cells = (rows.max(cols) <= LARGEST_SIDE).then(|| Grid::from_fn(rows, cols, cell));
        self.panels.push(Panel { title, cells });
        self
    }

    /// Adds a panel in the shape of `board`.
    pub fn board<T>(
        self,
        title: &'static str,
        board: &Grid<T>,
        cell: impl FnMut(Point) -> Cell,
    ) -> Self {
        self.table(title, (board.rows(), board.cols()), cell)
    }
}

/// The text and the mark carry all the meaning; the colour only repeats it.
pub struct Cell {
    /// On one line or several. A line break in any cell gives the panel rules between its cells.
    pub text: String,
    pub mark: char,
    pub colour: Colour,
}

impl Cell {
    pub fn marked(self, mark: char) -> Self {
        Cell { mark, ..self }
    }
}

#[derive(Clone, Copy)]
pub enum Colour {
    Plain,
    Grey,
    Red,
    Green,
    Yellow,
    Cyan,
    Magenta,
}

impl Colour {
    pub fn cell(self, text: impl ToString) -> Cell {
        Cell { text: text.to_string(), mark: ' ', colour: self }
    }
}
