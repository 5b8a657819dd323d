//! A change to a text.

use itertools::Itertools;
use std::ops::Range;

#[derive(Clone)]
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn new(span: Range<usize>, text: impl Into<String>) -> Self {
        Edit { span, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Edit::new(at..at, text)
    }
}

/// The spans are of the old text. Insertions at one place keep their order, and an edit that
/// overlaps an earlier one is left out.
pub fn edited(old: &[u8], edits: impl IntoIterator<Item = Edit>) -> Vec<u8> {
    let (mut new, mut copied) = (Vec::new(), 0);
    for Edit { span, text } in edits.into_iter().sorted_by_key(|it| (it.span.start, it.span.end)) {
        if span.start >= copied {
            new.extend([&old[copied..span.start], text.as_bytes()].concat());
            copied = span.end;
        }
    }
    [&new, &old[copied..]].concat()
}
