//! Which names may stand in for each other: those that are in scope, and used alike.

use super::outline::{BLOCKS, FUNCTIONS, LOOPS};
use super::tree::{Syntax, descendants, is_string};
use itertools::Itertools;
use std::ops::Range;
use tree_sitter::Node;

pub const INDEXES: [&str; 4] =
    ["subscript", "array_access", "subscript_expression", "index_expression"];
pub const CALLS: [&str; 4] = ["call", "call_expression", "method_invocation", "macro_invocation"];
const MEMBERS: [&str; 4] = ["attribute", "field_access", "field_expression", "member_expression"];
/// A name in one of these is being introduced, or is no variable.
const NO_USES: [&str; 9] = [
    "parameter",
    "import",
    "dotted",
    "scoped",
    "qualified",
    "preproc",
    "use_",
    "global",
    "attribute_item",
];
const NAMING_FIELDS: [&str; 6] = ["function", "name", "declarator", "macro", "pattern", "label"];
const MOST_LOOKED_AT: usize = 400;
const MOST_STAND_INS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    /// With how many indices, and whether a dot follows.
    Variable(usize, bool),
    Field,
    /// A short string or a letter.
    Text,
}

pub struct Name<'a> {
    pub node: Node<'a>,
    pub word: String,
    /// `None` where it is introduced or called.
    pub role: Option<Use>,
    scope: Range<usize>,
}

pub fn is_field(node: Node, field: &str) -> bool {
    node.parent().and_then(|parent| parent.child_by_field_name(field)) == Some(node)
}

/// Whether the name is all of an assignment's target, or one of several.
pub fn is_assigned(name: Node) -> bool {
    let list = name.parent().filter(|it| it.kind().contains("pattern"));
    let target = list.unwrap_or(name);
    is_field(target, "left") && target.parent().is_some_and(|it| it.kind().contains("assign"))
}

fn role(node: Node) -> Option<Use> {
    let parent = node.parent()?;
    let is_first = |it: Node| it.parent().is_some_and(|parent| parent.child(0) == Some(it));
    if !node.kind().ends_with("identifier") {
        return Some(Use::Text).filter(|_| !parent.kind().starts_with("preproc"));
    }
    if NO_USES.iter().any(|it| parent.kind().contains(it))
        || NAMING_FIELDS.iter().any(|it| is_field(node, it))
    {
        return None;
    }
    if MEMBERS.contains(&parent.kind()) && !is_first(node) {
        return Some(Use::Field).filter(|_| !is_field(parent, "function"));
    }
    let indexed =
        |it: &Node<'_>| is_first(*it) && it.parent().is_some_and(|it| INDEXES.contains(&it.kind()));
    let (mut whole, mut depth) = (node, 0);
    while indexed(&whole) {
        (whole, depth) = (whole.parent()?, depth + 1);
    }
    let around = whole.parent()?.kind();
    let has_a_dot = is_first(whole) && (MEMBERS.contains(&around) || around == "method_invocation");
    (node.kind() == "identifier").then_some(Use::Variable(depth, has_a_dot))
}

impl Syntax<'_> {
    /// In the order of the text.
    pub(super) fn names(&self) -> Vec<Name<'_>> {
        let is_text = |node: Node| {
            is_string(node) || (node.kind().starts_with("char") && node.kind().ends_with("literal"))
        };
        let is_a_name = |&node: &Node| match is_text(node) {
            true => {
                node.byte_range().len() <= 14
                    && !self.words(node).contains(['/', '\\', '{', '%', ' '])
            }
            false => {
                ["identifier", "field_identifier", "property_identifier"].contains(&node.kind())
            }
        };
        let is_a_scope = |it: &Node| {
            let is_a_block = BLOCKS.contains(&it.kind()) || LOOPS.contains(&it.kind());
            FUNCTIONS.contains(&it.kind())
                || it.kind().ends_with("comprehension")
                || (is_a_block && !self.is_python())
        };
        let name = |node| Name {
            node,
            word: self.words(node),
            role: role(node),
            scope: std::iter::successors(node.parent(), Node::parent)
                .find(is_a_scope)
                .map_or(0..self.text.len(), |it| it.byte_range()),
        };
        descendants(self.root(), |node| !is_text(node)).filter(is_a_name).map(name).collect()
    }
}

/// For the name at `index`, the nearest first.
pub fn stand_ins<'a>(names: &'a [Name], index: usize) -> impl Iterator<Item = &'a str> {
    let own = &names[index];
    let at = own.node.start_byte();
    // What is named in a scope around it, and before it, has been declared.
    let is_known = move |word: &str| {
        let reaches = |it: &Name| {
            it.scope.contains(&at) && (it.node.start_byte() < at || it.scope.start == 0)
        };
        !matches!(own.role, Some(Use::Variable(..)))
            || names.iter().any(|it| it.word == word && reaches(it))
    };
    let near = names[..index].iter().rev().interleave(&names[index + 1..]).take(MOST_LOOKED_AT);
    let alike =
        near.filter(move |it| own.role.is_some() && it.role == own.role && it.word != own.word);
    alike
        .map(|it| it.word.as_str())
        .unique()
        .filter(move |word| is_known(word))
        .take(MOST_STAND_INS)
}
