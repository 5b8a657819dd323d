//! A source's functions, loops and statements: the places where a probe's statement can go in.

use super::tree::{Syntax, children, descendants};
use crate::suite::site::LanguageId;
use std::ops::{Range, RangeInclusive};
use tree_sitter::Node;

/// Counted from 1.
pub type Lines = RangeInclusive<usize>;

pub(super) const FUNCTIONS: [&str; 11] = [
    "function_item",
    "closure_expression",
    "function_definition",
    "lambda_expression",
    "method_declaration",
    "constructor_declaration",
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_definition",
    "generator_function_declaration",
];
pub(super) const LOOPS: [&str; 9] = [
    "for_statement",
    "while_statement",
    "do_statement",
    "enhanced_for_statement",
    "for_range_loop",
    "for_in_statement",
    "for_expression",
    "while_expression",
    "loop_expression",
];
pub(super) const BLOCKS: [&str; 4] =
    ["block", "compound_statement", "statement_block", "constructor_body"];
/// These hold statements too, where they are within a function or a script.
const LISTS: [&str; 6] = [
    "module",
    "program",
    "case_statement",
    "switch_block_statement_group",
    "switch_case",
    "switch_default",
];
/// Worked out while compiling, so they may call no probe.
const CONSTANTS: [&str; 2] = ["const_item", "static_item"];

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// With its name, which a lambda lacks.
    Function(Option<String>),
    Loop,
    Statement,
}

/// How a probe's statement can stand before a piece.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    InBlock,
    /// The piece is a body with no braces.
    NeedsBraces,
    /// The piece has to begin its line, as Python's `for` does.
    NeedsLine,
    /// There is no room for one before Python's `elif`.
    None,
}

#[derive(Clone)]
pub struct Piece {
    pub kind: Kind,
    /// Of a function, from its first statement to its last.
    pub span: Range<usize>,
    /// Of an `if`, only those of its condition.
    pub lines: Lines,
    pub gap: Gap,
    /// The innermost loop or function around it, as an index among the pieces.
    pub parent: Option<usize>,
    /// What is tested again after other statements have run.
    pub condition: Option<Range<usize>>,
    /// A loop over a list or a range, or one that steps what it tests. Such a loop ends.
    pub is_counted: bool,
    /// A `while` or an `if` whose test only compares variables, and so changes nothing.
    pub is_only_a_test: bool,
    /// A generator, or the statement at which one is left for a while.
    pub is_suspended: bool,
    /// In Java, the variables that surely have a value once it has run.
    pub assigned: Vec<String>,
}

pub(super) fn lines(node: Node) -> Lines {
    node.start_position().row + 1..=node.end_position().row + 1
}

fn is_only_a_test(node: Node) -> bool {
    let is_inert = |it: Node| {
        let kinds = [
            "identifier",
            "integer",
            "number",
            "binary_",
            "comparison",
            "boolean_op",
            "not_op",
            "parenthesized",
            "condition",
            "true",
        ];
        !it.is_named() || kinds.iter().any(|kind| it.kind().contains(kind))
    };
    // In C++, `cin >> n` is a binary expression too.
    let is_plain = |test| {
        descendants(test, |_| true).all(|it| is_inert(it) && ![">>", "<<"].contains(&it.kind()))
    };
    ["if_", "elif_", "while_"].iter().any(|it| node.kind().starts_with(it))
        && node.child_by_field_name("condition").is_some_and(is_plain)
}

