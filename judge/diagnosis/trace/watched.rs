//! Reads the log of a watched run, which `language::probe` describes.

use super::ours::Ours;
use super::reading::{Item, Reading};
use super::run::{Line, Place, Showing, Shown};
use super::text::nested;
use crate::language::probe::copy::log;
use indexmap::{IndexMap, IndexSet};
use kit::view::Table;
use std::collections::BTreeMap;

pub enum Entry<'a> {
    /// A variable's name, and its new value. That is empty if the variable is gone.
    Value(&'a str, &'a str),
    Reached(Line),
    /// The value before this was made by this line.
    WrittenAt(usize),
}

pub fn entries(stderr: &str) -> impl Iterator<Item = Entry<'_>> {
    log(stderr).filter_map(|line| match line.split_once(' ')? {
        ("at", line) => Some(Entry::Reached(line.parse().ok())),
        ("by", line) => line.parse().ok().map(Entry::WrittenAt),
        (name, text) => Some(Entry::Value(name.strip_suffix('=')?, text)),
    })
}

fn item(text: &str) -> Option<Item> {
    nested(text)?.into_iter().next()
}

pub fn tables(text: &str, ours: &Ours) -> BTreeMap<Reading, Table> {
    item(text).map(|item| Reading::all(&item, &ours.models(), false)).unwrap_or_default()
}

pub fn read(ours: Ours, stderr: &str, has_succeeded: bool) -> Showing {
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
    let shown = texts.iter().map(|text| Shown {
        has_lists_in_cells: item(text).is_some_and(|item| item.has_lists_in_cells()),
        tables: tables(text, &ours),
        ..Shown::default()
    });
    let run = Showing {
        shown: shown.collect(),
        places: places.collect(),
        is_whole,
        has_passed: false,
        ours,
    };
    run.with_only_the_ends_of_a_search()
}
