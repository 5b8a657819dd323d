//! Learns what each of a validator's reads is for, from known inputs and from small trials.

use super::invented;
use super::plan::{Knowledge, Plan, Seen, SiteId, Way};
use super::writer::{Attempt, Kind, NO_CAP, NO_LONGEST, Order, Reads, Writer};
use crate::process::pool;
use anyhow::Result;
use itertools::Itertools;
use regex::Regex;
use std::cmp::Reverse;
use std::collections::HashMap;

const MOST_SITES: usize = 40;
/// The values of one site that go into every plan.
const MOST_SEEN: usize = 600;
const TRIAL: Order = Order { seed: 1, cap: NO_CAP, most_bytes: 100_000, is_lenient: true };
/// What validators write where a statement gives no number of tests.
const USUAL_INVENTION: i64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The number of tests in one input.
    Tests,
    /// The value sets how much is read: a number of rows, or a word's length.
    Count,
    /// Read once in a test, such as a target or a starting place.
    Single,
    Value,
}

pub struct Site {
    /// Over all the known inputs.
    pub reads: Reads,
    pub role: Role,
    /// The statement may allow less than the validator does, so only known values are used.
    pub is_invented: bool,
    /// The numbers that a word's length was always equal to.
    pub links: Vec<SiteId>,
    /// The site that is read next on each of its lines.
    pub partner: Option<SiteId>,
    /// The read's bound is a count's value, as for a vertex or a position.
    pub is_an_index: bool,
}

pub struct Survey {
    /// In the order of their first reads.
    pub sites: Vec<Site>,
    pub knowledge: Knowledge,
    /// The input ends at a sentinel or with its file.
    pub is_open_ended: bool,
}

/// A site, a line of the input, and the value that was read there.
type Value = (SiteId, i64, i64);

impl Survey {
    /// `None` if the validator reads nothing that can be followed.
    pub fn of(writer: &Writer, source: &str, inputs: &[String]) -> Result<Option<Self>> {
        let mut known = pool::map(inputs, |input| writer.read(input, false))?;
        known.retain(|it| it.output.is_some() && !it.sites.is_empty());
        if known.is_empty() {
            let blind = Plan { rounds: 2, ..Plan::default() }.script(&Knowledge::default());
            let Some(text) = writer.write(&blind, TRIAL)?.output else { return Ok(None) };
            known.push(writer.read(&text.read()?, true)?);
        }
        let logs = known.iter().map(Attempt::values).collect_vec();
        let ids = logs.iter().flatten().map(|value| value.0).unique().collect_vec();
        if ids.is_empty() || ids.len() > MOST_SITES {
            return Ok(None);
        }
        let invented = invented::lines(source);
        let sites = ids.iter().filter_map(|&id| Site::of(id, &known, &logs, &invented)).collect();
        let mut survey =
            Survey { sites, knowledge: Knowledge::default(), is_open_ended: known[0].rounds > 0 };
        survey.find_the_end(writer, &logs)?;
        survey.find_roles(writer, &known, &logs)?;
        Ok(Some(survey))
    }

    /// Each site goes through its known values.
    fn replay(&self) -> Plan {
        let way = |site: &Site| match (site.reads.kind, site.links.first()) {
            (Kind::Length, Some(&link)) => Way::Copy(link),
            (Kind::Length, None) => Way::WordsInTurn,
            _ => Way::Tiled,
        };
        Plan { ways: self.sites.iter().map(|it| (it.reads.id, way(it))).collect(), rounds: 1 }
    }

    fn learn(&mut self, logs: &[Vec<Value>], has_sentinel: bool, first_of_test: Option<SiteId>) {
        let seen = self
            .sites
            .iter()
            .map(|it| (it.reads.id, seen(&it.reads, logs, has_sentinel, first_of_test)));
        self.knowledge =
            Knowledge { seen: seen.collect(), counts: Vec::new(), first_of_test, has_sentinel };
    }

