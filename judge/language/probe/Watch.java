// Logs a program's arrays and collections as it runs. mod.rs describes the log.
// Every name is written in full, since the user's imports and classes stand above.
class Gridjudge extends java.lang.Thread {
    static final int MOST_VALUES = 8000, DEEPEST = 5;
    static final String[] SETTINGS = System.getenv("GRIDJUDGE_WATCH").split(",", -1);
    static final int PASSES = Integer.parseInt(SETTINGS[0]), SIDE = Integer.parseInt(SETTINGS[1]);
    static final String FOLLOWED = SETTINGS[2];
    static final java.io.OutputStream LOG = new java.io.FileOutputStream(java.io.FileDescriptor.err);
    // The line of each piece, and for each line the first statement that was met on it.
    static final int[] LINES = {0}, firsts = new int[1 << 16], reached = new int[1 << 16];
    static final java.util.Map<String, Object> held = new java.util.TreeMap<>();
    static final java.util.Map<String, java.lang.reflect.Field> statics = new java.util.TreeMap<>();
    static final java.util.Map<String, String> logged = new java.util.HashMap<>();
    static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> fields = new java.util.HashMap<>();
    static int budget, lastLine;

    static {
        Runtime.getRuntime().addShutdownHook(new Gridjudge());
    }

    public void run() {
        follow();
        snapshot("end");
    }

    static int enter(int piece) {
        follow();
        return lastLine;
    }

    static void leave(int callersLine) {
        follow();
        lastLine = callersLine;
    }

    static boolean again(int piece) {
        follow();
        lastLine = LINES[piece];
        return true;
    }

    static void at(int piece) {
        int line = LINES[piece];
        again(piece);
        if (firsts[line & 0xffff] == 0) firsts[line & 0xffff] = piece;
        if (firsts[line & 0xffff] != piece) return;
        int pass = ++reached[line & 0xffff];
        if (pass == 1) {
            try {
                fieldsOf(Class.forName(new Throwable().getStackTrace()[1].getClassName()));
            } catch (ClassNotFoundException unseen) {
                // Its static fields go unwatched.
            }
        }
        if (pass > 0 && pass <= PASSES) snapshot(String.valueOf(line));
    }

    static void hold(String name, Object value) {
        boolean isPlain = value == null || value instanceof Number || value instanceof String;
        if (!isPlain && value != read(statics.get(name.substring(0, name.indexOf('@'))), null)) held.put(name, value);
        follow();
    }

    static void follow() {
        if (!FOLLOWED.isEmpty() && report(FOLLOWED, tables().get(FOLLOWED))) log("by " + lastLine);
    }

    static void snapshot(String place) {
        if (FOLLOWED.isEmpty()) {
            for (java.util.Map.Entry<String, Object> table : tables().entrySet()) report(table.getKey(), table.getValue());
        }
        log("at " + place);
    }

    static java.util.Map<String, Object> tables() {
        java.util.Map<String, Object> variables = new java.util.HashMap<>(held), tables = new java.util.HashMap<>();
        for (String name : statics.keySet()) variables.put(name, read(statics.get(name), null));
        for (String name : variables.keySet()) {
            Object value = variables.get(name);
            if (isTable(value)) tables.put(name, value);
            if (value == null || isTable(value)) continue;
            for (java.lang.reflect.Field field : fieldsOf(value.getClass())) {
                if (isTable(read(field, value))) tables.put(name + "." + field.getName(), read(field, value));
            }
        }
        return tables;
    }

    static boolean isTable(Object value) {
        return value instanceof java.util.Collection || value instanceof java.util.Map || value != null && value.getClass().isArray();
    }

    // The instance fields of a class of the user's. Its static ones are watched from now on.
    static java.util.List<java.lang.reflect.Field> fieldsOf(Class<?> type) {
        if (!fields.containsKey(type)) {
            fields.put(type, new java.util.ArrayList<>());
            if (type.getClassLoader() != Gridjudge.class.getClassLoader()) return fields.get(type);
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                if (field.isSynthetic()) continue;
                field.setAccessible(true);
                if (java.lang.reflect.Modifier.isStatic(field.getModifiers())) statics.put(field.getName(), field);
                else fields.get(type).add(field);
            }
        }
        return fields.get(type);
    }

    static Object read(java.lang.reflect.Field field, Object owner) {
        try {
            return field == null ? null : field.get(owner);
        } catch (IllegalAccessException closed) {
            return null;
        }
    }

    static boolean report(String name, Object value) {
        StringBuilder text = new StringBuilder();
        budget = MOST_VALUES;
        try {
            if (value != null) write(text, value, 0, Integer.MAX_VALUE);
        } catch (RuntimeException unreadable) {
            text.setLength(0);
        }
        String now = text.toString(), before = logged.put(name, now);
        if (now.equals(before)) return false;
        log(name + "= " + now);
        return true;
    }

    static void write(StringBuilder text, Object value, int depth, int longest) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            text.append(value).append(' ');
            return;
        }
        if (value instanceof Character) {
            text.append(Character.isLetterOrDigit((Character) value) ? value : ".").append(' ');
            return;
        }
        if (--budget < 0 || depth == DEEPEST) throw new IllegalStateException();
        java.util.List<Object> items = new java.util.ArrayList<>();
        boolean isGrid = value.getClass().isArray() && value.getClass().getComponentType().isArray();
        if (PASSES > 0 && depth == 2 && longest == SIDE && value instanceof int[]) {
            // A cell's counts by age are read whole, less the room that is never used.
            int[] counts = (int[]) value;
            int length = counts.length;
            while (length > 0 && counts[length - 1] == 0) length--;
            for (int index = 0; index < length && index <= budget; index++) items.add(counts[index]);
        } else if (value.getClass().isArray()) {
            // An array is often made as large as any input could need.
            int length = Math.min(java.lang.reflect.Array.getLength(value), isGrid ? SIDE : depth == 2 && PASSES > 0 ? MOST_VALUES : Math.min(longest, SIDE * SIDE));
            for (int index = 0; index < length; index++) items.add(java.lang.reflect.Array.get(value, index));
        } else if (value instanceof java.util.Collection) {
            if (((java.util.Collection<?>) value).size() > budget) throw new IllegalStateException();
            items.addAll((java.util.Collection<?>) value);
        } else if (value instanceof java.util.Map) {
            if (((java.util.Map<?, ?>) value).size() > budget) throw new IllegalStateException();
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet()) items.add(new Object[] {entry.getKey(), entry.getValue()});
        } else {
            for (java.lang.reflect.Field field : fieldsOf(value.getClass())) items.add(read(field, value));
        }
        // A search is logged only once, and its layers need more room.
        if (PASSES > 0 || !value.getClass().isArray()) budget -= items.size();
        text.append('[');
        for (Object item : items) write(text, item, depth + 1, isGrid ? SIDE : Integer.MAX_VALUE);
        text.append("] ");
    }

    static void log(String entry) {
        try {
            LOG.write(("\036" + entry + "\n").getBytes("UTF-8"));
        } catch (java.io.IOException closed) {
            // Nobody is reading any more.
        }
    }
}
