//! All that we know of each language. What a site allows it is in `suite/site.rs`.

use super::build::{Built, Job};
use super::crash::Traceback;
use super::{java, native, rust, script};
use crate::suite::site::LanguageId;
use anyhow::Result;
use kit::text::Text;
use std::path::Path;

pub struct Language {
    pub id: LanguageId,
    /// As it is chosen on a judge.
    pub name: &'static str,
    /// For `--language`. The first is the one that the help lists.
    pub words: &'static [&'static str],
    pub extensions: &'static [&'static str],

    pub(super) build: fn(&Job) -> Result<Built>,
    /// How to get its tools on Windows, on macOS and on Linux.
    install: [&'static str; 3],
    /// The variables of the user's environment that would change the build or the run.
    pub unset: &'static [&'static str],
    /// It is built into an executable, whose stack is ours to set.
    pub is_native: bool,
    pub has_sanitizers: bool,
    /// A right program that prints 7, to tell a broken toolchain from a broken source.
    pub hello: &'static str,

    pub traceback: Traceback,
    /// What the runtime says when an allocation fails, and when the stack overflows.
    pub out_of_memory: &'static str,
    pub overflow: &'static str,
    /// A pattern for what its tools say of a file that is not there, with the name as a group.
    pub missing_file: &'static str,

    /// What a program reads and writes in place of a file.
    pub streams: [&'static str; 2],
    /// The cure for a recursion that is right, but deep.
    pub deep_recursion: Text,
    /// Statements that print a table and a list for `trace`. The user has names for the capitals.
    pub print_table: &'static str,
    pub print_list: &'static str,
    pub starter: Option<Starter>,
}

pub struct Starter {
    /// Fast input, and nothing else.
    pub any_problem: &'static str,
    /// The rest of a solver, after its signature.
    pub unwritten: &'static str,
    /// The imports that `unwritten` needs.
    pub imports: &'static str,
    /// A function has to come below those that it calls, so the solver ends the method.
    pub is_solver_last: bool,
    /// Its compilers misread UTF-8 on Windows, so its comments stay in English.
    pub is_ascii: bool,
}

pub const USE_A_LOOP: Text = Text::new(
    "Write it as a loop, with a queue or a stack of your own.",
    "큐나 스택을 직접 써서 반복문으로 바꾸세요.",
);

pub static LANGUAGES: [&Language; 7] = [&RUST, &C, &CPP, &JAVA, &PYTHON, &PYPY, &NODE];

pub static RUST: Language = Language {
    id: LanguageId::Rust,
    name: "Rust",
    words: &["rust", "rs"],
    extensions: &["rs"],
    build: rust::build,
    install: ["https://rustup.rs"; 3],
    unset: &["RUST_BACKTRACE", "RUST_MIN_STACK", "RUSTC_BOOTSTRAP"],
    is_native: true,
    has_sanitizers: false,
    hello: "fn main() { println!(\"7\"); }",
    traceback: Traceback {
        cause: r"panicked at .*:\r?\n(.*)",
        frame: r"^panicked at main\.rs:(\d+)",
        is_upside_down: false,
    },
    out_of_memory: "memory allocation of ",
    overflow: "has overflowed its stack",
    missing_file: r"(?:file not found for module|couldn't read) `?(?<file>[^`:\s]+)",
    streams: ["std::io::stdin()", "std::io::stdout()"],
    deep_recursion: USE_A_LOOP,
    print_table: r#"eprintln!("trace {:?}", TABLE);   // a Grid: "trace\n{}""#,
    print_list: r#"eprintln!("trace {:?}", LIST);"#,
    starter: Some(Starter {
        any_problem: include_str!("starters/main.rs"),
        unwritten: "    todo!(\"write the solver here\")\n}",
        imports: "",
        is_solver_last: false,
        is_ascii: false,
    }),
};

/// What the sanitizers print.
const SANITIZER: Traceback = Traceback {
    cause: r"(?m)^.*(?:runtime error:|ERROR: AddressSanitizer:) (.*)",
    frame: r"main\.c(?:pp)?:(\d+)",
    is_upside_down: false,
};

static C: Language = Language {
    id: LanguageId::C,
    name: "C",
    words: &["c"],
    extensions: &["c"],
    build: native::c,
    hello: "#include <stdio.h>\nint main(void) { puts(\"7\"); return 0; }",
    streams: ["stdin", "stdout"],
    starter: None,
    ..C_FAMILY
};

