/**
 * What the probes of a Java program call. `watch/records.rs` describes what it prints. It stands
 * after the program in the same file, so it can import nothing.
 */
final class LadderhopProbe {
    private static final int SIDE = 8;
    private static final int LONGEST_LIST = 64;
    private static final int DEEPEST = 4;
    private static final int LONGEST_TEXT = 8192;
    private static final int MAX_STEPS = 100_000;
    private static final int MAX_BYTES = 4_000_000;
    private static final String MORE = "\"\\u2026\"";

    private static final java.io.PrintStream OUT = System.out;
    private static final StringBuilder JSON = new StringBuilder();
    private static final StringBuilder RECORDS = new StringBuilder();
    /** The records of those that were in sight at the last step, and of those seen since. */
    private static java.util.Map<String, String> before = new java.util.HashMap<>();
    private static java.util.Map<String, String> now = new java.util.HashMap<>();
    private static String result = "";
    private static int steps;
    private static int bytes;
    private static int lastCount;

    private final boolean outcome;

    private LadderhopProbe(boolean outcome) {
        this.outcome = outcome;
    }

    static LadderhopProbe look(boolean outcome) {
        return new LadderhopProbe(outcome);
    }

    static int result(int value) {
        result = String.valueOf(value);
        return value;
    }

    static long result(long value) {
        result = String.valueOf(value);
        return value;
    }

    static boolean result(boolean value) {
        result = String.valueOf(value);
        return value;
    }

    LadderhopProbe local(String name, Object value) {
        return see('V', name, value);
    }

    LadderhopProbe outer(String name, Object value) {
        return see('G', name, value);
    }

    boolean step(int site) {
        return tell('S', site, "");
    }

    boolean test(int site) {
        return tell('T', site, outcome ? "1" : "0");
    }

    void enter(int site, String name) {
        tell('C', site, name);
    }

    void leave() {
        tell('R', 0, result);
        result = "";
    }

    private LadderhopProbe see(char kind, String name, Object value) {
        if (value instanceof java.io.Flushable) flush((java.io.Flushable) value);
        JSON.setLength(0);
        int start = JSON.append('\u001e').append(kind).append(' ').append(name).append(' ').length();
        put(value, 1);
        if (JSON.charAt(start) == 'n') return this;
        if (JSON.length() > LONGEST_TEXT) JSON.replace(start, JSON.length(), MORE);
        String record = before.get(name);
        if (record == null || !record.contentEquals(JSON)) {
            record = JSON.toString();
            RECORDS.append(record).append('\n');
        }
        now.put(name, record);
        return this;
    }

    /** This shows which line wrote what. */
    private static void flush(java.io.Flushable writer) {
        try {
            writer.flush();
        } catch (java.io.IOException closed) {
            // It has nothing left to write.
        }
    }

    private boolean tell(char kind, int site, String detail) {
        if (!now.isEmpty()) {
            for (String name : before.keySet()) {
                if (!now.containsKey(name)) RECORDS.append("\u001eX ").append(name).append('\n');
            }
            before = now;
            now = new java.util.HashMap<>();
        }
        RECORDS.append('\u001e').append(kind).append(' ').append(site).append(' ').append(detail).append('\n');
        bytes += RECORDS.length();
        boolean isEnough = ++steps > MAX_STEPS || bytes > MAX_BYTES;
        if (isEnough) RECORDS.append("\u001e!\n");
        byte[] encoded = RECORDS.toString().getBytes(java.nio.charset.StandardCharsets.UTF_8);
        OUT.write(encoded, 0, encoded.length);
        RECORDS.setLength(0);
        if (isEnough) System.exit(0);
        return outcome;
    }

    private static void put(Object value, int depth) {
        if (value instanceof Integer) {
            JSON.append(((Integer) value).intValue());
        } else if (value instanceof Boolean || value instanceof Long || value instanceof Short || value instanceof Byte) {
            JSON.append(value);
        } else if (value instanceof Character && (Character) value < ' ') {
            JSON.append((int) (Character) value);
        } else if (value instanceof Character || value instanceof CharSequence) {
            text(value.toString());
        } else if (value == null) {
            JSON.append("null");
        } else if (depth > DEEPEST || JSON.length() > LONGEST_TEXT) {
            JSON.append(MORE);
        } else if (value.getClass().isArray()) {
            list(value, depth);
        } else if (value instanceof java.util.Collection) {
            list(start((java.util.Collection<?>) value), depth);
        } else if (value instanceof java.util.Map) {
            list(start(((java.util.Map<?, ?>) value).entrySet()), depth);
        } else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            list(new Object[] {entry.getKey(), entry.getValue()}, depth - 1);
        } else if (value.getClass().getClassLoader() == LadderhopProbe.class.getClassLoader()
                || value.getClass().getName().equals("java.awt.Point")) {
            fields(value, depth);
        } else {
            JSON.append("null");
        }
    }

    private static Object[] start(java.util.Collection<?> items) {
        Object[] start = new Object[Math.min(items.size(), LONGEST_LIST + 1)];
        java.util.Iterator<?> each = items.iterator();
        for (int at = 0; at < start.length; at++) start[at] = each.next();
        return start;
    }

    private static void list(Object array, int depth) {
        int length = java.lang.reflect.Array.getLength(array);
        int most = depth > 1 ? SIDE : LONGEST_LIST;
        JSON.append('[');
        for (int at = 0; at < length && at <= most; at++) {
            if (at > 0) JSON.append(',');
            lastCount = 0;
            // Reflection is slow, and these two are nearly all that there is.
            if (at == most) JSON.append(MORE);
            else if (array instanceof int[]) JSON.append(((int[]) array)[at]);
            else if (array instanceof boolean[]) JSON.append(((boolean[]) array)[at]);
            else put(java.lang.reflect.Array.get(array, at), depth + 1);
            // A list of long lists is a table.
            if (at == 0 && lastCount >= SIDE) most = SIDE;
        }
        JSON.append(']');
        lastCount = length;
    }

    private static void text(String text) {
        JSON.append('"');
        for (char letter : text.substring(0, Math.min(text.length(), LONGEST_LIST)).toCharArray()) {
            if (letter == '"' || letter == '\\') JSON.append('\\');
            JSON.append(letter < ' ' ? '?' : letter);
        }
        JSON.append(text.length() > LONGEST_LIST ? "\\u2026\"" : "\"");
    }

    private static void fields(Object record, int depth) {
        int start = JSON.append('{').length();
        for (java.lang.reflect.Field field : record.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            JSON.append(JSON.length() > start ? ",\"" : "\"").append(field.getName()).append("\":");
            try {
                field.setAccessible(true);
                put(field.get(record), depth + 1);
            } catch (IllegalAccessException refused) {
                JSON.append("null");
            }
        }
        JSON.append('}');
    }
}
