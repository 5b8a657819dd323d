//! Puts many changes into one source. A run chooses among them, so a compiler runs only once.

use super::marks::{Marks, marked};
use crate::suite::site::LanguageId::{self, *};
use crate::syntax::changes::Change;
use crate::syntax::edit::{Edit, edited};
use crate::syntax::outline::{Kind, Piece};
use crate::syntax::slots::{Slot, Slots};
use crate::syntax::tree::Syntax;
use itertools::Itertools;
use regex::Regex;
use std::cmp::Reverse;
use std::collections::HashSet;

/// It holds the number of the change that a run is to make.
pub const VARIABLE: &str = "GRIDJUDGE_CHANGE";

const RUST_CHOICE: &str = " fn gridjudge() -> usize { thread_local!(static CHOICE: usize = std::env::var(\"GRIDJUDGE_CHANGE\").unwrap().parse().unwrap()); CHOICE.with(|it| *it) }";
const C_CHOICE: &str = "extern int gridjudge(void);\n";
/// A thread cannot be stopped from outside, so each loop asks whether its time is up.
const JAVA_TICKS: Marks = Marks {
    statement: "Gridjudge.tick();",
    condition: ["Gridjudge.tick() && (", ")"],
    function: ["", ""],
};

/// Each change has a number, and each of its edits a slot. Each choice begins a line, with `/*@NUMBER*/`.
pub fn switched(syntax: &Syntax, changes: &[(usize, &Change)]) -> String {
    let slots = Slots::of(syntax);
    let edits = changes
        .iter()
        .flat_map(|&(number, change)| change.edits.iter().map(move |edit| (number, edit)));
    let choices = edits.filter_map(|(number, edit)| {
        let slot = slots.around(&edit.span)?;
        let within = Edit::new(
            edit.span.start - slot.span.start..edit.span.end - slot.span.start,
            &edit.text,
        );
        let text = String::from_utf8_lossy(&edited(&syntax.text[slot.span.clone()], [within]))
            .into_owned();
        Some((slot, (number, text)))
    });
    let (mut openings, mut closings) = (Vec::new(), slots.first_values());
    // What stands between two statements comes before the second, and an outer slot before an inner one.
    let order =
        |(Slot { span, .. }, _): &(Slot, _)| (span.start, !span.is_empty(), Reverse(span.end));
    for (slot, choices) in choices.into_group_map().into_iter().sorted_by_key(order) {
        let [opening, closing] = around(syntax.language, &slot, &choices);
        if slot.span.is_empty() {
            openings.push(Edit::insert(slot.span.start, opening + &closing));
        } else {
            openings.push(Edit::insert(slot.span.start, opening));
            closings.push(Edit::insert(slot.span.end, closing));
        }
    }
    let text = edited(syntax.text, closings.into_iter().rev().chain(openings));
    let text = String::from_utf8_lossy(&text);
    let text = text.trim_start_matches('\u{feff}');
    match syntax.language {
        Rust => text.replacen("fn main(", &format!("{RUST_CHOICE} fn main("), 1),
        Java => hosted(&text.replace("System.exit(", "Gridjudge.exit(")),
        _ => format!("{C_CHOICE}{text}"),
    }
}

/// What goes before the slot's own text, and after it.
fn around(language: LanguageId, slot: &Slot, choices: &[(usize, String)]) -> [String; 2] {
    let each = |form: &dyn Fn(usize, &str) -> String| {
        choices
            .iter()
            .map(|(number, text)| format!("\n/*@{number}*/ {}", form(*number, text)))
            .join("")
            + "\n/*@*/ "
    };
    let choice = if language == Java { "Gridjudge.CHANGE" } else { "gridjudge()" };
    match (language, &slot.cast) {
        // The original comes first, so that a choice of another type gets the blame.
        (Rust, cast) => {
            let [open, close] = if cast.is_some() { ["(", ")"] } else { ["", ""] };
            let [start, end] = if cast.is_some() { ["", ","] } else { ["{", "}"] };
            let (numbers, others) = (
                choices.iter().map(|it| it.0).join("|"),
                each(&|number, text| format!("{number} => {start}{text}{end}")),
            );
            [
                format!(
                    "{open}match crate::gridjudge() {{ gridjudge if !matches!(gridjudge, {numbers}) => {start}"
                ),
                format!("{end}{others}_ => loop {{}} }}{close}"),
            ]
        }
        (_, Some(cast)) => [
            format!(
                "({}{cast}(",
                each(&|number, text| format!("{choice} == {number} ? {cast}({text}) :"))
            ),
            "))".into(),
        ],
        (_, None) => [
            format!(
                "{{{}{{",
                each(&|number, text| format!("if ({choice} == {number}) {{{text}}} else"))
            ),
            "}}".into(),
        ],
    }
}

