// Logs where a program is, 200 times a second. mod.rs describes the log.
class Gridjudge extends java.lang.Thread {
    static final int PIECES = 9999, DEEPEST = 63;
    // Atomic, or the compiler would keep it in a register.
    static final java.util.concurrent.atomic.AtomicInteger piece = new java.util.concurrent.atomic.AtomicInteger();
    static final int[] callers = new int[DEEPEST + 1];
    static final long[] hits = new long[PIECES];
    static final java.io.OutputStream LOG = new java.io.FileOutputStream(java.io.FileDescriptor.err);
    static int depth, current;

    static {
        java.lang.Thread sampler = new Gridjudge();
        sampler.setDaemon(true);
        sampler.start();
        Runtime.getRuntime().addShutdownHook(new Gridjudge());
    }

    static boolean again(int here) {
        piece.lazySet(current = here);
        return true;
    }

    static void at(int here) {
        hits[here]++;
        again(here);
    }

    static int enter(int function) {
        int caller = callers[java.lang.Math.max(0, java.lang.Math.min(depth++, DEEPEST))] = current;
        at(function);
        return caller;
    }

    static void leave(int caller) {
        depth--;
        again(caller);
    }

    public void run() {
        try {
            for (int count = 0; isDaemon(); count++) {
                sleep(5);
                StringBuilder entry = new StringBuilder("\036in");
                int here = piece.get();
                for (int call = 0; call < java.lang.Math.min(depth, DEEPEST); call++) entry.append(' ').append(callers[call]);
                LOG.write(entry.append(' ').append(here).append('\n').append(count % 20 == 0 ? counts() : "").toString().getBytes());
            }
            LOG.write(counts().concat("\036end\n").getBytes());
        } catch (java.io.IOException | InterruptedException stopped) {
            // The samples so far stand.
        }
    }

    static String counts() {
        StringBuilder entry = new StringBuilder("\036hits");
        for (long count : hits) entry.append(' ').append(count);
        return entry.append('\n').toString();
    }
}
