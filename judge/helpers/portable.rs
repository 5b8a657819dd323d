//! Makes a C or C++ helper mean here what it means on x86-64 Linux, where it was written.

use crate::suite::site::LanguageId;
use crate::syntax::edit::{Edit, edited};
use crate::syntax::tree::Syntax;
use regex::bytes::Regex;

/// The names that go with `long`, each beside the one for `long long`.
const WIDER: [(&str, &str); 15] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lrint", "llrint"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("to_ulong", "to_ullong"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

/// Stops the build where `long double` is only a `double`, as on Apple's processors.
const NEEDS_LONG_DOUBLE: &str =
    "\ntypedef char long_double_is_too_short_here[sizeof(long double) > 8 ? 1 : -1];\n";

pub fn as_on_linux(text: &[u8], language: LanguageId) -> Vec<u8> {
    let mut text = if cfg!(windows) { with_a_64_bit_long(text, language) } else { text.into() };
    if regex(r"\blong\s+double\b").is_match(&text) {
        text.extend(NEEDS_LONG_DOUBLE.bytes());
    }
    text
}

/// testlib includes `windows.h` only for colours, and that header takes names such as `near`,
/// `far` and `Polygon`. MinGW has the headers that testlib uses on Linux.
pub fn without_windows_h(testlib: &[u8]) -> Vec<u8> {
    regex(r"(?m)^#if \(_WIN32 \|\|.*").replace(testlib, b"#if 0").into()
}

fn regex(pattern: &str) -> Regex {
    Regex::new(&format!("(?-u){pattern}")).expect("the patterns are tested")
}

/// Windows gives `long` 32 bits.
fn with_a_64_bit_long(text: &[u8], language: LanguageId) -> Vec<u8> {
    let syntax = Syntax::of(text, language);
    let (code, strings, mut edits) = (syntax.blanked(), syntax.strings(), Vec::new());
    let is_code = |at: usize| !strings.iter().any(|span| span.contains(&at));
    let (longs, is_wide) = (regex(r"\blong\b"), regex(r"\bdouble\b|long\b[\s\w]*\blong"));
    for kind in regex(r"(?:\b(?:long|unsigned|signed|int|double|const)\b[ \t]*)+")
        .find_iter(&code)
        .filter(|it| is_code(it.start()))
    {
        let long = longs.find(kind.as_bytes()).filter(|_| !is_wide.is_match(kind.as_bytes()));
        edits.extend(long.map(|long| Edit::insert(kind.start() + long.end(), " long")));
    }
    let literal = regex(r"(?:^|[^\w.])(?:0[xX][[:xdigit:]']+|\d[\d']*)[uU]?([lL])[uU]?\b");
    let suffixes = literal.captures_iter(&code).filter_map(|found| found.get(1));
    edits.extend(suffixes.map(|suffix| Edit::new(suffix.range(), "LL")));
    for word in regex(r"\w+").find_iter(&code) {
        let wider = WIDER.iter().find(|(name, _)| name.as_bytes() == word.as_bytes());
        edits.extend(wider.map(|(_, wider)| Edit::new(word.range(), *wider)));
    }
    edits.retain(|edit| is_code(edit.span.start));
    let formats = regex(r"%%|%[-+ #\d.*]*(l)[diuxXo]");
    let lengths = formats.captures_iter(text).filter_map(|found| found.get(1));
    edits.extend(lengths.filter(|it| !is_code(it.start())).map(|it| Edit::new(it.range(), "ll")));
    edited(text, edits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_becomes_long_long_in_types_numbers_formats_and_names() {
        for (old, new) in [
            ("long a; unsigned long int b;", "long long a; unsigned long long int b;"),
            ("#define ll long\nlong a;", "#define ll long long\nlong long a;"),
            ("vector<long> a = {1L << 40, 0xFul};", "vector<long long> a = {1LL << 40, 0xFuLL};"),
            ("auto a = stol(b) + LONG_MAX;", "auto a = stoll(b) + LLONG_MAX;"),
            (
                r#"int a = f("%ld %5lu %lld %lf %%ld");"#,
                r#"int a = f("%lld %5llu %lld %lf %%ld");"#,
            ),
        ] {
            assert_eq!(
                with_a_64_bit_long(old.as_bytes(), LanguageId::Cpp),
                new.as_bytes(),
                "{old}"
            );
        }
        let kept = "long long a = 1LL %ld; long double b = 1.5L; long int long c; // long 가\n\
                    auto longest = \"too long 1L\";\n#define NO puts(\"long\")\n";
        assert_eq!(
            String::from_utf8(with_a_64_bit_long(kept.as_bytes(), LanguageId::Cpp)).unwrap(),
            kept
        );
    }

    #[test]
    fn testlib_takes_its_linux_branch() {
        let header = b"#if (_WIN32 || __WIN32__)\r\n#include <windows.h>\n#endif\n";
        assert_eq!(without_windows_h(header), b"#if 0\n#include <windows.h>\n#endif\n");
    }
}
