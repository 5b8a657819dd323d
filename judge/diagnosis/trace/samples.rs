//! The short inputs on which a program's tables are learnt.

use super::ours::{self, Ours, Part};
use crate::diagnosis::small::small_inputs;
use itertools::{Itertools, izip};
use kit::lesson::Lesson;
use kit::shrink::Trial;
use kit::view::{Recorder, State};
use std::ops::RangeInclusive;

/// Enough that a mistake is absent from some, and few enough for a slow JVM.
const SAMPLES: usize = 16;
/// Samples of several lengths tell the rhythms apart.
const ROUNDS: RangeInclusive<usize> = 1..=4;
/// A table of these sides is short to print, and unlike a stray line of numbers.
const SIDES: RangeInclusive<usize> = 3..=5;
/// A plain sample keeps little but its size, so a mistake may be absent from it. The others are
/// as crowded as they were drawn, which tells a count of trees from a count of their ages.
const IS_PLAIN: [bool; 5] = [true, false, true, false, true];
/// Should few inputs suit, the search for more ends here.
const MOST_DRAWN: usize = 400;
/// Over all the rounds of a sample, so that watching it is quick.
const MOST_CELLS: usize = 600;

struct Size {
    rows: usize,
    cols: usize,
    rounds: usize,
    words: usize,
    is_short: bool,
}

/// Generated inputs, each cut down to so many rounds and such a side.
pub fn samples(lesson: &'static Lesson, recorder: Recorder) -> Vec<String> {
    let size = |input: &str| {
        let ours = Ours::record(recorder, input, 1).ok()?;
        let ((rows, cols), rounds) = (ours.size(), ours.times_through(Part::Closing));
        let is_short = rows * cols * rounds <= MOST_CELLS && ours.lookalikes[1] == 0;
        let is_telling = |it: &State| it.round > 0 && !it.view.is_partial && ours::is_telling(it);
        let words = input.split_whitespace().count();
        (cols >= *SIDES.start() && ours.states.iter().any(is_telling)).then_some(Size {
            rows,
            cols,
            rounds,
            words,
            is_short,
        })
    };
    let drawn = izip!(small_inputs(lesson), ROUNDS.cycle(), SIDES.cycle(), IS_PLAIN.iter().cycle());
    let cut = drawn.take(MOST_DRAWN).filter_map(|(recipe, rounds, side, is_plain)| {
        let input = recipe.input();
        let (mut best, mut now) = (input.clone(), size(&input)?);
        let (rounds, rows, cols) = (rounds.min(now.rounds), side.min(now.rows), side.min(now.cols));
        (lesson.shrink)(&input, &mut |candidate| {
            if !is_plain && now.is_short && now.rounds <= rounds && now.cols <= cols {
                return Trial::Stop;
            }
            let legal = (lesson.validate)(candidate.as_bytes()).ok();
            let Some(new) = legal.and_then(|legal| size(&legal)) else { return Trial::Discard };
            // Its numbers stay as they were drawn, or all the samples would be alike.
            let is_shorter = new.words < now.words || new.rounds < now.rounds;
            if !is_shorter || new.rounds < rounds || new.rows < rows || new.cols < cols {
                return Trial::Discard;
            }
            (best, now) = (candidate.into(), new);
            Trial::Keep
        });
        now.is_short.then_some(best)
    });
    cut.unique().take(SAMPLES).collect()
}
