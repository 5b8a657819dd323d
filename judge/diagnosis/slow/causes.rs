//! The reasons for a slow line that are the same in every problem.

use super::place::Hot;
use crate::problems::Exercise;
use itertools::Itertools;
use regex::Regex;
use shared::kit::cost::Cause;
use shared::kit::text::Text;

/// Each pattern is for a call that goes through a whole list, which alone can make one line so slow.
const CAUSES: [Cause; 5] = [
    Cause::new(
        r"\.pop\(0\)|\.remove\(0\)|\bdel \w+\[0\]|\.erase\(\w+\.begin\(\)\)|\.shift\(\)|= *\w+\[1:\]",
        Text::new(
            "Taking the first item of a list moves all the others. Use a real queue, such as a deque.",
            "리스트의 맨 앞을 꺼내면 나머지가 모두 한 칸씩 옮겨집니다. deque 같은 큐를 쓰세요.",
        ),
    ),
    Cause::new(
        r"\b(if|elif|while|and|or|return)\b[^:]*\bin +[a-zA-Z_][\w.]*\s*(:|and\b|or\b|$)|\.(contains|includes|indexOf|index)\(|\b(find|count)\(\w+\.begin",
        Text::new(
            "That line searches a list from its start each time. Keep a table by position, or a set.",
            "이 줄은 매번 리스트를 처음부터 뒤집니다. 위치로 바로 찾는 배열이나 set을 쓰세요.",
        ),
    )
    .unless(r"\bset\(|Set\b|\bdict\(|= *\{[^}]*\}\s*\n"),
    Cause::new(
        r"\bdeepcopy\(",
        Text::new(
            "`deepcopy` is very slow. Change the table in place, or copy it less often.",
            "`deepcopy`는 매우 느립니다. 배열을 그 자리에서 고치거나 복사 횟수를 줄이세요.",
        ),
    ),
    Cause::new(
        r"\.next(Int|Long|Double|Line)?\(\)",
        Text::new(
            "`Scanner` is slow on a large input. Use `BufferedReader` and `StringTokenizer`.",
            "입력이 클 때 `Scanner`는 느립니다. `BufferedReader`와 `StringTokenizer`를 쓰세요.",
        ),
    )
    .unless(r"StringTokenizer|StreamTokenizer|Iterator|\.iterator\(|\bfn\b|\bconst\b"),
    Cause::new(
        r"\binput\(\)",
        Text::new(
            "`input()` is slow on many lines. Use `sys.stdin.readline`, where the judge allows `sys`.",
            "줄이 많을 때 `input()`은 느립니다. `sys`를 쓸 수 있다면 `sys.stdin.readline`을 쓰세요.",
        ),
    )
    .unless(r"\binput *=|def input"),
];

/// `code` is the source, less its comments and strings.
pub fn of(exercise: &Exercise, code: &str, hot: &Hot) -> Option<Text> {
    let Hot::At { lines, .. } = hot else { return None };
    let text = code.lines().take(*lines.end()).skip(lines.start() - 1).join("\n");
    let is_in = |pattern: &str, text: &str| {
        Regex::new(&format!("(?m){pattern}")).expect("it is tested").is_match(text)
    };
    let fits = |cause: &&Cause| {
        is_in(cause.line, &text) && !cause.unless.is_some_and(|pattern| is_in(pattern, code))
    };
    let own = exercise.lesson.cost.map_or(&[][..], |cost| cost.causes);
    // In a loop of several lines, a call of the general kind need not be the slow one.
    let general = CAUSES.iter().filter(|_| lines.start() == lines.end());
    own.iter().chain(general).find(fits).map(|cause| cause.advice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::PROBLEMS;

    #[test]
    fn a_cause_needs_its_line_and_nothing_against_it() {
        for (number, code, words) in [
            ("1600", "if (r, c, k) not in seen:\nseen = []", Some("searches a list")),
            ("1600", "if (r, c, k) not in seen:\nseen = set()", None),
            ("1600", "for r, c in moves:", None),
            ("10966", "r, c = q.pop(0)", Some("real queue")),
            ("16235", "trees.sort()", Some("sorted again")),
            ("4485", "heap.sort()", None),
            ("16562", "while p[x] != x: x = p[x]", Some("compression")),
            ("16562", "while p[x] != x:\n  p[x] = p[p[x]]", None),
        ] {
            let exercise = PROBLEMS.iter().find(|problem| problem.number() == number).unwrap();
            let advice =
                of(exercise, code, &Hot::At { lines: 1..=1, share: 1.0 }).map(|advice| advice.en);
            assert_eq!(
                advice.map(|advice| advice.contains(words.unwrap_or("?"))),
                words.map(|_| true),
                "{code}"
            );
        }
    }
}
