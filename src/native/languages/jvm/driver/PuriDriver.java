package puri_driver;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Runs a Java solution, with a new class loader and a new thread for each case. See src/check/run/reply.hpp.
 * It has no lambdas, which would slow both javac and the start of the JVM.
 */
final class PuriDriver extends ClassLoader implements Runnable {
    private static final Map<String, byte[]> CLASSES = new TreeMap<>();
    private static boolean isProgram;
    private static String entryName;
    private static OutputStream messages;
    private static volatile String reply;
    private static volatile Throwable failure;

    private Method entry;
    private Object[] arguments;

    private PuriDriver() {
        super(ClassLoader.getSystemClassLoader());
    }

    public static void main(String[] words) throws Exception {
        isProgram = words[0].equals("program");
        entryName = isProgram ? "main" : words[1];
        readClasses(new File(words[2]), "");
        List<String> entryClasses = new PuriDriver().findEntryClasses();
        boolean usesDescriptors = mentionsDescriptors();
        messages = new FileOutputStream("/dev/fd/4");
        OutputStream output = new FileOutputStream(FileDescriptor.out) {
            @Override
            public void close() {} // the next case needs it
        };
        InputStream prompts = new FileInputStream("/dev/fd/3");
        byte[] prompt = new byte[4096];
        for (int size; (size = prompts.read(prompt)) > 0; ) {
            String[] given = new String(prompt, 0, size, StandardCharsets.UTF_8).split("\0");
            // A program may call System.exit at any time, and a function may never return, so their output does not
            // wait in a buffer. But on a large input, a function's debug prints would then cost too much time.
            boolean isBuffered = !isProgram && new File(given[0]).length() >= 4096;
            OutputStream printed = isBuffered ? new BufferedOutputStream(output, 1 << 16) : output;
            PuriDriver loader = new PuriDriver();
            failure = null;
            reply = loader.prepare(entryClasses, Arrays.copyOf(given, given.length - 1));
            try (InputStream in = new BufferedInputStream(new FileInputStream("/dev/stdin"))) {
                System.setIn(in);
                System.setOut(new PrintStream(printed));
                if (reply == null) runCase(loader);
                printed.flush();
            }
            if (failure != null) sendFailure(failure);
            else if (reply != null) send(reply);
            if (isProgram && usesDescriptors) System.exit(failure == null ? 0 : 1);
            send(failure == null ? "exit 0" : "exit 1");
        }
    }

    /** A program that goes round System.in and System.out leaves them used up, so its process serves only one case. */
    private static boolean mentionsDescriptors() {
        for (byte[] code : CLASSES.values()) {
            if (new String(code, StandardCharsets.ISO_8859_1).contains("java/io/FileDescriptor")) return true;
        }
        return false;
    }

