//! The known reasons for one line to be slow.

use super::profile::{Hot, MOST};
use crate::language::program::Program;
use crate::suite::site::LanguageId::{self, *};
use crate::syntax::outline::{Kind, Piece};
use crate::syntax::tree::Syntax;
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::tr;
use regex::Regex;

/// What takes no time to speak of, and so is no other candidate.
const CHEAP: &str = "if|while|return|not|and|or|len|size|int|abs|append|add|offer|push|push_back|isEmpty|empty|begin|end";
/// What may hide a loop, beside a call.
const COSTLY: &str = r"\bfor\b|\bin\s|\bnew\b|\] *\*|:[^\[]*\]|\w!?\(";

/// A pattern for the line, one for the source that rules it out, and the advice.
type Cause<'a> = (&'a str, Option<&'a str>, String);

/// Each pattern is for a call that goes through a whole list, or is slow by itself.
fn general(language: LanguageId) -> Vec<Cause<'static>> {
    let queue = |cure: &str| {
        tr!(
            "Taking the first item of a list moves all the others. Use {cure}.",
            "리스트의 맨 앞을 꺼내면 나머지가 모두 한 칸씩 옮겨집니다. 대신 쓸 것: {cure}"
        )
    };
    let set = |set: &str| {
        tr!(
            "That line searches a list from its start each time. Keep a table by position, or a `{set}`.",
            "이 줄은 매번 리스트를 처음부터 하나씩 확인합니다. 위치로 바로 찾는 배열이나 `{set}` 자료형을 쓰세요."
        )
    };
    match language {
        Python | PyPy => vec![
            (r"\.pop\(0\)|\bdel \w+\[0\]|= *\w+\[1:\]", None, queue("`deque.popleft()`")),
            (
                r"\bin +[a-zA-Z_]\w*\s*(:|and\b|or\b|$)|\.index\(",
                Some(r"\bset\(|dict\(|Counter\(|= *\{"),
                set("set"),
            ),
            (
                r"\bdeepcopy\(",
                None,
                tr!(
                    "`deepcopy` is very slow. Change the table in place, or copy it less often.",
                    "`deepcopy`는 매우 느립니다. 배열을 그 자리에서 고치거나 복사 횟수를 줄이세요."
                ),
            ),
            (
                r"\binput\(\)",
                Some(r"\binput *=|def input"),
                tr!(
                    "`input()` is slow on many lines. Use `sys.stdin.readline`, where the judge allows `sys`.",
                    "줄이 많을 때 `input()`은 느립니다. `sys`를 쓸 수 있다면 `sys.stdin.readline`을 쓰세요."
                ),
            ),
        ],
        Java => vec![
            (r"\.remove\(0\)", Some(r"LinkedList|Set\b|Map\b"), queue("`ArrayDeque`")),
            (r"\.(contains|indexOf)\(", Some(r"Set\b"), set("HashSet")),
            (
                r"\.get\(\w+\)",
                Some(r"ArrayList|Map\b|Vector|Stack|Hashtable|asList"),
                tr!(
                    "`get` walks along a `LinkedList` each time. Use a for-each loop, or an `ArrayList`.",
                    "`LinkedList`의 `get`은 매번 리스트를 따라 걷습니다. for-each 문이나 `ArrayList`를 쓰세요."
                ),
            ),
            (
                r"\.next(Int|Long|Double|Line)?\(\)",
                Some(r"Tokenizer|Iterator|\.iterator\(|\w +next\w*\(\)[\w ]*\{"),
                tr!(
                    "`Scanner` is slow on a large input. Use `BufferedReader` and `StringTokenizer`.",
                    "입력이 클 때 `Scanner`는 느립니다. `BufferedReader`와 `StringTokenizer`를 쓰세요."
                ),
            ),
        ],
        Cpp => vec![
            (r"\.erase\(\w+\.begin\(\)\)", Some(r"(set|map|deque|list) *<"), queue("`std::queue`")),
            (r"\b(find|count)\(\w+\.begin", None, set("std::set")),
        ],
        Rust => vec![
            (r"\.remove\(0\)", Some("VecDeque"), queue("`VecDeque`")),
            (r"\.contains\(", Some(r"Set\b|\)\.contains"), set("HashSet")),
        ],
        Node => vec![
            (r"\.shift\(\)", None, queue("`queue[head++]`")),
            (r"\.(includes|indexOf)\(", None, set("Set")),
        ],
        C => vec![],
    }
}

