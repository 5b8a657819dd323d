// Logs where a program is, a hundred times a second. mod.rs describes the log.
mod gridjudge_sample {
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

    const NOT_YET: AtomicBool = AtomicBool::new(false);
    static RAN: [AtomicBool; 4096] = [NOT_YET; 4096];
    static LINE: AtomicUsize = AtomicUsize::new(0);

    #[inline(always)]
    pub fn at(line: usize) {
        if LINE.load(Relaxed) == 0 {
            std::thread::spawn(sample);
        }
        LINE.store(line, Relaxed);
        RAN[line % RAN.len()].store(true, Relaxed);
    }

    fn sample() {
        loop {
            std::thread::sleep(std::time::Duration::from_millis(10));
            let ran = (0..RAN.len()).filter(|&line| RAN[line].swap(false, Relaxed));
            let ran: String = ran.map(|line| format!(" {}", line)).collect();
            eprintln!("\x1eat {}\n\x1eran{}", LINE.load(Relaxed), ran);
        }
    }
}
