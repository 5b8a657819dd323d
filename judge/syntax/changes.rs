//! The table of small changes to a source, for every language.

use super::edit::Edit;
use super::names::{CALLS, INDEXES, Use, is_assigned, is_field, stand_ins};
use super::outline::{BLOCKS, FUNCTIONS, Gap, Kind};
use super::tree::{Syntax, children, descendants, is_comment, is_string};
use crate::suite::site::LanguageId::*;
use itertools::Itertools;
use std::iter::successors;
use std::ops::Range;
use tree_sitter::Node;

/// Words that are mistaken for each other, after the rank of that mistake.
const ALIKE: &[(u8, &str)] = &[
    (0, "< <="),
    (0, "> >="),
    (0, "== !="),
    (1, "< >"),
    (1, "<= >="),
    (2, "< <= > >= == !="),
    (1, "=== !=="),
    (0, "+ -"),
    (1, "/ // %"),
    (3, "+ * /"),
    (1, "<< >>"),
    (1, "& | ^"),
    (0, ".. ..="),
    (0, "&& ||"),
    (0, "and or"),
    (0, "= += -="),
    (2, "= += *= |="),
    (0, "++ --"),
    (0, "break continue"),
    (1, "if while"),
    (0, "true false"),
    (0, "True False"),
    (0, "min max"),
    (0, "any all"),
    (1, "floor ceil"),
    (0, "lower_bound upper_bound"),
    (0, "bisect_left bisect_right"),
    (0, "append appendleft"),
    (0, "pop popleft"),
    (0, "push_back push_front"),
    (0, "emplace_back emplace_front"),
    (0, "pop_back pop_front"),
    (0, "front back"),
    (0, "addFirst addLast add offer"),
    (0, "offerFirst offerLast"),
    (0, "pollFirst pollLast poll"),
    (0, "removeFirst removeLast"),
];
const ONE_WAY: [(&str, &str); 6] = [
    ("peek", "peekLast"),
    ("peekLast", "peekFirst"),
    ("peekFirst", "peekLast"),
    ("elif", "if"),
    ("shift", "pop"),
    ("float", "double"),
];
const NUMBERS: [&str; 8] = [
    "integer",
    "float",
    "number",
    "number_literal",
    "integer_literal",
    "float_literal",
    "decimal_integer_literal",
    "decimal_floating_point_literal",
];
const BINARIES: [&str; 4] =
    ["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
const NEGATIONS: [&str; 3] = ["not_operator", "unary_expression", "unary_operator"];
const LISTS: [&str; 10] = [
    "argument_list",
    "arguments",
    "pattern_list",
    "tuple_pattern",
    "tuple",
    "tuple_expression",
    "expression_list",
    "list",
    "initializer_list",
    "array_initializer",
];
const PARENTHESES: &str = "parenthesized_expression";

#[derive(Clone)]
pub struct Change {
    /// A move has two: where the statement was, and where it goes.
    pub edits: Vec<Edit>,
    /// A lower one is plainer, and likelier.
    pub rank: u8,
}

impl Syntax<'_> {
    /// The plainest first. Many will not compile. A `misprint` is a word that the program printed,
    /// and the right one.
    pub fn changes(&self, misprint: Option<[&str; 2]>) -> Vec<Change> {
        let is_code = |node: Node| {
            !is_string(node)
                && !is_comment(node)
                && !node.kind().contains("import")
                && node.kind() != "preproc_include"
        };
        let mut found = Vec::new();
        let mut add = |rank, span: Range<usize>, text: String| {
            found.push(Change { edits: vec![Edit::new(span, text)], rank })
        };
        for node in descendants(self.root(), is_code) {
            let all =
                [Self::word, Self::number, Self::half, Self::wider, Self::one_off].into_iter();
            all.flat_map(|rule| rule(self, node))
                .for_each(|(rank, text)| add(rank, node.byte_range(), text));
            for (first, second) in pairs(node) {
                let between =
                    String::from_utf8_lossy(&self.text[first.end_byte()..second.start_byte()]);
                add(
                    1,
                    first.start_byte()..second.end_byte(),
                    self.words(second) + &between + &self.words(first),
                );
            }
        }
        let names = self.names();
        for (index, name) in names.iter().enumerate().filter(|(_, it)| !is_assigned(it.node)) {
            for (nearness, other) in (0..).zip(stand_ins(&names, index)) {
                let rank = if name.role == Some(Use::Field) { 1 } else { 2 } + nearness / 3;
                add(rank, name.node.byte_range(), other.into());
            }
        }
        for (span, [wrong, right]) in self.strings().into_iter().cartesian_product(misprint) {
            let text = String::from_utf8_lossy(&self.text[span.clone()]);
            if right.chars().all(|it| it.is_alphanumeric() || "-!.".contains(it))
                && !text.contains('/')
            {
                add(2, span, text.replacen(wrong, right, 1));
            }
        }
        found.extend(self.moves());
        let is_new = |it: &Change| {
            it.edits.iter().any(|it| self.text[it.span.clone()] != *it.text.as_bytes())
        };
        let key = |it: &Change| {
            it.edits.iter().map(|it| (it.span.clone(), it.text.clone())).collect_vec()
        };
        found.into_iter().filter(is_new).sorted_by_key(|it| it.rank).unique_by(key).collect()
    }

    /// An operator, a keyword, or the other end of a deque.
    fn word(&self, node: Node) -> Vec<(u8, String)> {
        let Some(parent) = node.parent().filter(|_| node.child_count() == 0) else { return vec![] };
        let (word, around) = (self.words(node), parent.kind());
        let is_an_operator = ["expression", "operator", "assignment", "token_tree"]
            .iter()
            .any(|it| around.contains(it));
        let is_a_prefix =
            parent.child(0) == Some(node) && !["+", "-", "++", "--", "..", "..="].contains(&&*word);
        let is_a_variable = node.kind() == "identifier"
            && !is_field(node, "function")
            && !is_field(node, "name")
            && !is_field(node, "attribute");
        if is_a_variable
            || (!word.starts_with(char::is_alphabetic) && (!is_an_operator || is_a_prefix))
        {
            return vec![];
        }
        let has_an_else = parent.child_by_field_name("alternative").is_some();
        let groups = ALIKE.iter().filter(|(_, group)| group.split(' ').contains(&&*word));
        let others =
            groups.flat_map(|&(rank, group)| group.split(' ').map(move |other| (rank, other)));
        let one_way = ONE_WAY.iter().filter(|it| it.0 == word).map(|it| (1, it.1));
        let elif = (self.is_python() && word == "if").then_some((1, "elif"));
        let fits = |&(_, other): &(u8, &str)| {
            (other != "//" || self.is_python()) && (other != "while" || !has_an_else)
        };
        others
            .chain(one_way)
            .chain(elif)
            .filter(fits)
            .map(|(rank, other)| (rank, other.into()))
            .collect()
    }

    fn number(&self, node: Node) -> Vec<(u8, String)> {
        if !(NUMBERS.contains(&node.kind()) && node.is_named()) && node.kind() != "preproc_arg" {
            return vec![];
        }
        let word = self.words(node);
        let digits = word.trim_end().trim_end_matches(['l', 'L']);
        let suffix = &word[digits.len()..];
        if let Some((base, power)) = digits
            .split_once('e')
            .and_then(|(base, power)| Some((base, power.parse::<u32>().ok()?)))
        {
            return [power.saturating_add(1), 9, 18]
                .map(|power| (2, format!("{base}e{power}{suffix}")))
                .into();
        }
        let Ok(value) = digits.replace('_', "").parse::<i64>().map(i128::from) else {
            return vec![];
        };
        // A large number is a size or a stand-in for infinity, and is seldom off by one.
        let others = match value.abs() {
            0..20 => vec![
                (1, value + 1),
                (1, value - 1),
                (2, 0),
                (2, -value),
                (3, value * 2),
                (3, value + 2),
            ],
            _ => vec![
                (2, value + 1),
                (3, value - 1),
                (2, value * 10),
                (3, value * 2),
                (3, 1_000_000_000),
                (3, 1_000_000_000_000_000_000),
                (3, 0),
            ],
        };
        let is_a_first_value = value == 0
            && (is_field(node, "right") || is_field(node, "value"))
            && node.parent().is_some_and(|it| !BINARIES.contains(&it.kind()));
        let infinities = [1_000_000_000, -1_000_000_000, 1 << 60, -1 << 60].map(|it| (4, it));
        let others = others.into_iter().chain(infinities.into_iter().filter(|_| is_a_first_value));
        let is_long =
            |new: i128| self.language == Java && suffix.is_empty() && i32::try_from(new).is_err();
        let follows_a_sign = self.text[..node.start_byte()]
            .trim_ascii_end()
            .last()
            .is_some_and(|it| b"+-".contains(it));
        let others = others.filter(|&(_, new)| new >= 0 || !follows_a_sign);
        // `x + 0` is better put as `x`, which is a change of its own.
        others
            .map(|(rank, new)| {
                (
                    rank + u8::from(new == 0 && follows_a_sign),
                    format!("{new}{}", if is_long(new) { "L" } else { suffix }),
                )
            })
            .collect()
    }

    /// One side of an operator, or a condition turned round.
    fn half(&self, node: Node) -> Vec<(u8, String)> {
        let is_a_test = is_field(node, "condition")
            && node.parent().is_some_and(|it| it.kind().starts_with("if_"));
        let is_of_logic = node
            .child(1)
            .is_some_and(|it| ["&&", "||", "and", "or", "+", "-"].contains(&it.kind()));
        let mut found = Vec::new();
        if (BINARIES.contains(&node.kind()) && node.kind() != "comparison_operator")
            || NEGATIONS.contains(&node.kind())
        {
            found.extend(
                children(node).enumerate().map(|(side, it)| {
                    (if is_of_logic || side == 0 { 1 } else { 3 }, self.words(it))
                }),
            );
        }
        if is_a_test && !BINARIES.contains(&node.kind()) && self.is_python() {
            found.push((2, format!("not {}", self.words(node))));
        } else if node.kind() == "identifier"
            || INDEXES.contains(&node.kind())
            || CALLS.contains(&node.kind())
        {
            let is_tested = |it: Node| {
                is_field(it, "condition")
                    || it.child(1).is_some_and(|it| ["&&", "||"].contains(&it.kind()))
            };
            if !self.is_python() && (is_a_test || node.parent().is_some_and(is_tested)) {
                found.push((2, format!("!{}", self.words(node))));
            }
        }
        found
    }

    /// A wider integer type, for a variable, a product or the whole program.
    fn wider(&self, node: Node) -> Vec<(u8, String)> {
        let (wide, cast) = match self.language {
            C | Cpp => ("long long", "1LL * "),
            Java => ("long", "(long) "),
            Rust => ("i64", ""),
            _ => return vec![],
        };
        if node.kind().ends_with("_type") || node.kind() == "sized_type_specifier" {
            return match &*self.words(node) {
                "short" | "unsigned short" | "unsigned char" | "signed char" | "byte" => {
                    vec![(0, "int".into())]
                }
                "u8" | "u16" | "i8" | "i16" if is_field(node, "type") => {
                    vec![(2, "u32".into()), (2, "i32".into())]
                }
                "int" | "char" | "i32" | "u32" => vec![(3, wide.into())],
                _ => vec![],
            };
        }
        let is_a_product = node.kind() == "binary_expression"
            && node.child(1).is_some_and(|it| ["*", "<<"].contains(&it.kind()));
        Vec::from_iter(
            (is_a_product && !cast.is_empty()).then(|| (2, format!("{cast}{}", self.words(node)))),
        )
    }

    /// One more or less, or the other sign, where a whole value stands.
    fn one_off(&self, node: Node) -> Vec<(u8, String)> {
        let Some(parent) = node.parent() else { return vec![] };
        let kind = node.kind();
        let ends_in_a_number =
            children(node).next_back().is_some_and(|it| NUMBERS.contains(&it.kind()));
        let is_a_sum = BINARIES.contains(&kind)
            && node.child(1).is_some_and(|it| {
                ["*", "/", "//", "%"].contains(&it.kind())
                    || (["+", "-"].contains(&it.kind()) && !ends_in_a_number)
            });
        let is_a_value = is_a_sum
            || ["identifier", "attribute", "field_access", "field_expression", PARENTHESES]
                .contains(&kind)
            || INDEXES.contains(&kind)
            || CALLS.contains(&kind);
        let operator = parent.child(1).map_or("", |it| it.kind());
        let is_a_factor =
            BINARIES.contains(&parent.kind()) && ["*", "/", "//", "%", "**"].contains(&operator);
        let is_compared = BINARIES.contains(&parent.kind())
            && ["<", "<=", ">", ">=", "==", "!="].contains(&operator);
        let is_whole = ["right", "value", "subscript", "index"].iter().any(|it| is_field(node, it))
            && parent.child(0) != Some(node)
            && !BINARIES.contains(&parent.kind());
        let is_listed = [
            "argument",
            "return",
            "slice",
            "range",
            "tuple",
            "dimensions_expr",
            "expression_list",
            "index_expression",
        ]
        .iter()
        .any(|it| parent.kind().contains(it))
            && !parent.kind().ends_with("pattern")
            && !(parent.kind() == "index_expression" && parent.child(0) == Some(node));
        if !is_a_value || !(is_a_factor || is_compared || is_whole || is_listed) {
            return vec![];
        }
        let (word, rank) = (self.words(node), if is_a_factor || is_compared { 3 } else { 2 });
        let sum = |sign| {
            if is_a_factor { format!("({word} {sign} 1)") } else { format!("{word} {sign} 1") }
        };
        let negative = (!is_a_sum && (is_whole || is_listed)).then(|| (3, format!("-{word}")));
        [(rank, sum('+')), (rank, sum('-'))].into_iter().chain(negative).collect()
    }

    /// A statement deleted, swapped with a neighbour, or moved into or out of a block.
    fn moves(&self) -> Vec<Change> {
        let statements = self
            .pieces()
            .into_iter()
            .filter(|(_, it)| !matches!(it.kind, Kind::Function(_)) && it.gap != Gap::None)
            .collect_vec();
        let is_in_a_block = |node: &Node| {
            statements.iter().any(|(it, piece)| it == node && piece.gap != Gap::NeedsBraces)
        };
        let mut found = Vec::new();
        for (node, piece) in &statements {
            let (kind, Some(block)) = (node.kind(), node.parent()) else { continue };
            let is_small = piece.kind == Kind::Statement
                && node.end_position().row - node.start_position().row < 4;
            if !is_small
                || kind.contains("declaration")
                || (kind == "return_statement" && !self.is_python())
            {
                continue;
            }
            let siblings = children(block).collect_vec();
            let filler = match (self.is_python(), piece.gap == Gap::NeedsBraces) {
                (true, _) if siblings.len() == 1 => "pass",
                (false, true) => "{}",
                _ => "",
            };
            let removal = Edit::new(node.byte_range(), filler);
            found.push(Change { edits: vec![removal.clone()], rank: 2 });
            let at = siblings.iter().position(|it| it == node).unwrap_or(0);
            let neighbours =
                siblings[at.saturating_sub(2)..].iter().take(5).filter(|&it| it != node);
            let mut places = Vec::new();
            for &other in neighbours {
                let is_after = other.start_byte() > node.start_byte();
                places.push((other, is_after));
                let inner = descendants(other, |it| !FUNCTIONS.contains(&it.kind()))
                    .filter(|it| BLOCKS.contains(&it.kind()))
                    .take(2);
                places.extend(inner.filter_map(|it| {
                    Some((
                        if is_after { children(it).next() } else { children(it).next_back() }?,
                        !is_after,
                    ))
                }));
            }
            let around = successors(Some(block), Node::parent)
                .take_while(|it| !FUNCTIONS.contains(&it.kind()));
            places.extend(
                around.filter(is_in_a_block).take(2).flat_map(|it| [(it, false), (it, true)]),
            );
            for (anchor, is_after) in places
                .into_iter()
                .filter(|&(it, is_after)| is_in_a_block(&it) && !(is_after && is_a_jump(it)))
            {
                let insertion = self.beside(*node, anchor, is_after);
                found.extend(
                    insertion.map(|it| Change { edits: vec![removal.clone(), it], rank: 3 }),
                );
            }
        }
        found
    }

    fn beside(&self, statement: Node, anchor: Node, is_after: bool) -> Option<Edit> {
        let [old, new] =
            [statement, anchor].map(|it| format!("\n{}", self.indent(it.start_byte())));
        let gap = if new.trim().is_empty() { &new } else { (!self.is_python()).then_some(" ")? };
        let text = self.words(statement).replace(&old, &new);
        Some(match is_after {
            true => Edit::insert(anchor.end_byte(), format!("{gap}{text}")),
            false => Edit::insert(anchor.start_byte(), format!("{text}{gap}")),
        })
    }
}