    /// The last line is a sentinel if, without it, the validator reads on for ever.
    fn find_the_end(&mut self, writer: &Writer, logs: &[Vec<Value>]) -> Result<()> {
        let last_line = logs[0].last().map(|value| value.1);
        let first_of_line =
            logs[0].iter().find(|value| Some(value.1) == last_line).map(|value| value.0);
        if !self.is_open_ended && last_line > Some(0) {
            self.learn(logs, true, first_of_line);
            let endless = Plan { rounds: u32::MAX.into(), ..self.replay() };
            let attempt = writer.write(&endless.script(&self.knowledge), TRIAL)?;
            // A validator may also stop at a number of tests of its own.
            if attempt.is_too_large || attempt.rounds > logs[0].len() as i64 {
                self.is_open_ended = true;
                return Ok(());
            }
        }
        self.learn(logs, false, self.is_open_ended.then_some(self.sites[0].reads.id));
        Ok(())
    }

    fn find_roles(
        &mut self,
        writer: &Writer,
        known: &[Attempt],
        logs: &[Vec<Value>],
    ) -> Result<()> {
        let are_counts = pool::map(&self.sites, |site| self.sets_a_length(writer, site))?;
        let is_named_tests = Regex::new(r"(?i)^(t|tt|tc|ntc)$|test|case|data_?set|scenario")?;
        let first = &self.sites[0];
        let counts_tests =
            |it: &Attempt| it.site(first.reads.id).is_some_and(|site| site.most == it.test_cases);
        let has_tests = are_counts[0]
            && !self.is_open_ended
            && self.sites.len() > 1
            && (first.is_invented
                || is_named_tests.is_match(&first.reads.name)
                || known.iter().all(counts_tests));
        if has_tests {
            self.learn(logs, false, Some(self.sites[1].reads.id));
        }
        let first_of_test = self.knowledge.first_of_test;
        for (place, (site, is_count)) in self.sites.iter_mut().zip(are_counts).enumerate() {
            let count = |it: &Attempt, id: Option<SiteId>| {
                id.and_then(|id| it.site(id)).map_or(1, |it| it.count)
            };
            let is_single =
                known.iter().all(|it| count(it, Some(site.reads.id)) <= count(it, first_of_test));
            let Reads { kind, low, high, .. } = site.reads;
            site.role = match kind {
                _ if place == 0 && has_tests => Role::Tests,
                // A kind of query changes what is read too.
                Kind::Number if is_count && (is_single || high.saturating_sub(low) > 9) => {
                    Role::Count
                }
                Kind::Number if is_single => Role::Single,
                Kind::Length
                    if site.links.is_empty() && high > low && (is_single || high < NO_LONGEST) =>
                {
                    Role::Count
                }
                _ => Role::Value,
            };
            site.is_invented |= site.role == Role::Tests && high == USUAL_INVENTION;
        }
        let counts = self
            .sites
            .iter()
            .filter(|it| it.role == Role::Count)
            .map(|it| it.reads.id)
            .collect_vec();
        for site in self
            .sites
            .iter_mut()
            .filter(|it| it.role == Role::Value && it.reads.kind == Kind::Number)
        {
            let is_bounded_by = |count: &SiteId| {
                let mut both =
                    known.iter().filter_map(|it| it.site(site.reads.id).zip(it.site(*count)));
                both.all(|(own, count)| own.high.abs_diff(count.most) <= 1)
            };
            site.is_an_index = counts.iter().any(is_bounded_by);
        }
        self.knowledge.counts = counts;
        Ok(())
    }

    /// Whether one more here makes the validator read more.
    fn sets_a_length(&self, writer: &Writer, Site { reads, .. }: &Site) -> Result<bool> {
        if reads.kind != Kind::Number || reads.low == reads.high {
            return Ok(false);
        }
        let amount = |value| -> Result<u64> {
            let plan = self.replay().with([(reads.id, Way::Fixed(value))]);
            Ok(writer
                .write(&plan.script(&self.knowledge), TRIAL)?
                .sites
                .iter()
                .map(|it| it.count)
                .sum())
        };
        let value = reads.low.max(2).min(reads.high - 1);
        let (less, more) = (amount(value)?, amount(value + 2)?);
        Ok(less > 0 && more > less)
    }
}

