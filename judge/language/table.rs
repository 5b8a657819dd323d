//! All that we know of each language. The allowances are BOJ's.

use super::build::{Built, Job};
use super::crash::Traceback;
use super::{java, native, script};
use anyhow::Result;
use shared::kit::lesson::ExtraTime;
use shared::problem::Limits;
use std::path::Path;
use std::time::Duration;

pub struct Language {
    /// As it is chosen on a judge.
    pub name: &'static str,
    /// For `--language`. The first is the one that the help lists.
    pub words: &'static [&'static str],
    pub extensions: &'static [&'static str],
    pub(super) build: fn(&Job) -> Result<Built>,
    /// Times the statement's limit, plus seconds.
    time: (u32, u64),
    /// Times the statement's limit, plus megabytes.
    memory: (u64, u64),
    pub family: Family,
    /// A right program that prints 7, to tell a broken toolchain from a broken source.
    pub hello: &'static str,
    pub traceback: Traceback,
    /// What the runtime says when an allocation fails, and when the stack overflows.
    pub out_of_memory: &'static str,
    pub overflow: &'static str,
    /// Statements that print a table and a list for `trace`.
    pub print_table: &'static str,
    pub print_list: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Rust,
    /// These may have sanitizers.
    C,
    Python,
    Other,
}

pub static LANGUAGES: [&Language; 7] = [&RUST, &C, &CPP, &JAVA, &PYTHON, &PYPY, &NODE];

pub static RUST: Language = Language {
    name: "Rust",
    words: &["rust", "rs"],
    extensions: &["rs"],
    build: native::rust,
    time: (1, 0),
    memory: (1, 16),
    family: Family::Rust,
    hello: "fn main() { println!(\"7\"); }",
    traceback: Traceback {
        cause: r"panicked at .*:\r?\n(.*)",
        frame: r"^panicked at main\.rs:(\d+)",
        is_upside_down: false,
    },
    out_of_memory: "memory allocation of ",
    overflow: "has overflowed its stack",
    print_table: "eprintln!(\"{}\", table);   // a Grid; for a Vec of rows, \"{:?}\"",
    print_list: "eprintln!(\"{:?}\", list);",
};

/// What the sanitizers print.
const SANITIZER: Traceback = Traceback {
    cause: r"(?m)^.*(?:runtime error:|ERROR: AddressSanitizer:) (.*)",
    frame: r"main\.c(?:pp)?:(\d+)",
    is_upside_down: false,
};

static C: Language = Language {
    name: "C",
    words: &["c"],
    extensions: &["c"],
    build: native::c,
    memory: (1, 0),
    hello: "#include <stdio.h>\nint main(void) { puts(\"7\"); return 0; }",
    ..C_FAMILY
};

static CPP: Language = C_FAMILY;

const C_FAMILY: Language = Language {
    name: "C++",
    words: &["cpp", "c++"],
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: native::cpp,
    time: (1, 0),
    memory: (1, 0),
    family: Family::C,
    hello: "#include <iostream>\nint main() { std::cout << 7; }",
    traceback: SANITIZER,
    out_of_memory: "std::bad_alloc",
    overflow: "AddressSanitizer: stack-overflow",
    print_table: "for (int r = 0; r < rows; r++) { for (int c = 0; c < cols; c++) \
                  fprintf(stderr, \"%d \", table[r][c]); fprintf(stderr, \"\\n\"); }",
    print_list: "for (int i = 1; i <= n; i++) fprintf(stderr, \"%d \", list[i]); fprintf(stderr, \"\\n\");",
};

static JAVA: Language = Language {
    name: "Java",
    words: &["java"],
    extensions: &["java"],
    build: java::build,
    time: (2, 1),
    memory: (2, 16),
    family: Family::Other,
    hello: "class Main { public static void main(String[] args) { System.out.println(7); } }",
    traceback: Traceback {
        cause: r#"(?m)(?:Exception in thread "[^"]*"|^Caused by:) (?:java\.(?:lang|util|io)\.)?(.*)"#,
        // The library's own frames have a module and a slash, or, in Java 8, begin with `java.`.
        frame: r"\tat (?:[^j/\s]|j[^a]|ja[^v]|jav[^a]|java[^.])[^/\s]*\([^:)]*\.java:(\d+)\)",
        is_upside_down: false,
    },
    out_of_memory: "java.lang.OutOfMemoryError",
    overflow: "java.lang.StackOverflowError",
    print_table: "System.err.println(java.util.Arrays.deepToString(table));",
    print_list: "System.err.println(java.util.Arrays.toString(list));",
};

const PYTHON_FAMILY: Language = Language {
    name: "Python 3",
    words: &["python", "python3", "cpython", "py"],
    extensions: &["py"],
    build: script::cpython,
    time: (3, 2),
    memory: (2, 32),
    family: Family::Python,
    hello: "print(7)",
    traceback: Traceback {
        cause: r"(?m)^([\w.]*(?:Error|Exception|StopIteration|Empty)(?::.*)?)\r?$",
        frame: r#"File ".*main\.py", line (\d+)"#,
        is_upside_down: true,
    },
    out_of_memory: "\nMemoryError",
    overflow: "RecursionError",
    print_table: "import sys; print(table, file=sys.stderr)",
    print_list: "import sys; print(list, file=sys.stderr)",
};

pub static PYTHON: Language = PYTHON_FAMILY;

pub static PYPY: Language = Language {
    name: "PyPy3",
    words: &["pypy", "pypy3"],
    extensions: &[],
    build: script::pypy,
    memory: (2, 128),
    ..PYTHON_FAMILY
};

static NODE: Language = Language {
    name: "Node.js",
    words: &["node", "nodejs", "node.js", "javascript", "js"],
    extensions: &["js", "cjs"],
    build: script::node,
    time: (3, 2),
    memory: (2, 0),
    family: Family::Other,
    hello: "console.log(7)",
    traceback: Traceback {
        cause: r"(?m)^(\w*Error\b.*)",
        frame: r"main\.js:(\d+)",
        is_upside_down: false,
    },
    out_of_memory: "JavaScript heap out of memory",
    overflow: "Maximum call stack size exceeded",
    print_table: "console.error(JSON.stringify(table));",
    print_list: "console.error(JSON.stringify(list));",
};

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn time_limit(&self, limits: Limits, extra: ExtraTime) -> Duration {
        match extra {
            ExtraTime::None => limits.time,
            ExtraTime::Python(limit) if self.family == Family::Python => limit,
            _ => self.time.0 * limits.time + Duration::from_secs(self.time.1),
        }
    }

    pub fn megabytes(&self, limits: Limits) -> u64 {
        self.memory.0 * limits.megabytes + self.memory.1
    }

    pub fn has_pypy() -> bool {
        script::has_pypy()
    }
}
