//! Ctrl-C as an error, so that processes and temporary files are cleaned up on the way out.

use super::scratch;
use anyhow::Result;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{error, fmt, mem, process, thread};

/// What a shell reports for a process ended by Ctrl-C.
pub const INTERRUPTED: u8 = 130;
const GRACE: Duration = Duration::from_millis(400);

static REQUESTED: AtomicBool = AtomicBool::new(false);
static DEADLINE: RwLock<Option<Instant>> = RwLock::new(None);
static UNSAVED: RwLock<()> = RwLock::new(());

#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&kit::tr!("interrupted", "중단했습니다"))
    }
}

impl error::Error for Interrupted {}

/// From now on, Ctrl-C, a hang-up or a request to terminate makes [`check`] fail. Work that does
/// not come to a check soon is ended from outside.
pub fn defer() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        REQUESTED.store(true, Ordering::Relaxed);
        // By now every run has killed its program.
        thread::sleep(GRACE);
        let _nothing_is_unsaved = UNSAVED.write();
        scratch::remove_all();
        process::exit(INTERRUPTED.into())
    })?)
}

/// While this is held, we are not ended from outside: something of the user's is yet to be saved.
pub fn postpone() -> impl Sized {
    UNSAVED.read()
}

/// Ends `work`, and every process of it, as Ctrl-C would. It then gives `None`.
pub fn within<T>(time: Duration, work: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
    let set = |deadline| mem::replace(&mut *DEADLINE.write().expect("no holder panics"), deadline);
    let outer = set(Some(Instant::now() + time));
    let result = work();
    set(outer);
    check()?;
    result.map(Some).or_else(|error| if error.is::<Interrupted>() { Ok(None) } else { Err(error) })
}

pub fn check() -> Result<()> {
    let is_late = DEADLINE.read().expect("no holder panics").is_some_and(|it| Instant::now() > it);
    if is_late || REQUESTED.load(Ordering::Relaxed) { Err(Interrupted.into()) } else { Ok(()) }
}
