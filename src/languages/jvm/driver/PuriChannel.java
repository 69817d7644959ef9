package puri_driver;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The frames of src/check/run/reply.hpp. */
final class PuriChannel {
    private final DataInputStream prompts;
    private final OutputStream replies;

    PuriChannel() throws IOException {
        String name = System.getenv("PURI_CHANNEL");
        prompts = new DataInputStream(new FileInputStream(name + ".prompts"));
        replies = new FileOutputStream(name + ".replies");
    }

    /** Gives the arguments of the next case, or null once there are no more. */
    String[] awaitPrompt() throws IOException {
        try {
            byte[] prompt = new byte[prompts.readInt()];
            prompts.readFully(prompt);
            String[] words = new String(prompt, StandardCharsets.UTF_8).split("\0", -1);
            return Arrays.copyOf(words, words.length - 1);
        } catch (EOFException puriHasLetGo) {
            return null;
        }
    }

    synchronized void send(String message) throws IOException {
        byte[] bytes = message.getBytes(StandardCharsets.UTF_8);
        replies.write(ByteBuffer.allocate(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes).array());
    }
}
