//! The generators and the shrinking steps.

use crate::solution::{self, DIRECTIONS, Direction, EMPTY, Game, Spell};
use crate::solution::{MAX_NUMBER, MAX_SIDE, MAX_SPELLS};
use crate::textbook::{self, lay, spiral};
use itertools::Itertools;
use kit::generate::{Generator, Rng, pick};
use kit::instance::Instance;
use kit::shrink::Shrinker;
use rand::{RngExt, seq::SliceRandom};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use std::iter;

pub const GENERATORS: &[Generator] = kit::generators![
    Tiny: tiny,
    Tiny: empty_board,
    Tiny: full_board,
    Tiny: last_run_explodes,
    Tiny: line_shrinks,
    Tiny: cascades_meet,
    Tiny: deep_cascade,
    Medium: medium,
    Medium: many_explosions,
    Slowest: short_runs,
    Slowest: long_runs,
    Slowest: longest_cascade,
    Tiny: all_explode,
];

impl Instance for Game {
    fn read(input: &mut Scanner) -> Result<Self> {
        solution::read(input)
    }

    fn broken_promise(&self) -> Option<String> {
        self.first_broken_promise()
    }

    fn drop_parts(shrinker: &mut Shrinker<Self>) {
        shrinker.blocks(|game| game.spells.len(), |game, spells| drop(game.spells.drain(spells)));
        shrinker.lower(|game| game.spells.len(), Game::play_until);
        shrinker.lower(
            |game| game.board.rows() / 2,
            |game, rings| game.relay(2 * rings + 1, game.line()),
        );
        shrinker.blocks(
            |game| game.line().len(),
            |game, places| {
                let mut line = game.line();
                line.drain(places);
                game.relay(game.board.rows(), line);
            },
        );
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        for spell in 0..shrinker.best().spells.len() {
            shrinker.lower(
                |game| game.spells[spell].reach,
                |game, reach| game.spells[spell].reach = reach,
            );
        }
        for cell in spiral(&shrinker.best().board) {
            shrinker.lower(
                |game| game.board[cell].into(),
                |game, marble| game.board[cell] = marble as u8,
            );
        }
    }
}

impl Game {
    fn new(side: usize, line: Vec<u8>, spells: Vec<Spell>) -> Self {
        let mut board = Grid::filled(side, side, EMPTY);
        let cells = spiral(&board);
        lay(&mut board, &cells, &line);
        Game { board, spells }
    }

    fn line(&self) -> Vec<u8> {
        let marbles = spiral(&self.board).into_iter().map(|cell| self.board[cell]);
        marbles.take_while(|&marble| marble != EMPTY).collect()
    }

    /// Casts all but the last `left` spells. The first ones often only set up the board that fails.
    fn play_until(&mut self, left: usize) {
        let later = self.spells.split_off(self.spells.len() - left);
        let mut board = self.board.clone();
        textbook::score(self, |step| board.clone_from(step.board));
        *self = Game { board, spells: later };
    }

    /// Lays `line` on a new board, and shortens the spells to fit it.
    fn relay(&mut self, side: usize, line: Vec<u8>) {
        let fit = |&spell: &Spell| Spell { reach: spell.reach.min(side / 2), ..spell };
        *self = Game::new(side, line, self.spells.iter().map(fit).collect());
    }
}

/// The place on the spiral that a spell hits in this ring.
fn place_of_hit(direction: Direction, ring: usize) -> usize {
    let mut board = Grid::filled(2 * ring + 1, 2 * ring + 1, 1);
    textbook::hit(&mut board, Spell { direction, reach: ring });
    spiral(&board).iter().rposition(|&cell| board[cell] == EMPTY).expect("a spell hits each ring")
}

fn number_other_than(rng: &mut Rng, taken: &[u8]) -> u8 {
    pick(rng, &(1..=MAX_NUMBER).filter(|number| !taken.contains(number)).collect_vec())
}

fn random_line(rng: &mut Rng, length: usize, run_lengths: &[usize]) -> Vec<u8> {
    let (mut line, mut number) = (Vec::new(), EMPTY);
    while line.len() < length {
        number = number_other_than(rng, &[number]);
        line.extend(iter::repeat(number).take(pick(rng, run_lengths)));
    }
    line.truncate(length);
    line
}

