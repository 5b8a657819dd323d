//! Finds plans that the validator accepts: first at a small size, where a try costs nothing, and
//! then at the bounds. It counts bytes and not seconds, so each machine finds the same.

use super::plan::{Plan, SiteId, Way};
use super::survey::{Role, Site, Survey};
use super::ways::{THEMES, Theme};
use super::writer::{Attempt, Kind, NO_CAP, NO_LONGEST, Order, Writer};
use crate::process::pool;
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub const LARGEST_INPUT: usize = 16 << 20;
/// Of the large inputs together, beyond the first three.
const ROOM: usize = 12 << 20;
/// The bytes that the search for one legal plan may write. A run is charged for its start too.
const WORK: usize = 24 << 20;
const START: usize = 40 << 10;
const SMALL: Order = Order { seed: 1, cap: 40, most_bytes: 1 << 20, is_lenient: false };
const FULL: Order = Order { cap: NO_CAP, most_bytes: LARGEST_INPUT, ..SMALL };
const MOST_REPAIRS: usize = 8;
const MOST_CORNERS: usize = 4;
/// Where the statement may give no number of tests.
const MANY_TESTS: i64 = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Least,
    Corner,
    Large,
    ManyTests,
}

#[derive(Clone)]
pub struct Found {
    pub plan: Plan,
    pub attempt: Attempt,
}

pub struct Search<'a> {
    writer: &'a Writer,
    survey: &'a Survey,
    work: AtomicUsize,
    /// The highest bound that each site has had, which may depend on what came before.
    bounds: Mutex<BTreeMap<SiteId, i64>>,
}

impl Found {
    fn is_legal(&self) -> bool {
        self.attempt.output.is_some()
    }

    fn most(&self, site: &Site) -> i64 {
        self.attempt.site(site.reads.id).map_or(0, |it| it.most)
    }
}

impl<'a> Search<'a> {
    pub fn new(writer: &'a Writer, survey: &'a Survey) -> Self {
        let bounds = survey.sites.iter().map(|it| (it.reads.id, it.reads.high)).collect();
        Search { writer, survey, work: AtomicUsize::new(0), bounds: Mutex::new(bounds) }
    }

    pub fn bound(&self, site: &Site) -> i64 {
        self.bounds.lock().expect("no holder panics")[&site.reads.id]
    }

    pub fn run(&self) -> Result<Vec<(Size, Found)>> {
        let (survey, first) = (self.survey, self.survey.first_plan());
        let small = self.repaired(&first, SMALL, &[])?;
        let mut all = self.least(small.as_ref().map_or(&first, |it| &it.plan))?;
        let Some(small) = small else { return Ok(all) };
        let counts = survey.with_role(Role::Count).collect_vec();
        let large = self.grown(&small, &counts)?;
        all.push((Size::Large, large.clone()));

        // Where the counts limit each other, each has its turn to grow first.
        let is_short = |it: &&&Site| {
            !it.is_invented && large.most(it) < self.bound(it).min(NO_LONGEST - 1) - 1
        };
        for &site in counts.iter().skip(1).filter(is_short).take(2) {
            let others = counts.iter().map(|it| (it.reads.id, Way::Least));
            let plan = small.plan.with(others).with([(site.reads.id, Way::Most(0))]);
            let alone = self.repaired(&plan, FULL, &[site.reads.id])?;
            all.push((Size::Large, alone.map_or_else(|| self.grown(&small, &[site]), Ok)?));
        }
        let themed = pool::map(&THEMES, |&theme| self.themed(theme, &large.plan, SMALL))?;
        let is_new = |plan: &Plan| plan.ways != large.plan.ways;
        let themed = themed.into_iter().filter(is_new).unique_by(|it| format!("{:?}", it.ways));
        let themed = themed.take((ROOM / large.attempt.bytes.max(1)).max(2)).collect_vec();
        all.extend(
            pool::map(&themed, |plan| self.attempt(plan, FULL))?
                .into_iter()
                .map(|it| (Size::Large, it)),
        );
        all.extend(self.corners(&large.plan)?.into_iter().map(|it| (Size::Corner, it)));
        all.extend(self.many_tests(&small.plan)?.map(|it| (Size::ManyTests, it)));
        all.retain(|(_, found)| found.is_legal());
        Ok(all)
    }

