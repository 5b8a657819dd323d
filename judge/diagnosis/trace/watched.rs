//! Reads the log of a watched run, which `language::probe` describes.

use super::ours::Ours;
use super::reading::Reading;
use super::run::{Line, Place, Run, Shown};
use super::text::nested;
use crate::language::probe::log;
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use shared::kit::view::Table;
use std::collections::BTreeMap;

enum Entry<'a> {
    /// A variable's name, and its new value. That is empty if the variable is gone.
    Value(&'a str, &'a str),
    Reached(Line),
    /// The value before this was made by this line.
    WrittenAt(usize),
}

fn entries(stderr: &str) -> impl Iterator<Item = Entry<'_>> {
    log(stderr).filter_map(|line| match line.split_once(' ')? {
        ("at", line) => Some(Entry::Reached(line.parse().ok())),
        ("by", line) => line.parse().ok().map(Entry::WrittenAt),
        (name, text) => Some(Entry::Value(name.strip_suffix('=')?, text)),
    })
}

fn tables(text: &str, ours: &Ours) -> BTreeMap<Reading, Table> {
    let item = nested(text).and_then(|items| items.into_iter().next());
    item.map(|item| Reading::all(&item, &ours.models(), false)).unwrap_or_default()
}

pub fn read(ours: Ours, stderr: &str, has_succeeded: bool) -> Run {
    let (mut texts, mut held, mut is_whole) = (IndexSet::new(), BTreeMap::new(), false);
    let mut series = IndexMap::<_, Vec<_>>::new();
    for entry in entries(stderr) {
        match entry {
            Entry::Value(name, text) => _ = held.insert(name, texts.insert_full(text).0),
            // What a crash leaves is the middle of some round.
            Entry::Reached(line) if line.is_some() || has_succeeded => {
                is_whole = line.is_none();
                for (&name, &value) in &held {
                    series.entry((name, line)).or_default().push(value);
                }
            }
            _ => {}
        }
    }
    let places = series.into_iter().map(|((name, line), mut values)| {
        values.extend(line.filter(|_| is_whole).map(|_| held[name]));
        (Place::Variable { name: name.into(), line }, values)
    });
    let shown = texts.iter().map(|text| Shown { tables: tables(text, &ours), ..Shown::default() });
    let run = Run { shown: shown.collect(), places: places.collect(), is_whole, ours };
    run.with_only_the_ends_of_a_search()
}

/// From a run that followed one variable: the lines that changed `cell` of it, on the way to the
/// table of that `index`. `None` if it changed, and we did not see where.
pub fn writers(
    ours: &Ours,
    stderr: &str,
    (line, reading, index): (Line, Reading, usize),
    cell: impl Fn(&Table) -> Option<i64>,
) -> Option<Vec<usize>> {
    let (mut lines, mut value, mut passed) = (Vec::new(), None, 0);
    let (mut is_new, mut has_changed) = (false, false);
    for entry in entries(stderr) {
        match entry {
            Entry::Value(_, text) => {
                let now = tables(text, ours).get(&reading).and_then(&cell).or(value);
                is_new = value.is_some() && now != value;
                (value, has_changed) = (now, has_changed || is_new);
            }
            Entry::WrittenAt(line) if is_new => lines.push(line),
            Entry::Reached(own) if own == line || own.is_none() => {
                if passed == index {
                    let is_seen = value.is_some() && (!has_changed || !lines.is_empty());
                    return is_seen.then(|| lines.into_iter().sorted().dedup().collect());
                }
                (lines, has_changed, passed) = (Vec::new(), false, passed + 1);
            }
            _ => {}
        }
    }
    None
}
