//! Ctrl-C as an error, so that processes and temporary files are cleaned up on the way out.

use super::scratch;
use anyhow::Result;
use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, RwLock};
use std::time::{Duration, Instant};
use std::{error, fmt, mem, process, thread};

/// What a shell reports for a process ended by Ctrl-C.
pub const INTERRUPTED: u8 = 130;
const GRACE: Duration = Duration::from_millis(400);

static REQUESTED: AtomicBool = AtomicBool::new(false);
static DEADLINE: RwLock<Option<Instant>> = RwLock::new(None);
static UNSAVED: RwLock<()> = RwLock::new(());

thread_local! {
    static UNWANTED: RefCell<Arc<AtomicBool>> = RefCell::default();
}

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
    if_it_ended(result)
}

/// The same for `work` on this thread alone, once another thread sets `is_unwanted`.
pub fn unless<T>(
    is_unwanted: &Arc<AtomicBool>,
    work: impl FnOnce() -> Result<T>,
) -> Result<Option<T>> {
    let outer = UNWANTED.replace(is_unwanted.clone());
    let result = work();
    UNWANTED.set(outer);
    if_it_ended(result)
}

fn if_it_ended<T>(result: Result<T>) -> Result<Option<T>> {
    check()?;
    result.map(Some).or_else(|error| if error.is::<Interrupted>() { Ok(None) } else { Err(error) })
}

pub fn check() -> Result<()> {
    let is_late = DEADLINE.read().expect("no holder panics").is_some_and(|it| Instant::now() > it);
    let is_set = |flag: &AtomicBool| flag.load(Ordering::Relaxed);
    let must_end = is_late || is_set(&REQUESTED) || UNWANTED.with_borrow(|it| is_set(it));
    if must_end { Err(Interrupted.into()) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unwanted_work_ends_on_its_own_thread_and_no_other() {
        let is_unwanted = Arc::default();
        assert_eq!(unless(&is_unwanted, check).unwrap(), Some(()));
        is_unwanted.store(true, Ordering::Relaxed);
        assert_eq!(unless(&is_unwanted, check).unwrap(), None);
        let elsewhere = || thread::spawn(check).join().unwrap();
        assert_eq!(unless(&is_unwanted, elsewhere).unwrap(), Some(()));
    }
}