    fn attempt(&self, plan: &Plan, order: Order) -> Result<Found> {
        let attempt = self.writer.write(&plan.script(&self.survey.knowledge), order)?;
        let mut bounds = self.bounds.lock().expect("no holder panics");
        for site in &attempt.sites {
            bounds.entry(site.id).and_modify(|bound| *bound = site.high.max(*bound));
        }
        Ok(Found { plan: plan.clone(), attempt })
    }

    /// Charges an attempt to the work, and tells whether any is left.
    fn charge(&self, Found { attempt, .. }: &Found) -> bool {
        let bytes = if attempt.is_too_large && attempt.bytes == 0 {
            WORK / 2
        } else {
            START + attempt.bytes
        };
        self.work.fetch_add(bytes, Relaxed) + bytes < WORK
    }

    /// Changes one site at a time, the last that was read first, and keeps what gets furthest.
    fn repaired(&self, plan: &Plan, order: Order, pinned: &[SiteId]) -> Result<Option<Found>> {
        self.work.store(if pinned.is_empty() { 0 } else { WORK * 3 / 4 }, Relaxed);
        let (sites, mut best) = (&self.survey.sites, self.attempt(plan, order)?);
        for _ in 0..MOST_REPAIRS {
            if best.is_legal() || best.attempt.is_too_large {
                break;
            }
            let last =
                sites.iter().position(|it| it.reads.id == best.attempt.last_site).unwrap_or(0);
            let suspects = sites[..=last].iter().rev().chain(&sites[last + 1..]);
            // A lower count mends much, and defeats the purpose.
            let suspects = suspects
                .sorted_by_key(|it| it.role == Role::Count && it.reads.kind == Kind::Number);
            let mut better: Option<Found> = None;
            for (rank, site) in suspects.filter(|it| !pinned.contains(&it.reads.id)).enumerate() {
                let ways = self
                    .survey
                    .remedies(site)
                    .into_iter()
                    .filter(|&way| way != best.plan.ways[&site.reads.id]);
                let plans = ways
                    .map(|way| best.plan.with(self.survey.step(&best.plan, site, way)))
                    .collect_vec();
                for pair in plans.chunks(2) {
                    for found in pool::map(pair, |plan| self.attempt(plan, order))? {
                        if found.is_legal() {
                            return Ok(Some(found));
                        } else if !self.charge(&found) {
                            return Ok(None);
                        }
                        let is_better = found.attempt.progress
                            > better.as_ref().unwrap_or(&best).attempt.progress;
                        better = if is_better && !found.attempt.is_too_large {
                            Some(found)
                        } else {
                            better
                        };
                    }
                }
                // Most checks are of the last few reads.
                if better.is_some() && rank >= 2 {
                    break;
                }
            }
            let Some(better) = better else { break };
            best = better;
        }
        Ok(Some(best).filter(Found::is_legal))
    }

    /// With all of `counts` at their most, or else with each in turn as high as it will go.
    fn grown(&self, small: &Found, counts: &[&Site]) -> Result<Found> {
        let is_unbounded =
            |site: &Site| site.reads.kind == Kind::Length && self.bound(site) >= NO_LONGEST;
        let all = self.survey.with_role(Role::Count).collect_vec();
        if all.len() == counts.len()
            && !counts.iter().any(|it| is_unbounded(it))
            && let Some(found) = self.repaired(&small.plan, FULL, &[])?
        {
            return Ok(found);
        }
        let is_free =
            |site: &Site| matches!(small.plan.ways[&site.reads.id], Way::Most(_) | Way::Part(_));
        let held =
            all.iter().filter(|it| is_free(it)).map(|it| (it.reads.id, Way::Fixed(small.most(it))));
        let mut best = Found { plan: small.plan.with(held), ..small.clone() };
        for site in counts.iter().filter(|it| is_free(it)) {
            self.work.store(0, Relaxed);
            let (id, mut ceiling) = (site.reads.id, self.bound(site).min(LARGEST_INPUT as i64));
            for value in ladder(ceiling).take_while(|&value| value > small.most(site)) {
                if value > ceiling {
                    continue;
                }
                let found = self.attempt(&best.plan.with([(id, Way::Fixed(value))]), FULL)?;
                match found.is_legal() {
                    // Nothing limits this word, so the statement's limit is not known.
                    true if value >= NO_LONGEST && is_unbounded(site) => {
                        best.plan.ways.insert(id, Way::SeenWord)
                    }
                    true => (best = found, None).1,
                    false if self.charge(&found) || found.attempt.is_too_large => {
                        ceiling = if found.attempt.is_too_large { value / 10 } else { value };
                        continue;
                    }
                    false => None,
                };
                break;
            }
        }
        self.attempt(&best.plan, FULL)
    }

