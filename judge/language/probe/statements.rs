//! Finds the places in a language with braces where a statement of ours can be put in.

use crate::language::table::Language;
use crate::suite::site::LanguageId;
use regex::Regex;
use std::sync::LazyLock;

pub struct Statement {
    pub start: usize,
    pub line: usize,
    /// The line at which its function opens.
    pub function: usize,
    /// The variables that surely have a value once it has run, and where it ends if there are any.
    pub assigned: Vec<String>,
    pub end: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Statements,
    Members,
    /// An array's values, or anything else that is left as it is.
    Other,
}

struct Block {
    holds: Holds,
    /// It is a part of a statement that goes on after it.
    is_inline: bool,
    is_do: bool,
    function: usize,
    /// The statement being read, less whatever it has in brackets.
    header: String,
    /// Its index among those found.
    statement: Option<usize>,
    brackets: usize,
    follows_do: bool,
    /// It is a function, and nothing in it has been read yet.
    is_new_function: bool,
}

struct Patterns {
    control: Regex,
    type_name: Regex,
    lambda: Regex,
    function: Regex,
    /// What has to follow straight on from what is before it.
    attached: Regex,
    assignment: Regex,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let regex = |pattern| Regex::new(pattern).expect("it is tested");
    Patterns {
        control: regex(
            r"^('?\w+\s*:\s*)?(for|while|if|else|do|try|catch|finally|switch|loop|case|default|synchronized)\b",
        ),
        type_name: regex(r"\b(class|struct|enum|interface|namespace|impl|mod|trait)\b[^(=]*$"),
        lambda: regex(r"(=>|->|\bfunction\s*\w*\s*\([^{}]*\))$"),
        function: regex(r"^(?:[^=]|operator\W+)*\(\)[^=]*$"),
        attached: regex(r"^(else|catch|finally|case|default)\b|^(super|this)\s*\("),
        assignment: regex(r"(?:^|[\s,\]>])((?:this\.)?\w+)\s*(?:\[\]\s*)*=[^=]"),
    }
});

impl Block {
    fn new(holds: Holds, is_inline: bool, function: usize) -> Self {
        let header = String::new();
        Block {
            holds,
            is_inline,
            is_do: false,
            function,
            header,
            statement: None,
            brackets: 0,
            follows_do: false,
            is_new_function: false,
        }
    }

    /// The block that a brace opens here. `before` is the source up to that.
    fn inner(&self, before: &str, line: usize) -> Block {
        let (header, patterns) = (self.header.trim(), &*PATTERNS);
        let function = |is_inline| Block {
            is_new_function: true,
            ..Block::new(Holds::Statements, is_inline, line)
        };
        let is_a_value = header.ends_with(['=', ']', ',']) || header.ends_with("return");
        let recent = &before[before.floor_char_boundary(before.len().saturating_sub(100))..];
        match self.holds {
            _ if patterns.lambda.is_match(recent.trim_end()) => {
                function(!header.starts_with("function"))
            }
            _ if self.brackets > 0 || is_a_value => Block::new(Holds::Other, true, self.function),
            Holds::Statements if header.is_empty() || patterns.control.is_match(header) => Block {
                is_do: header.ends_with("do"),
                ..Block::new(Holds::Statements, false, self.function)
            },
            Holds::Members if patterns.type_name.is_match(header) => {
                Block::new(Holds::Members, false, line)
            }
            // A function that is worked out while compiling may call nothing of ours.
            Holds::Members if header.contains("constexpr") || header.contains("const fn") => {
                Block::new(Holds::Other, false, line)
            }
            Holds::Members if patterns.function.is_match(header) || header == "static" => {
                function(false)
            }
            _ => Block::new(Holds::Other, true, self.function),
        }
    }

    fn may_be_preceded(&self, rest: &str) -> bool {
        // The time of a one-line function, such as a comparison, belongs to the line that calls it.
        let is_one_line = self.is_new_function && rest.starts_with("return");
        self.holds == Holds::Statements
            && !self.follows_do
            && !is_one_line
            && !PATTERNS.attached.is_match(rest)
    }

    fn assigned(&self) -> Vec<String> {
        let is_plain = !PATTERNS.control.is_match(&self.header)
            && !["return", "throw"].iter().any(|word| self.header.starts_with(word));
        let names = PATTERNS
            .assignment
            .captures_iter(&self.header)
            .filter(|_| is_plain && !self.header.contains("->"));
        names.map(|found| found[1].to_string()).collect()
    }
}

/// `bare` has its comments and strings blanked.
pub fn of(bare: &str, language: &Language) -> Vec<Statement> {
    let top = if language.id == LanguageId::Node { Holds::Statements } else { Holds::Members };
    let (mut open, mut found) = (vec![Block::new(top, false, 0)], Vec::<Statement>::new());
    let mut offset = 0;
    for (line, text) in (1..).zip(bare.split_inclusive('\n')) {
        let is_a_directive =
            text.trim_start().starts_with('#') || bare[..offset].trim_end().ends_with('\\');
        for (start, c) in
            text.char_indices().filter(|_| !is_a_directive).map(|(index, c)| (offset + index, c))
        {
            let Some(block) = open.last_mut() else { return Vec::new() };
            if block.header.is_empty() && !c.is_whitespace() && !"};".contains(c) {
                block.statement = block.may_be_preceded(&bare[start..]).then_some(found.len());
                found.extend(block.statement.map(|_| Statement {
                    start,
                    line,
                    function: block.function,
                    assigned: Vec::new(),
                    end: start,
                }));
                (block.follows_do, block.is_new_function) = (false, false);
            }
            match c {
                '{' => {
                    let inner = block.inner(&bare[..start], line);
                    open.push(inner);
                }
                '}' => {
                    if let (Some(closed), Some(outer)) = (open.pop(), open.last_mut())
                        && !closed.is_inline
                    {
                        (outer.header, outer.follows_do) = (String::new(), closed.is_do);
                    }
                }
                ';' if block.brackets == 0 => {
                    if let Some(index) = block.statement.take().filter(|_| !block.header.is_empty())
                    {
                        (found[index].assigned, found[index].end) = (block.assigned(), start + 1);
                    }
                    block.header.clear();
                }
                _ => {
                    block.brackets = block.brackets.saturating_sub(usize::from(")]".contains(c)));
                    if block.brackets == 0 && !(c.is_whitespace() && block.header.is_empty()) {
                        // An index is no part of a declaration: `a[] =` declares, and `a[i] =` does not.
                        let is_an_index = c == ']' && !bare[..start].trim_end().ends_with('[');
                        block.header += &if is_an_index { "0]".to_string() } else { c.to_string() };
                    }
                    block.brackets += usize::from("([".contains(c));
                }
            }
        }
        offset += text.len();
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::table::JAVA;

    #[test]
    fn a_call_goes_only_where_a_statement_may() {
        let source = "class A { int[] d = {1, 2};
            A() { this(1); }
            int size() { return 1; }
            void f() {
                int[][] a = new int[][] {{1}}, b;
                a[0][0] = 1;
                do { b = a; }
                while (x);
                if (x) b = a;
                else { g(); }
                switch (x) { case 1: break; }
            } }";
        let found: Vec<_> =
            of(source, &JAVA).into_iter().map(|it| (it.line, it.assigned.join(" "))).collect();
        let expected = [(5, "a"), (6, ""), (7, ""), (7, "b"), (9, ""), (10, ""), (11, "")];
        assert_eq!(found, expected.map(|(line, names)| (line, names.to_string())));
    }
}
