//! The short runs on which we learn how a program prints.

use super::way::Streams;
use crate::problems::Exercise;
use crate::suite::recipe::Recipe;
use crate::suite::schedule::schedule;
use itertools::Itertools;
use shared::generate::Scale;
use shared::input::Scanner;
use shared::kit::view::{Kind, Recorder, Shape, State, Wanted};
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// Fixed, so that the next run shows the same input, with more prints in the program.
const SEED: u64 = 1;
const DRAWN: usize = 120;
const KEPT: usize = 16;
/// What fewer runs than this have in common may be chance.
pub const FEWEST_RUNS: usize = 3;
const MOST_ROUNDS: usize = 12;
/// A table of these sides is short to print, and unlike a stray line of numbers.
const SIDES: RangeInclusive<usize> = 3..=12;
/// Of a flood, so many bytes are enough to tell how it is to be read.
const OPENING: usize = 256 << 10;

pub struct Sample {
    pub streams: Streams,
    pub states: Vec<State>,
    /// `None` if the run or its output was cut short.
    pub is_right: Option<bool>,
}

impl Sample {
    pub fn new(streams: &Streams, states: Vec<State>, is_right: Option<bool>) -> Self {
        let is_whole = streams.iter().all(|stream| stream.len() <= OPENING);
        Sample { streams: opening(streams), states, is_right: is_right.filter(|_| is_whole) }
    }
}

pub fn opening(streams: &Streams) -> Streams {
    streams.each_ref().map(|stream| stream[..stream.floor_char_boundary(OPENING)].to_string())
}

/// Whether other lines of numbers can look like its boards, as they could not in a sample.
pub fn is_tiny(states: &[State]) -> bool {
    let mut boards = states.iter().filter(|state| state.view.shape == Shape::Board);
    boards.next().is_some_and(|board| board.cells.cols() <= *SIDES.start())
}

/// The inputs on which a trace is looked for.
pub fn small_inputs(exercise: &'static Exercise) -> impl Iterator<Item = Recipe> {
    schedule(exercise, SEED).filter(|recipe| recipe.scale() <= Some(Scale::Medium))
}

/// Short inputs of many sizes and lengths.
pub fn recipes(exercise: &'static Exercise, recorder: Recorder) -> Vec<Recipe> {
    let short = small_inputs(exercise).take(DRAWN).filter_map(|recipe| {
        let (mut rounds, mut size, mut runs_empty) = (0, None, false);
        recorder(&mut Scanner::new(&mut recipe.input().as_bytes()), &mut |state| {
            let (rows, cols) = (state.cells.rows(), state.cells.cols());
            size.get_or_insert([if state.view.shape == Shape::Board { rows } else { cols }, cols]);
            rounds = state.round;
            runs_empty |= state.view.kind == Kind::Steps
                && state.cells.cells().iter().all(|&cell| cell == Wanted::Is(0));
        })
        .ok()?;
        let size = size.filter(|size| size.iter().all(|side| SIDES.contains(side)))?;
        (rounds <= MOST_ROUNDS).then_some((recipe, runs_empty, (rounds, size)))
    });
    // A program may stop early when nothing is left, which upsets the count of its prints.
    let mut seen = HashMap::new();
    let varied = short.sorted_by_cached_key(|&(_, runs_empty, kind)| {
        (runs_empty, *seen.entry((runs_empty, kind)).and_modify(|times| *times += 1).or_insert(0))
    });
    varied.map(|(recipe, ..)| recipe).take(KEPT).collect()
}
