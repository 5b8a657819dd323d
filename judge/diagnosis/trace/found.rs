//! What a trace found, be it in the prints or in a variable.

use shared::grid::Grid;
use shared::kit::view::{View, Wanted};
use shared::point::Point;

pub struct Trace {
    /// Its name. With none, the tables were printed.
    pub variable: Option<String>,
    /// The last table that was right.
    pub agreed: Option<Step>,
    pub ending: Ending,
    pub is_sure: bool,
}

pub enum Ending {
    Differs(Box<Difference>),
    /// The tables end before this step.
    StopsBefore(Step),
    /// They are right to our end, and more follow.
    GoesOn,
    Agrees,
    /// It agrees in the cells that are compared, but other inputs show a fault in it.
    IsWrongElsewhere,
}

/// One of our states, and the table of theirs that stands for it.
#[derive(Clone)]
pub struct Step {
    pub name: String,
    pub view: &'static View,
    pub round: usize,
    /// The print's number and label.
    pub number: usize,
    pub label: String,
    /// Its index among our states.
    pub(super) state: usize,
}

pub struct Difference {
    pub step: Step,
    pub theirs: Grid<i64>,
    /// The state of that step, and of each later one that the table may be meant for, by name.
    pub ours: Vec<(String, Grid<Wanted>)>,
    pub cells: Vec<Point>,
    /// The print is from another statement than the one whose turn it is.
    pub is_out_of_turn: bool,
    /// The lines that changed the first of the cells in that round, where that was followed.
    pub writers: Option<Vec<usize>>,
    /// Another table lasts from round to round, and we did not find it. It may be wrong sooner.
    pub unseen: Option<&'static View>,
}

impl Trace {
    /// No other input would tell more.
    pub fn is_settled(&self) -> bool {
        self.is_sure && !matches!(self.ending, Ending::IsWrongElsewhere)
    }

    pub fn difference(&self) -> Option<&Difference> {
        if let Ending::Differs(difference) = &self.ending { Some(difference) } else { None }
    }
}