fn hosted(text: &str) -> String {
    let syntax = Syntax::of(text.as_bytes(), Java);
    let pieces = syntax.outline();
    let is_first_in_an_endless_loop = |index: usize, it: &Piece| {
        it.parent.is_some_and(|parent| {
            parent + 1 == index
                && pieces[parent].kind == Kind::Loop
                && pieces[parent].condition.is_none()
        })
    };
    let ticking = pieces
        .iter()
        .enumerate()
        .filter(|&(index, it)| it.kind == Kind::Loop || is_first_in_an_endless_loop(index, it));
    let text = marked(&syntax, &ticking.map(|it| it.1.clone()).collect_vec(), &JAVA_TICKS, |_| {
        String::new()
    });
    format!("{}\n{}", String::from_utf8_lossy(&text), include_str!("Host.java"))
}

/// The numbers of the changes at whose lines of a `switched` text a compiler's `words` point.
pub fn blamed(switched: &str, words: &str) -> HashSet<usize> {
    let mut owner = None;
    let owners = switched.lines().map(|line| {
        if let Some((number, _)) = line.strip_prefix("/*@").and_then(|it| it.split_once('*')) {
            owner = number.parse().ok();
        }
        owner
    });
    let owners: Vec<Option<usize>> = owners.collect();
    // An error that is told at the original may quote the change that caused it.
    let mut found =
        [r"(?:main\.\w+|\.java):(\d+)", r"(?m)^ *(\d+) \|"].into_iter().map(|pattern| {
            let lines = Regex::new(pattern).expect("it is tested");
            let owner = |found: regex::Captures| {
                *owners.get(found[1].parse::<usize>().ok()?.checked_sub(1)?)?
            };
            lines.captures_iter(words).filter_map(owner).collect::<HashSet<_>>()
        });
    found.find(|it| !it.is_empty()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_change_that_has_a_slot_leaves_the_source_readable() {
        let body = "int d[] = {1, 2}; int x = a + 1; for (int i = 0; i < a; i++) if (x > 0) x--; else g(x, a); x = 2;";
        for (language, source) in [
            (C, format!("void f(int a) {{ {body} }}")),
            (Java, format!("class A {{ void f(int a) {{ {body} }} }}")),
            (
                Rust,
                "fn main() { let mut x = 1; for i in 0..x { if x > i { x -= 1; } g(x); } }".into(),
            ),
        ] {
            let syntax = Syntax::of(source.as_bytes(), language);
            let (slots, all) = (Slots::of(&syntax), syntax.changes(None));
            let changes =
                all.iter().filter(|it| it.edits.iter().all(|it| slots.around(&it.span).is_some()));
            let text = switched(&syntax, &changes.enumerate().collect_vec());
            assert!(
                text.contains("/*@30*/") && !Syntax::of(text.as_bytes(), language).has_errors(),
                "{text}"
            );
        }
    }

    #[test]
    fn an_error_is_laid_on_the_change_at_its_line() {
        let text = "a\n/*@7*/ b\nc\n/*@*/ d\n/*@8*/ e";
        assert_eq!(blamed(text, "main.c:3:1: error\nmain.c:4:1: error\n 5 | e"), [7].into());
        assert_eq!(blamed(text, "--> main.rs:4:1\n 5 | e"), [8].into());
    }
}
