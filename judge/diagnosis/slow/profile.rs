//! From the log of a sampled run to a place in the source.

use crate::language::probe::copy::log;
use crate::syntax::outline::{Kind, Piece};
use itertools::Itertools;
use std::iter;

const FEWEST_SAMPLES: usize = 30;
/// The share of the time that a place has to hold.
pub const MOST: f64 = 0.6;
/// A loop that turns no more often than this each time, as over the directions, is no place to look.
const FEW_TURNS: u64 = 12;

/// Pieces are named by their indices.
pub struct Profile<'a> {
    pieces: &'a [Piece],
    /// Each has the piece that every open call is at, the outermost first.
    samples: Vec<Vec<usize>>,
    /// How often each piece was entered, in all and by the middle of the run.
    pub hits: Vec<u64>,
    hits_halfway: Vec<u64>,
    /// The run came to its end.
    pub is_whole: bool,
}

pub struct Hot {
    /// With none, no place holds most of the time.
    pub piece: Option<usize>,
    /// With what it calls, and without.
    pub share: f64,
    pub own_share: f64,
    /// Of a function, the piece whose calls take most of its time.
    pub caller: Option<usize>,
}

impl<'a> Profile<'a> {
    pub fn read(pieces: &'a [Piece], stderr: &str) -> Self {
        let entries = |name: &'static str| {
            let lists = log(stderr).filter_map(move |entry| entry.strip_prefix(name));
            lists.map(|list| {
                list.split_whitespace().filter_map(|word| word.parse::<u64>().ok()).collect_vec()
            })
        };
        let index =
            |number: u64| (number as usize).checked_sub(1).filter(|&index| index < pieces.len());
        let mut samples =
            entries("in").map(|it| it.into_iter().filter_map(index).collect_vec()).collect_vec();
        // After a `yield`, the time is the caller's.
        for sample in &mut samples {
            sample.retain(|&index| {
                !pieces[index].is_suspended || pieces[index].kind != Kind::Statement
            });
        }
        let counts = entries("hits")
            .filter(|it| it.len() == pieces.len() + 1)
            .map(|it| it[1..].to_vec())
            .collect_vec();
        let is_whole = entries("end").next().is_some();
        // The start of a run that was stopped may be the reading of the input, which does end.
        samples.drain(..if is_whole { 0 } else { samples.len() / 3 });
        let count = |at: usize| counts.get(at).cloned().unwrap_or(vec![0; pieces.len()]);
        let (hits, hits_halfway) = (count(counts.len().wrapping_sub(1)), count(counts.len() / 2));
        Profile { pieces, samples, hits, hits_halfway, is_whole }
    }

    /// A piece, the loops around it, and then its function.
    fn around(&self, piece: usize) -> impl Iterator<Item = usize> {
        let all = iter::successors(Some(piece), |&index| self.pieces[index].parent);
        all.take_while_inclusive(|&index| !matches!(self.pieces[index].kind, Kind::Function(_)))
    }

    /// The places that a sample is in, the outermost first. Of a recursion, only the last call counts.
    fn places(&self, sample: &[usize]) -> Vec<usize> {
        let calls = sample.iter().rev().unique_by(|&&piece| self.around(piece).last());
        calls.flat_map(|&piece| self.around(piece)).collect_vec().into_iter().rev().collect()
    }

    /// The innermost place that holds most of the time. `hits` are of a run that ended, if any did.
    pub fn hot(&self, hits: &[u64]) -> Option<Hot> {
        let all = Some(self.samples.len()).filter(|&all| all >= FEWEST_SAMPLES)? as f64;
        let depths = self
            .samples
            .iter()
            .flat_map(|it| self.places(it).into_iter().zip(0_usize..))
            .into_group_map();
        let share =
            |piece: usize| depths.get(&piece).map_or(0.0, |depths| depths.len() as f64 / all);
        let within =
            |outer: usize| self.pieces.iter().positions(move |piece| piece.parent == Some(outer));
        let is_short = |piece: usize| {
            let turns = within(piece).next().map_or(u64::MAX, |first| hits[first]);
            self.pieces[piece].kind == Kind::Loop
                && hits[piece] > 1
                && turns <= FEW_TURNS * hits[piece]
        };
        let hot = depths.iter().filter(|&(&piece, _)| share(piece) >= MOST && !is_short(piece));
        let innermost = hot.max_by_key(|&(piece, depths)| {
            (1000 * depths.iter().sum::<usize>() / depths.len(), piece)
        });
        // What is around a loop says more, if it is only another loop or a function of the same count.
        let outer = |&inner: &usize| {
            let outer =
                self.pieces[inner].parent.filter(|_| self.pieces[inner].kind == Kind::Loop)?;
            let says_more = match &self.pieces[outer].kind {
                Kind::Function(name) => {
                    name.is_some() && hits[outer] > 1 && hits[outer].abs_diff(hits[inner]) <= 1
                }
                _ => within(outer).count() == 1,
            };
            says_more.then_some(outer)
        };
        let piece = iter::successors(innermost.map(|(&piece, _)| piece), outer).last();
        // All the time is in `main`, which is news only if we could not look inside it.
        let is_main = |piece: usize| self.pieces[piece].kind == Kind::Function(Some("main".into()));
        let piece = piece.filter(|&piece| !is_main(piece) || within(piece).next().is_none());
        let is_in_it = |inner: &usize| self.around(*inner).any(|it| Some(it) == piece);
        let own = self.samples.iter().filter(|sample| sample.last().is_some_and(is_in_it)).count();
        let callers = self
            .samples
            .iter()
            .filter_map(|it| it.get(it.iter().position(is_in_it)?.checked_sub(1)?));
        let caller = callers.counts().into_iter().find(|&(_, count)| count as f64 / all >= MOST);
        Some(Hot {
            piece,
            share: piece.map_or(0.0, share),
            own_share: own as f64 / all,
            caller: caller.map(|(&it, _)| it),
        })
    }

    /// Whether all that ran in the second half was tests, which change nothing and so come out the same for ever.
    pub fn only_tests(&self) -> bool {
        let mut running = self
            .hits
            .iter()
            .zip(&self.hits_halfway)
            .positions(|(now, then)| now != then)
            .peekable();
        running.peek().is_some() && running.all(|index| self.pieces[index].is_only_a_test)
    }

    /// The innermost loop that the run was in all along, and never entered again, unless it is sure to end.
    pub fn open_loop(&self) -> Option<&'a Piece> {
        let places = self.samples.iter().map(|sample| self.places(sample)).collect_vec();
        // Where calls are short, many a sample is taken in the middle of a call's start or end.
        let is_mostly_in = |piece: &usize| {
            places.iter().filter(|it| it.contains(piece)).count() as f64
                >= MOST * places.len() as f64
        };
        let is_stuck = |piece: &&usize| {
            self.pieces[**piece].kind == Kind::Loop
                && self.hits[**piece] == self.hits_halfway[**piece]
                && is_mostly_in(piece)
        };
        let stuck = places
            .iter()
            .rev()
            .take(5)
            .find_map(|it| it.iter().rfind(is_stuck))
            .filter(|_| !self.is_whole)?;
        Some(&self.pieces[*stuck]).filter(|it| !it.is_counted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::site::LanguageId::Python;
    use crate::syntax::tree::Syntax;

    /// Each line has one piece, so the numbers of the pieces are those of the lines.
    const CODE: &str = "def search():\n  q = [0]\n  while q:\n    q.pop()\n    for d in ds:\n      q.add(d)\nfor case in cases:\n  while left:\n    search()\n  done()\n";

    fn profile<T>(samples: &[&str], hits: [&str; 2], ask: fn(&Profile) -> T) -> T {
        let samples =
            samples.iter().map(|it| format!("noise\u{1e}in {it}\r\n")).join("").repeat(30);
        let log = format!(
            "\u{1e}hits 0 {}\n\u{1e}hits 0 {0}\n{samples}\u{1e}hits 0 {}\n\u{1e}in 1",
            hits[0], hits[1]
        );
        ask(&Profile::read(&Syntax::of(CODE.as_bytes(), Python).outline(), &log))
    }

    #[test]
    fn the_time_is_in_the_innermost_place_that_holds_most_of_it() {
        let hot = |samples| {
            profile(samples, ["50 50 50 900 900 3600 1 1 50 0"; 2], |it| {
                it.hot(&it.hits)
                    .map(|hot| [hot.piece, hot.caller].map(|it| it.map_or(0, |index| index + 1)))
            })
        };
        assert_eq!(hot(&["9 4", "9 4", "9 6"]), Some([4, 9]), "a line");
        assert_eq!(
            hot(&["9 4", "9 5", "9 6"]),
            Some([1, 9]),
            "the function, and not the directions"
        );
        assert_eq!(hot(&["9", "9", "9 4"]), Some([9, 0]), "after the call has returned");
        assert_eq!(hot(&["9 4", "10"]), Some([7, 0]));
        assert_eq!(hot(&["9 4", "0"]), Some([0, 0]));
        assert_eq!(hot(&[]), None);
    }

    #[test]
    fn the_endless_loop_is_the_one_that_is_not_entered_again() {
        let stuck = |hits| {
            profile(&["9 4", "9 6"], ["5 5 5 9 9 9 1 1 5 0", hits], |it| {
                it.open_loop().map(|it| it.lines.clone())
            })
        };
        assert_eq!(stuck("5 5 5 99 99 99 1 1 5 0"), Some(3..=6));
        assert_eq!(stuck("8 8 8 99 99 99 1 1 8 0"), Some(8..=9));
    }
}
