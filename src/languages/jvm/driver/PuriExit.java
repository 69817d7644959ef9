package puri_driver;

/** Ends a case in a shared process. PuriBytecode makes the solution call it in place of System.exit(). */
public final class PuriExit extends Error {
    private static final long serialVersionUID = 1;

    final int status;

    private PuriExit(int status) {
        super(null, null, false, false);
        this.status = status;
    }

    public static void exit(int status) {
        throw new PuriExit(status);
    }
}
