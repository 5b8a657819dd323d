//! A process and all that it starts.
#![allow(unsafe_code, reason = "the accounting of a wrapped process has no safe interface")]

use super::os;
use process_wrap::std::ChildWrapper;
use std::io;
use std::process::Command;
use wait4::{ResUse, Wait4};

/// Dropping it kills whatever is left of them.
pub struct Family(Box<dyn ChildWrapper>);

impl Family {
    pub fn spawn(command: Command, stack_bytes: u64) -> io::Result<Self> {
        os::spawn(command, stack_bytes).map(Family)
    }

    pub fn leader(&self) -> u32 {
        self.0.id()
    }

    /// The leader's status, time and peak memory, once it has ended. That is reported only once.
    pub fn try_wait(&mut self) -> io::Result<Option<ResUse>> {
        // SAFETY: the wrapper is left unaware that its leader has ended. All that we ask of it
        // afterwards is to kill and outwait the group, which does not depend on that.
        unsafe { self.0.inner_child_mut() }.try_wait4()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // This fails if nobody is left, which is the usual case.
        let _ = self.0.start_kill();
        os::bury(self.0.as_mut());
    }
}
