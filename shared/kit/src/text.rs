//! Words in English and in Korean, side by side.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

/// From now on, every [`Text`] and [`tr!`](crate::tr) is Korean.
pub fn choose_korean() {
    IS_KOREAN.store(true, Relaxed);
}

pub fn is_korean() -> bool {
    IS_KOREAN.load(Relaxed)
}

/// Fixed words. They display in the chosen language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    pub en: &'static str,
    pub ko: &'static str,
}

impl Text {
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Text { en, ko }
    }

    pub fn get(self) -> &'static str {
        if is_korean() { self.ko } else { self.en }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.get())
    }
}

/// `format!` in the chosen language. Both strings have to hold the same placeholders, but for
/// `{s}`, the ending of an English plural.
///
/// ```
/// let hour = 3;
/// assert_eq!(gridjudge_kit::tr!("Hour {hour}", "{hour}시간째"), "Hour 3");
/// ```
///
/// ```compile_fail
/// let hour = 3;
/// gridjudge_kit::tr!("Hour {hour}", "시간");
/// ```
#[macro_export]
macro_rules! tr {
    ($en:literal, $ko:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!(
            $crate::text::has_placeholders_of($en, $ko)
                && $crate::text::has_placeholders_of($ko, $en),
            "the two languages have different placeholders"
        );
        if $crate::text::is_korean() {
            format!($ko $(, $name = $value)*)
        } else {
            format!($en $(, $name = $value)*)
        }
    }};
}

#[doc(hidden)]
pub const fn has_placeholders_of(text: &str, model: &str) -> bool {
    let (text, model, mut start) = (text.as_bytes(), model.as_bytes(), 0);
    while start + 2 < model.len() {
        let is_plural = model[start + 1] == b's' && model[start + 2] == b'}';
        if model[start] == b'{' && !is_plural && !has_placeholder(text, model, start) {
            return false;
        }
        start += 1;
    }
    true
}

/// Whether `text` holds what `model` has from `start` to the next `}`.
const fn has_placeholder(text: &[u8], model: &[u8], start: usize) -> bool {
    let mut at = 0;
    while at < text.len() {
        let mut length = 0;
        while at + length < text.len()
            && start + length < model.len()
            && text[at + length] == model[start + length]
        {
            if text[at + length] == b'}' {
                return true;
            }
            length += 1;
        }
        at += 1;
    }
    false
}
