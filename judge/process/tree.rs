//! Who descends from whom, among the running processes.

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

pub fn refresh(system: &mut System, which: ProcessesToUpdate) {
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(which, true, wanted);
}

/// `ancestor` and all that descend from it, as of the last refresh.
pub fn family(system: &System, ancestor: Pid) -> Vec<Pid> {
    let mut family = Vec::from_iter(system.process(ancestor));
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        // An older "child" had another parent, whose number has been used again.
        let is_child = |process: &&Process| {
            process.parent() == Some(parent.pid()) && process.start_time() >= parent.start_time()
        };
        family.extend(system.processes().values().filter(is_child));
        next += 1;
    }
    family.iter().map(|process| process.pid()).collect()
}