fn is_a_jump(statement: Node) -> bool {
    ["return", "break", "continue", "throw"].iter().any(|it| statement.kind().starts_with(it))
}

/// Two indices, arguments or operands that may be the wrong way round.
fn pairs(node: Node) -> Vec<(Node, Node)> {
    fn index(node: Node) -> Option<Node> {
        let last = children(node).next_back()?;
        if last.kind() == "subscript_argument_list" { children(last).next() } else { Some(last) }
    }
    let is_ordered = BINARIES.contains(&node.kind())
        && node.child(1).is_some_and(|it| ["-", "/", "//", "%"].contains(&it.kind()));
    match node.child(0).filter(|it| INDEXES.contains(&node.kind()) && INDEXES.contains(&it.kind()))
    {
        Some(inner) => Vec::from_iter(index(inner).zip(index(node))),
        None if is_ordered || LISTS.contains(&node.kind()) => {
            children(node).take(9).tuple_windows().collect()
        }
        None => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::edit::edited;

    #[test]
    fn each_kind_of_slip_is_in_the_table() {
        let around = |language| match language {
            Rust => ("fn f(r: usize, c: usize) { ", " }"),
            C | Cpp => ("void f(int r, int c) { ", " }"),
            Java => ("class A { void f(int r, int c) { ", " } }"),
            _ => ("r, c = 1, 2\n", "\n"),
        };
        for (language, wrong, right) in [
            (Python, "rot = age // 2", "rot += age // 2"),
            (Python, "q.pop()", "q.popleft()"),
            (Python, "for i in range(r): f()", "for i in range(r + 1): f()"),
            (Python, "print('Yes' if r else 'No')", "print('No' if r else 'No')"),
            (Python, "for i in r:\n  f()\n  g()", "for i in r:\n  f()\n  \ng()"),
            (Rust, "for i in 0..r { g(); }", "for i in 0..=r { g(); }"),
            (Rust, "a[c][r] = 1;", "a[r][c] = 1;"),
            (Rust, "let x: i32 = 0;", "let x: i64 = 0;"),
            (C, "if (r < 0 && c) g();", "if (r < 0) g();"),
            (C, "g(c, r);", "g(r, c);"),
            (Cpp, "g(r); h(r, c);", "g(c); h(r, c);"),
            (Cpp, "int d[] = {1, 1};", "int d[] = {1, -1};"),
            (Cpp, "long long x = r * c;", "long long x = 1LL * r * c;"),
            (Java, "g(); h();", " h();"),
            (Java, "if (seen[r]) g();", "if (!seen[r]) g();"),
            (Java, "g(t.r, t.c); h(t.r);", "g(t.r, t.c); h(t.c);"),
            (Java, "g(); while (r > 0) { h(); }", " while (r > 0) { g(); h(); }"),
            (C, "puts(\"false\");", "puts(\"No\");"),
            (Node, "if (r > c) g();", "if (r >= c) g();"),
        ] {
            let [wrong, right] = [wrong, right]
                .map(|it| format!("{}{it}{}", around(language).0, around(language).1));
            let changes = Syntax::of(wrong.as_bytes(), language).changes(Some(["false", "No"]));
            assert!(
                changes
                    .into_iter()
                    .any(|it| edited(wrong.as_bytes(), it.edits) == right.as_bytes()),
                "{right}"
            );
        }
    }

    #[test]
    fn the_target_of_an_assignment_keeps_its_name() {
        for (language, source) in [
            (Python, "r, c = f(q)\ninput = g\nr += c\nfor c in q: h(r, c)"),
            (C, "void f(int r, int c) { input = g; r += c; h(r, c); }"),
        ] {
            for change in Syntax::of(source.as_bytes(), language).changes(None) {
                let new = String::from_utf8(edited(source.as_bytes(), change.edits)).unwrap();
                assert!(
                    !["r = g", "c = g", "c += c", "c, c = "].iter().any(|it| new.contains(it)),
                    "{new}"
                );
            }
        }
    }

    #[test]
    fn a_comparison_comes_before_a_sum_and_no_path_or_comment_is_changed() {
        let source = "f = open('a/in.txt', 'b/in.txt' * 0) # 1 < 2\nx < n";
        let texts = Syntax::of(source.as_bytes(), Python)
            .changes(Some(["false", "No"]))
            .into_iter()
            .map(|it| String::from_utf8(edited(source.as_bytes(), it.edits)).unwrap())
            .collect_vec();
        let place = |end| texts.iter().position(|it| it.ends_with(end)).unwrap();
        assert!(place("x <= n") < place("x - 1 < n"));
        assert!(
            texts.iter().all(|it| it.contains("# 1 < 2") && it.matches("a/in.txt").count() <= 1)
        );
    }
}
