//! The words for a change that passes.

use super::proof::Counts;
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::finding::{Finding, Weight};
use crate::output::page::Page;
use crate::output::terminal::{BAD, BOLD, GOOD, LINE_WIDTH, cut, plural, styled};
use crate::syntax::slips::Slip;
use itertools::Itertools;
use kit::tr;
use similar::{ChangeTag, TextDiff};

pub fn too_few_cases() -> Finding {
    Finding::new(
        Weight::Note,
        tr!(
            "With a --reference and a --generator, `stress` can look for the faulty line.",
            "`stress`에 --reference와 --generator를 주면 틀린 줄을 찾아볼 수 있습니다."
        ),
    )
}

pub fn skipped(name: &str, line: usize) -> Finding {
    Finding::new(
        Weight::Note,
        tr!(
            "No small change was tried: `{name}` on line {line} might write a file or start a program.",
            "작은 수정은 시도하지 않았습니다. {line}번째 줄의 `{name}` 부분이 파일을 쓰거나 다른 프로그램을 실행할 수도 있습니다.",
            name = cut(name)
        ),
    )
}

pub fn out_of_time() -> Finding {
    Finding::new(
        Weight::Note,
        tr!(
            "Time ran out while a small change was being checked. Try --change-seconds 60",
            "작은 수정 하나를 확인하던 중에 시간이 다 되었습니다. 더 기다리려면: --change-seconds 60"
        ),
    )
}

fn explained(slip: Slip) -> String {
    match slip {
        Slip::NeverFlushed => tr!(
            "Your writer is never flushed, so some output is never printed.",
            "flush()를 하지 않아서 출력되지 않는 내용이 있습니다."
        ),
        Slip::NumberAsCharacter => tr!(
            "write(int) prints the character with that code, and not the number.",
            "write(int)는 숫자가 아니라 그 코드의 문자 하나를 출력합니다."
        ),
        Slip::ComparedByIdentity => tr!(
            "On a String or an Integer, == does not compare the values. Use equals.",
            "String이나 Integer에 ==를 쓰면 값을 비교하지 않습니다. equals를 쓰세요."
        ),
        Slip::KeptLineBreak => tr!(
            "readline keeps the line break at the end of the line.",
            "readline은 줄 끝의 줄바꿈 문자까지 읽습니다."
        ),
        Slip::IntOverflow => {
            tr!("A value is too large for an int.", "값이 int의 범위를 넘습니다.")
        }
    }
}

pub fn passes(
    evidence: &Evidence,
    new: &[u8],
    Counts { cases, fresh, held_back, telling, is_telling_short, is_under_pypy }: Counts,
    slip: Option<Slip>,
) -> Finding {
    let s = plural(cases);
    let inputs = match fresh {
        0 => tr!(
            "all {cases} cases, {held_back} of them kept out of the search",
            "케이스 {cases}개(그중 {held_back}개는 수정을 찾을 때 쓰지 않음)"
        ),
        _ => {
            tr!("all {cases} case{s}, and {fresh} new ones", "케이스 {cases}개와 새 입력 {fresh}개")
        }
    };
    let inputs = if is_under_pypy {
        tr!("{inputs}, under PyPy", "PyPy로 실행한 {inputs}")
    } else {
        inputs
    };
    let mut page = Page::default();
    page.line(styled(
        BOLD,
        match evidence.answers.is_some() || evidence.needs_a_file {
            false => tr!(
                "With this change your program passes {inputs}:",
                "이렇게 바꾸면 {inputs}를 모두 통과합니다:"
            ),
            true => tr!(
                "With this change your answers are right on {inputs}:",
                "이렇게 바꾸면 {inputs}에서 답이 모두 맞습니다:"
            ),
        },
    ));
    let [old, new] = [&evidence.program.source.text[..], new]
        .map(|it| String::from_utf8_lossy(it).replace('\r', ""));
    for (number, sign, text) in from_near_the_change(difference(&old, &new)) {
        let line = format!("{number:>4} {sign} {}", cut(&text));
        page.line(match sign {
            '-' => styled(BAD, line),
            '+' => styled(GOOD, line),
            _ => line,
        });
    }
    let telling = if is_telling_short {
        tr!("{telling} or more", "{telling}개 이상")
    } else {
        tr!("{telling}", "{telling}개")
    };
    page.line(match fresh {
        0 => tr!(
            "Without the change, your program fails {telling} of those {held_back}.",
            "바꾸기 전에는 그 {held_back}개 중 {telling}에서 틀립니다."
        ),
        _ => tr!(
            "Without the change, your program fails {telling} of the new ones.",
            "바꾸기 전에는 새 입력 중 {telling}에서 틀립니다."
        ),
    });
    slip.into_iter().for_each(|slip| page.line(styled(BOLD, explained(slip))));
    Finding::of(Weight::Cause, page)
}

