//! What a trace found, be it in the prints or in a variable.

use kit::view::{Table, View, Wanted};
use shared::grid::Grid;
use shared::point::Point;

pub struct Trace {
    /// Its name. With none, the tables were printed.
    pub variable: Option<String>,
    /// The last table that was right.
    pub agreed: Option<Step>,
    pub conclusion: Conclusion,
    pub is_sure: bool,
}

pub enum Conclusion {
    Differs(Box<Difference>),
    /// The tables end before this step.
    StopsBefore(Step),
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
    /// No later step that the answer needs changes this view.
    pub is_last: bool,
    /// Its index among our states.
    pub(super) state: usize,
}

pub struct Difference {
    pub step: Step,
    /// As the program holds it, and in our terms.
    pub shown: Table,
    pub theirs: Grid<i64>,
    /// Each cell of `shown` stands for several values of the program's.
    pub is_summed_up: bool,
    /// The state of that step, and of each later one that the table may be meant for, by name.
    pub ours: Vec<(String, Grid<Wanted>)>,
    pub cells: Vec<Point>,
    /// The print is from another statement than the one whose turn it is.
    pub is_out_of_turn: bool,
    /// The last phase of that round that the variable was seen to get right, and the one after it.
    pub phases: Option<[String; 2]>,
    /// The lines that were then seen to change the first of the cells.
    pub writers: Vec<usize>,
    /// Another table lasts from round to round, and we did not find it. It may be wrong sooner.
    pub unseen: Option<&'static View>,
}

impl Trace {
    /// No other input would tell more.
    pub fn is_settled(&self) -> bool {
        self.is_sure && !matches!(self.conclusion, Conclusion::IsWrongElsewhere)
    }

    pub fn difference(&self) -> Option<&Difference> {
        if let Conclusion::Differs(difference) = &self.conclusion { Some(difference) } else { None }
    }
}
