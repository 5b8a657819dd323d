//! What the writer is told: a way to choose for each place at which the validator reads.

use itertools::Itertools;
use std::collections::BTreeMap;

/// 100 times a line of the validator, plus a rank among the reads of that line.
pub type SiteId = u32;

/// How a site chooses each value. The writer then brings the value within the site's bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Least,
    /// Less so much.
    Most(i64),
    /// The most, divided by this.
    Part(i64),
    Fixed(i64),
    Random,
    /// From 0 to 9, or as far above the least.
    Small,
    /// The latest value of another site, and that less 1.
    Copy(SiteId),
    OneLess(SiteId),
    /// Any value of the known inputs.
    Seen,
    /// The values of the first known input, over and over.
    Tiled,
    /// The first known input at the top left, and then this value, or else any common one.
    Embedded(Option<i64>),
    /// For a word's length: any word of the known inputs, and their words in turn.
    SeenWord,
    WordsInTurn,
    /// By steps of 1, from so far above the least.
    Ascending(i64),
    Descending,
    /// Ascending across the whole range.
    Sorted,
    Distinct,
    /// A matrix with the known diagonal, and elsewhere at least so far above the least.
    Symmetric(i64),
    /// Beside the number that was read just before.
    Above,
    Below,
    Other,
    /// Chooses for the next site too, whose way is `SecondOfPair`.
    Pair(Shape),
    SecondOfPair,
}

/// The first four are graphs, which have these edges first and then no edge twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Path,
    Star,
    Tree,
    Ring,
    /// The first number is below the second.
    Rising,
    /// The least and the most.
    Widest,
    /// No pair twice.
    Cells,
}

impl Way {
    /// The letter and the argument that `testlib.h` knows it by.
    fn code(self) -> (u8, i64) {
        match self {
            Way::Least => (b'L', 0),
            Way::Most(less) => (b'H', less),
            Way::Part(divisor) => (b'F', divisor),
            Way::Fixed(value) => (b'K', value),
            Way::Random => (b'R', 0),
            Way::Small => (b'z', 0),
            Way::Copy(site) => (b'C', site.into()),
            Way::OneLess(site) => (b'c', site.into()),
            Way::Seen => (b'O', 0),
            Way::Tiled => (b'Y', 0),
            Way::Embedded(Some(value)) => (b'E', value),
            Way::Embedded(None) => (b'e', 0),
            Way::SeenWord => (b'W', 0),
            Way::WordsInTurn => (b'w', 0),
            Way::Ascending(start) => (b'A', start),
            Way::Descending => (b'D', 0),
            Way::Sorted => (b'S', 0),
            Way::Distinct => (b'P', 0),
            Way::Symmetric(start) => (b'X', start),
            Way::Above => (b'G', 0),
            Way::Below => (b'g', 0),
            Way::Other => (b'N', 0),
            Way::Pair(shape) => (b'U', shape as i64),
            Way::SecondOfPair => (b'V', 0),
        }
    }
}

/// What one site read in the known inputs. A letter is its code.
#[derive(Clone, Default)]
pub struct Seen {
    /// One for each line, or each word.
    pub rows: Vec<Vec<i64>>,
    /// How many of the rows are of the first input's first test.
    pub first_rows: usize,
    /// The frequent values, the most frequent first.
    pub common: Vec<i64>,
    /// What it read on the line that ends the input, such as `0 0`.
    pub sentinel: Vec<i64>,
}

#[derive(Clone, Default)]
pub struct Plan {
    pub ways: BTreeMap<SiteId, Way>,
    /// The tests of an input that ends at a sentinel or with its file.
    pub rounds: u64,
}

/// All that the writer is told besides the plan.
#[derive(Clone, Default)]
pub struct Knowledge {
    pub seen: BTreeMap<SiteId, Seen>,
    /// The sites that a cap applies to.
    pub counts: Vec<SiteId>,
    /// The site with which each test begins.
    pub first_of_test: Option<SiteId>,
    pub has_sentinel: bool,
}

impl Plan {
    pub fn with(&self, changes: impl IntoIterator<Item = (SiteId, Way)>) -> Self {
        Plan { ways: self.ways.clone().into_iter().chain(changes).collect(), ..*self }
    }

    /// As numbers, in the order in which `begin` in `testlib.h` scans them.
    pub fn script(&self, knowledge: &Knowledge) -> String {
        let list = |values: &Vec<i64>| format!("{} {}", values.len(), values.iter().format(" "));
        let site = |(id, way): (&SiteId, &Way)| {
            let (Seen { rows, first_rows, common, sentinel }, (code, argument)) =
                (&knowledge.seen[id], way.code());
            let (is_count, lists) =
                (u8::from(knowledge.counts.contains(id)), [common, sentinel].map(list).join(" "));
            format!(
                "{id} {is_count} {code} {argument} {lists} {first_rows} {} {}\n",
                rows.len(),
                rows.iter().map(list).format(" ")
            )
        };
        let (first, has_sentinel) =
            (knowledge.first_of_test.unwrap_or(0), u8::from(knowledge.has_sentinel));
        format!(
            "{} {first} {has_sentinel} {}\n{}",
            self.rounds,
            self.ways.len(),
            self.ways.iter().map(site).join("")
        )
    }
}
