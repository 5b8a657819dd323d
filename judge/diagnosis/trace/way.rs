//! The ways in which one output can be read. Each is tried, and the one that agrees most wins.

use itertools::iproduct;
use shared::kit::view::{Kind, Shape, State};

/// Standard output without the answer, and standard error.
pub type Streams = [String; 2];

#[derive(Clone, Copy)]
pub struct Way {
    pub stream: usize,
    /// Several lists of one length can look like a board.
    pub has_boards: bool,
    /// `[[1, 2], [3, 4]]` may be two rows, or one row with a list in each cell.
    pub lists_are_cells: bool,
    /// Whether a board's unused row and column come first.
    pub board_from_one: bool,
    pub line_from_one: bool,
}

impl Way {
    /// Those that make a difference to these outputs, the likeliest first.
    pub fn all(outputs: &[&Streams], states: &[State]) -> Vec<Way> {
        let shows = |is_it: fn(Shape) -> bool| {
            states.iter().any(|state| state.view.kind != Kind::Given && is_it(state.view.shape))
        };
        let has_line = shows(|shape| matches!(shape, Shape::Line(_)));
        let holds =
            |stream: usize, text: &str| outputs.iter().any(|output| output[stream].contains(text));
        let (yes_no, no_yes) = ([true, false], [false, true]);
        iproduct!(0..2, yes_no, no_yes, yes_no, no_yes)
            .map(|(stream, has_boards, lists_are_cells, board_from_one, line_from_one)| Way {
                stream,
                has_boards,
                lists_are_cells,
                board_from_one,
                line_from_one,
            })
            .filter(|way| {
                outputs.iter().any(|output| !output[way.stream].trim().is_empty())
                    && (way.has_boards || has_line && way.board_from_one)
                    && (!way.lists_are_cells || !has_line && holds(way.stream, "]]"))
                    && (!way.line_from_one || has_line)
            })
            .collect()
    }
}
