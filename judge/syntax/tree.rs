//! A source's syntax tree, and its strings and comments.

use crate::suite::site::LanguageId;
use regex::bytes::Regex;
use std::iter;
use std::ops::Range;
use tree_sitter::{Node, Parser, Tree};

pub struct Syntax<'a> {
    pub text: &'a [u8],
    pub language: LanguageId,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    /// Any text has a tree, though parts of it may be errors.
    pub fn of(text: &'a [u8], language: LanguageId) -> Self {
        Syntax::parsed(text, &with_loops_for_macros(with_letters_for_garbage(text), text), language)
    }

    /// The same, with each macro left as it is.
    pub(super) fn as_written(text: &'a [u8], language: LanguageId) -> Self {
        Syntax::parsed(text, &with_letters_for_garbage(text), language)
    }

    /// The parser reads the `stand_in`, which has every byte in its place.
    fn parsed(text: &'a [u8], stand_in: &[u8], language: LanguageId) -> Self {
        let grammar = match language {
            LanguageId::Rust => tree_sitter_rust::LANGUAGE,
            LanguageId::C => tree_sitter_c::LANGUAGE,
            LanguageId::Cpp => tree_sitter_cpp::LANGUAGE,
            LanguageId::Java => tree_sitter_java::LANGUAGE,
            LanguageId::Python | LanguageId::PyPy => tree_sitter_python::LANGUAGE,
            LanguageId::Node => tree_sitter_javascript::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammars are tested");
        let tree = parser.parse(stand_in, None).expect("it has a grammar and no time limit");
        Syntax { text, language, tree }
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(super) fn words(&self, node: Node) -> String {
        String::from_utf8_lossy(&self.text[node.byte_range()]).into()
    }

    #[cfg(test)]
    pub fn has_errors(&self) -> bool {
        self.root().has_error()
    }

    pub fn is_python(&self) -> bool {
        matches!(self.language, LanguageId::Python | LanguageId::PyPy)
    }

    /// The Python import that this byte is in.
    pub(super) fn import_around(&self, byte: usize) -> Option<Range<usize>> {
        let mut around =
            iter::successors(self.root().descendant_for_byte_range(byte, byte + 1), Node::parent)
                .take(4);
        around
            .find(|it| it.kind().contains("import_") && it.kind().ends_with("statement"))
            .map(|it| it.byte_range())
    }

    /// Counted from 1.
    pub fn line_of(&self, byte: usize) -> usize {
        1 + self.text[..byte].iter().filter(|&&byte| byte == b'\n').count()
    }

    /// What stands before this byte on its line.
    pub fn indent(&self, byte: usize) -> String {
        let before = self.text[..byte].rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        String::from_utf8_lossy(before).into()
    }

    /// The contents of each string that is not empty, less the names of headers.
    pub fn strings(&self) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        for node in
            descendants(self.root(), |node| !is_string(node) && node.kind() != "preproc_include")
        {
            if node.kind() == "preproc_arg" {
                // The grammar leaves a macro's body as plain text, so the body is parsed as a value.
                let (start, body) = (node.start_byte(), &self.text[node.byte_range()]);
                let inner = body.contains(&b'"') && !body.contains(&b'#');
                let inner = inner
                    .then(|| {
                        Syntax::of(&[b"int a = ", body, b";"].concat(), self.language).strings()
                    })
                    .into_iter()
                    .flatten();
                found.extend(inner.map(|span| start + span.start - 8..start + span.end - 8));
            } else if is_string(node) {
                let is_content = |part: &Node| {
                    !["start", "end", "delimiter"].iter().any(|end| part.kind().ends_with(end))
                };
                let parts: Vec<_> = children(node).filter(is_content).collect();
                found.extend(
                    parts
                        .first()
                        .zip(parts.last())
                        .map(|(first, last)| first.start_byte()..last.end_byte()),
                );
            }
        }
        found
    }

    /// The text with blanks for its comments and strings, so that each line keeps its number.
    pub fn bare(&self) -> String {
        String::from_utf8_lossy(&self.blanked()).into_owned()
    }

    /// The same, with each byte in its place.
    pub fn blanked(&self) -> Vec<u8> {
        let mut bare = self.text.to_vec();
        let is_prose =
            |node: Node| is_string(node) || is_comment(node) || node.kind().starts_with("char");
        for node in descendants(self.root(), |node| !is_prose(node)).filter(|&node| is_prose(node))
        {
            let bytes = bare[node.byte_range()].iter_mut();
            bytes.filter(|byte| !b"\r\n".contains(byte)).for_each(|byte| *byte = b' ');
        }
        bare
    }
}

