//! The changes that are worth trying and safe to try, in batches.

use crate::diagnosis::slow::profile::Profile;
use crate::language::outcome::Outcome;
use crate::language::probe::{batch, copy};
use crate::language::program::Program;
use crate::paste::bundle::MARKER;
use crate::suite::case::Case;
use crate::suite::site::LanguageId::*;
use crate::syntax::changes::Change;
use crate::syntax::edit::Edit;
use crate::syntax::reach::Reach;
use crate::syntax::slots::Slots;
use crate::syntax::tree::Syntax;
use anyhow::Result;
use std::ops::Range;
use std::time::Duration;

/// How many share a build. A Python host is cheap to start, and a small batch is soon over.
const BUILT_TOGETHER: usize = 350;
const HOSTED_TOGETHER: usize = 150;
/// A batch of Python is cut to take about this long on one case.
const HOSTED_TIME: Duration = Duration::from_secs(1);
const COVERING: Duration = Duration::from_millis(600);

/// The likeliest first, and only in code that `failing` runs. The unchanged program takes `baseline` on that case.
pub fn batches(
    program: &Program,
    syntax: &Syntax,
    (failing, baseline): (&Case, Duration),
    failure: &Outcome,
) -> Result<Vec<Vec<Change>>> {
    let (expected, output) = (failure.case.expected.text(), failure.stdout.text());
    let misprint = output
        .split_whitespace()
        .zip(expected.split_whitespace())
        .find(|(theirs, ours)| theirs != ours);
    let changes = syntax.changes(misprint.map(Into::into));
    // Where a few builds hold them all, a change that is never reached costs less than another build.
    let mut barred = match syntax.is_python() || changes.len() > 4 * BUILT_TOGETHER {
        true => unreached(program, syntax, failing)?,
        false => Vec::new(),
    };
    let copy = syntax.text.windows(MARKER.len()).position(|it| it == MARKER.as_bytes());
    barred.extend(copy.map(|start| start..syntax.text.len()));
    let (reach, slots) = (syntax.reach(), Slots::of(syntax));
    let is_allowed = |change: &Change| {
        !barred.iter().any(|it| it.contains(&change.edits[0].span.start))
            && change.edits.iter().all(|edit| keeps_it_harmless(&reach, edit))
    };
    let (cheap, dear): (Vec<_>, Vec<_>) =
        changes.into_iter().filter(is_allowed).partition(|it| batch::is_cheap(syntax, &slots, it));
    let size = match syntax.language {
        Python | PyPy => {
            (HOSTED_TIME.div_duration_f64(baseline) as usize).clamp(2, HOSTED_TOGETHER)
        }
        Java => BUILT_TOGETHER,
        _ => cheap.len().div_ceil(2).clamp(2, BUILT_TOGETHER),
    };
    // Each of the dear ones takes a build of its own, so only a slip or the widening of a `short` comes first.
    let (first, last): (Vec<_>, Vec<_>) =
        dear.into_iter().partition(|it| it.edits[0].text == "int");
    let slips = syntax.slips().into_iter().map(|(_, change)| change).filter(is_allowed);
    let first: Vec<_> = slips.chain(first).collect();
    Ok(first.chunks(1).chain(cheap.chunks(size)).chain(last.chunks(1)).map(Vec::from).collect())
}

/// A guarded call stays as it is, and its names go nowhere else: `trees.remove` must not become `os.remove`.
fn keeps_it_harmless(reach: &Reach, Edit { span, text }: &Edit) -> bool {
    let mut names = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    !reach.guarded.iter().any(|it| it.start < span.end && span.start < it.end)
        && !names.any(|name| reach.guarded_names.contains(name))
}

/// The statements and functions that it is seen not to enter.
fn unreached(program: &Program, syntax: &Syntax, failing: &Case) -> Result<Vec<Range<usize>>> {
    let Some((copy, pieces)) = copy::sampled(program)? else { return Ok(vec![]) };
    let profile =
        Profile::read(&pieces, &copy.try_for(COVERING + program.start(), failing)?.stderr.text());
    // The copy has no byte order mark.
    let shift = syntax.text.len()
        - syntax.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(syntax.text).len();
    let is_exact = profile.is_whole && str::from_utf8(syntax.text).is_ok();
    let unreached = pieces.iter().zip(profile.hits).filter(|(_, hits)| is_exact && *hits == 0);
    Ok(unreached.map(|(piece, _)| piece.span.start + shift..piece.span.end + shift).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::edit::edited;

    #[test]
    fn no_allowed_change_makes_a_harmless_program_harmful() {
        for (language, source) in [
            (
                Python,
                "import os\nmode = 'w'\nos.read(0, 9)\nf = open(name,\n 'r')\nnames.remove(name)\nprint('w', f)",
            ),
            (
                Cpp,
                "void remove(int at) {} int main() { char *s; int n; g(s, \"w\"); remove(n); fopen(s, \"r\"); n = 1; }",
            ),
            (Java, "class A { void f(String s, Writer w) { g(s, w); new PrintWriter(w); } }"),
        ] {
            let syntax = Syntax::of(source.as_bytes(), language);
            let is_harmful = |it: &Change| {
                !Syntax::of(&edited(syntax.text, it.edits.clone()), language)
                    .reach()
                    .risks
                    .is_empty()
            };
            let is_allowed =
                |it: &Change| it.edits.iter().all(|it| keeps_it_harmless(&syntax.reach(), it));
            let (allowed, barred): (Vec<_>, Vec<_>) =
                syntax.changes(None).into_iter().partition(is_allowed);
            assert!(!allowed.is_empty() && barred.iter().any(is_harmful), "{source}");
            assert!(!allowed.iter().any(is_harmful), "{source}");
        }
    }
}
