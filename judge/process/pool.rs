//! Runs side by side: how many at once, and their results in order.

use anyhow::Result;
use itertools::Itertools;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, RwLock};
use std::thread;

const NO_PANIC: &str = "no holder panics";

static JOBS: AtomicUsize = AtomicUsize::new(1);
/// The threads that every [`map`] together has started.
static HELPERS: AtomicUsize = AtomicUsize::new(0);
static TURNS: AtomicUsize = AtomicUsize::new(0);
static BUSY: Mutex<usize> = Mutex::new(0);
static FREED: Condvar = Condvar::new();
static MACHINE: RwLock<()> = RwLock::new(());

/// One for each core, or fewer. More would only wait for a core, and seem slow or asleep.
pub fn set_jobs(most: Option<usize>) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    JOBS.store(most.map_or(cores, |most| most.min(cores)), Relaxed);
}

fn jobs() -> usize {
    JOBS.load(Relaxed)
}

/// Waits until fewer than the number of jobs are at work, however many threads want to be.
pub fn in_turn<T>(work: impl FnOnce() -> T) -> T {
    *FREED.wait_while(BUSY.lock().expect(NO_PANIC), |busy| *busy >= jobs()).expect(NO_PANIC) += 1;
    TURNS.fetch_add(1, Relaxed);
    let sharing = MACHINE.read().expect(NO_PANIC);
    let result = work();
    drop(sharing);
    *BUSY.lock().expect(NO_PANIC) -= 1;
    FREED.notify_one();
    result
}

/// The same, and whether anything else was at work meanwhile.
pub fn in_turn_with_company<T>(work: impl FnOnce() -> T) -> (T, bool) {
    in_turn(|| {
        let (turns, busy) = (TURNS.load(Relaxed), *BUSY.lock().expect(NO_PANIC));
        (work(), busy > 1 || TURNS.load(Relaxed) != turns)
    })
}

/// Waits until nothing else is at work.
pub fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _only = MACHINE.write().expect(NO_PANIC);
    work()
}

pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> Result<R> + Sync) -> Result<Vec<R>> {
    map_until(items, 1, |_| false, work)
}

/// The results up to the `count`th that `is_bad`, just as one job would give them.
pub fn map_until<T: Sync, R: Send>(
    items: &[T],
    count: usize,
    is_bad: impl Fn(&R) -> bool + Sync,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let (next, bad, has_failed) =
        (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
    let done = Mutex::new(Vec::new());
    let worker = || {
        while bad.load(Relaxed) < count && !has_failed.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            let Some(result) = items.get(index).map(&work) else { return };
            bad.fetch_add(result.as_ref().is_ok_and(&is_bad).into(), Relaxed);
            has_failed.fetch_or(result.is_err(), Relaxed);
            done.lock().expect(NO_PANIC).push((index, result));
        }
    };
    thread::scope(|scope| {
        // Twice the jobs, so that a map within a map gets some too.
        let hire = |helpers| (helpers < 2 * jobs()).then_some(helpers + 1);
        for _ in 1..jobs().min(items.len()) {
            if HELPERS.fetch_update(Relaxed, Relaxed, hire).is_ok() {
                scope.spawn(|| {
                    worker();
                    HELPERS.fetch_sub(1, Relaxed);
                });
            }
        }
        worker();
    });

    let in_order =
        done.into_inner().expect(NO_PANIC).into_iter().sorted_by_key(|&(index, _)| index);
    let mut bad = 0;
    in_order
        .map(|(_, result)| result)
        .take_while_inclusive(|result| {
            bad += usize::from(result.as_ref().is_ok_and(&is_bad));
            bad < count
        })
        .collect()
}
