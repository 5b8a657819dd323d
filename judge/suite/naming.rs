//! Which problem a solution's path names. In doubt, it names none.

use itertools::Itertools;
use regex::Regex;
use std::path::Path;
use std::sync::LazyLock;

/// Above the file and its two folders, a number is more likely a person's or a course's.
const DEPTH: usize = 3;

static SITE: LazyLock<Regex> = LazyLock::new(|| {
    let others = "programmers|프로그래머스|leetcode|jungol|정올|codeup|코드업|codetree|코드트리|softeer|goorm|codeforces|atcoder";
    regex(&format!(
        r"(?:^|[^a-z])(?:(boj|bj|baekjoon|beakjoon|baek|acmicpc|백준)|(swea|sw ?expert)|{others})(?:$|[^a-z])"
    ))
});
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"20\d\d[-._ ]\d\d?[-._ ]\d\d?(\D|$)|\d+ ?(년|월|일차|주차|학기|학번)|(week|day)[-_ ]?\d+",
    )
});
static DIGITS: LazyLock<Regex> = LazyLock::new(|| regex("[0-9]+"));
/// What may stand right before a problem's number.
static PREFIX: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?:^|[^a-z])(b|p|q|n|no|num|bj|boj|baekjoon|swea|main|prob|problem|solution)?$")
});

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are tested")
}

#[derive(Clone, Debug, PartialEq)]
pub enum Naming {
    /// With the site, if the path says which.
    Problem(u32, Option<Site>),
    /// Each may be the problem's number, or a date.
    Ambiguous(Vec<u32>),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    Boj,
    Swea,
    Other,
}

fn site_in(text: &str) -> Option<Site> {
    let found = SITE.captures_iter(text).last()?;
    Some(match (found.get(1), found.get(2)) {
        (Some(_), _) => Site::Boj,
        (_, Some(_)) => Site::Swea,
        _ => Site::Other,
    })
}

/// Only the letters and digits, in lower case.
pub fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

fn is_a_year(number: u32) -> bool {
    (2010..=2035).contains(&number)
}

/// From October on, a month and a day look like a problem's number.
fn is_a_day(number: u32) -> bool {
    (10..=12).contains(&(number / 100)) && (1..=31).contains(&(number % 100))
}

/// The innermost part with a number decides. `title` gives a BOJ problem's, if that is known.
pub fn problem_in(path: &Path, title: &dyn Fn(u32) -> Option<String>) -> Naming {
    let parts = path
        .with_extension("")
        .iter()
        .map(|it| it.to_string_lossy().to_lowercase())
        .rev()
        .collect_vec();
    // `Solution` is the class that SWEA and Programmers ask for.
    let is_for_another = parts.first().is_some_and(|name| name.starts_with("solution"))
        && path.extension().is_some_and(|it| it == "java");
    let site =
        parts.iter().find_map(|part| site_in(part)).or(is_for_another.then_some(Site::Other));
    let near = letters(&parts.iter().take(DEPTH).join(" "));
    let is_titled = |number| {
        title(number)
            .map(|it| letters(&it))
            .is_some_and(|it| it.chars().count() > 1 && near.contains(&it))
    };
    let mut doubtful = Vec::new();
    for (depth, part) in parts.iter().take(DEPTH).enumerate() {
        let part = DATE.replace_all(part, " ");
        let words = part.replace(['번', '제', '문'], "");
        let (has_hangul, has_words) = (
            words.contains(|c: char| !c.is_ascii() && c.is_alphabetic()),
            words.contains(char::is_alphabetic),
        );
        let (mut certain, mut likely) = (Vec::new(), Vec::new());
        for digits in DIGITS
            .find_iter(&part)
            .filter(|it| (4..=5).contains(&it.len()) && !it.as_str().starts_with('0'))
        {
            let (before, after) = (&part[..digits.start()], &part[digits.end()..]);
            let Some((number, prefix)) = digits.as_str().parse().ok().zip(PREFIX.captures(before))
            else {
                continue;
            };
            let last_word = before
                .trim_end_matches(|c: char| !c.is_alphabetic())
                .rsplit(|c: char| !c.is_alphabetic())
                .next();
            let is_tagged = prefix.get(1).is_some()
                || after.starts_with('번')
                || (last_word.and_then(site_in).is_some()
                    && !before
                        .trim_end_matches(['_', '-', ' ', '.', ']'])
                        .ends_with(char::is_numeric));
            if depth > 0 && after.starts_with(|c: char| c.is_ascii_alphabetic()) {
                continue;
            } else if is_tagged || is_titled(number) {
                certain.push(number);
            } else if (is_a_year(number) && (depth > 0 || has_words))
                || (is_a_day(number) && (depth > 0 || has_hangul))
            {
                doubtful.push(number);
            } else {
                likely.push(number);
            }
        }
        match if certain.is_empty() { likely } else { certain }.into_iter().unique().collect_vec()[..]
        {
            [] => {}
            [number] => return Naming::Problem(number, site),
            ref several => return Naming::Ambiguous(several.into()),
        }
    }
    if doubtful.is_empty() {
        Naming::Nothing
    } else {
        Naming::Ambiguous(doubtful.into_iter().unique().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::Naming::*;
    use super::Site::*;
    use super::*;

    #[test]
    fn a_path_names_its_problem_and_a_date_or_a_week_names_none() {
        let title = |number| (number == 1012).then(|| "유기농 배추".to_string());
        for (path, naming) in [
            ("1260.py", Problem(1260, None)),
            ("1012.py", Problem(1012, None)),
            ("BOJ_14502_연구소.java", Problem(14502, Some(Boj))),
            ("Main_2579_계단오르기.java", Problem(2579, None)),
            ("b17086.cpp", Problem(17086, None)),
            ("백준/Gold/7576.\u{2005}토마토/토마토.py", Problem(7576, Some(Boj))),
            ("백준/Silver/1012. 유기농 배추/유기농 배추.py", Problem(1012, Some(Boj))),
            ("2021-12-19/2343_기타레슨(틀림).cpp", Problem(2343, None)),
            ("2026/1225/week12/1260번.py", Problem(1260, None)),
            ("1225_boj_2636.py", Problem(2636, Some(Boj))),
            ("2636/20261226.py", Problem(2636, None)),
            ("p1012/Main.java", Problem(1012, None)),
            ("SWEA/D2/1954. 달팽이 숫자/a.py", Problem(1954, Some(Swea))),
            ("baekjoon/프로그래머스/1/12906. 같은 숫자는 싫어/a.py", Problem(12906, Some(Other))),
            ("Solution_1954.java", Problem(1954, Some(Other))),
            ("1260_2606.py", Ambiguous(vec![1260, 2606])),
            ("1225/Main.java", Ambiguous(vec![1225])),
            ("1225_토마토.py", Ambiguous(vec![1225])),
            ("2021_kakao.py", Ambiguous(vec![2021])),
            ("2021-12-19/토마토.py", Nothing),
            ("2024년/3주차/0815.py", Nothing),
            ("kim1999/sol1999.py", Nothing),
            ("2636/a/b/c.py", Nothing),
        ] {
            assert_eq!(problem_in(Path::new(path), &title), naming, "{path}");
        }
    }
}
