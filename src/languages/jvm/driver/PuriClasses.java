package puri_driver;

import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The solution's own classes, which get fresh static variables for each case. Libraries are shared. */
final class PuriClasses {
    private final Map<String, byte[]> files;
    private final String entryName;
    private final boolean isProgram;
    private final List<String> entryClasses;

    /** Loading the classes anew costs more than a small case, so where it can, a case only resets their variables. */
    private boolean canReset;
    private List<Method> entries;
    private final List<Field> staticFields = new ArrayList<>();
    private Method initialiser;

    private final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = files.get(name);
            if (code == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    PuriClasses(Map<String, byte[]> files, String entryName, boolean isProgram) throws ClassNotFoundException {
        this.files = files;
        this.entryName = entryName;
        this.isProgram = isProgram;
        entryClasses = findEntryClasses();
    }

    /** The classes by their names. */
    static Map<String, byte[]> codeIn(File folder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        readClasses(folder, "", files);
        return files;
    }

    boolean contains(String name) {
        return files.containsKey(name);
    }

    /** Gives false for a program that goes round System.in and System.out, and so needs the real ones. */
    boolean prepareToShare() throws IOException, ReflectiveOperationException {
        String entryClass = entryClasses.isEmpty() ? "" : entryClasses.get(0);
        List<String> withState = new ArrayList<>();
        Map<String, PuriBytecode> parsed = new TreeMap<>();
        canReset = !entryClass.isEmpty();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            PuriBytecode code = new PuriBytecode(file.getValue());
            parsed.put(file.getKey(), code);
            for (String stream : new String[] {"java/io/FileDescriptor", "/dev/stdin", "dev/stdin", "/dev/stdout"}) {
                if (isProgram && code.mentions(stream)) return false;
            }
            if (code.hasConstantState()) continue;
            withState.add(file.getKey());
            // Any other class is initialised at its first use, which only a new loader can imitate.
            if (code.mentions("<clinit>") && !file.getKey().equals(entryClass)) canReset = false;
        }
        canReset = canReset && withState.contains(entryClass) && !new Loader().loadClass(entryClass).isInterface();
        if (canReset) parsed.get(entryClass).makeInitialiserCallable();
        for (Map.Entry<String, PuriBytecode> code : parsed.entrySet()) {
            files.put(code.getKey(), code.getValue().withExitRedirected());
        }
        if (canReset) loadOnce(entryClass, withState);
        return true;
    }

    private void loadOnce(String entryClass, List<String> withState) throws ReflectiveOperationException {
        Loader loader = new Loader();
        entries = entriesIn(loader);
        for (String name : withState) {
            for (Field field : loader.loadClass(name).getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) || Modifier.isFinal(field.getModifiers())) continue;
                field.setAccessible(true);
                staticFields.add(field);
            }
        }
        for (Method method : loader.loadClass(entryClass).getDeclaredMethods()) {
            if (method.getName().equals(PuriBytecode.INITIALISER)) initialiser = method;
        }
        if (initialiser != null) initialiser.setAccessible(true);
    }

    /** The methods that the next case could call, the likeliest first. */
    List<Method> entriesForNextCase() throws ClassNotFoundException {
        return canReset ? entries : entriesIn(new Loader());
    }

    /** Runs code of the solution's, so it belongs to the case. */
    void resetStaticVariables() throws ReflectiveOperationException {
        for (Field field : staticFields) field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
        if (initialiser != null) initialiser.invoke(null);
    }

    private List<Method> entriesIn(Loader loader) throws ClassNotFoundException {
        List<Method> all = new ArrayList<>();
        for (String name : entryClasses) all.addAll(entriesOf(loader.loadClass(name)));
        return all;
    }

    /** Kotlin puts its library into the same jar. */
    private static void readJar(File file, Map<String, byte[]> files) throws IOException {
        try (ZipFile jar = new ZipFile(file)) {
            for (ZipEntry item : Collections.list(jar.entries())) {
                String path = item.getName();
                if (!path.endsWith(".class") || path.startsWith("kotlin/") || path.startsWith("META-INF/")) continue;
                String name = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
                byte[] code = new byte[(int) item.getSize()];
                new DataInputStream(jar.getInputStream(item)).readFully(code);
                files.put(name, code);
            }
        }
    }

    private static void readClasses(File folder, String prefix, Map<String, byte[]> files) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (name.endsWith(".class")) {
                files.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
            } else if (name.endsWith(".jar")) {
                readJar(file, files);
            } else if (file.isDirectory() && !name.equals("puri_driver")) {
                readClasses(file, name + ".", files);
            }
        }
    }

    /** Of several, the one named as on the judge comes first, and then a public one. */
    private List<String> findEntryClasses() throws ClassNotFoundException {
        Map<String, String> byRank = new TreeMap<>();
        Loader loader = new Loader();
        for (String name : files.keySet()) {
            Class<?> type = loader.loadClass(name);
            int rank = type.getSimpleName().equals(isProgram ? "Main" : "Solution") ? 0 : 2;
            if (!Modifier.isPublic(type.getModifiers())) rank++;
            if (!entriesOf(type).isEmpty()) byRank.put(rank + name, name);
        }
        return new ArrayList<>(byRank.values());
    }

    private List<Method> entriesOf(Class<?> type) {
        Map<String, Method> found = new TreeMap<>(); // their own order is not defined
        for (Method method : type.getDeclaredMethods()) {
            if (!method.getName().equals(entryName)) continue;
            boolean callable = Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(type.getModifiers());
            boolean takesWords = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
            // Since Java 25, main needs neither its parameter nor to be static.
            if (isProgram && !takesWords && method.getParameterCount() > 0) continue;
            if (callable) found.put((takesWords ? "" : "~") + method, method);
        }
        return new ArrayList<>(found.values());
    }
}
