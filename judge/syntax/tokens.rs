//! A source as a row of words, with the bodies of its macros and the code within its strings.

use super::names::is_field;
use super::tree::{Syntax, descendants, is_comment, is_string};
use std::ops::Range;

pub struct Token {
    /// A string keeps its quotes, so that no string equals a name.
    pub text: String,
    pub span: Range<usize>,
    /// The source gives this name a meaning here.
    pub is_defined: bool,
}

impl Token {
    /// Of a string, what stands between its quotes.
    pub fn string(&self) -> Option<&str> {
        self.text.get(1..self.text.len() - 1).filter(|_| self.text.starts_with(['"', '\'', '`']))
    }
}

impl Syntax<'_> {
    pub(super) fn tokens(&self) -> Vec<Token> {
        let whole = Syntax::as_written(self.text, self.language);
        let (mut tokens, is_text) =
            (Vec::new(), ["_content", "_fragment", "string_", "escape_", "\"", "'", "`"]);
        for node in descendants(whole.root(), |node| !is_comment(node)) {
            let (span, parent) = (node.byte_range(), node.parent());
            let is_prose =
                parent.is_some_and(is_string) && is_text.iter().any(|it| node.kind().contains(it));
            if node.kind() == "preproc_arg" && span.len() < self.text.len() {
                let body = Syntax::of(&self.text[span.clone()], self.language).tokens();
                tokens.extend(body.into_iter().map(|it| Token {
                    span: span.start + it.span.start..span.start + it.span.end,
                    is_defined: false,
                    ..it
                }));
            } else if is_string(node)
                || (node.child_count() == 0 && !is_comment(node) && !is_prose && !span.is_empty())
            {
                let around = parent.map_or("", |it| it.kind());
                let is_defined = is_field(node, "declarator")
                    || (is_field(node, "name") && around.contains("def"))
                    || (is_field(node, "left") && !around.contains("operator"))
                    || ["parameters", "pattern_list", "reference_declarator"].contains(&around);
                tokens.push(Token { text: self.words(node), span, is_defined });
            }
        }
        tokens
    }
}

/// The arguments of the call whose name is at `index`. `None` if no call is made there.
pub fn arguments(tokens: &[Token], index: usize) -> Option<Vec<&[Token]>> {
    tokens.get(index + 1).filter(|next| next.text == "(")?;
    let (mut depth, mut start, mut found) = (0, index + 2, Vec::new());
    for (at, token) in tokens.iter().enumerate().skip(index + 1) {
        depth += match &*token.text {
            "(" | "[" | "{" | "${" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        };
        if depth == 0 || (depth == 1 && token.text == ",") {
            found.extend((start < at).then(|| &tokens[start..at]));
            start = at + 1;
        }
        if depth == 0 {
            return Some(found);
        }
    }
    None
}