    /// Takes on as much of the theme as the validator lets through.
    fn themed(&self, theme: Theme, plan: &Plan, order: Order) -> Result<Plan> {
        let (choices, mut plan) = (self.survey.themed(theme, plan), plan.clone());
        let whole = plan.with(choices.iter().flat_map(|steps| steps[0].clone()));
        if choices.is_empty() || (choices.len() > 1 && self.attempt(&whole, order)?.is_legal()) {
            return Ok(whole);
        }
        for steps in choices {
            for step in steps {
                if self.attempt(&plan.with(step.clone()), order)?.is_legal() {
                    plan = plan.with(step);
                    break;
                }
            }
        }
        Ok(plan)
    }

    /// Every count at its least: with the least values, and with the greatest.
    fn least(&self, plan: &Plan) -> Result<Vec<(Size, Found)>> {
        let counts =
            self.survey.with_role(Role::Count).map(|it| (it.reads.id, Way::Least)).collect_vec();
        let pinned = counts.iter().take(1).map(|it| it.0).chain([0]).collect_vec();
        let Some(least) = self.repaired(&plan.with(counts), SMALL, &pinned)? else {
            return Ok(vec![]);
        };
        pool::map(&[Theme::Least, Theme::Greatest], |&theme| {
            Ok((Size::Least, self.attempt(&self.themed(theme, &least.plan, SMALL)?, SMALL)?))
        })
    }

    /// Each count or single at its least, while the others are at their most.
    fn corners(&self, large: &Plan) -> Result<Vec<Found>> {
        let headers = self.survey.with_role(Role::Count).chain(self.survey.with_role(Role::Single));
        let headers = headers.filter(|it| !it.is_invented).take(MOST_CORNERS).collect_vec();
        let order = Order { most_bytes: ROOM / MOST_CORNERS, ..FULL };
        pool::map(if headers.len() > 1 { &headers } else { &[] }, |site| {
            let corner = large.with([(site.reads.id, Way::Least)]);
            let greatest = self.attempt(&self.themed(Theme::Greatest, &corner, SMALL)?, order)?;
            if greatest.is_legal() || greatest.attempt.is_too_large {
                Ok(greatest)
            } else {
                self.attempt(&corner, order)
            }
        })
    }

    /// Each of the tests is small.
    fn many_tests(&self, small: &Plan) -> Result<Option<Found>> {
        let tests = self.survey.with_role(Role::Tests).next();
        if tests.is_none() && !self.survey.is_open_ended {
            return Ok(None);
        }
        let way =
            |site: &Site| if site.is_invented { Way::Fixed(MANY_TESTS) } else { Way::Most(0) };
        let singles = self.survey.with_role(Role::Single).map(|it| (it.reads.id, Way::Seen));
        let plan = Plan {
            rounds: MANY_TESTS as u64,
            ..small.with(tests.map(|it| (it.reads.id, way(it))))
        };
        for (plan, cap) in [plan.with(singles), plan].iter().cartesian_product([6, 1]) {
            let found = self.attempt(plan, Order { cap, most_bytes: ROOM / 2, ..FULL })?;
            if found.is_legal() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

/// The bound, one less, and then the round numbers below, as statements have them.
fn ladder(bound: i64) -> impl Iterator<Item = i64> {
    let round = (0..8)
        .rev()
        .flat_map(|power| [50, 30, 25, 20, 10].map(|tenths| tenths * 10_i64.pow(power) / 10));
    [bound, bound - 1].into_iter().chain(round.filter(move |&value| value < bound - 1)).dedup()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_ladder_goes_down_by_round_numbers() {
        let rungs: Vec<i64> = super::ladder(400).collect();
        assert_eq!(rungs, [400, 399, 300, 250, 200, 100, 50, 30, 25, 20, 10, 5, 3, 2, 1]);
    }
}
