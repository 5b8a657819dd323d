//! Whether a source could write, move or delete a file, or start a process. A changed copy may run
//! any line of its original, so a name counts wherever it stands. In doubt, the answer is yes.

use super::tokens::{Token, arguments};
use super::tree::Syntax;
use crate::suite::site::LanguageId::*;
use itertools::Itertools;
use std::collections::HashSet;
use std::ops::Range;

const PYTHON_MODULES: &str = "__future__ abc array bisect cmath collections copy dataclasses datetime decimal \
    enum fractions functools gc graphlib heapq io itertools math numbers operator os pprint queue random re \
    statistics string sys threading time typing";
/// All that may be taken from `os` and `io`.
const PYTHON_MEMBERS: &str = "read fstat path environ getenv getcwd _exit linesep \
    BytesIO StringIO IOBase TextIOWrapper BufferedReader";
const PYTHON_NAMES: &str =
    "exec eval compile __import__ __builtins__ getattr globals vars breakpoint";

const C_HEADERS: &str = "algorithm any array assert bit bitset charconv chrono climits cmath compare complex ctype \
    deque errno float forward_list fstream functional initializer_list inttypes iomanip ios iosfwd iostream istream \
    iterator limits list locale malloc map math memory numbers numeric optional ostream queue random ranges regex set \
    span sstream stack stdarg stdbool stddef stdexcept stdint stdio stdlib string string_view time tuple type_traits \
    unistd unordered_map unordered_set utility valarray variant vector bits/stdc++ \
    ext/pb_ds/assoc_container ext/pb_ds/tree_policy ext/rope";
/// A student may use each of these for a thing of their own.
const C_WORDS: &str = "remove rename link unlink open system truncate fork clone";
const C_NAMES: &str = "ofstream wofstream fstream wfstream filebuf basic_ofstream basic_fstream basic_filebuf \
    filesystem creat openat open64 fopen64 popen tmpfile rmdir mkdir symlink unlinkat renameat ftruncate vfork execl execlp \
    execle execv execvp execve execvpe posix_spawn posix_spawnp syscall dlopen asm __asm __asm__ ## _open _creat _popen \
    _unlink _rmdir _wfopen _wremove _wrename _wsystem _spawnl _spawnv _execl _execv";
/// Windows' own calls, which C may use with no header.
const C_PREFIXES: &str =
    "CreateFile CreateProcess DeleteFile MoveFile CopyFile RemoveDirectory ShellExecute WinExec";

const JAVA_PACKAGES: &str = "java.io java.lang java.math java.text java.time java.util java.util.concurrent \
    java.util.concurrent.atomic java.util.function java.util.regex java.util.stream java.nio java.nio.charset \
    java.nio.file java.awt java.awt.geom";
const JAVA_NAMES: &str = "FileWriter RandomAccessFile Formatter ProcessBuilder ProcessHandle Desktop FileSystem \
    FileSystems getFileSystem forName getMethod getDeclaredMethod getMethods getDeclaredMethods loadLibrary native";
/// What a `File` can do.
const JAVA_FILE_METHODS: &str = "delete deleteOnExit renameTo createNewFile createTempFile mkdir mkdirs \
    setReadOnly setWritable setReadable setExecutable setLastModified";
const JAVA_READERS: &str =
    "exists lines readAllBytes readAllLines readString newBufferedReader newInputStream";

const RUST_NAMES: &str = "Command OpenOptions DirBuilder asm global_asm include";
/// Of `std::fs`.
const RUST_WRITERS: &str = "write create create_new create_buffered options remove_file remove_dir remove_dir_all rename \
    copy hard_link soft_link symlink create_dir create_dir_all set_permissions set_modified set_times chown";

const NODE_MODULES: &str = "fs readline path util assert process";
const NODE_NAMES: &str =
    "eval Function binding dlopen mainModule promises WriteStream createWriteStream execve";
/// Of `fs`, each with `Sync` or without.
const NODE_WRITERS: &str = "writeFile appendFile open rm rmdir unlink rename copyFile cp truncate mkdir mkdtemp \
    link symlink chmod chown utimes";

#[derive(Default)]
pub struct Reach {
    /// Each way to a file or a process: its name, and its first byte.
    pub risks: Vec<(String, usize)>,
    /// The calls that are harmless only as they are written, such as `open(path, "r")`.
    pub guarded: Vec<Range<usize>>,
    /// The names in those, which no change may bring in elsewhere.
    pub guarded_names: HashSet<String>,
}