fn random_spells(rng: &mut Rng, side: usize, count: usize) -> Vec<Spell> {
    let spell =
        || Spell { direction: pick(rng, &DIRECTIONS), reach: rng.random_range(1..=side / 2) };
    iter::repeat_with(spell).take(count).collect()
}

fn random_game(
    rng: &mut Rng,
    side: usize,
    marbles: usize,
    run_lengths: &[usize],
    spells: usize,
) -> Game {
    Game::new(side, random_line(rng, marbles, run_lengths), random_spells(rng, side, spells))
}

/// Each spell is the best scorer of a few. Under blind spells the line only grows, and a mistake at
/// its end falls off the board before it can touch the score.
fn explosive_game(
    rng: &mut Rng,
    side: usize,
    marbles: usize,
    run_lengths: &[usize],
    spells: usize,
) -> Game {
    let mut game = random_game(rng, side, marbles, run_lengths, 0);
    for _ in 0..spells {
        let then = |spell| Game { spells: [&game.spells[..], &[spell]].concat(), ..game.clone() };
        let games = random_spells(rng, side, 8).into_iter().map(then);
        game = games.max_by_key(|game| textbook::score(game, |_| {})).expect("there are eight");
    }
    game
}

/// Rewrites runs on both sides of `hit`, outwards and of the `(before, after)` lengths given, so
/// that they explode in turn once that marble is gone.
fn nest_runs(
    rng: &mut Rng,
    line: &mut [u8],
    hit: usize,
    lengths: impl Iterator<Item = (usize, usize)>,
) {
    let (mut start, mut end, mut number) = (hit, hit + 1, line[hit]);
    for (before, after) in lengths {
        if start < before || end + after > line.len() {
            return;
        }
        number = number_other_than(rng, &[number]);
        line[start - before..start].fill(number);
        line[end..end + after].fill(number);
        (start, end) = (start - before, end + after);
    }
}

/// Draws until the game keeps the statement's promises, which nesting runs may break.
fn legal(mut draw: impl FnMut() -> Game) -> Game {
    loop {
        let game = draw();
        if game.broken_promise().is_none() {
            return game;
        }
    }
}

fn tiny(rng: &mut Rng) -> Game {
    let side = pick(rng, &[3, 5, 5]);
    let (marbles, spells) = (rng.random_range(4..side * side), rng.random_range(2..=8));
    explosive_game(rng, side, marbles, &[1, 2, 3], spells)
}

/// Empty from the start or after one spell, under spells that would score if a marble appeared.
fn empty_board(rng: &mut Rng) -> Game {
    let mut spells = explosive_game(rng, 5, 1, &[1], 10).spells;
    spells.insert(0, Spell { direction: Direction::Left, reach: 1 });
    let marbles = rng.random_range(0..=1);
    Game::new(5, random_line(rng, marbles, &[1]), spells)
}

/// The transform fills the last cell, and later spells bring that marble into play.
fn full_board(rng: &mut Rng) -> Game {
    let spells = rng.random_range(8..=16);
    explosive_game(rng, 5, 24, &[1, 2, 2], spells)
}

/// The first spell sets off the run that ends the line, at times in the last cell of the board.
fn last_run_explodes(rng: &mut Rng) -> Game {
    legal(|| {
        let (side, direction) =
            (pick(rng, &[3, 5]), pick(rng, &[Direction::Down, Direction::Right, Direction::Up]));
        let hit = place_of_hit(direction, side / 2);
        let length = (hit + rng.random_range(2..=4)).min(side * side - 1);
        let mut line = random_line(rng, length, &[1, 2]);
        let number = number_other_than(rng, &[line[hit]]);
        line[hit.saturating_sub(3)..hit].fill(number);
        line[hit + 1..].fill(number);
        Game::new(side, line, vec![Spell { direction, reach: side / 2 }])
    })
}

/// Runs of three become two marbles each, so old marbles lie beyond the new end.
fn line_shrinks(rng: &mut Rng) -> Game {
    let (marbles, spells) = (rng.random_range(12..=24), rng.random_range(6..=12));
    explosive_game(rng, 5, marbles, &[3, 3, 3, 2], spells)
}

