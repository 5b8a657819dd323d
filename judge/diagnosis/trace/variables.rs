//! Reads the log of a watched run, which `language::probe` describes.

use super::compare::Difference;
use super::ours::{self, Ours};
use super::reading::Reading;
use super::run::{Place, Run, Sight};
use super::text::nested;
use crate::language::probe::log;
use itertools::Itertools;
use std::collections::BTreeMap;

enum Entry<'a> {
    /// A variable has a new value. It is empty if the variable is gone.
    Value { name: &'a str, text: &'a str },
    /// The program is about to run this line, or to end.
    Reached(Option<usize>),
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

fn sight(text: &str, ours: &Ours) -> Sight {
    let item = nested(text).and_then(|items| items.into_iter().next());
    let forms = item.map_or(Vec::new(), |item| Reading::all(&item, &ours.models(), false));
    Sight { number: 0, label: String::new(), forms }
}

pub fn read(ours: Ours, stderr: &str, has_ended: bool) -> Run {
    // Sight 0 stands for a variable that holds no table at the time.
    let (mut sights, mut series) = (vec![sight("", &ours)], BTreeMap::<_, Vec<_>>::new());
    let (mut values, mut passes, mut known) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    for entry in entries(stderr) {
        match entry {
            Entry::Value { name, text } => {
                let index = *known.entry(text).or_insert_with(|| {
                    sights.push(sight(text, &ours));
                    sights.len() - 1
                });
                values.insert(name, index);
            }
            Entry::Reached(line) => {
                let pass = passes.entry(line).or_insert(0);
                for (name, &index) in
                    values.iter().filter(|(_, index)| !sights[**index].forms.is_empty())
                {
                    let own =
                        series.entry(Place::Variable { name: name.to_string(), line }).or_default();
                    own.resize(*pass, 0);
                    own.push(index);
                }
                *pass += 1;
            }
            Entry::WrittenAt(_) => {}
        }
    }
    // Only the last case's tables are left at the end.
    if ours.lookalikes[1] > 0 {
        series.clear();
    }
    Run { ours, sights, series, is_whole: has_ended && passes.contains_key(&None) }
}

/// The lines that changed the wrong cell in its round, from a run that followed its variable.
/// `None` if it changed, and we did not see where.
pub fn writers(
    ours: &Ours,
    stderr: &str,
    place: &Place,
    difference: &Difference,
) -> Option<Vec<usize>> {
    let Place::Variable { name: followed, line: mark } = place else { return None };
    let model = ours.states.iter().find(|state| std::ptr::eq(state.view, difference.step.view))?;
    let cell = |text| {
        Some(
            ours::wrong_cells(model, sight(text, ours).form(difference.reading)?)?.0
                [difference.cells[0]],
        )
    };
    let (mut lines, mut value, mut is_new, mut has_changed, mut pass) =
        (Vec::new(), None, false, false, 0);
    for entry in entries(stderr) {
        match entry {
            Entry::Value { name, text } if name == followed => {
                let now = cell(text).or(value);
                is_new = value.is_some() && now != value;
                (value, has_changed) = (now, has_changed || is_new);
            }
            Entry::WrittenAt(line) if is_new => lines.push(line),
            Entry::Reached(line) if line == *mark => {
                if pass == difference.step.pass {
                    return (!has_changed || !lines.is_empty())
                        .then(|| lines.into_iter().sorted().dedup().collect());
                }
                (lines, has_changed, pass) = (Vec::new(), false, pass + 1);
            }
            _ => {}
        }
    }
    None
}
