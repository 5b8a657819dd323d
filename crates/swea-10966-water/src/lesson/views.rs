//! What people print of their state, and what it should hold.

use crate::textbook;
use kit::text::Text;
use kit::tr;
use kit::view::{Kind, State, View, Wanted, distances};
use shared::error::Result;
use shared::input::Scanner;
use std::io;

static DISTANCE: View = View {
    name: Text::new("distance", "거리"),
    subject: Text::new("your table of distances", "거리 배열"),
    left_out: Text::new(
        "the water cells, and the sum that you print",
        "물인 칸, 마지막에 출력하는 합",
    ),
    kind: Kind::Last,
    read: distances,
    ..View::GIVEN
};
static FROM_ONE: View =
    View { name: Text::new("distance plus 1", "거리에 1을 더한 값"), ..DISTANCE };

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
            keep(State::new(
                view,
                case,
                &tr!("the end of case {case}", "{case}번 케이스가 끝났을 때"),
                cells,
            ));
        }
        total
    })
}
