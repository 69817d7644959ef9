package puri_driver;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Answers the requests of src/check/advice/study.hpp for a Java solution, but for `trace`. */
final class PuriStudy extends PuriDriver {
    private static final int SITES_A_STEP = 30;
    private static final int MOST_CHARACTERS_TO_EDIT = 40_000;

    private final String source;
    private final PuriStudyCompiler compiler = new PuriStudyCompiler();
    private List<PuriStudyEdits.Edit> edits;
    /** With all the edits that can be chosen as it runs. Null if that did not compile. */
    private PuriClasses schemata;
    private final Map<String, PuriClasses> compiledAlone = new HashMap<>();

    private PuriStudy(String form, String function, String file) throws IOException {
        super(form, function);
        source = new String(Files.readAllBytes(new File(file).toPath()), StandardCharsets.UTF_8);
    }

    public static void main(String[] words) throws Exception {
        PuriStudy study = new PuriStudy(words[0], words[1], words[2]);
        Thread.setDefaultUncaughtExceptionHandler(study);
        study.serveBatches();
        Runtime.getRuntime().halt(0);
    }

    /** Null if there is no code, or if it cannot share a process. */
    private PuriClasses loaded(Map<String, byte[]> code) throws Exception {
        PuriClasses loaded = code == null ? null : new PuriClasses(code, entryName, isProgram);
        return loaded != null && loaded.prepareToShare() ? loaded : null;
    }

    private PuriClasses compiled(String text) throws Exception {
        if (!compiledAlone.containsKey(text)) compiledAlone.put(text, loaded(compiler.compile(text)));
        return compiledAlone.get(text);
    }

    private void findEdits() throws Exception {
        edits = new ArrayList<>();
        if (source.length() > MOST_CHARACTERS_TO_EDIT) return;
        PuriStudyEdits found = new PuriStudyEdits(source, compiler.taskFor(source));
        edits = found.edits;
        schemata = loaded(PuriStudySchemata.compile(compiler, source, new ArrayList<>(found.sites.values())));
    }

    private String listEdits() {
        StringBuilder list = new StringBuilder();
        for (PuriStudyEdits.Edit edit : edits) {
            String before = source.substring(0, edit.start);
            int lineEnd = (source + "\n").indexOf('\n', edit.end);
            String text =
                    before.substring(before.lastIndexOf('\n') + 1) + edit.text + source.substring(edit.end, lineEnd);
            long line = before.chars().filter(letter -> letter == '\n').count() + 1;
            int anchor = isBuiltIn(edit) ? edit.site.anchor : 0; // no other is seen to run
            list.append(edit.kind + " " + line + " " + anchor + " 1 " + (text.trim().isEmpty() ? "" : text) + "\n");
        }
        return list.toString();
    }

    private boolean isBuiltIn(PuriStudyEdits.Edit edit) {
        return schemata != null && edit.site != null && edit.site.isBuiltIn;
    }

    @Override
    int runShared(String text, String[] arguments) throws Exception {
        String[] words = text.substring(0, text.indexOf('\n')).split(" ");
        String input = text.substring(text.indexOf('\n') + 1);
        if (words[0].equals("profile")) return profile(input, Long.parseLong(words[1]));
        if (edits == null) findEdits();
        if (words[0].equals("edits")) {
            send("start");
            send("value " + listEdits());
            return 0;
        }
        long amount = Long.parseLong(words[words.length - 1]);
        long fuel = amount > 0 ? SITES_A_STEP * amount : Long.MAX_VALUE;
        PuriVariant.fuel = fuel;
        PuriVariant.LINES.clear();
        if (words[0].equals("edit")) return run(withEdit(edits.get(Integer.parseInt(words[1]))), input);

        PuriVariant.chosen = -1;
        int status = run(schemata != null ? schemata : compiled(source), input);
        String lines = PuriVariant.LINES.toString().replaceAll("[{},]", "");
        send("note " + (fuel - PuriVariant.fuel + SITES_A_STEP - 1) / SITES_A_STEP + " " + lines);
        return status;
    }

    private PuriClasses withEdit(PuriStudyEdits.Edit edit) throws Exception {
        PuriVariant.chosen = edit.number;
        return isBuiltIn(edit) ? schemata
                               : compiled(source.substring(0, edit.start) + edit.text + source.substring(edit.end));
    }

    private int run(PuriClasses variant, String input) throws Exception {
        classes = variant;
        if (variant != null) return super.runShared(input, new String[0]);
        send("start");
        send("missing");
        return 1;
    }

    /** A running thread cannot be stopped, so the process ends with the note. */
    private int profile(String input, long milliseconds) throws Exception {
        PuriClasses plain = compiled(source);
        if (plain == null) return run(null, input);
        Thread sampler = new PuriStudySampler(plain, milliseconds, note -> {
            try {
                send("note " + note);
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
            Runtime.getRuntime().halt(0);
        });
        sampler.start();
        int status = run(plain, input);
        sampler.interrupt();
        sampler.join();
        return status;
    }
}
