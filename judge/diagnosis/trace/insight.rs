//! How much a trace shows, by which one failing input is preferred to another.

use super::alignment::{Alignment, Conclusion, Doubt, phase};
use shared::kit::view::{Shape, State};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Nothing,
    Tables,
    /// The prints stop short of our end.
    Stop,
    Doubt,
    Difference,
}

pub struct Insight {
    pub depth: Depth,
    /// The view and the phase of a difference.
    place: Option<(&'static str, String)>,
}

impl Insight {
    pub fn of(alignment: Option<Alignment>, states: &[State]) -> Self {
        // A smaller table cannot be told from any other printed number.
        let is_legible = states.first().is_some_and(|state| match state.view.shape {
            Shape::Board => state.cells.rows().min(state.cells.cols()) >= 2,
            _ => state.cells.cols() >= 3,
        });
        let conclusion = alignment.filter(|_| is_legible).map(|alignment| alignment.conclusion);
        let (depth, state) = match conclusion {
            None => (Depth::Nothing, None),
            Some(Conclusion::Differs(difference)) => match difference.doubt {
                None | Some(Doubt::Unchanged) => {
                    (Depth::Difference, Some(difference.comparison.state))
                }
                Some(_) => (Depth::Doubt, Some(difference.comparison.state)),
            },
            Some(Conclusion::LeavesOut(state)) => (Depth::Difference, Some(state)),
            Some(Conclusion::StopsBefore(_)) => (Depth::Stop, None),
            Some(_) => (Depth::Tables, None),
        };
        Insight { depth, place: state.map(|state| (state.view.name, phase(state))) }
    }

    /// On a tiny input one table is easily taken for another, so the place has to stay the same.
    pub fn is_as_good_as(&self, other: &Insight) -> bool {
        self.depth >= other.depth && (other.place.is_none() || self.place == other.place)
    }
}
