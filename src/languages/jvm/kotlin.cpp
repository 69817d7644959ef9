#include "languages/jvm/jvm.hpp"
#include "text/phrases/check.hpp"

namespace puri::languages {
namespace {

// Only a shell could run the kotlinc.bat of Windows, so there its jar is started instead.
std::vector<std::string> kotlin_compiler(const std::filesystem::path& kotlinc) {
    const bool is_batch_file = kotlinc.extension() == ".bat";
    std::vector<std::string> command{is_batch_file ? java_launcher() : kotlinc.string()};
    for (const char* option : {"-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=."})
        command.push_back(std::string(is_batch_file ? "" : "-J") + option);
    if (is_batch_file) {
        const std::filesystem::path jar = kotlinc.parent_path().parent_path() / "lib" / "kotlin-compiler.jar";
        command.insert(command.end(), {"-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-jar", jar.string()});
    }
    return command;
}

Executable build_kotlin(BuildFolder& folder, const std::string& source) {
    // Debian's is older than the code that learners write.
    const std::optional<std::filesystem::path> kotlinc = process::find_program("kotlinc");
    if (!kotlinc) throw Failure(say::kotlin_missing());
    folder.add_source("Main.kt", source);
    const std::vector<std::string> javac = add_jvm_driver(folder);
    std::vector<std::string> command = kotlin_compiler(*kotlinc);
    // With its library in the jar, nobody need know where Kotlin is installed.
    command.insert(command.end(),
                   {"-nowarn", "-include-runtime", "-no-reflect", "-d", "built/solution.jar", "Main.kt"});
    folder.build_or_restore(kotlinc->string(), command, [&] {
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
