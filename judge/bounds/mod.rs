//! Inputs at a problem's bounds, which its own testlib validator is made to write.
//! `docs/bounds.md` says how, and which of them count.

mod invented;
mod plan;
mod search;
mod survey;
mod ways;
mod writer;

use crate::files::cache::{Key, fingerprint};
use crate::process::interrupt::Interrupted;
use crate::process::once::Once;
use crate::process::pool;
use crate::suite::case::{Case, Made, plain};
use crate::suite::input::Input;
use crate::suite::unfit::{Unfit, caught};
use anyhow::{Context, Result};
use itertools::Itertools;
use kit::tr;
use plan::SiteId;
use search::{Search, Size};
use std::path::PathBuf;
use std::sync::Arc;
use survey::{Role, Site, Survey};
use writer::{HEADER, Kind, NO_LONGEST, Order, Writer};

/// The known inputs that the search learns from, and the bytes of each.
const MOST_KNOWN: usize = 8;
const LONGEST_KNOWN: usize = 4000;
/// The caps on the counts of the inputs that `stress` draws are at most these, in turn.
const CAPS: [i64; 9] = [1, 2, 3, 5, 10, 30, 200, 3000, 30_000];
const LARGEST_DRAWN: usize = 1 << 20;

pub struct Bounds {
    validator: PathBuf,
    source: String,
    known: Vec<Input>,
    writer: Once<Option<Writer>>,
    harvest: Once<Harvest>,
}

/// All that a search found, as it is kept in the cache.
#[derive(Default)]
struct Harvest {
    inputs: Vec<Written>,
    limits: Vec<Limit>,
}

struct Written {
    /// `least`, `corner`, `large` or `many-tests`.
    kind: String,
    script: String,
    /// The most that each site read.
    reach: Vec<(SiteId, i64)>,
    text: String,
}

/// What a validator allows at one read.
#[derive(Clone)]
pub struct Limit {
    site: SiteId,
    name: String,
    pub low: i64,
    pub high: i64,
    is_a_length: bool,
    /// The time of a solution is likely to depend on it.
    is_a_size: bool,
}

pub enum Coverage {
    Whole,
    /// No case went above this value.
    Short(Limit, i64),
    Unknown,
}

impl Limit {
    /// As the validator calls it.
    pub fn words(&self) -> String {
        match (self.name.escape_debug(), self.is_a_length) {
            _ if self.name.is_empty() => tr!("a value", "이름 없는 값"),
            (name, true) => tr!("the length of {name}", "{name}의 길이"),
            (name, false) => name.to_string(),
        }
    }
}

impl Bounds {
    /// Nothing is built or run until an input is asked for.
    pub fn new(validator: PathBuf, source: String, known: Vec<Input>) -> Arc<Self> {
        Arc::new(Bounds {
            validator,
            source,
            known,
            writer: Once::default(),
            harvest: Once::default(),
        })
    }

    fn writer(&self) -> Result<Option<&Writer>> {
        let build = || match Writer::build(&self.validator) {
            Err(error) if error.is::<Interrupted>() => Err(error),
            built => Ok(built.ok()),
        };
        Ok(self.writer.get(build)?.as_ref())
    }

    /// A few of the longest among the short ones, since those show the most.
    fn known_texts(&self) -> Result<Vec<String>> {
        let texts = pool::map(&self.known[..self.known.len().min(60)], |it| caught(it.text()))?;
        let texts = texts.into_iter().filter_map(|text| plain(&text.ok()?).ok()).unique();
        let texts = texts.filter(|it| it.len() <= 25 * LONGEST_KNOWN);
        Ok(texts
            .sorted_by_key(|it| (it.len() > LONGEST_KNOWN, it.len().abs_diff(300)))
            .take(MOST_KNOWN)
            .collect())
    }