impl Syntax<'_> {
    /// Each comes before those within it. A function that cannot be read has none within it.
    pub fn outline(&self) -> Vec<Piece> {
        self.pieces().into_iter().map(|(_, piece)| piece).collect()
    }

    pub(super) fn pieces(&self) -> Vec<(Node<'_>, Piece)> {
        let (mut pieces, mut waiting) = (Vec::new(), vec![(self.root(), None::<Gap>, None)]);
        while let Some((node, gap, mut parent)) = waiting.pop() {
            if let Some(gap) = gap {
                let piece = self.statement(node, gap, parent);
                parent = if piece.kind == Kind::Loop { Some(pieces.len()) } else { parent };
                pieces.push((node, piece));
            }
            if FUNCTIONS.contains(&node.kind()) {
                let Some(piece) = self.function(node, parent) else { continue };
                parent = Some(pieces.len());
                pieces.push((node, piece));
                if self.is_misread(node) {
                    continue;
                }
            }
            let is_run = parent.is_some() || self.is_python() || self.language == LanguageId::Node;
            for child in
                children(node).rev().filter(|it| !it.is_error() && !CONSTANTS.contains(&it.kind()))
            {
                waiting.push((child, self.gap(node, child).filter(|_| is_run), parent));
            }
        }
        pieces
    }

    /// As where a macro looks like a function within a function.
    fn is_misread(&self, function: Node) -> bool {
        let is_nested = |inner: Node| {
            inner.kind() == "function_definition" && inner.child_by_field_name("type").is_none()
        };
        function.has_error()
            || (!self.is_python() && descendants(function, |_| true).skip(1).any(is_nested))
    }

    /// `None` unless `node` is a statement that runs.
    fn gap(&self, parent: Node, node: Node) -> Option<Gap> {
        let (kind, is) = (node.kind(), |field| parent.child_by_field_name(field) == Some(node));
        let is_passive = [
            "definition",
            "_item",
            "import",
            "case",
            "label_",
            "preproc",
            "hash_bang",
            "explicit_constructor",
            "empty_",
            "class_",
            "function_decl",
        ];
        let has_attribute = self.language == LanguageId::Rust
            && node.prev_sibling().is_some_and(|it| it.kind() == "attribute_item");
        if is_passive.iter().any(|word| kind.contains(word))
            || kind.ends_with("label")
            || BLOCKS.contains(&kind)
            || has_attribute
        {
            return None;
        }
        if BLOCKS.contains(&parent.kind()) || (LISTS.contains(&parent.kind()) && !is("value")) {
            let has_a_block = children(node).any(|it| it.kind() == "block");
            return Some(if self.is_python() && has_a_block {
                Gap::NeedsLine
            } else {
                Gap::InBlock
            });
        }
        if self.is_python() {
            return (kind == "elif_clause").then_some(Gap::None);
        }
        let is_a_branch =
            parent.kind() == "if_statement" && (is("consequence") || is("alternative"));
        let is_a_body = is_a_branch
            || parent.kind() == "else_clause"
            || (LOOPS.contains(&parent.kind()) && is("body"));
        (is_a_body && kind != "else_clause").then_some(Gap::NeedsBraces)
    }

    fn statement(&self, node: Node, gap: Gap, parent: Option<usize>) -> Piece {
        let is_a_wrapper = ["labeled_statement", "expression_statement"].contains(&node.kind());
        let core = children(node).next_back().filter(|_| is_a_wrapper).unwrap_or(node);
        let is_a_loop = LOOPS.contains(&core.kind());
        let condition =
            core.child_by_field_name("condition").filter(|_| is_a_loop || gap == Gap::None);
        let condition = condition.and_then(|it| match it.kind() {
            "parenthesized_expression" | "condition_clause" if !self.is_python() => {
                children(it).next_back()
            }
            "let_condition" => it.child_by_field_name("value"),
            _ => Some(it),
        });
        // Java knows that a loop on `true` never ends, and the rest are no plain expressions.
        let is_plain = |it: &Node| {
            !["true", "declaration", "let_chain"].contains(&it.kind())
                && !it.kind().ends_with("statement")
        };
        let heading = core.child_by_field_name("condition").filter(|_| !is_a_loop);
        let (first, last) = (*lines(node).start(), *lines(heading.unwrap_or(node)).end());
        Piece {
            kind: if is_a_loop { Kind::Loop } else { Kind::Statement },
            span: node.byte_range(),
            lines: first..=last,
            gap,
            parent,
            condition: condition.filter(is_plain).map(|it| it.byte_range()),
            is_counted: is_a_loop && self.is_counted(core),
            is_only_a_test: is_only_a_test(core),
            is_suspended: !is_a_loop && heading.is_none() && self.is_suspended(node),
            assigned: if self.language == LanguageId::Java {
                self.assigned(node)
            } else {
                Vec::new()
            },
        }
    }

    fn is_counted(&self, node: Node) -> bool {
        let field = |name| node.child_by_field_name(name);
        let names = |part| {
            descendants(part, |_| true)
                .filter(|it| it.kind() == "identifier")
                .map(|it| self.words(it))
        };
        match (field("condition"), field("update").or(field("increment"))) {
            (Some(test), Some(step)) => {
                names(step).next().is_some_and(|it| names(test).any(|name| name == it))
            }
            _ => field("right").or(field("value")).is_some(),
        }
    }

    fn is_suspended(&self, node: Node) -> bool {
        let mut own = descendants(node, |it| !FUNCTIONS.contains(&it.kind()));
        (self.is_python() || self.language == LanguageId::Node)
            && own.any(|it| ["yield", "await"].contains(&it.kind()))
    }

    fn assigned(&self, statement: Node) -> Vec<String> {
        let targets = children(statement).filter_map(|part| match part.kind() {
            "variable_declarator" => {
                part.child_by_field_name("value").and(part.child_by_field_name("name"))
            }
            "assignment_expression" if statement.kind() == "expression_statement" => {
                part.child_by_field_name("left")
            }
            _ => None,
        });
        let names = targets.map(|name| self.words(name));
        names.filter(|name| !name.trim_start_matches("this.").contains(['.', '['])).collect()
    }

    /// `None` if it has no statement, or is run while compiling.
    fn function(&self, node: Node, parent: Option<usize>) -> Option<Piece> {
        let body = node.child_by_field_name("body").filter(|it| BLOCKS.contains(&it.kind()))?;
        let heading = String::from_utf8_lossy(&self.text[node.start_byte()..body.start_byte()]);
        let is_compiled = self.language != LanguageId::Node && !self.is_python();
        if is_compiled
            && ["constexpr", "consteval", "const fn", "async "]
                .iter()
                .any(|word| heading.contains(word))
        {
            return None;
        }
        let first = children(body).find(|it| it.kind() != "explicit_constructor_invocation")?;
        let mut named = node;
        while let Some(inner) =
            named.child_by_field_name("declarator").or(named.child_by_field_name("name"))
        {
            named = inner;
        }
        let is_named = named.kind().ends_with("identifier") || named.kind() == "operator_name";
        let is_a_line = self.is_python()
            && (first.kind().contains("definition")
                || self.gap(body, first) == Some(Gap::NeedsLine));
        Some(Piece {
            kind: Kind::Function(is_named.then(|| self.words(named))),
            span: if self.is_python() {
                first.start_byte()..body.end_byte()
            } else {
                first.start_byte()..body.end_byte() - 1
            },
            lines: lines(node),
            gap: if is_a_line { Gap::NeedsLine } else { Gap::InBlock },
            parent,
            condition: None,
            is_counted: false,
            is_only_a_test: false,
            is_suspended: self.is_suspended(body),
            assigned: Vec::new(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use LanguageId::*;
    use itertools::Itertools;

    fn outline(language: LanguageId, source: &str) -> String {
        let piece = |Piece { kind, lines, assigned, .. }| match kind {
            Kind::Function(name) => format!("{}:{lines:?}", name.unwrap_or_default()),
            Kind::Loop => format!("loop:{lines:?}"),
            Kind::Statement => format!("{}{}", lines.start(), assigned.concat()),
        };
        Syntax::of(source.as_bytes(), language).outline().into_iter().map(piece).join(" ")
    }

    #[test]
    fn bodies_without_braces_lifetimes_and_macros_hide_nothing() {
        let java = "class A { int[] d = {1, 2};\nA() { this(1); }\nvoid f() {\nint[] a = {1}, b;\nouter: for (;;)\nif (x)\nb = a;\nelse a[0] = 1;\n} }";
        assert_eq!(outline(Java, java), "f:3..=9 4a loop:5..=8 6 7b 8");
        let rust = "fn f<'a>(x: &'a u8) -> u8 {\nwhile *x > 0 {\ng();\n}\n*x\n}";
        assert_eq!(outline(Rust, rust), "f:1..=6 loop:2..=4 3 5");
        let python = "import a\ndef f():\n while a:\n  if b: c\n  elif d: e\nf()";
        assert_eq!(outline(Python, python), "f:2..=5 loop:3..=5 4 4 5 5 6");
        assert_eq!(outline(Node, "while (a)\nb()"), "loop:1..=2 2");
        let cpp = |name| {
            format!(
                "#define {name}(i,n) for (int i = 0; i < (n); i++)\nint main() {{\n{name}(i,n) {{\nf();\n}}\n}}"
            )
        };
        assert_eq!(outline(Cpp, &cpp("FOR")), "main:2..=6 loop:3..=5 4");
        assert_eq!(outline(Cpp, &cpp("F")), "main:2..=6");
    }
}