#[derive(Clone, Copy)]
enum Use {
    Plain,
    Guarded,
    Risky,
}

impl Use {
    fn guarded_if(is_harmless: bool) -> Self {
        if is_harmless { Use::Guarded } else { Use::Risky }
    }
}

/// One token, among the others.
#[derive(Clone, Copy)]
struct Place<'a> {
    tokens: &'a [Token],
    index: usize,
    /// The names that occur, and those that the source defines.
    named: &'a HashSet<&'a str>,
    defined: &'a HashSet<&'a str>,
}

fn among(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().contains(&word)
}

fn joined(tokens: &[Token]) -> String {
    tokens.iter().map(|token| &token.text).join("")
}

impl Syntax<'_> {
    pub fn reach(&self) -> Reach {
        let (tokens, mut reach) = (self.tokens(), Reach::default());
        let named = tokens.iter().map(|it| &*it.text).collect();
        let defined = tokens.iter().filter(|it| it.is_defined).map(|it| &*it.text).collect();
        for (index, token) in tokens.iter().enumerate() {
            let place = Place { tokens: &tokens, index, named: &named, defined: &defined };
            let usage = match self.language {
                Python | PyPy => place.in_python(self),
                C | Cpp => place.in_c(),
                Java => place.in_java(),
                Rust => place.in_rust(),
                Node => place.in_node(),
            };
            match usage {
                Use::Plain => {}
                Use::Risky => reach.risks.push((token.text.clone(), token.span.start)),
                Use::Guarded => {
                    // As in `os.read(0, 9)`.
                    let called =
                        [index, index + 2].into_iter().find_map(|at| arguments(&tokens, at));
                    let last = called.and_then(|all| all.last()?.last()).unwrap_or(token);
                    reach.guarded.push(token.span.start..last.span.end);
                    reach.guarded_names.insert(token.text.clone());
                }
            }
        }
        reach
    }
}

