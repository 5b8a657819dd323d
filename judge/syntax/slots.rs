//! The smallest part of a source that can be chosen among others while the program runs.

use super::edit::Edit;
use super::names::is_field;
use super::outline::{FUNCTIONS, Gap, Kind};
use super::tree::{Syntax, descendants};
use crate::suite::site::LanguageId::*;
use itertools::Itertools;
use std::collections::HashSet;
use std::iter::successors;
use std::ops::Range;
use tree_sitter::Node;

const TABLES: [&str; 2] = ["initializer_list", "array_initializer"];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Slot {
    /// It is empty between two statements.
    pub span: Range<usize>,
    /// Of an expression, the type that each choice is cast to, or nothing. A statement has `None`.
    pub cast: Option<String>,
}

pub struct Slots<'a> {
    syntax: &'a Syntax<'a>,
    statements: HashSet<usize>,
}

impl<'a> Slots<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let pieces = syntax
            .pieces()
            .into_iter()
            .filter(|(_, it)| !matches!(it.kind, Kind::Function(_)) && it.gap != Gap::None);
        Slots { syntax, statements: pieces.map(|(node, _)| node.id()).collect() }
    }

    /// A value for each of Java's locals that has none, or one deleted assignment would stop the build.
    pub fn first_values(&self) -> Vec<Edit> {
        let is_bare = |it: &Node| it.kind() == "variable_declarator" && it.child_count() == 1;
        let value = |node: Node| {
            let declaration = node.parent().filter(|it| {
                it.kind() == "local_variable_declaration"
                    && it.child(0) == it.child_by_field_name("type")
            })?;
            let value = match declaration.child(0)?.kind() {
                "integral_type" | "floating_point_type" => "0",
                "boolean_type" => "false",
                _ => "null",
            };
            Some(Edit::insert(node.end_byte(), format!(" = {value}")))
        };
        descendants(self.syntax.root(), |_| true).filter(is_bare).filter_map(value).collect()
    }

    /// `None` for what is settled while compiling, as a type or a constant is.
    pub fn around(&self, span: &Range<usize>) -> Option<Slot> {
        if span.is_empty() {
            return Some(Slot { span: span.clone(), cast: None });
        }
        let innermost = self.syntax.root().descendant_for_byte_range(span.start, span.end);
        let nodes = successors(innermost, Node::parent).collect_vec();
        let is_in_a_function = nodes.iter().any(|it| FUNCTIONS.contains(&it.kind()));
        let is_in_a_table = nodes.iter().any(|it| TABLES.contains(&it.kind()));
        let is_constant = |it: &Node| {
            let start = &self.syntax.text[it.byte_range()];
            it.kind().ends_with("_item")
                && it.kind() != "function_item"
                && it.kind() != "impl_item"
                && it.kind() != "mod_item"
                || it.kind().ends_with("_type")
                || start.starts_with(b"constexpr")
                || (self.syntax.language == C
                    && it.kind() == "declaration"
                    && start.starts_with(b"static"))
        };
        let is_run = match self.syntax.language {
            Java => true,
            Cpp => is_in_a_function || is_in_a_table,
            _ => is_in_a_function,
        };
        if !is_run || nodes.iter().any(is_constant) {
            return None;
        }
        for node in nodes {
            if let Some(cast) = self.cast(node) {
                return Some(Slot { span: node.byte_range(), cast: Some(cast) });
            }
            if self.statements.contains(&node.id()) {
                return (!node.kind().contains("declaration"))
                    .then(|| Slot { span: node.byte_range(), cast: None });
            }
        }
        None
    }

    /// `None` unless it is a condition, a first value, or an end of a range.
    fn cast(&self, node: Node) -> Option<String> {
        let (parent, language) = (node.parent().filter(|_| node.is_named())?, self.syntax.language);
        let is_wrapped = |it: Node| {
            ["parenthesized_expression", "condition_clause"].contains(&it.kind())
                && language != Rust
        };
        let is_a_condition = if is_wrapped(parent) {
            is_field(parent, "condition")
        } else {
            is_field(node, "condition") && !is_wrapped(node)
        };
        let is_plain = !["true", "let_condition", "let_chain", "declaration"]
            .contains(&node.kind())
            && !TABLES.contains(&node.kind());
        if is_a_condition && is_plain && !parent.parent()?.kind().starts_with("switch") {
            return Some(
                match language {
                    Java => "(boolean)",
                    C | Cpp => "!!",
                    _ => "",
                }
                .into(),
            );
        }
        let holder =
            successors(Some(parent), Node::parent).find(|it| !TABLES.contains(&it.kind()))?;
        let is_declared =
            ["variable_declarator", "init_declarator", "let_declaration", "let_condition"]
                .contains(&holder.kind());
        let is_a_value = is_declared && (holder != parent || is_field(node, "value"));
        if !is_plain || !(is_a_value || parent.kind() == "range_expression") {
            return None;
        }
        let declared = holder
            .parent()?
            .child_by_field_name("type")
            .map(|it| self.syntax.words(it))
            .unwrap_or_default();
        let dimensions = holder
            .child_by_field_name("dimensions")
            .map(|it| self.syntax.words(it))
            .unwrap_or_default();
        Some(match language {
            Java if declared == "var" => String::new(),
            Java if holder != parent => format!("({})", declared.trim_end_matches(['[', ']', ' '])),
            Java => format!("({declared}{dimensions})"),
            _ => String::new(),
        })
    }
}