impl Site {
    fn of(id: SiteId, known: &[Attempt], logs: &[Vec<Value>], invented: &[u32]) -> Option<Self> {
        let reads =
            known.iter().filter_map(|it| it.site(id).cloned()).reduce(|all, one| Reads {
                low: all.low.min(one.low),
                high: all.high.max(one.high),
                most: all.most.max(one.most),
                ..all
            })?;
        let is_a_number =
            |id| known.iter().any(|it| it.site(id).is_some_and(|it| it.kind == Kind::Number));
        let nexts =
            logs.iter().flat_map(|log| log.iter().tuple_windows()).filter(|(own, _)| own.0 == id);
        let partner = nexts
            .map(|(own, next)| (own.1 == next.1).then_some(next.0))
            .all_equal_value()
            .ok()
            .flatten();
        let is_unbounded = [(i32::MIN.into(), i32::MAX.into()), (i64::MIN, i64::MAX)]
            .contains(&(reads.low, reads.high));
        Some(Site {
            role: Role::Value,
            is_invented: is_unbounded || invented.contains(&(id / 100)),
            links: match reads.kind {
                Kind::Length => {
                    always_equal_to(id, logs).into_iter().filter(|&it| is_a_number(it)).collect()
                }
                _ => Vec::new(),
            },
            partner: partner.filter(|&next| next != id && is_a_number(id) && is_a_number(next)),
            is_an_index: false,
            reads,
        })
    }
}

/// The sites whose latest value equals each value of the site `id`, the last in the source first.
fn always_equal_to(id: SiteId, logs: &[Vec<Value>]) -> Vec<SiteId> {
    let mut equals: Option<Vec<SiteId>> = None;
    for log in logs {
        let mut latest = HashMap::new();
        for &(site, _, value) in log {
            if site == id {
                let equals =
                    equals.get_or_insert_with(|| latest.keys().copied().sorted().rev().collect());
                equals.retain(|other| latest.get(other) == Some(&value));
            } else {
                latest.insert(site, value);
            }
        }
    }
    equals.unwrap_or_default()
}

fn seen(
    reads: &Reads,
    logs: &[Vec<Value>],
    has_sentinel: bool,
    first_of_test: Option<SiteId>,
) -> Seen {
    let (mut seen, mut total) = (Seen::default(), 0);
    for (index, log) in logs.iter().enumerate() {
        let last_line = log.last().map(|value| value.1).filter(|_| has_sentinel);
        let second_test = log.iter().positions(|value| Some(value.0) == first_of_test).nth(1);
        // The letters of two words are parted by the second one's length.
        let row_of = |&(place, value): &(usize, &Value)| match reads.kind {
            Kind::Letter => {
                log[..place].iter().rposition(|it| it.0 != reads.id).unwrap_or(0) as i64
            }
            _ => value.1,
        };
        let own =
            log.iter().enumerate().filter(|(_, value)| value.0 == reads.id).take(MOST_SEEN * 4);
        for (_, row) in &own.chunk_by(row_of) {
            let row = row.collect_vec();
            let (place, line, values) =
                (row[0].0, row[0].1.1, row.iter().map(|it| it.1.2).collect_vec());
            if Some(line) == last_line {
                seen.sentinel = values;
            } else if index == 0 || total < MOST_SEEN {
                total += values.len();
                seen.first_rows +=
                    usize::from(index == 0 && second_test.is_none_or(|it| place < it));
                seen.rows.push(values);
            }
        }
    }
    let counts = seen.rows.iter().flatten().copied().counts().into_iter();
    let frequent = counts
        .filter(|&(_, count)| 8 * count >= total)
        .sorted_by_key(|&(value, count)| (Reverse(count), value));
    seen.common = frequent.map(|(value, _)| value).collect();
    seen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_linked_to_the_number_that_it_always_equals() {
        let square = vec![(1, 0, 2), (2, 0, 2), (3, 1, 2), (3, 2, 2)];
        let wide = vec![(1, 0, 1), (2, 0, 5), (3, 1, 5)];
        assert_eq!(always_equal_to(3, std::slice::from_ref(&square)), [2, 1]);
        assert_eq!(always_equal_to(3, &[square, wide]), [2]);
    }

    #[test]
    fn the_sentinel_and_the_first_test_are_kept_apart() {
        let reads = Reads {
            id: 2,
            kind: Kind::Number,
            low: 0,
            high: 9,
            most: 7,
            count: 4,
            name: "a".into(),
        };
        let log = vec![(1, 0, 2), (2, 1, 7), (2, 1, 7), (1, 2, 1), (2, 3, 5), (1, 4, 0), (2, 4, 0)];
        let Seen { rows, first_rows, common, sentinel } = seen(&reads, &[log], true, Some(1));
        assert_eq!(
            (rows, first_rows, common, sentinel),
            (vec![vec![7, 7], vec![5]], 1, vec![7, 5], vec![0])
        );
    }
}
