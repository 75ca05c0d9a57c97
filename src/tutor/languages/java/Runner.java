package ladderhop;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Scanner;

/** Runs each requested class in a fresh class loader. `cli/native/warm.rs` describes the protocol. */
public final class Runner {
    private static final long STACK_BYTES = 16 << 20;
    private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
    /** It finds the JDK and this class, but no variant beside it, which would be loaded only once. */
    private static final ClassLoader SHARED = new ClassLoader(Runner.class.getClassLoader().getParent()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Runner.class.getName())) return Runner.class;
            throw new ClassNotFoundException(name);
        }
    };
    private static volatile Integer status;

    private Runner() {}

    /** Stands in for `System.exit`. Nothing that is printed after it counts. */
    public static void exit(int code) {
        System.out.flush();
        if (status == null) status = code;
        throw new Error();
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        // Its first use takes longer than a small case may.
        new Scanner("0").nextInt();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {});
        try (BufferedReader requests = new BufferedReader(new FileReader(arguments[0]))) {
            reply();
            for (String request; (request = requests.readLine()) != null; reply()) {
                int slash = request.lastIndexOf('/');
                run(request.substring(0, slash), request.substring(slash + 1));
            }
        }
    }

    private static void reply() throws IOException {
        STDOUT.write("\0exit ".concat(status == null || status == 0 ? "0\n" : "1\n").getBytes("UTF-8"));
    }

    private static void run(String folder, String name) throws IOException, InterruptedException {
        status = null;
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)) {
            @Override
            public void close() {}
        });
        System.setOut(new PrintStream(new BufferedOutputStream(new OutputStream() {
            @Override
            public void write(int single) throws IOException {
                write(new byte[] {(byte) single}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                if (status == null) STDOUT.write(bytes, start, length);
            }
        })));
        URL[] path = {new File(folder).toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, SHARED)) {
            new Thread(null, () -> start(loader, name), "main", STACK_BYTES).start();
            // A program has ended when all its threads have.
            Thread[] threads = new Thread[2];
            while (Thread.enumerate(threads) > 1) threads[1].join();
        }
        System.out.flush();
    }

    private static void start(ClassLoader loader, String name) {
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            if (main.getReturnType() != void.class) throw new NoSuchMethodException();
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
            System.out.flush();
            if (status == null) status = 1;
            if (String.valueOf(error.getCause()).contains("OutOfMemoryError")) System.err.println("out of memory");
        }
    }
}