    fn harvest(&self) -> Result<&Harvest> {
        self.harvest.get(|| {
            let known = self.known_texts()?;
            let key = known.iter().fold(Key::new("bounds").and(HEADER).and(&self.source), Key::and);
            if let Some(harvest) = key.get_texts().and_then(Harvest::decode) {
                return Ok(harvest);
            }
            let Some(writer) = self.writer()? else { return Ok(Harvest::default()) };
            let survey = Survey::of(writer, &self.source, &known)?;
            let harvest = survey.map_or(Ok(Harvest::default()), |it| Harvest::of(writer, &it))?;
            key.put_texts(&harvest.encode());
            Ok(harvest)
        })
    }

    /// The shortest first. The large ones are numbered from `first_large`.
    pub fn inputs(&self, first_large: usize) -> Result<Vec<Input>> {
        let written = &self.harvest()?.inputs;
        let input = |(place, Written { kind, text, .. }): (usize, &Written)| {
            let earlier = written[..place].iter().filter(|it| it.kind == *kind).count();
            let name = match (&**kind, earlier) {
                ("large", _) => format!("large-{}", first_large + earlier),
                ("least" | "many-tests", 0) => kind.clone(),
                _ => format!("{kind}-{}", earlier + 1),
            };
            let made = Some(if kind == "many-tests" { Made::Untimed } else { Made::Timed });
            Input { made, ..Input::given(&name, text.as_bytes(), None) }
        };
        Ok(written.iter().enumerate().map(input).collect())
    }

    /// The plans again, with other seeds and from the smallest size up. It ends if there are none.
    pub fn drawn(self: Arc<Self>, first_seed: u64) -> impl Iterator<Item = Input> + Sync {
        (0..).map_while(move |count: usize| {
            let plans = self
                .harvest()
                .ok()?
                .inputs
                .iter()
                .filter(|it| it.kind != "many-tests")
                .collect_vec();
            let script = plans.get(count.checked_rem(plans.len())?)?.script.clone();
            let seed = first_seed.wrapping_add(count as u64) % (1 << 62);
            // The cap varies, or a plan that draws nothing at random would only repeat itself.
            let most = CAPS[count / plans.len() % CAPS.len()];
            let cap = most - (fingerprint(seed) % most.cast_unsigned() / 2).cast_signed();
            let (bounds, order) =
                (self.clone(), Order { seed, cap, most_bytes: LARGEST_DRAWN, is_lenient: false });
            let write = move || {
                let attempt = bounds.writer()?.map(|it| it.write(&script, order)).transpose()?;
                Ok(attempt
                    .and_then(|it| it.output)
                    .context(Unfit::Illegal(String::new()))?
                    .read()?
                    .into())
            };
            Some(Input {
                made: Some(Made::Timed),
                ..Input::printed(format!("bounds-{seed}"), write)
            })
        })
    }

    pub fn limits(&self) -> Result<&[Limit]> {
        Ok(&self.harvest()?.limits)
    }

    /// How near to the bounds these cases came.
    pub fn coverage(&self, cases: &[&Case]) -> Result<Coverage> {
        let Harvest { inputs, limits } = self.harvest()?;
        let mut short =
            limits.iter().filter(|it| it.is_a_size).map(|it| (it, it.low)).collect_vec();
        let is_far_below = |&(limit, most): &(&Limit, i64)| most < limit.high / 3;
        // What was written here is known without another run.
        for case in cases.iter().sorted_by_key(|it| (it.made.is_none(), usize::MAX - it.bytes)) {
            short.retain(is_far_below);
            if short.is_empty() {
                break;
            }
            let text = case.text()?;
            let reach = match (inputs.iter().find(|it| it.text == text), self.writer()?) {
                (Some(written), _) => written.reach.clone(),
                (None, Some(writer)) => {
                    writer.read(&text, true)?.sites.iter().map(|it| (it.id, it.most)).collect()
                }
                (None, None) => return Ok(Coverage::Unknown),
            };
            for (limit, most) in &mut short {
                *most = reach
                    .iter()
                    .filter(|it| it.0 == limit.site)
                    .fold(*most, |most, it| most.max(it.1));
            }
        }
        short.retain(is_far_below);
        Ok(match short.into_iter().max_by_key(|&(limit, most)| limit.high / most.max(1)) {
            Some((limit, most)) => Coverage::Short(limit.clone(), most),
            None if cases
                .iter()
                .any(|it| it.made == Some(Made::Timed) && !it.name.starts_with("least")) =>
            {
                Coverage::Whole
            }
            None if limits.iter().any(|it| it.is_a_size) => Coverage::Whole,
            None => Coverage::Unknown,
        })
    }
}