/// A long line is cut when it is shown, so it begins shortly before its change.
fn from_near_the_change(mut lines: Vec<(usize, char, String)>) -> Vec<(usize, char, String)> {
    const CONTEXT: usize = 40;
    for old in 0..lines.len() {
        let twin =
            lines.iter().position(|it| lines[old].1 == '-' && (it.0, it.1) == (lines[old].0, '+'));
        let Some(new) = twin else { continue };
        let alike =
            lines[old].2.chars().zip(lines[new].2.chars()).take_while(|(a, b)| a == b).count();
        for index in [old, new].into_iter().filter(|_| alike + CONTEXT > LINE_WIDTH) {
            lines[index].2 =
                "...".chars().chain(lines[index].2.chars().skip(alike - CONTEXT)).collect();
        }
    }
    lines
}

/// By the old numbers. A line that is only added has the one above it, to show its place.
fn difference(old: &str, new: &str) -> Vec<(usize, char, String)> {
    let (diff, above) = (TextDiff::from_lines(old, new), old.lines().collect_vec());
    let mut lines = Vec::new();
    for operation in diff.ops() {
        let (start, replaced) = (operation.old_range().start, operation.old_range().len());
        let changes = diff
            .iter_changes(operation)
            .filter(|it| it.tag() != ChangeTag::Equal && !it.value().trim().is_empty());
        let mut added = 0;
        for change in changes {
            let text =
                change.value().trim_end().trim_start_matches('\u{feff}').replace('\t', "    ");
            if let Some(index) = change.old_index() {
                lines.push((index + 1, '-', text));
                continue;
            }
            if replaced == 0 && added == 0 && start > 0 {
                lines.push((start, ' ', above[start - 1].replace('\t', "    ")));
            }
            added += 1;
            lines.push((start + added, '+', text));
        }
    }
    let indent = |text: &str| text.len() - text.trim_start_matches(' ').len();
    let margin = lines
        .iter()
        .filter(|it| !it.2.trim().is_empty())
        .map(|it| indent(&it.2))
        .min()
        .unwrap_or(0);
    lines
        .into_iter()
        .map(|(number, sign, text)| (number, sign, text.get(margin..).unwrap_or("").into()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_far_along_a_line_is_shown() {
        let line = |sign| format!("{}a {sign} b{}\n", "가 = 1; ".repeat(50), "; c".repeat(90));
        let shown = from_near_the_change(difference(&line('<'), &line('>')));
        assert!(cut(&shown[0].2).contains("a < b") && cut(&shown[1].2).contains("a > b"));
    }

    #[test]
    fn a_change_shows_its_line_and_a_move_shows_its_place() {
        let shown = |old, new| {
            difference(old, new)
                .iter()
                .map(|(at, sign, text)| format!("{at}{sign}{text}"))
                .join("|")
        };
        assert_eq!(shown("a\n  x = 1\nb\n", "a\n  x += 1\nb\n"), "2-x = 1|2+x += 1");
        assert_eq!(shown("a\n  x\nb\n", "a\n  \nb\n"), "2-x");
        assert_eq!(shown("x\nfor:\n  a\n", "\nfor:\n  x\n  a\n"), "1-x|2 for:|3+  x");
    }
}
