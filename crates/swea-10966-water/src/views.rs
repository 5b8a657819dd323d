//! What people print of their state, and what it should hold.

use crate::textbook;
use shared::kit::view::{Kind, State, View, Wanted, distances};
use shared::{error::Result, input::Scanner};
use std::io;

const SUBJECT: &str = "your table of distances";

static DISTANCE: View = View::new("distance", Kind::Last).subject(SUBJECT).read(distances);
static FROM_ONE: View = View::new("distance plus 1", Kind::Last).subject(SUBJECT).read(distances);

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    let mut case = 0;
    textbook::answer(input, &mut io::sink(), |map| {
        case += 1;
        let mut last = map.is_water.map(|_| 0);
        let total = textbook::total_distance(map, |step| {
            step.wave.iter().for_each(|&cell| last[cell] = i64::from(step.distance));
        });
        for (view, start) in [(&DISTANCE, 0), (&FROM_ONE, 1)] {
            let cells = last.map(|&distance| match distance {
                0 => Wanted::Any,
                _ => Wanted::Is(start + distance),
            });
            keep(State::new(view, case, &format!("the end of case {case}"), cells));
        }
        total
    })
}
