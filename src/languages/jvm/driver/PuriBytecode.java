package puri_driver;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Changes a class file so that cases can share a process. Chapter 4 of the JVM's specification gives the format. */
final class PuriBytecode {
    /** As long as the name that it replaces, so that nothing in the file moves. */
    static final String INITIALISER = "puriInit";

    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    /** The bytes of a constant after its tag, by the tag. */
    private static final int[] CONSTANT_BYTES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int SYNTHETIC = 0x1000, ENUM = 0x4000;

    private final ByteBuffer code;
    /** Where each constant begins. */
    private final int[] constants;
    private final int endOfConstants;

    PuriBytecode(byte[] original) {
        code = ByteBuffer.wrap(original.clone());
        constants = new int[code.getChar(8)];
        int at = 10;
        for (int i = 1; i < constants.length; i++) {
            int tag = code.get(at);
            constants[i] = at;
            at += 1 + CONSTANT_BYTES[tag] + (tag == UTF8 ? code.getChar(at + 1) : 0);
            if (tag == LONG || tag == DOUBLE) constants[++i] = constants[i - 1]; // it takes two places
        }
        endOfConstants = at;
    }

    private String text(int index) {
        int at = constants[index];
        if (code.get(at) != UTF8) return "";
        return new String(code.array(), at + 3, code.getChar(at + 1), StandardCharsets.UTF_8);
    }

    /** The index of the constant that is this text, or 0. */
    private int find(String wanted) {
        for (int i = 1; i < constants.length; i++) {
            if (text(i).equals(wanted)) return i;
        }
        return 0;
    }

    /** The constant that another refers to, in its first or second field. */
    private int referredBy(int index, int field) {
        return code.getChar(constants[index] + 1 + 2 * field);
    }

    boolean mentions(String wanted) {
        return find(wanted) != 0;
    }

    /** The static variables of an enum, and those of a class that the compiler made, never change. */
    boolean hasConstantState() {
        return (code.getChar(endOfConstants) & (SYNTHETIC | ENUM)) != 0;
    }

    /** Turns the static initialiser into an ordinary method, which may set the final variables again. */
    void makeInitialiserCallable() {
        int name = find("<clinit>");
        if (name == 0) return;
        System.arraycopy(INITIALISER.getBytes(StandardCharsets.UTF_8), 0, code.array(), constants[name] + 3, 8);
        int at = endOfConstants + 8 + 2 * code.getChar(endOfConstants + 6); // past the names of its supertypes
        int fields = code.getChar(at);
        for (at += 2; fields > 0; fields--) {
            if (Modifier.isStatic(code.getChar(at))) code.putChar(at, (char) (code.getChar(at) & ~Modifier.FINAL));
            int attributes = code.getChar(at + 6);
            for (at += 8; attributes > 0; attributes--) at += 6 + code.getInt(at + 2);
        }
    }

    /** The class file, with PuriExit.exit() in place of System.exit(). Call it only once. */
    byte[] withExitRedirected() throws IOException {
        for (int i = 1; i < constants.length; i++) {
            boolean isExit = code.get(constants[i]) == METHOD
                    && text(referredBy(referredBy(i, 0), 0)).equals("java/lang/System")
                    && text(referredBy(referredBy(i, 1), 0)).equals("exit");
            if (isExit) code.putChar(constants[i] + 1, (char) (constants.length + 1));
        }
        code.putChar(8, (char) (constants.length + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream file = new DataOutputStream(bytes);
        file.write(code.array(), 0, endOfConstants);
        file.write(UTF8);
        file.writeUTF("puri_driver/PuriExit");
        file.write(CLASS);
        file.writeChar(constants.length);
        file.write(code.array(), endOfConstants, code.capacity() - endOfConstants);
        return bytes.toByteArray();
    }
}
