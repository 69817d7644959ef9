#include <algorithm>
#include <cctype>

#include "native/languages/jvm/jvm.hpp"

namespace puri::native {
namespace {

bool is_name_byte(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 || byte == '_' || byte == '$' || std::isalnum(code) != 0;
}

// The size of the comment, literal, name or other character at the start of Java source.
std::size_t token_size(std::string_view source) {
    const auto up_to = [&](std::size_t from, std::string_view closer, bool escapes) {
        while (from < source.size() && !source.substr(from).starts_with(closer))
            from += escapes && source[from] == '\\' ? 2U : 1U;
        return std::min(from + closer.size(), source.size());
    };
    if (source.starts_with("//")) return up_to(2, "\n", false);
    if (source.starts_with("/*")) return up_to(2, "*/", false);
    for (const std::string_view quote : {R"(""")", "\"", "'"}) {
        if (source.starts_with(quote)) return up_to(quote.size(), quote, true);
    }
    return std::max<std::size_t>(
        1, static_cast<std::size_t>(std::ranges::find_if_not(source, is_name_byte) - source.begin()));
}

// javac insists that a file is named after its public top-level type.
std::string file_name_for(std::string_view source) {
    int depth = 0;
    bool is_public = false;
    std::string_view previous;
    while (!source.empty()) {
        const std::string_view token = source.substr(0, token_size(source));
        source.remove_prefix(token.size());
        depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
        if (depth != 0 || !is_name_byte(token.front())) continue;
        if (is_public &&
            (previous == "class" || previous == "interface" || previous == "enum" || previous == "record")) {
            return std::string(token) + ".java";
        }
        is_public = is_public || token == "public";
        previous = token;
    }
    return "Solution.java";
}

Executable build_java(BuildFolder& folder, const std::string& source) {
    const std::vector<std::string> javac = add_jvm_driver(folder);
    const std::string name = file_name_for(source);
    folder.add_source(name, source);
    folder.build_or_restore(javac.front(), javac, [&] { compile_with_jvm_driver(folder, javac, {name}); });
    return jvm_executable(folder);
}

}  // namespace

Toolchain java_toolchain() {
    Toolchain toolchain = jvm_toolchain();
    toolchain.name = "Java";
    toolchain.extensions = {".java"};
    toolchain.build = build_java;
    toolchain.mistakes.input_calls = {"System.in"};
    return toolchain;
}

}  // namespace puri::native