/// Cascades grow from two neighbouring hits until they meet. There, exploding one run at a time
/// takes marbles that belong to another run of the same round.
fn cascades_meet(rng: &mut Rng) -> Game {
    legal(|| {
        let direction = pick(rng, &[Direction::Left, Direction::Down, Direction::Right]);
        let (inner, outer) = (place_of_hit(direction, 2), place_of_hit(direction, 3));
        // Four rounds from each hit use up exactly the marbles between the two.
        let mut between = [2; 8];
        between[..outer - inner - 17].fill(3);
        between.shuffle(rng);
        let mut line = random_line(rng, 48, &[1, 2]);
        nest_runs(rng, &mut line, inner, between[..4].iter().map(|&after| (2, after)));
        nest_runs(rng, &mut line, outer, between[4..].iter().map(|&before| (before, 2)));
        Game::new(7, line, vec![Spell { direction, reach: 3 }])
    })
}

fn medium(rng: &mut Rng) -> Game {
    let (side, spells) = (pick(rng, &[7, 7, 9, 13]), rng.random_range(10..=MAX_SPELLS));
    random_game(rng, side, side * side - 1, &[1, 2, 3], spells)
}

fn many_explosions(rng: &mut Rng) -> Game {
    let side = pick(rng, &[7, 9]);
    explosive_game(rng, side, side * side - 1, &[2, 2, 3], 20)
}

fn short_runs(rng: &mut Rng) -> Game {
    random_game(rng, MAX_SIDE, MAX_SIDE * MAX_SIDE - 1, &[1, 1, 2], MAX_SPELLS)
}

fn long_runs(rng: &mut Rng) -> Game {
    random_game(rng, MAX_SIDE, MAX_SIDE * MAX_SIDE - 1, &[1, 2, 3], MAX_SPELLS)
}

/// A full board whose first spell, with its last hit, sets off rounds up to an end of the line.
fn cascade(rng: &mut Rng, side: usize, first: Spell, spells: usize) -> Game {
    let hits = (1..first.reach).map(|ring| place_of_hit(first.direction, ring)).collect_vec();
    let last_hit = place_of_hit(first.direction, first.reach);
    legal(|| {
        // Nest the runs in the line as it will be without the other hits, then put those back.
        let mut line = random_line(rng, side * side - 1 - hits.len(), &[1, 2, 3]);
        nest_runs(rng, &mut line, last_hit - hits.len(), iter::repeat((2, 2)));
        for &hit in &hits {
            line.insert(hit, number_other_than(rng, &line[hit.saturating_sub(1)..=hit]));
        }
        Game::new(side, line, [vec![first], random_spells(rng, side, spells - 1)].concat())
    })
}

fn deep_cascade(rng: &mut Rng) -> Game {
    cascade(rng, 7, Spell { direction: Direction::Left, reach: 3 }, 1)
}

/// Hundreds of rounds, from the middle of the line.
fn longest_cascade(rng: &mut Rng) -> Game {
    cascade(rng, MAX_SIDE, Spell { direction: Direction::Up, reach: 17 }, MAX_SPELLS)
}

/// The first spell sets off every marble. The same spell follows, and then others, which all score
/// again on a board that was not cleared.
fn all_explode(rng: &mut Rng) -> Game {
    let direction = pick(rng, &[Direction::Down, Direction::Right, Direction::Up]);
    let hit = place_of_hit(direction, 1);
    let (mut lengths, mut inside, mut marbles) = (Vec::new(), hit, hit + 1);
    while inside > 0 {
        let before = rng.random_range(2..=3).min(inside);
        let after = rng.random_range(textbook::EXPLODING_RUN - before..=3);
        lengths.push((before, after));
        (inside, marbles) = (inside - before, marbles + after);
    }
    let mut line = random_line(rng, marbles, &[1]);
    nest_runs(rng, &mut line, hit, lengths.into_iter());
    let first = Spell { direction, reach: 1 };
    Game::new(5, line, [vec![first; 2], random_spells(rng, 5, 2)].concat())
}