impl Harvest {
    fn of(writer: &Writer, survey: &Survey) -> Result<Self> {
        let (search, mut inputs) = (Search::new(writer, survey), Vec::new());
        for (size, found) in search.run()? {
            let Some(text) = &found.attempt.output else { continue };
            let kind = match size {
                Size::Least => "least",
                Size::Corner => "corner",
                Size::Large => "large",
                Size::ManyTests => "many-tests",
            };
            let reach = found.attempt.sites.iter().map(|it| (it.id, it.most)).collect();
            let script = found.plan.script(&survey.knowledge);
            inputs.push(Written {
                kind: kind.into(),
                script,
                reach,
                text: text.read()?.replace('\r', ""),
            });
        }
        // Where there is nothing to count, the large inputs are as short as the least.
        let has_counts = survey.with_role(Role::Count).next().is_some();
        inputs.sort_by_key(|it| it.kind != "large" || has_counts);
        let inputs = inputs.into_iter().unique_by(|it| fingerprint(&it.text));
        let inputs = inputs
            .sorted_by_key(|it| (it.kind != "least", it.kind != "corner", it.kind != "large"))
            .collect();
        let limit = |site: &Site| {
            let (reads, high) = (&site.reads, search.bound(site));
            let is_known = !site.is_invented
                && reads.kind != Kind::Letter
                && !(reads.kind == Kind::Length && (high >= NO_LONGEST || high == 0));
            is_known.then(|| Limit {
                site: reads.id,
                name: reads.name.clone(),
                low: reads.low,
                high,
                is_a_length: reads.kind == Kind::Length,
                is_a_size: site.role == Role::Count || (!has_counts && site.role != Role::Value),
            })
        };
        Ok(Harvest { inputs, limits: survey.sites.iter().filter_map(limit).collect() })
    }

    /// The limits, a line each, and then four texts for each input.
    fn encode(&self) -> Vec<String> {
        let limit = |it: &Limit| {
            let [is_a_length, is_a_size] = [it.is_a_length, it.is_a_size].map(u8::from);
            format!("{} {} {} {is_a_length} {is_a_size} {}\n", it.site, it.low, it.high, it.name)
        };
        let input = |it: &Written| {
            let reach = it.reach.iter().map(|(site, most)| format!("{site} {most}")).join(" ");
            [it.kind.clone(), it.script.clone(), reach, it.text.clone()]
        };
        [self.limits.iter().map(limit).collect()]
            .into_iter()
            .chain(self.inputs.iter().flat_map(input))
            .collect()
    }

    fn decode(texts: Vec<String>) -> Option<Self> {
        let limit = |line: &str| {
            let [site, low, high, is_a_length, is_a_size, name] =
                line.splitn(6, ' ').collect_array()?;
            let (site, low, high) = (site.parse().ok()?, low.parse().ok()?, high.parse().ok()?);
            Some(Limit {
                site,
                name: name.into(),
                low,
                high,
                is_a_length: is_a_length == "1",
                is_a_size: is_a_size == "1",
            })
        };
        let input = |(kind, script, reach, text): (_, _, String, _)| {
            let reach = reach
                .split(' ')
                .flat_map(str::parse::<i64>)
                .tuples()
                .map(|(site, most)| (site as SiteId, most));
            Written { kind, script, reach: reach.collect(), text }
        };
        let mut texts = texts.into_iter();
        let limits = texts.next()?.lines().map(limit).collect::<Option<_>>()?;
        Some(Harvest { limits, inputs: texts.tuples().map(input).collect() })
    }
}
