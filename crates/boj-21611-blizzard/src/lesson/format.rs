//! The statement's exact format and its promises. It is std only, since a packaged validator holds it.

use crate::solution::{EMPTY, Game};
use crate::textbook::{EXPLODING_RUN, spiral};
use std::fmt;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}\n{}", self.board.rows(), self.spells.len(), self.board)?;
        self.spells
            .iter()
            .try_for_each(|spell| writeln!(f, "{} {}", spell.direction as usize + 1, spell.reach))
    }
}

impl Game {
    pub fn first_broken_promise(&self) -> Option<String> {
        let cells = spiral(&self.board);
        let marble = |place: usize| self.board[cells[place]];
        (1..cells.len()).filter(|&place| marble(place) != EMPTY).find_map(|place| {
            let run =
                (0..=place).rev().take_while(|&earlier| marble(earlier) == marble(place)).count();
            if marble(place - 1) == EMPTY {
                Some(format!("the spiral has a gap before the marble on {}", cells[place]))
            } else {
                (run >= EXPLODING_RUN)
                    .then(|| format!("a run of four marbles ends on {}", cells[place]))
            }
        })
    }
}
