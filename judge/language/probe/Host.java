// What a switched copy calls. Each run loads it afresh, as it does the user's classes.
class Gridjudge {
    static final int CHANGE = Integer.getInteger("gridjudge.change");
    static final long DEADLINE = Long.getLong("gridjudge.deadline");
    static int ticks;

    static boolean tick() {
        // The first ticks are free, since loading classes can take any time.
        if (++ticks % 1024 == 0 && ticks > 20000 && java.lang.System.nanoTime() > DEADLINE) exit(1);
        return true;
    }

    static void exit(int status) {
        throw new java.lang.Error("exit " + status);
    }
}

// Runs many changes in one JVM. mod.rs describes its jobs and its replies.
class GridjudgeHost {
    static volatile boolean hasFailed;

    public static void main(java.lang.String[] args) throws java.lang.Exception {
        java.io.BufferedReader jobs = new java.io.BufferedReader(new java.io.InputStreamReader(System.in, "UTF-8"));
        java.io.PrintStream replies = System.out;
        java.net.URL[] classes = {new java.io.File("..", "classes").toURI().toURL()};
        System.setErr(new java.io.PrintStream(new java.io.OutputStream() {
            public void write(int ignored) {}
        }));
        java.lang.Thread.setDefaultUncaughtExceptionHandler((thread, error) -> hasFailed |= !"exit 0".equals(error.getMessage()));
        for (java.lang.String job; (job = jobs.readLine()) != null; ) {
            java.lang.String[] words = job.split(" ", 3);
            long milliseconds = Long.parseLong(words[1]);
            java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();
            byte[] input = java.nio.file.Files.readAllBytes(new java.io.File(words[2]).toPath());
            for (java.lang.String name : System.getenv().getOrDefault("GRIDJUDGE_INPUTS", "").split("/")) {
                if (!name.isEmpty()) java.nio.file.Files.write(new java.io.File(name).toPath(), input);
            }
            System.setIn(new java.io.ByteArrayInputStream(input));
            // Buffered as the real one is, so that what a program never flushes is lost here too.
            System.setOut(new java.io.PrintStream(new java.io.BufferedOutputStream(output), true, "UTF-8"));
            System.setProperty("gridjudge.change", words[0]);
            System.setProperty("gridjudge.deadline", "" + (System.nanoTime() + milliseconds * 1000000));
            java.lang.ClassLoader loader = new java.net.URLClassLoader(classes, java.lang.ClassLoader.getSystemClassLoader().getParent());
            java.lang.reflect.Method main = loader.loadClass(args[0]).getDeclaredMethod("main", java.lang.String[].class);
            main.setAccessible(true);
            hasFailed = false;
            java.lang.Thread run = new java.lang.Thread(null, () -> {
                try {
                    main.invoke(null, (java.lang.Object) new java.lang.String[0]);
                } catch (java.lang.Throwable error) {
                    hasFailed |= error.getCause() == null || !"exit 0".equals(error.getCause().getMessage());
                }
            }, "run", 8 << 20);
            long start = System.currentTimeMillis(), patience = start + 2 * milliseconds + 1000;
            run.start();
            run.join(2 * milliseconds + 1000);
            // A program may do its work in a thread of its own, for the sake of the stack.
            while (java.lang.Thread.activeCount() > 1 && System.currentTimeMillis() < patience) java.lang.Thread.yield();
            if (java.lang.Thread.activeCount() > 1) Runtime.getRuntime().halt(1);
            java.lang.StringBuilder reply = new java.lang.StringBuilder("\036reply " + (System.currentTimeMillis() - start));
            if (hasFailed || output.size() >= 1 << 20) {
                reply.append(" -");
            } else {
                reply.append(" +");
                for (byte each : output.toByteArray()) reply.append(Integer.toHexString(0x100 | each & 0xff), 1, 3);
            }
            replies.println(reply);
            replies.flush();
        }
    }
}
