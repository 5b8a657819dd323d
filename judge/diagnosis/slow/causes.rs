//! The reasons for a slow line that are the same in every problem.

use super::place::Hot;
use crate::problems::Exercise;
use itertools::Itertools;
use regex::Regex;
use shared::kit::cost::Cause;
use shared::kit::text::Text;

/// Each pattern is for a call that goes through a whole list, which alone can make one line so slow.
const CAUSES: [Cause; 6] = [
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
            "이 줄은 매번 리스트를 처음부터 하나씩 확인합니다. 위치로 바로 찾는 배열이나 set을 쓰세요.",
        ),
    )
    .unless(r"\bset\(|Set\b|dict\(|Counter\(|= *\{[^}]*\}\s*\n"),
    Cause::new(
        r"\.get\(\w+\)",
        Text::new(
            "`get` walks along a `LinkedList` each time. Use a for-each loop, or an `ArrayList`.",
            "`LinkedList`의 `get`은 매번 리스트를 따라 걷습니다. for-each 문이나 `ArrayList`를 쓰세요.",
        ),
    )
    .unless(r"ArrayList|Map\b|Vector|Stack|Hashtable|asList|\b(fn|const|range)\b|#include"),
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
    .unless(r"StringTokenizer|StreamTokenizer|Iterator|\.iterator\(|\bfn\b|\bconst\b|\w +next\w*\(\)[\w ]*\{"),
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
    // In a longer loop, the call that fits need not be the slow one.
    if lines.clone().count() > 2 {
        return None;
    }
    let text = code.lines().take(*lines.end()).skip(lines.start() - 1).join("\n");
    let is_in = |pattern: &str, text: &str| {
        Regex::new(&format!("(?m){pattern}")).expect("it is tested").is_match(text)
    };
    let fits = |cause: &&Cause| {
        is_in(cause.line, &text) && !cause.unless.is_some_and(|pattern| is_in(pattern, code))
    };
    let own = exercise.lesson.cost.map_or(&[][..], |cost| cost.causes);
    // A loop's header may look like a search: `while x not in goals:`.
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
            ("16235", "trees.remove(t);", Some("deleted one by one")),
            ("16235", "Tree t = heap.remove();", None),
            ("16235", "t = trees.get(i);\ntrees = new LinkedList<>();", Some("walks along")),
            ("16235", "t = trees.get(i);\ntrees = new ArrayList<>();", None),
            ("16235", "n = trees.get(age)\nfor year in range(k):", None),
            ("1600", "if key not in seen:\nseen = defaultdict(int)", None),
            ("4485", "int cost = in.nextInt();", Some("Scanner")),
            ("4485", "int cost = in.nextInt();\nint nextInt() throws IOException {", None),
            ("4485", "heap.sort()", None),
            ("16562", "while p[x] != x: x = p[x]", Some("compression")),
            ("16562", "    x = parent[x]", Some("compression")),
            ("16562", "    x = fee[i]", None),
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
