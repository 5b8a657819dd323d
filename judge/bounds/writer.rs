//! Runs a validator that was built against this folder's `testlib.h`.
//!
//! The writer's standard input opens with three numbers: whether to read, whether to pass over failed checks,
//! and the most bytes. Then comes the input to read, or a seed, a cap on counts and a plan's script.
//! Standard output has the input that was written, or `SITE LINE VALUE` for each value that was read.
//! Standard error has the lines that [`Attempt`] and [`Reads`] are made from.

use super::plan::SiteId;
use crate::helpers::helper::Helper;
use crate::process::run::Ending;
use crate::process::stash::Stash;
use crate::suite::case::Case;
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;
use std::time::Duration;

pub const HEADER: &str = include_str!("testlib.h");
pub const NO_CAP: i64 = i64::MAX;
/// The bound on a word whose pattern sets none.
pub const NO_LONGEST: i64 = 2_000_001;
const TOO_LARGE: i32 = 4;
/// A validator may solve its problem to check a promise, or never end on an input that it would refuse.
const TIME: Duration = Duration::from_secs(3);

pub struct Writer(Helper);

#[derive(Clone, Copy)]
pub struct Order {
    pub seed: u64,
    /// No count is chosen above this.
    pub cap: i64,
    pub most_bytes: usize,
    /// The validator's checks are passed over, to see what it goes on to read.
    pub is_lenient: bool,
}

#[derive(Clone)]
pub struct Attempt {
    /// `None` if the validator refused.
    pub output: Option<Stash>,
    pub is_too_large: bool,
    /// The reads made and the checks passed.
    pub progress: u64,
    pub last_site: SiteId,
    pub bytes: usize,
    /// The calls of `setTestCase`, and those of `eof`.
    pub test_cases: i64,
    pub rounds: i64,
    pub sites: Vec<Reads>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number,
    Length,
    Letter,
}

/// What one site did in one run.
#[derive(Clone)]
pub struct Reads {
    pub id: SiteId,
    pub kind: Kind,
    pub low: i64,
    pub high: i64,
    pub most: i64,
    pub count: u64,
    pub name: String,
}

impl Writer {
    /// The error may be that the validator uses a part of testlib that the header lacks.
    pub fn build(validator: &Path) -> Result<Self> {
        Helper::with_testlib(validator, HEADER).map(Writer)
    }

    pub fn write(
        &self,
        script: &str,
        Order { seed, cap, most_bytes, is_lenient }: Order,
    ) -> Result<Attempt> {
        self.run(&format!("0 {} {most_bytes} {seed} {cap} {script}", u8::from(is_lenient)))
    }

    pub fn read(&self, input: &str, is_lenient: bool) -> Result<Attempt> {
        self.run(&format!("1 {} {}\n{input}", u8::from(is_lenient), input.len()))
    }

    fn run(&self, orders: &str) -> Result<Attempt> {
        let outcome = self.0.run_for(TIME, &Case::new("", orders)?)?;
        let log = outcome.stderr.read()?;
        let entries = |name| log.lines().filter_map(move |line| line.strip_prefix(name));
        let run = entries("run ").flat_map(|line| line.split(' ')).flat_map(str::parse::<i64>);
        let [progress, last_site, bytes, test_cases, rounds] =
            run.collect_array().unwrap_or_default();
        Ok(Attempt {
            output: outcome.has_ended_well().then(|| outcome.stdout.clone()),
            is_too_large: match outcome.ending {
                Ending::Exited(status) => status.code() == Some(TOO_LARGE),
                _ => true,
            },
            progress: progress as u64,
            last_site: last_site as SiteId,
            bytes: bytes as usize,
            test_cases,
            rounds,
            sites: entries("site ").filter_map(Reads::parse).collect(),
        })
    }
}

impl Attempt {
    pub fn site(&self, id: SiteId) -> Option<&Reads> {
        self.sites.iter().find(|site| site.id == id)
    }

    /// Of an input that was read: each value with its site and its line.
    pub fn values(&self) -> Vec<(SiteId, i64, i64)> {
        let log = self.output.as_ref().map(Stash::text).unwrap_or_default();
        let numbers = log.split_ascii_whitespace().flat_map(str::parse::<i64>);
        numbers.tuples().map(|(site, line, value)| (site as SiteId, line, value)).collect()
    }
}

impl Reads {
    fn parse(line: &str) -> Option<Self> {
        let [id, kind, low, high, most, count, name] = line.splitn(7, ' ').collect_array()?;
        Some(Reads {
            id: id.parse().ok()?,
            kind: match kind {
                "n" => Kind::Number,
                "l" => Kind::Length,
                _ => Kind::Letter,
            },
            low: low.parse().ok()?,
            high: high.parse().ok()?,
            most: most.parse().ok()?,
            count: count.parse().ok()?,
            name: name.into(),
        })
    }
}
