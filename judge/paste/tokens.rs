//! Rust source as words, so that nothing is found in a comment or a string.

use rustc_lexer::TokenKind::{BlockComment, LineComment, Whitespace};

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Without the comments and the blanks. A string is one token.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut end = 0;
    let kept = rustc_lexer::tokenize(source).filter_map(|token| {
        let start = end;
        end += token.len;
        let is_code = !matches!(token.kind, Whitespace | LineComment | BlockComment { .. });
        is_code.then(|| Token { start, text: &source[start..end] })
    });
    kept.collect()
}

/// Where these words first come in a row.
pub fn find(tokens: &[Token], words: &[&str]) -> Option<usize> {
    tokens.windows(words.len()).position(|some| some.iter().map(|token| &token.text).eq(words))
}

/// The index of the bracket that closes the `{`, `[` or `(` at `open`.
pub fn closing(tokens: &[Token], open: usize) -> Option<usize> {
    let opener = tokens.get(open)?.text;
    let closer = match opener {
        "[" => "]",
        "(" => ")",
        _ => "}",
    };
    let mut depth = 0;
    (open..tokens.len()).find(|&at| {
        depth += i32::from(tokens[at].text == opener) - i32::from(tokens[at].text == closer);
        depth == 0
    })
}