fn with_letters_for_garbage(text: &[u8]) -> Vec<u8> {
    let chunks = text.utf8_chunks();
    chunks.flat_map(|it| it.valid().bytes().chain(it.invalid().iter().map(|_| b'x'))).collect()
}

/// A macro that opens a loop is written as that loop.
fn with_loops_for_macros(mut copy: Vec<u8>, text: &[u8]) -> Vec<u8> {
    const LOOP: &[u8] = b"for(;;)";
    let definition = Regex::new(r"(?m-u)^\s*#\s*define\s+(\w{1,40})\(.*?\)\s*for\s*\(.*\)\s*$");
    for found in definition.expect("it is tested").captures_iter(text) {
        let name = String::from_utf8_lossy(&found[1]);
        let call =
            Regex::new(&format!(r"(?-u)\b{name}\s*\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\)"));
        for call in call.expect("a name is a pattern").find_iter(&text[found.get_match().end()..]) {
            let span = &mut copy[found.get_match().end()..][call.range()];
            if span.len() >= LOOP.len() {
                span.fill(b' ');
                span[..LOOP.len()].copy_from_slice(LOOP);
            }
        }
    }
    copy
}

pub(super) fn is_string(node: Node) -> bool {
    node.is_named()
        && ["string", "string_literal", "raw_string_literal", "template_string"]
            .contains(&node.kind())
}

pub(super) fn is_comment(node: Node) -> bool {
    node.kind().ends_with("comment")
}

/// Less the punctuation, the keywords and the comments.
pub(super) fn children(node: Node) -> impl DoubleEndedIterator<Item = Node> {
    let named: Vec<_> =
        node.named_children(&mut node.walk()).filter(|&it| !is_comment(it)).collect();
    named.into_iter()
}

/// In the order of the text, with no recursion, since a source may nest as deep as it likes.
pub(super) fn descendants(
    top: Node,
    is_entered: impl Fn(Node) -> bool,
) -> impl Iterator<Item = Node> {
    let (mut cursor, mut is_done) = (top.walk(), false);
    iter::from_fn(move || {
        let node = (!is_done).then(|| cursor.node())?;
        if !(is_entered(node) && cursor.goto_first_child()) {
            while !is_done && !cursor.goto_next_sibling() {
                is_done = !cursor.goto_parent();
            }
        }
        Some(node)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use LanguageId::*;

    #[test]
    fn a_string_is_told_from_a_comment_a_lifetime_and_a_header() {
        for (language, source) in [
            (Rust, "fn f<'a>(x: &'a u8) { g(r\"in.txt\", '\"'); } // \"no\""),
            (C, "#include \"no.h\"\n#define IN freopen(\"in.txt\")\n/* \"no\" */"),
            (Cpp, "int main() { ifstream in(\"in.txt\"); char c = '\"'; }"),
            (Java, "class A { String a = \"in.txt\", b = \"\"; }"),
            (Python, "# 'no'\nopen(r'in.txt')"),
            (Node, "read(`in.txt`); /\"/.test(a);"),
        ] {
            let syntax = Syntax::of(source.as_bytes(), language);
            let strings: Vec<_> = syntax.strings().into_iter().map(|span| &source[span]).collect();
            assert_eq!(strings, ["in.txt"], "{source}");
        }
    }
}
