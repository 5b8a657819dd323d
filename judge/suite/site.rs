//! What each real judge offers, allows and refuses. `docs/submitting.md` says how we know.

use crate::process::run::MEGABYTE;
use LanguageId::*;
use kit::lesson::ExtraTime;
use kit::lesson::{Lesson, Limits};
use kit::tr;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LanguageId {
    Rust,
    C,
    Cpp,
    Java,
    Python,
    PyPy,
    Node,
}

pub struct Site {
    pub name: &'static str,
    languages: &'static [LanguageId],
    /// The same, as its own menu has them.
    pub menu: &'static str,
    allowance: fn(LanguageId) -> Allowance,
    /// What the class with `main` may be called, unless any name will do.
    pub java_classes: &'static [&'static str],
    pub java_release: u32,
    /// The standards of C++ that it has, the usual one first.
    pub cpp_standards: &'static [u32],
    pub c_flags: &'static [&'static str],
    /// Where it is far below the memory limit.
    pub small_stack: Option<u64>,
    pub blanks: Blanks,
    pub refusals: &'static [Refusal],
}

/// Whether a space may stand for a line break, and the reverse.
#[derive(Clone, Copy)]
pub enum Blanks {
    Mixed,
    Exact,
    Unknown,
}

/// Each is times the statement's limit, plus seconds or megabytes.
struct Allowance {
    time: (u32, u64),
    memory: (u64, u64),
    /// A runtime needs memory of its own. Where a problem gives very little, BOJ sets a higher
    /// limit for each language, which a collection doesn't record.
    least_megabytes: u64,
}

/// Code that runs here, and not there.
pub struct Refusal {
    pub languages: &'static [LanguageId],
    /// The pattern's first group is the name that is refused.
    pub pattern: &'static str,
    pub advice: fn(&str) -> String,
}

pub static BOJ: Site = Site {
    name: "BOJ",
    languages: &[Rust, C, Cpp, Java, Python, PyPy, Node],
    menu: "Rust, C, C++, Java, Python 3, PyPy3, node.js",
    allowance: boj_allowance,
    java_classes: &["Main"],
    java_release: 11,
    cpp_standards: &[17, 20, 23],
    c_flags: &["-DONLINE_JUDGE", "-DBOJ"],
    small_stack: None,
    blanks: Blanks::Mixed,
    refusals: &[
        Refusal {
            languages: &[Python, PyPy],
            pattern: r"\b(?:import(?: +[\w. ]+,)*|from) +(numpy|scipy|pandas)\b",
            advice: |name| {
                tr!(
                    "BOJ has no {name}. Use only the standard library.",
                    "BOJ에는 {name} 모듈이 없습니다. 표준 라이브러리만 쓰세요."
                )
            },
        },
        Refusal {
            languages: &[Node],
            pattern: r"\b(structuredClone|findLast(?:Index)?|to(?:Sorted|Reversed|Spliced)|(?:Object|Map)\.groupBy)\(",
            advice: |name| {
                tr!(
                    "BOJ's Node.js is version 16, which has no `{name}`.",
                    "BOJ의 Node.js는 16 버전이라 `{name}` 함수가 없습니다."
                )
            },
        },
        Refusal {
            languages: &[Node],
            pattern: r"(?m)^\s*(import)[ {*]",
            advice: |_| {
                tr!(
                    "BOJ's Node.js has no `import`. Use `require`.",
                    "BOJ의 Node.js에서는 `import`를 쓸 수 없습니다. `require`를 쓰세요."
                )
            },
        },
        INSTANCE_MAIN,
    ],
};

/// Most of our users' problems are BOJ's, so it has BOJ's languages and allowances.
pub static UNKNOWN: Site =
    Site { java_classes: &["Main", "Solution"], blanks: Blanks::Unknown, ..BOJ };

/// The judge of a package is not known, so its languages get BOJ's allowances, and no rule of BOJ's.
pub static ICPC: Site = Site { name: "ICPC", java_classes: &[], refusals: &[], ..UNKNOWN };

/// Where a problem's own programs are built. The flags make them act as on x86-64 Linux: testlib
/// would want CR LF on Windows, and MinGW's usual `printf` has no `long double`.
pub static HELPERS: Site = Site {
    // C++17 builds soonest. A newer standard is tried next, as for any site.
    cpp_standards: &[17, 14],
    c_flags: &[
        "-DONLINE_JUDGE",
        "-DFOR_LINUX",
        "-D__USE_MINGW_ANSI_STDIO=1",
        "-fsigned-char",
        // Otherwise a newer GCC's `cin >> word` silently cuts a word that fills its whole array.
        "-U__OPTIMIZE__",
    ],
    ..UNKNOWN
};