static CPP: Language = C_FAMILY;

const C_FAMILY: Language = Language {
    id: LanguageId::Cpp,
    name: "C++",
    words: &["cpp", "c++"],
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: native::cpp,
    install: [
        "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        "xcode-select --install",
        "sudo apt install g++",
    ],
    unset: &[],
    is_native: true,
    has_sanitizers: true,
    hello: "#include <iostream>\nint main() { std::cout << 7; }",
    traceback: SANITIZER,
    out_of_memory: "std::bad_alloc",
    overflow: "AddressSanitizer: stack-overflow",
    missing_file: r"fatal error: '?(?<file>[^':\n]+)(?:: No such file|' file not found)",
    streams: ["cin", "cout"],
    deep_recursion: USE_A_LOOP,
    print_table: r#"puts("trace"); for (int r = 0; r < ROWS; r++) { for (int c = 0; c < COLS; c++) printf("%d ", TABLE[r][c]); puts(""); }"#,
    print_list: r#"printf("trace"); for (int i = 0; i < LENGTH; i++) printf(" %d", LIST[i]); puts("");"#,
    starter: Some(Starter {
        any_problem: include_str!("starters/main.cpp"),
        // Unlike an exception, an assertion tells its line.
        unwritten: "    assert(!\"write the solver here\");\n    return {};\n}",
        imports: "#include <cassert>\n",
        is_solver_last: true,
        is_ascii: true,
    }),
};

pub static JAVA: Language = Language {
    id: LanguageId::Java,
    name: "Java",
    words: &["java"],
    extensions: &["java"],
    build: java::build,
    install: [
        "winget install Microsoft.OpenJDK.17",
        "brew install --cask temurin",
        "sudo apt install default-jdk",
    ],
    unset: &[
        "JAVA_TOOL_OPTIONS",
        "_JAVA_OPTIONS",
        "JDK_JAVA_OPTIONS",
        "JDK_JAVAC_OPTIONS",
        "CLASSPATH",
    ],
    is_native: false,
    has_sanitizers: false,
    hello: "class Main { public static void main(String[] args) { System.out.println(7); } }",
    traceback: Traceback {
        cause: r#"(?m)(?:Exception in thread "[^"]*"|^Caused by:) (?:java\.(?:lang|util|io)\.)?(.*)"#,
        // The library's own frames have a module and a slash, or, in Java 8, begin with `java.`.
        frame: r"\tat (?:[^j/\s]|j[^a]|ja[^v]|jav[^a]|java[^.])[^/\s]*\([^:)]*\.java:(\d+)\)",
        is_upside_down: false,
    },
    out_of_memory: "java.lang.OutOfMemoryError",
    overflow: "java.lang.StackOverflowError",
    missing_file: r"package (\w+)[\w.]* does not exist|symbol: +(?:class|variable) (\w+)",
    streams: ["System.in", "System.out"],
    deep_recursion: USE_A_LOOP,
    print_table: r#"System.out.println("trace " + java.util.Arrays.deepToString(TABLE));"#,
    print_list: r#"System.out.println("trace " + java.util.Arrays.toString(LIST));"#,
    starter: Some(Starter {
        any_problem: include_str!("starters/Main.java"),
        unwritten: "        throw new UnsupportedOperationException(\"write the solver here\");\n    }",
        imports: "",
        is_solver_last: false,
        is_ascii: true,
    }),
};

