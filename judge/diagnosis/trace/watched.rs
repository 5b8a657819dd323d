//! Reads the log of a watched run, which `language::probe` describes.

use super::ours::Ours;
use super::reading::Reading;
use super::text::nested;
use crate::language::probe::log;
use itertools::Itertools;
use shared::kit::view::Table;
use std::collections::BTreeMap;

/// A line that is about to run. With none, the program's end.
pub type Mark = Option<usize>;

pub struct Watched {
    pub ours: Ours,
    /// The ways to read each value that was seen.
    values: Vec<BTreeMap<Reading, Table>>,
    /// Each time that a mark was reached, and what the variables held then.
    moments: Vec<(Mark, BTreeMap<String, usize>)>,
    pub has_ended: bool,
}

enum Entry<'a> {
    /// A variable has a new value. It is empty if the variable is gone.
    Value {
        name: &'a str,
        text: &'a str,
    },
    Reached(Mark),
    /// The value before this was made by this line.
    WrittenAt(usize),
}

fn entries(stderr: &str) -> impl Iterator<Item = Entry<'_>> {
    log(stderr).filter_map(|line| match line.split_once(' ')? {
        ("at", line) => Some(Entry::Reached(line.parse().ok())),
        ("by", line) => line.parse().ok().map(Entry::WrittenAt),
        (name, text) => Some(Entry::Value { name: name.strip_suffix('=')?, text }),
    })
}

fn forms(text: &str, ours: &Ours) -> BTreeMap<Reading, Table> {
    let item = nested(text).and_then(|items| items.into_iter().next());
    item.iter().flat_map(|item| Reading::all(item, &ours.models(), false)).collect()
}

impl Watched {
    pub fn read(ours: Ours, stderr: &str, has_ended: bool) -> Self {
        let (mut values, mut moments) = (Vec::new(), Vec::new());
        let (mut held, mut known) = (BTreeMap::new(), BTreeMap::new());
        for entry in entries(stderr) {
            match entry {
                Entry::Value { name, text } => {
                    let index = *known.entry(text).or_insert_with(|| {
                        values.push(forms(text, &ours));
                        values.len() - 1
                    });
                    held.insert(name.to_string(), index);
                }
                // What a crash leaves is the middle of some round.
                Entry::Reached(None) if !has_ended => {}
                Entry::Reached(mark) => moments.push((mark, held.clone())),
                Entry::WrittenAt(_) => {}
            }
        }
        let has_ended = moments.last().is_some_and(|(mark, _)| mark.is_none());
        Watched { ours, values, moments, has_ended }
    }

    /// Each mark, with each variable that may be a table when it is first reached.
    pub fn candidates(&self) -> impl Iterator<Item = (Mark, &str, Reading, &Table)> {
        self.moments.iter().unique_by(|(mark, _)| *mark).flat_map(move |(mark, held)| {
            held.iter().flat_map(move |(name, &value)| {
                let forms = self.values[value].iter();
                forms.map(move |(&reading, table)| (*mark, name.as_str(), reading, table))
            })
        })
    }

    pub fn times_at(&self, mark: Mark) -> usize {
        self.moments.iter().filter(|(own, _)| *own == mark).count()
    }

    /// What a variable held each time at `mark`, and then at the end.
    pub fn tables(&self, mark: Mark, name: &str, reading: Reading) -> Vec<Option<&Table>> {
        let moments = self.moments.iter().filter(|(own, _)| *own == mark || own.is_none());
        moments.map(|(_, held)| self.values[*held.get(name)?].get(&reading)).collect()
    }
}

/// From a run that followed one variable: the lines that changed `part` of it, on the way to the
/// table of that `index`. `None` if it changed, and we did not see where.
pub fn writers(
    ours: &Ours,
    stderr: &str,
    (mark, reading, index): (Mark, Reading, usize),
    part: impl Fn(&Table) -> Option<i64>,
) -> Option<Vec<usize>> {
    let (mut lines, mut value, mut passed) = (Vec::new(), None, 0);
    let (mut is_new, mut has_changed) = (false, false);
    for entry in entries(stderr) {
        match entry {
            Entry::Value { text, .. } => {
                let now = forms(text, ours).get(&reading).and_then(&part).or(value);
                is_new = value.is_some() && now != value;
                (value, has_changed) = (now, has_changed || is_new);
            }
            Entry::WrittenAt(line) if is_new => lines.push(line),
            Entry::Reached(own) if own == mark || own.is_none() => {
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