pub fn of(
    lesson: Option<&Lesson>,
    program: &Program,
    pieces: &[Piece],
    hot: &Hot,
) -> Option<String> {
    let (language, lines) = (program.source.language?.id, &pieces[hot.piece?].lines);
    // In a longer place, the call that fits need not be the slow one.
    if lines.clone().count() > 3 || hot.own_share < MOST {
        return None;
    }
    let code = Syntax::of(program.text(), language).bare();
    let text = code.lines().take(*lines.end()).skip(lines.start() - 1).join("\n");
    // Their time was measured apart.
    let own = pieces
        .iter()
        .filter_map(|it| if let Kind::Function(name) = &it.kind { name.as_deref() } else { None });
    only_candidate(lesson, language, &code, &text, own.collect())
}

fn only_candidate(
    lesson: Option<&Lesson>,
    language: LanguageId,
    code: &str,
    line: &str,
    own: Vec<&str>,
) -> Option<String> {
    let regex = |pattern: &str| Regex::new(&format!("(?m){pattern}")).expect("it is tested");
    let known = lesson.and_then(|lesson| lesson.cost).map_or(&[][..], |cost| cost.causes);
    let mut causes =
        known.iter().map(|it| (it.line, it.unless, it.advice.to_string())).chain(general(language));
    let (pattern, _, advice) = causes.find(|(it, unless, _)| {
        regex(it).is_match(line) && !unless.is_some_and(|it| regex(it).is_match(code))
    })?;
    let harmless = regex(&format!(
        r"\b({CHEAP}{})\(",
        own.iter().map(|name| format!("|{}", regex::escape(name))).join("")
    ));
    let rest = regex(pattern).replace_all(line, ";");
    (!regex(COSTLY).is_match(&harmless.replace_all(&rest, " "))).then_some(advice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::LESSONS;

    #[test]
    fn a_cause_needs_its_line_no_other_candidate_and_nothing_against_it() {
        for (number, language, code, words) in [
            ("1600", Python, "if (r, c, k) not in seen:\nseen = []", Some("or a `set`")),
            ("1600", Python, "if (r, c, k) not in seen:\nseen = set()", None),
            ("1600", Python, "for r, c in moves:", None),
            ("1600", Java, "if (inside(r) && !seen.contains(key)) {", Some("`HashSet`")),
            ("10966", Python, "r, c = q.pop(0)", Some("popleft")),
            ("10966", Python, "r, c = sorted(q).pop(0)", None),
            ("10966", Cpp, "q.erase(q.begin());", Some("std::queue")),
            ("16235", Python, "trees.sort()", Some("sorted again")),
            ("16235", Java, "trees.remove(t);", Some("deleted one by one")),
            ("16235", Java, "Tree t = heap.remove();", None),
            ("16235", Java, "t = trees.get(i);\ntrees = new LinkedList<>();", Some("walks along")),
            ("16235", Java, "t = trees.get(i);\ntrees = new ArrayList<>();", None),
            ("1600", Python, "if key not in seen:\nseen = defaultdict(int)", None),
            ("4485", Java, "int cost = in.nextInt();", Some("Scanner")),
            ("4485", Java, "sum += Collections.frequency(all, in.nextInt());", None),
            ("4485", Java, "int cost = in.nextInt();\nint nextInt() throws IOException {", None),
            ("4485", Python, "heap.sort()", None),
            ("16562", Python, "while p[x] != x: x = p[x]", Some("compression")),
            ("16562", Python, "    x = parent[x]", Some("compression")),
            ("16562", Python, "    x = fee[i]", None),
            ("16562", Python, "while p[x] != x:\n  p[x] = p[p[x]]", None),
        ] {
            let lesson = LESSONS.iter().find(|lesson| lesson.number() == number);
            let advice = only_candidate(
                lesson,
                language,
                code,
                code.lines().next().unwrap(),
                vec!["inside"],
            );
            assert_eq!(
                advice.map(|it| it.contains(words.unwrap_or("?"))),
                words.map(|_| true),
                "{code}"
            );
        }
    }
}