const PYTHON_FAMILY: Language = Language {
    id: LanguageId::Python,
    name: "Python 3",
    words: &["python", "python3", "cpython", "py"],
    extensions: &["py"],
    build: script::cpython,
    install: [
        "winget install Python.Python.3.12",
        "brew install python",
        "sudo apt install python3",
    ],
    unset: &[
        "PYTHONPATH",
        "PYTHONIOENCODING",
        "PYTHONINSPECT",
        "PYTHONOPTIMIZE",
        "PYTHONWARNINGS",
        "PYTHONDEVMODE",
        "PYTHONUNBUFFERED",
        "PYTHONVERBOSE",
        "PYTHONTRACEMALLOC",
        "PYTHON_COLORS",
    ],
    is_native: false,
    has_sanitizers: false,
    hello: "print(7)",
    traceback: Traceback {
        cause: r"(?m)^([\w.]*(?:Error|Exception|StopIteration|Empty)(?::.*)?)\r?$",
        frame: r#"File ".*main\.py", line (\d+)"#,
        is_upside_down: true,
    },
    out_of_memory: "\nMemoryError",
    overflow: "RecursionError",
    missing_file: r"No module named '(\w+)",
    streams: ["input()", "print()"],
    deep_recursion: Text::new(
        "Write it as a loop, or begin with: import sys; sys.setrecursionlimit(10**5)",
        "반복문으로 바꾸거나, 맨 위에 이 줄을 넣으세요: import sys; sys.setrecursionlimit(10**5)",
    ),
    print_table: r#"print("trace", TABLE)"#,
    print_list: r#"print("trace", LIST)"#,
    starter: Some(Starter {
        any_problem: include_str!("starters/main.py"),
        unwritten: "    raise NotImplementedError(\"write the solver here\")",
        imports: "",
        is_solver_last: false,
        is_ascii: false,
    }),
};

pub static PYTHON: Language = PYTHON_FAMILY;

pub static PYPY: Language = Language {
    id: LanguageId::PyPy,
    name: "PyPy3",
    words: &["pypy", "pypy3"],
    extensions: &[],
    build: script::pypy,
    install: ["https://pypy.org/download.html", "brew install pypy3", "sudo apt install pypy3"],
    ..PYTHON_FAMILY
};

static NODE: Language = Language {
    id: LanguageId::Node,
    name: "Node.js",
    words: &["node", "nodejs", "node.js", "javascript", "js"],
    extensions: &["js", "cjs", "mjs"],
    build: script::node,
    install: ["winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"],
    unset: &["NODE_OPTIONS", "NODE_PATH", "NODE_DEBUG", "NODE_V8_COVERAGE"],
    is_native: false,
    has_sanitizers: false,
    hello: "console.log(7)",
    traceback: Traceback {
        cause: r"(?m)^(\w*Error\b.*)",
        frame: r"main\.m?js:(\d+)",
        is_upside_down: false,
    },
    out_of_memory: "JavaScript heap out of memory",
    overflow: "Maximum call stack size exceeded",
    missing_file: r"Cannot find module '(?:\.[^']*/|[^']*gridjudge-[^']*[/\\])(?<file>[^'/\\]+)'",
    streams: ["\"/dev/stdin\"", "console.log"],
    deep_recursion: USE_A_LOOP,
    print_table: r#"console.log("trace", JSON.stringify(TABLE));"#,
    print_list: r#"console.log("trace", JSON.stringify(LIST));"#,
    starter: None,
};

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// Whether a source of ours in `other` can be submitted as this language.
    pub fn takes(&self, other: &Language) -> bool {
        use LanguageId::*;
        self == other || matches!((self.id, other.id), (PyPy, Python) | (Cpp, C))
    }

    /// How to get its tools on this system.
    pub fn install(&self) -> &'static str {
        let [windows, macos, linux] = self.install;
        match std::env::consts::OS {
            "windows" => windows,
            "macos" => macos,
            _ => linux,
        }
    }

    pub fn has_pypy() -> bool {
        script::has_pypy()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use regex::Regex;

    #[test]
    fn every_pattern_is_valid() {
        for Language { missing_file, traceback, .. } in LANGUAGES {
            for pattern in [missing_file, &traceback.cause, &traceback.frame] {
                assert!(Regex::new(pattern).is_ok(), "{pattern}");
            }
        }
    }

    #[test]
    fn a_crash_is_at_the_users_innermost_line() {
        let python = "  File \"../main.py\", line 9, in <module>\n  File \"../main.py\", line 4, in f\n  \
                      File \"/lib/heapq.py\", line 77, in pop\nIndexError: empty\n";
        let java = "Exception in thread \"main\" java.lang.IndexOutOfBoundsException: 0\n\
                    \tat java.util.ArrayList.get(ArrayList.java:433)\n\tat Main.f(Main.java:4)\n";
        for (language, stderr, cause) in
            [(&PYTHON, python, "IndexError: empty"), (&JAVA, java, "IndexOutOfBoundsException: 0")]
        {
            let crash = language.traceback.read(stderr).unwrap();
            assert_eq!((crash.cause.as_str(), crash.line), (cause, Some(4)));
        }
    }
}
