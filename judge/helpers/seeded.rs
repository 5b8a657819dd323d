//! The inputs of a problem's generators, which take a seed and no size.

use super::helper::{Helper, forgiven};
use crate::files::cache::Key;
use crate::process::pool;
use crate::suite::input::Input;
use crate::suite::problem::Generator;
use crate::suite::unfit::caught;
use anyhow::Result;
use itertools::Itertools;
use std::sync::Arc;

/// The cases of `test`, and among those the shortest and the longest of a batch.
const CASES: usize = 50;
const SHORTEST: usize = 20;
const LONGEST: usize = 5;
/// So many inputs are sorted by their length, or fewer if they are long.
const BATCH: usize = 200;
const BATCH_BYTES: usize = 2 << 20;
const AT_A_TIME: usize = 10;

#[derive(Clone)]
pub struct Seeded(Arc<[Helper]>);

/// The inputs of some seeds, in order, each with its text unless its generator failed.
type Batch = Vec<(Input, Option<String>)>;

impl Seeded {
    pub fn of(generators: Vec<Helper>) -> Option<Self> {
        (!generators.is_empty()).then(|| Seeded(generators.into()))
    }

    /// The generators take turns.
    fn input(&self, seed: u64) -> Input {
        let (all, turn) = (self.0.clone(), (seed % self.0.len() as u64) as usize);
        let name = format!("{}-{seed}", all[turn].path().file_stem().unwrap_or_default().display());
        Input::printed(name, move || forgiven(all[turn].input(vec![seed.to_string()], None)))
    }

    /// Every input that `test` may have named.
    pub fn all_named(&self) -> Vec<Input> {
        (1..=BATCH as u64).map(|seed| self.input(seed)).collect()
    }

    /// The batch ends early if the inputs are long, or most of them fail.
    fn batch(&self, first: u64, most: usize) -> Result<Batch> {
        let (mut batch, mut bytes, mut failures) = (Batch::new(), 0, 0);
        while batch.len() < most && bytes <= BATCH_BYTES && 2 * failures <= batch.len() {
            let seeds =
                (batch.len()..batch.len() + AT_A_TIME).map(|it| first.wrapping_add(it as u64));
            for (input, text) in pool::map(&seeds.map(|it| self.input(it)).collect_vec(), made)? {
                (bytes, failures) = (
                    bytes + text.as_ref().map_or(0, String::len),
                    failures + usize::from(text.is_none()),
                );
                batch.push((input, text));
            }
        }
        Ok(batch)
    }

    /// For `test`. Fifty inputs at random seldom hold the least, where many programs slip.
    pub fn cases(&self) -> Result<Vec<Input>> {
        let key = self
            .0
            .iter()
            .try_fold(Key::new("cases"), |key, it| Some(key.and(it.name()).with(it.key?)));
        if let Some(texts) = key.and_then(Key::get_texts) {
            return Ok(texts
                .into_iter()
                .tuples()
                .map(|(name, text)| Input::given(&name, text, None))
                .collect());
        }
        // A script takes too long to start for a whole batch.
        let batch =
            self.batch(1, if self.0.iter().all(Helper::is_native) { BATCH } else { CASES })?;
        let failed = batch
            .iter()
            .take(CASES)
            .filter(|it| it.1.is_none())
            .map(|it| it.0.clone())
            .collect_vec();
        let chosen = chosen(
            batch.into_iter().filter_map(|(input, text)| Some((input.name, text?))).collect(),
        );
        if let Some(key) = key.filter(|_| failed.is_empty()) {
            key.put_texts(&chosen.iter().cloned().flat_map(<[String; 2]>::from).collect_vec());
        }
        Ok(chosen
            .into_iter()
            .map(|(name, text)| Input::given(&name, text, None))
            .chain(failed)
            .collect())
    }

    /// For a search: batch after batch, the short ones of each first. It ends if none can be made.
    pub fn generator(self) -> Generator {
        Box::new(move |mut seed| {
            let (seeded, mut is_barren) = (self.clone(), false);
            let batches = std::iter::from_fn(move || {
                let batch = (!is_barren).then(|| seeded.batch(seed, BATCH))?.ok()?;
                (seed, is_barren) =
                    (seed.wrapping_add(batch.len() as u64), batch.iter().all(|it| it.1.is_none()));
                Some(
                    batch
                        .into_iter()
                        .sorted_by_key(|it| it.1.as_ref().map_or(usize::MAX, String::len))
                        .map(|it| it.0),
                )
            });
            Box::new(batches.flatten())
        })
    }
}

/// The same input, which no longer needs its generator: whoever asks gets the text, or learns why there is none.
fn made(input: &Input) -> Result<(Input, Option<String>)> {
    Ok(match caught(input.text())? {
        Ok(text) => (Input::given(&input.name, text.clone(), None), Some(String::from_utf8(text)?)),
        Err(fault) => (Input::printed(input.name.clone(), move || Err(fault.clone().into())), None),
    })
}

/// Of these names and texts: the shortest, the longest, and then the first, in the order of their lengths.
fn chosen(all: Vec<(String, String)>) -> Vec<(String, String)> {
    let distinct = all.iter().unique_by(|it| &it.1).collect_vec();
    let by_length = distinct.iter().sorted_by_key(|it| it.1.len());
    let ends = by_length.clone().take(SHORTEST).chain(by_length.rev().take(LONGEST));
    ends.chain(&distinct)
        .unique()
        .take(CASES)
        .sorted_by_key(|it| it.1.len())
        .map(|&it| it.clone())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cases_are_distinct_and_hold_the_shortest_and_the_longest_of_the_batch() {
        let mut all =
            (0..200).map(|seed| (seed.to_string(), format!("{:04}", seed / 2))).collect_vec();
        (all[150].1, all[190].1) = ("1".into(), "123456".into());
        let cases = chosen(all);
        assert_eq!([&cases[0].0, &cases[CASES - 1].0], ["150", "190"]);
        assert!(cases.iter().map(|it| &it.1).all_unique());
    }
}