impl<'a> Place<'a> {
    fn at(self, offset: isize) -> &'a str {
        let token = self.index.checked_add_signed(offset).and_then(|at| self.tokens.get(at));
        token.map_or("", |token| &token.text)
    }

    fn arguments(self) -> Option<Vec<&'a [Token]>> {
        arguments(self.tokens, self.index)
    }

    fn is_defined_here(self) -> bool {
        self.tokens[self.index].is_defined
    }

    /// Whether the source declares `name` with a type that `is_it`, as in `char *a, name[9]`.
    fn is_declared(self, name: &str, is_it: impl Fn(&str) -> bool) -> bool {
        let places = self.tokens.iter().positions(|it| it.text == name);
        places.into_iter().any(|at| {
            let before = self.tokens[..at].iter().rev();
            before.take_while(|it| !among("; ( ) { }", &it.text)).any(|it| is_it(&it.text))
        })
    }

    fn in_python(self, syntax: &Syntax) -> Use {
        let word = self.at(0);
        if let Some(statement) = syntax.import_around(self.tokens[self.index].span.start) {
            let start = self.tokens.partition_point(|it| it.span.start < statement.start);
            let (is_from, module) =
                (self.tokens[start].text == "from", &*self.tokens[start + 1].text);
            let is_a_module = self.index == start + 1 || (!is_from && self.at(-1) == ",");
            let is_taken = is_from && among("import , (", self.at(-1)) && word != "(";
            let is_harmless = match (is_a_module, is_taken) {
                (true, _) => {
                    among(PYTHON_MODULES, word) && !(among("os io", word) && self.at(1) == "as")
                }
                (_, true) => {
                    word != "modules" && (!among("os io", module) || among(PYTHON_MEMBERS, word))
                }
                _ => true,
            };
            return if is_harmless { Use::Plain } else { Use::Risky };
        }
        let is_own = self.defined.contains(word);
        match word {
            "modules" if self.at(-2) == "sys" => Use::Risky,
            _ if self.at(-1) == "." || self.is_defined_here() => Use::Plain,
            "os" | "io" if self.at(1) == "." => Use::guarded_if(among(PYTHON_MEMBERS, self.at(2))),
            "open" if let Some(arguments) = self.arguments() => {
                let is_harmless = |argument: &&[Token]| {
                    let mode = joined(argument);
                    let mode = mode.trim_start_matches("mode=").trim_matches(['"', '\'']);
                    (argument.last().is_some_and(|it| it.string().is_some())
                        && among("r rb rt", mode))
                        || (argument.len() > 2
                            && among(
                                "encoding buffering newline errors closefd",
                                &argument[0].text,
                            ))
                };
                let is_spread = arguments.iter().any(|it| it[0].text.starts_with('*'));
                let is_output = arguments.first().is_some_and(|it| joined(it) == "1");
                Use::guarded_if(
                    !is_spread && (is_output || arguments.iter().skip(1).all(is_harmless)),
                )
            }
            "os" | "io" | "open" => Use::guarded_if(is_own),
            _ if among(PYTHON_NAMES, word) && !is_own => Use::Risky,
            _ => Use::Plain,
        }
    }

    fn in_c(self) -> Use {
        let (word, arguments) = (self.at(0), self.arguments());
        let is_literal = |place: usize, allowed| {
            let argument = arguments.as_ref().and_then(|all| all.get(place).copied());
            matches!(argument, Some([only]) if only.string().is_some_and(|it| among(allowed, it)))
        };
        let may_be_a_path = |token: &Token| {
            token.string().is_some()
                || among("c_str data getenv", &token.text)
                || (self.defined.contains(&*token.text)
                    && self.is_declared(&token.text, |kind| {
                        among("char auto", kind) || kind.ends_with("define")
                    }))
        };
        match word {
            _ if self.at(-1).starts_with('#') && self.at(-1).ends_with("include") => {
                let name = word.trim_matches(['<', '>', '"']).trim_end_matches(".h");
                let is_known = among(C_HEADERS, name)
                    || name.strip_prefix('c').is_some_and(|it| among(C_HEADERS, it));
                if is_known { Use::Plain } else { Use::Risky }
            }
            "fopen" | "freopen" => Use::guarded_if(is_literal(1, "r rb rt")),
            "fopen_s" | "freopen_s" => Use::guarded_if(is_literal(2, "r rb rt")),
            // Many students end a program so, on Windows.
            "system" if is_literal(0, "pause cls") => Use::Guarded,
            "out" | "trunc" | "app" if self.at(-1) == "::" => Use::Risky,
            "ifstream" => Use::Guarded,
            "open" if among(". ->", self.at(-1)) => Use::Guarded,
            _ if among(C_WORDS, word) => match &arguments {
                _ if among(". ->", self.at(-1))
                    || (self.is_defined_here() && self.at(2) != "const") =>
                {
                    Use::Plain
                }
                // The algorithm of that name takes a range and a value.
                Some(all) if word == "remove" && all.len() == 3 => Use::Plain,
                // The library's function stands beside the user's own, and takes a path.
                _ => Use::guarded_if(
                    self.defined.contains(word)
                        && !arguments
                            .iter()
                            .flatten()
                            .take(1)
                            .any(|it| it.iter().any(may_be_a_path)),
                ),
            },
            _ if among(C_NAMES, word) || C_PREFIXES.split(' ').any(|it| word.starts_with(it)) => {
                Use::Risky
            }
            _ => Use::Plain,
        }
    }

    fn in_java(self) -> Use {
        let (word, arguments) = (self.at(0), self.arguments());
        let first = arguments.as_ref().and_then(|all| all.first().copied()).unwrap_or_default();
        let is_a_stream = |kind: &str| kind.ends_with("Writer") || kind.ends_with("OutputStream");
        match word {
            _ if self.at(-1) != "."
                && self.at(1) == "."
                && (among("java javax jdk sun", word) || self.at(-1) == "import") =>
            {
                let parts = self.tokens[self.index..].iter().step_by(2).map(|it| &it.text);
                let package =
                    parts.take_while(|it| it.starts_with(char::is_lowercase)).take(4).join(".");
                if among(JAVA_PACKAGES, &package) { Use::Plain } else { Use::Risky }
            }
            "Files" if self.at(1) == "." => Use::guarded_if(among(JAVA_READERS, self.at(2))),
            "Files" if self.at(1) != ";" => Use::Risky,
            "FileOutputStream" if self.at(1) != ";" => {
                Use::guarded_if(joined(first).ends_with("FileDescriptor.out"))
            }
            // Given a name or a `File` in place of a stream, these open a file.
            "PrintWriter" | "PrintStream"
                if arguments.is_some() || self.at(1) == "::" || self.at(-1) == "extends" =>
            {
                Use::guarded_if(match first {
                    [new, ..] if new.text == "new" => {
                        first.iter().take_while(|it| it.text != "(").any(|it| is_a_stream(&it.text))
                    }
                    [name] => name.string().is_none() && self.is_declared(&name.text, is_a_stream),
                    _ => among("System.out System.err", &joined(first)),
                })
            }
            "exec" | "load" if self.named.contains("getRuntime") || self.at(-2) == "System" => {
                Use::Risky
            }
            _ if among(JAVA_FILE_METHODS, word) && among(". ::", self.at(-1)) => {
                let has_files = ["File", "toFile"].iter().any(|it| self.named.contains(it));
                let is_of_a_text = word == "delete" && arguments.is_some_and(|all| !all.is_empty());
                if has_files && !is_of_a_text { Use::Risky } else { Use::Plain }
            }
            _ if among(JAVA_NAMES, word) => Use::Risky,
            _ => Use::Plain,
        }
    }

    fn in_rust(self) -> Use {
        let word = self.at(0);
        let is_a_method = self.at(-1) == "." && among("write copy", word);
        let is_risky = match word {
            "extern" => self.at(1) != "crate",
            "Command" => self.named.contains("process"),
            "include" => self.at(1) == "!",
            _ if among(RUST_WRITERS, word) => {
                self.named.contains("fs") && !is_a_method && self.at(1) != "!"
            }
            _ => among(RUST_NAMES, word),
        };
        if is_risky { Use::Risky } else { Use::Plain }
    }

    fn in_node(self) -> Use {
        let (word, token) = (self.at(0), &self.tokens[self.index]);
        let is_known = |name: &Token| {
            name.string().is_some_and(|it| among(NODE_MODULES, it.trim_start_matches("node:")))
        };
        let name = token.string().unwrap_or(word);
        match word {
            "require" | "import" if let Some(all) = self.arguments() => {
                Use::guarded_if(matches!(all[..], [[name]] if is_known(name)))
            }
            "require" => Use::Risky,
            _ if token.string().is_some() && among("from import", self.at(-1)) => {
                Use::guarded_if(is_known(token))
            }
            "fs" => Use::guarded_if(self.at(1) != "["),
            _ if name.strip_suffix("Sync").is_some_and(|it| among(NODE_WRITERS, it)) => Use::Risky,
            // Alone, `open` or `link` is a variable of the user's.
            _ if among(NODE_WRITERS, name) => {
                let is_taken = self.at(-1) == "."
                    || (among("{ , [", self.at(-1)) && among("} , : ] as", self.at(1)));
                if is_taken && self.named.contains("fs") | self.named.contains("require") {
                    Use::Risky
                } else {
                    Use::Plain
                }
            }
            _ if among(NODE_NAMES, word) => Use::Risky,
            _ => Use::Plain,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::site::LanguageId;

    fn risk(language: LanguageId, code: &str) -> Option<String> {
        let source = match (language, code.starts_with(['#', 'i'])) {
            (C | Cpp, false) => format!("int main() {{ {code} }}"),
            (Java, false) => format!("class A {{ void f() {{ {code} }} }}"),
            (Rust, _) => format!("fn main() {{ {code} }}"),
            _ => code.into(),
        };
        Syntax::of(source.as_bytes(), language).reach().risks.into_iter().next().map(|it| it.0)
    }

    #[test]
    fn each_way_to_a_file_or_a_process_is_named() {
        for (language, code, name) in [
            (Python, "import os\nos.remove(name)", "os"),
            (Python, "import sys, shutil", "shutil"),
            (Python, "import os as system", "os"),
            (Python, "def f():\n  from pathlib import Path", "pathlib"),
            (Python, "from os import (read, remove as tidy)", "remove"),
            (Python, "from os import *", "*"),
            (Python, "open(name, 'w')", "open"),
            (Python, "r = 'w'\nopen(name, r)", "open"),
            (Python, "open(name, encoding='utf-8', mode='r+')", "open"),
            (Python, "open(*both)", "open"),
            (Python, "save = open", "open"),
            (Python, "print(f\"{open(name, 'a')}\")", "open"),
            (Python, "__import__('os')", "__import__"),
            (Cpp, "if (LOCAL) remove(old.c_str());", "remove"),
            (Cpp, "int remove(int at) {} int main() { char *old; remove(old); }", "remove"),
            (Cpp, "std::filesystem::remove_all(a);", "filesystem"),
            (Cpp, "std::ofstream log(name);", "ofstream"),
            (Cpp, "std::ifstream log(name, std::ios::trunc);", "trunc"),
            (Cpp, "#define TIDY unlink(name)\n", "unlink"),
            (
                Cpp,
                "#define F(i, n) for (int i = 0; i < n; i++)\nint main() { F(i, remove(a)) {} }",
                "remove",
            ),
            (Cpp, "#include <windows.h>\n", "<windows.h>"),
            (Cpp, "#include \"mine.h\"\n", "\"mine.h\""),
            (C, "freopen(name, \"w\", stdout);", "freopen"),
            (C, "fopen(name, mode);", "fopen"),
            (C, "system(line);", "system"),
            (C, "DeleteFileA(name);", "DeleteFileA"),
            (Java, "new File(a).delete();", "delete"),
            (Java, "List<File> all; all.forEach(File::delete);", "delete"),
            (Java, "String name; new PrintWriter(name);", "PrintWriter"),
            (Java, "System.setOut(new java.io.PrintStream(new File(a)));", "PrintStream"),
            (Java, "new FileOutputStream(a);", "FileOutputStream"),
            (Java, "java.nio.file.Files.writeString(a, b);", "Files"),
            (Java, "Runtime.getRuntime().exec(a);", "exec"),
            (Java, "import static java.nio.file.Files.*;", "Files"),
            (Java, "import java.util.logging.*;", "java"),
            (Rust, "std::fs::write(a, b);", "write"),
            (Rust, "use std::fs::*; println!(\"{:?}\", File::create(a));", "create"),
            (Rust, "std::process::Command::new(a);", "Command"),
            (Rust, "extern \"C\" { fn unlink(); }", "extern"),
            (Node, "require('child_process')", "require"),
            (Node, "import { execSync } from 'node:child_process';", "'node:child_process'"),
            (Node, "require('fs').writeFileSync(a, b)", "writeFileSync"),
            (Node, "const { rm: tidy } = require('fs');", "rm"),
            (Node, "const fs = require('fs'); `${fs[name](a)}`", "fs"),
        ] {
            assert_eq!(risk(language, code).as_deref(), Some(name), "{code}");
        }
    }

    #[test]
    fn reading_and_the_users_own_names_are_harmless() {
        for (language, code) in [
            (
                Python,
                "import sys, heapq as h\nfrom collections import deque as q, Counter\nfrom math import *",
            ),
            (Python, "sys.stdin = open('input.txt', 'r', encoding='utf-8'); open(0).read()"),
            (Python, "import io, os\ninput = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline"),
            (Python, "def remove(t):\n  trees.remove(t) # os.system('x')\nremove('open(a, b)')"),
            (Python, "open = 0\nopen += 1\nre.compile(a)"),
            (
                Cpp,
                "#include <bits/stdc++.h>\n#include <cstdio>\n#include <fstream>\n#include \"stdio.h\"\n",
            ),
            (
                Cpp,
                "remove(a, b, 0); list.remove(1); system(\"pause\"); freopen(\"input.txt\", \"r\", stdin);",
            ),
            (
                Cpp,
                "int link[9]; void remove(int at) { link[at] = 0; } int main() { int n; remove(n); }",
            ),
            (Cpp, "std::ifstream in; in.open(\"input.txt\"); int open = 0; open++;"),
            (
                Java,
                "import java.util.*; import java.io.PrintWriter; import java.awt.Point; import static java.lang.Math.max;",
            ),
            (Java, "new Scanner(new File(\"input.txt\")); text.delete(0, 1); System.exit(0);"),
            (
                Java,
                "BufferedWriter to; new PrintWriter(to); new PrintWriter(System.out); new PrintWriter(new BufferedWriter(a));",
            ),
            (
                Rust,
                "std::fs::read_to_string(\"input.txt\"); write!(out, \"\"); out.write(a); list.remove(0);",
            ),
            (
                Node,
                "const fs = require('fs'); let open = 0; fs.readFileSync('/dev/stdin'); open++;",
            ),
        ] {
            assert_eq!(risk(language, code), None, "{code}");
        }
    }
}
