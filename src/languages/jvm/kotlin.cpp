#include "languages/jvm/jvm.hpp"
#include "text/phrases/check.hpp"

namespace puri::languages {
namespace {

Executable build_kotlin(BuildFolder& folder, const std::string& source) {
    // Debian's is older than the code that learners write.
    const std::optional<std::filesystem::path> kotlinc = process::find_program("kotlinc");
    if (!kotlinc) throw Failure(say::kotlin_missing());
    folder.add_source("Main.kt", source);
    const std::vector<std::string> javac = add_jvm_driver(folder);
    // With its library in the jar, nobody need know where Kotlin is installed.
    const std::vector<std::string> command{*kotlinc,
                                           "-J-XX:-UsePerfData",
                                           "-J-XX:TieredStopAtLevel=1",
                                           "-J-Djava.io.tmpdir=.",
                                           "-nowarn",
                                           "-include-runtime",
                                           "-no-reflect",
                                           "-d",
                                           "built/solution.jar",
                                           "Main.kt"};
    folder.build_or_restore(*kotlinc, command, [&] {
        folder.compile(command);
        compile_with_jvm_driver(folder, javac, {});
    });
    return jvm_executable(folder);
}

}  // namespace

Toolchain kotlin_toolchain() {
    Toolchain toolchain = jvm_toolchain();
    toolchain.name = "Kotlin";
    toolchain.extensions = {".kt"};
    toolchain.build = build_kotlin;
    toolchain.mistakes.input_calls = {"readLine(", "readln(", "System.`in`"};
    return toolchain;
}

}  // namespace puri::languages
