//! Ctrl-C as an error, so that processes and temporary files are cleaned up on the way out.

use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{error, fmt};

static REQUESTED: AtomicBool = AtomicBool::new(false);

#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&shared::tr!("interrupted", "중단했습니다"))
    }
}

impl error::Error for Interrupted {}

/// From now on, Ctrl-C, a hang-up or a request to terminate only makes [`check`] fail.
pub fn defer() -> Result<()> {
    Ok(ctrlc::set_handler(|| REQUESTED.store(true, Ordering::Relaxed))?)
}

pub fn check() -> Result<()> {
    if REQUESTED.load(Ordering::Relaxed) { Err(Interrupted.into()) } else { Ok(()) }
}
