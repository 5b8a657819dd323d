//! What is particular to Windows.

use kit::tr;
use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::LazyLock;
use std::{fs, io};
use win32job::{ExtendedLimitInfo, Job};

/// Holds the judge and all that it starts. Its handle closes when the judge ends, however that
/// happens, and the system then kills the rest.
static EVERYONE: LazyLock<Option<Job>> = LazyLock::new(|| {
    let job =
        Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()?;
    job.assign_current_process().ok().map(|()| job)
});

pub fn prepare() {
    LazyLock::force(&EVERYONE);
}

/// The stack is fixed in the executable: see [`reserve_stack`].
pub fn spawn(command: Command, _stack_bytes: u64) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(JobObject).spawn()
}

/// A child inherits nothing here.
pub fn own_peak(reported: u64) -> u64 {
    reported
}

/// The peak at its end is enough.
pub fn peak_so_far(_process: u32) -> u64 {
    0
}

/// Waits for the leader only. The rest of the killed job may take a moment longer, which
/// [`remove_all`](super::scratch::remove_all) allows for.
pub fn bury(family: &mut dyn ChildWrapper) {
    let _ = family.wait();
}

/// Sets `SizeOfStackReserve` in the header, since every linker has another flag for it.
pub fn reserve_stack(executable: &Path, bytes: u64) -> io::Result<()> {
    const HEADER_POINTER: usize = 0x3c;
    // In 32-bit and 64-bit programs alike. In the second, the four bytes above stay 0.
    const STACK_RESERVE: usize = 24 + 72;
    let mut image = fs::read(executable)?;
    let header = image.get(HEADER_POINTER..).and_then(<[u8]>::first_chunk).copied();
    let field = header
        .and_then(|header| image.get_mut(u32::from_le_bytes(header) as usize + STACK_RESERVE..))
        .and_then(<[u8]>::first_chunk_mut)
        .ok_or_else(|| io::Error::from(io::ErrorKind::InvalidData))?;
    *field = (bytes as u32).to_le_bytes();
    fs::write(executable, image)
}

pub fn write_executable(path: &Path, contents: &[u8]) -> io::Result<()> {
    fs::write(path, contents)
}

/// Windows has no execute bit.
pub fn may_execute(_path: &Path) -> bool {
    true
}

/// How a program ended, unless it was by an exit status of its own.
pub fn describe_crash(status: ExitStatus) -> Option<String> {
    match status.code()?.cast_unsigned() {
        0xC000_0005 => Some(tr!("access violation", "잘못된 메모리 접근")),
        0xC000_0094 => Some(tr!("integer division by zero", "정수를 0으로 나눔")),
        0xC000_00FD => Some(tr!("stack overflow", "스택 오버플로")),
        _ => None,
    }
}

/// For PowerShell, where nothing is expanded within single quotes. It takes curly ones for those.
pub fn quote(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "._-\\/:".contains(c)) {
        return word.to_string();
    }
    let doubled = |word: String, quote: char| word.replace(quote, &format!("{quote}{quote}"));
    format!("'{}'", "'‘’‚‛".chars().fold(word.to_string(), doubled))
}

/// A quoted word, as the start of a command. Without `&`, PowerShell would take it for a string.
pub fn call(program: String) -> String {
    if program.starts_with('\'') { format!("& {program}") } else { program }
}
