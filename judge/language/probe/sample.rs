// Logs where a program is, 200 times a second. mod.rs describes the log.
mod gridjudge {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    const PIECES: usize = 9999;
    const ZERO: AtomicUsize = AtomicUsize::new(0);
    static PIECE: AtomicUsize = ZERO;
    static DEPTH: AtomicUsize = ZERO;
    static CALLERS: [AtomicUsize; 64] = [ZERO; 64];
    static HITS: [AtomicUsize; PIECES] = [ZERO; PIECES];

    pub struct Call(usize);

    #[inline(always)]
    pub fn again(piece: usize) {
        PIECE.store(piece, Relaxed);
    }

    #[inline(always)]
    pub fn at(piece: usize) {
        HITS[piece].store(HITS[piece].load(Relaxed) + 1, Relaxed);
        again(piece);
    }

    #[inline(always)]
    pub fn enter(piece: usize) -> Call {
        let (caller, depth) = (PIECE.load(Relaxed), DEPTH.load(Relaxed));
        if depth == 0 {
            std::thread::spawn(sample);
        }
        CALLERS[depth.min(63)].store(caller, Relaxed);
        DEPTH.store(depth + 1, Relaxed);
        at(piece);
        Call(caller)
    }

    impl Drop for Call {
        #[inline(always)]
        fn drop(&mut self) {
            DEPTH.store(DEPTH.load(Relaxed).saturating_sub(1), Relaxed);
            again(self.0);
            if self.0 == 0 {
                eprint!("{}", format!("\x1ehits{}\n\x1eend\n", listed(&HITS)));
            }
        }
    }

    fn listed(numbers: &[AtomicUsize]) -> String {
        numbers.iter().map(|number| format!(" {}", number.load(Relaxed))).collect()
    }

    fn sample() {
        for count in 0.. {
            std::thread::sleep(std::time::Duration::from_millis(5));
            let (piece, calls) = (PIECE.load(Relaxed), listed(&CALLERS[..DEPTH.load(Relaxed).min(63)]));
            let hits = if count % 20 == 0 { format!("\x1ehits{}\n", listed(&HITS)) } else { String::new() };
            eprint!("{}", format!("\x1ein{} {}\n{}", calls, piece, hits));
        }
    }
}