/// For the helpers that use testlib, most of which the last flag lets GCC drop unbuilt.
pub static TESTLIB_HELPERS: Site = Site {
    c_flags: &[
        "-DFOR_LINUX",
        "-D__USE_MINGW_ANSI_STDIO=1",
        "-fsigned-char",
        "-Og",
        "-fwhole-program",
    ],
    ..HELPERS
};

/// For a validator that writes inputs. Its reads are told apart by their addresses, so none may be inlined.
pub static WRITERS: Site =
    Site { c_flags: &["-D__USE_MINGW_ANSI_STDIO=1", "-fsigned-char", "-O0"], ..HELPERS };

pub static SWEA: Site = Site {
    name: "SWEA",
    languages: &[Cpp, Java, PyPy],
    menu: "C++14, Java 8, Python (PyPy)",
    // SWEA's own allowances are not published.
    allowance: boj_allowance,
    java_classes: &["Solution"],
    java_release: 8,
    cpp_standards: &[14],
    c_flags: &["-DONLINE_JUDGE"],
    small_stack: Some(MEGABYTE),
    blanks: Blanks::Exact,
    refusals: &[
        Refusal {
            languages: &[Python, PyPy],
            pattern: r"\b(?:import(?: +[\w. ]+,)*|from) +(sys)\b",
            advice: |_| {
                tr!(
                    "SWEA refuses `import sys`. Remove it, and read with input().",
                    "SWEA는 `import sys`를 허용하지 않습니다. 이 줄을 지우고 input()으로 읽으세요."
                )
            },
        },
        Refusal {
            languages: &[Python, PyPy],
            pattern: r"\b(?:import(?: +[\w. ]+,)*|from) +(os)\b",
            advice: |_| {
                tr!(
                    "SWEA refuses `import os`. Remove it.",
                    "SWEA는 `import os`를 허용하지 않습니다. 이 줄을 지우세요."
                )
            },
        },
        Refusal {
            languages: &[Python, PyPy],
            pattern: r"(?:^|[^\w.])(open|eval) *\(",
            advice: |name| {
                tr!(
                    "SWEA refuses `{name}`. Do without it.",
                    "SWEA에서는 `{name}` 함수를 쓸 수 없습니다."
                )
            },
        },
        INSTANCE_MAIN,
    ],
};

const INSTANCE_MAIN: Refusal = Refusal {
    languages: &[Java],
    pattern: r"[;{}]\s*(?:public\s+)?void\s+(main)\s*\(\s*String",
    advice: |_| {
        tr!(
            "the judge's Java needs `public static void main(String[] args)`.",
            "채점 서버의 Java에는 `public static void main(String[] args)`가 필요합니다."
        )
    },
};

fn boj_allowance(language: LanguageId) -> Allowance {
    let (time, memory, least_megabytes) = match language {
        Rust => ((1, 0), (1, 16), 16),
        C | Cpp => ((1, 0), (1, 0), 16),
        Java => ((2, 1), (2, 16), 256),
        Python => ((3, 2), (2, 32), 64),
        PyPy => ((3, 2), (2, 128), 192),
        Node => ((3, 2), (2, 0), 256),
    };
    Allowance { time, memory, least_megabytes }
}

impl Site {
    pub fn of(lesson: &Lesson) -> &'static Site {
        if lesson.package.starts_with("swea-") { &SWEA } else { &BOJ }
    }

    pub fn offers(&self, language: LanguageId) -> bool {
        self.languages.contains(&language)
    }

    pub fn time_limit(&self, language: LanguageId, limits: Limits) -> Duration {
        let (times, seconds) = (self.allowance)(language).time;
        match limits.extra_time {
            ExtraTime::None => limits.time,
            ExtraTime::Python(limit) if matches!(language, Python | PyPy) => limit,
            _ => times * limits.time + Duration::from_secs(seconds),
        }
    }

    pub fn megabytes(&self, language: LanguageId, limits: Limits) -> u64 {
        let Allowance { memory: (times, more), least_megabytes, .. } = (self.allowance)(language);
        (times * limits.megabytes + more).max(least_megabytes)
    }
}
