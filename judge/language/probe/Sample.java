// Logs where a program is, a hundred times a second. mod.rs describes the log.
class GridjudgeSample extends java.lang.Thread {
    static final java.util.concurrent.atomic.AtomicInteger line = new java.util.concurrent.atomic.AtomicInteger();
    static final boolean[] ran = new boolean[4096];

    static {
        java.lang.Thread sampler = new GridjudgeSample();
        sampler.setDaemon(true);
        sampler.start();
    }

    static void at(int here) {
        ran[here % 4096] = true;
        line.lazySet(here);
    }

    public void run() {
        try (java.io.OutputStream log = new java.io.FileOutputStream(java.io.FileDescriptor.err)) {
            while (true) {
                sleep(10);
                StringBuilder entries = new StringBuilder("\036at " + line.get() + "\n\036ran");
                for (int each = 0; each < ran.length; each++) {
                    if (ran[each]) entries.append(' ').append(each);
                    ran[each] = false;
                }
                log.write(entries.append('\n').toString().getBytes());
            }
        } catch (java.io.IOException | InterruptedException stopped) {
            // The samples so far stand.
        }
    }
}