    /** Waits for every thread of the case, since solutions start their own to get a larger stack. */
    private static void runCase(PuriDriver loader) throws IOException, InterruptedException {
        ThreadGroup group = new ThreadGroup("main") {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                failure = error;
            }
        };
        send("start");
        new Thread(group, loader, "main").start();
        Thread[] threads = new Thread[64];
        for (boolean waited = true; waited; ) {
            waited = false;
            for (Thread thread : Arrays.copyOf(threads, group.enumerate(threads))) {
                if (thread.isDaemon() || (!isProgram && (reply != null || failure != null))) continue;
                thread.join();
                waited = true;
            }
        }
    }

    @Override
    public void run() {
        try {
            entry.setAccessible(true);
            Object self = Modifier.isStatic(entry.getModifiers()) ? null : create(entry.getDeclaringClass());
            Object result = entry.invoke(self, arguments);
            if (!isProgram) reply = PuriJson.write(result, new StringBuilder("value "), 0).toString();
        } catch (ReflectiveOperationException | LinkageError error) {
            failure = error.getCause() != null ? error.getCause() : error;
        }
    }

    /** The solution's own classes are defined anew, which gives fresh static variables. Libraries are shared. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = CLASSES.get(name);
        if (code == null) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }

    /** Kotlin puts its library into the same jar. */
    private static void readJar(File file) throws IOException {
        try (ZipFile jar = new ZipFile(file)) {
            for (ZipEntry item : Collections.list(jar.entries())) {
                String path = item.getName();
                if (!path.endsWith(".class") || path.startsWith("kotlin/") || path.startsWith("META-INF/")) continue;
                String name = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
                byte[] code = new byte[(int) item.getSize()];
                new DataInputStream(jar.getInputStream(item)).readFully(code);
                CLASSES.put(name, code);
            }
        }
    }

    private static void readClasses(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (name.endsWith(".class")) {
                CLASSES.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
            } else if (name.endsWith(".jar")) {
                readJar(file);
            } else if (file.isDirectory() && !name.equals("puri_driver")) {
                readClasses(file, name + ".");
            }
        }
    }

    /** Of several, the one named as on the judge comes first, and then a public one. */
    private List<String> findEntryClasses() throws ClassNotFoundException {
        Map<String, String> byRank = new TreeMap<>();
        for (String name : CLASSES.keySet()) {
            Class<?> type = loadClass(name);
            int rank = type.getSimpleName().equals(isProgram ? "Main" : "Solution") ? 0 : 2;
            if (!Modifier.isPublic(type.getModifiers())) rank++;
            if (!entriesOf(type).isEmpty()) byRank.put(rank + name, name);
        }
        return new ArrayList<>(byRank.values());
    }

    private static List<Method> entriesOf(Class<?> type) {
        Map<String, Method> entries = new TreeMap<>(); // their own order is not defined
        for (Method method : type.getDeclaredMethods()) {
            if (!method.getName().equals(entryName)) continue;
            boolean callable = Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(type.getModifiers());
            boolean takesWords = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
            // Since Java 25, main needs neither its parameter nor to be static.
            if (isProgram && !takesWords && method.getParameterCount() > 0) continue;
            if (callable) entries.put((takesWords ? "" : "~") + method, method);
        }
        return new ArrayList<>(entries.values());
    }

    /** Finds the first method that takes the case. Gives the reply if there is none. */
    private String prepare(List<String> entryClasses, String[] given) throws IOException, ClassNotFoundException {
        List<String> values = isProgram ? null : Files.readAllLines(new File(given[0]).toPath());
        String refusal = null;
        for (String name : entryClasses) {
            for (Method method : entriesOf(loadClass(name))) {
                entry = method;
                arguments = method.getParameterCount() == 0 ? new Object[0] : new Object[] {given};
                int unfit = isProgram ? -1 : readArguments(values);
                if (unfit < 0) return null;
                if (refusal == null) refusal = "misfit " + unfit + " " + signatureOf(method);
            }
        }
        return refusal == null ? "missing" : refusal;
    }

    /** Gives the number of the first value that does not fit, 0 if there are too few or too many, and else -1. */
    private int readArguments(List<String> values) {
        Type[] types = entry.getGenericParameterTypes();
        if (types.length != values.size()) return 0;
        arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            try {
                arguments[i] = PuriJson.read(values.get(i), types[i]);
            } catch (IllegalArgumentException unfit) {
                return i + 1;
            }
        }
        return -1;
    }

    private static String signatureOf(Method method) {
        List<String> types = new ArrayList<>();
        for (Type type : method.getGenericParameterTypes()) types.add(type.getTypeName());
        String result = method.getGenericReturnType().getTypeName();
        return (result + " " + entryName + "(" + String.join(", ", types) + ")").replaceAll("java\\.\\w+\\.", "");
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    /** With the trace down to the learner's outermost frame. */
    private static void sendFailure(Throwable error) throws IOException {
        if (error instanceof OutOfMemoryError) {
            send("memory");
            return;
        }
        StackTraceElement[] frames = error.getStackTrace();
        int line = 0;
        int end = 0;
        for (int i = 0; i < frames.length; i++) {
            if (!CLASSES.containsKey(frames[i].getClassName())) continue;
            if (end == 0) line = Math.max(frames[i].getLineNumber(), 0);
            end = i + 1;
        }
        send("place " + line + (error instanceof StackOverflowError ? " 1 " : " 0 ") + error.getClass().getName());
        StringBuilder text = new StringBuilder("error ").append(error);
        for (int i = 0; i < Math.min(end, 10); i++) text.append("\n    at ").append(frames[i]);
        send(text.append(end > 10 ? "\n    ..." : "").toString());
    }

    private static void send(String message) throws IOException {
        messages.write((message.replace('\0', ' ') + '\0').getBytes(StandardCharsets.UTF_8));
    }
}
