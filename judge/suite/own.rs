//! The user's own problem: one more exercise, which has limits and nothing else.

use crate::files::read::as_utf_8;
use crate::problems::Exercise;
use shared::kit::lesson::Lesson;
use shared::problem::{Limits, Problem};
use shared::tr;
use std::io::{self, ErrorKind};
use std::ptr;
use std::time::Duration;

pub static OWN: Exercise = Exercise {
    problem: Problem {
        package: "",
        title: "",
        // The usual ones on BOJ.
        limits: Limits { time: Duration::from_secs(2), megabytes: 256, assumed: false },
        source: "",
        fast: |_, _| Err(io::Error::from(ErrorKind::Unsupported).into()),
        textbook: |_, _, _| Err(io::Error::from(ErrorKind::Unsupported).into()),
        legend: "",
        examples: &[],
        generators: &[],
        validate: as_it_is,
        shrink: |_, _| (),
    },
    lesson: Lesson::new(""),
};

impl Exercise {
    pub fn is_own(&self) -> bool {
        ptr::eq(self, &OWN)
    }
}

/// Less what Windows adds, and what comes with a text that is copied from a web page.
pub fn as_it_is(text: &[u8]) -> Result<String, String> {
    let text = as_utf_8(text).ok_or_else(|| {
        tr!("it is not UTF-8; save it as UTF-8", "UTF-8이 아닙니다. UTF-8로 저장해 주세요")
    })?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(match text.is_ascii() {
        true => text,
        false => text.replace(['\u{feff}', '\u{200b}'], "").replace(['\u{a0}', '\u{202f}'], " "),
    })
}

#[cfg(test)]
mod tests {
    use super::as_it_is;

    #[test]
    fn an_input_loses_only_what_cannot_be_seen() {
        assert_eq!(
            as_it_is("\u{feff} a\u{a0} b\u{200b} \r\n\r\n-1".as_bytes()).unwrap(),
            " a  b \n\n-1"
        );
        assert!(as_it_is(b"\xff\xfe1\0").is_err());
    }
}
