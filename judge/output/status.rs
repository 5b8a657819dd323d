//! How the judge ends when it has no verdict. `ExitCode::FAILURE` blames the program or the input.

use super::terminal::{argument, printable};
use crate::paste::originals::{self, FORMAT};
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::tr;
use std::error::Error;
use std::io::ErrorKind::{NotFound, PermissionDenied, StorageFull};
use std::io::{self, Write};

/// Bad usage, or trouble of our own.
pub const TROUBLE: u8 = 2;

pub fn trouble(error: &anyhow::Error) {
    let _ = writeln!(io::stderr(), "{}", words(error));
}

pub fn words(error: &anyhow::Error) -> String {
    let words = printable(&error.chain().map(cause).join(": ").replace('\r', ""));
    tr!("error: {words}", "오류: {words}")
}

/// The system explains itself in its own language, and with a number.
fn cause(error: &(dyn Error + 'static)) -> String {
    match error.downcast_ref().map(io::Error::kind) {
        Some(NotFound) => tr!("there is no such file or folder", "그런 파일이나 폴더가 없습니다"),
        Some(PermissionDenied) => tr!("permission was denied", "권한이 없습니다"),
        Some(StorageFull) => tr!("the disk is full", "디스크가 가득 찼습니다"),
        _ => error.to_string(),
    }
}

/// Something to know, beside an output that has to stay as it is.
pub fn note(words: &str) {
    let _ = writeln!(io::stderr(), "{}", tr!("note: {words}", "참고: {words}"));
}

/// For a command that runs the solvers which were compiled into us.
pub fn warn_if_changed(lesson: &Lesson, file: &str) {
    if let Some(path) = [file, FORMAT].iter().find_map(|name| originals::changed(lesson, name)) {
        let path = argument(&path);
        note(&tr!(
            "{path} has changed since this judge was built. `cargo judge` runs the new one.",
            "judge를 빌드한 뒤에 {path} 파일이 바뀌었습니다. 바뀐 코드는 `cargo judge`로 실행하세요."
        ));
    }
}
