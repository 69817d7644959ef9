#include "native/folders/metadata.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <set>

#include "check/problem/input_text.hpp"
#include "io/number.hpp"
#include "text/display.hpp"
#include "text/phrases/check_folders.hpp"
#include "text/phrases/command_line.hpp"
#include "text/words.hpp"

namespace puri::native {
namespace {

// Each reader throws a Failure that says what the key takes.

// Published folders give 0 where the judge stated no limit.
std::optional<std::uint64_t> read_limit(const std::string& text, std::uint64_t greatest) {
    std::optional<io::Whole> number;
    try {
        number = io::parse_whole(text);
    } catch (const Failure&) {
        number.reset();
    }
    if (number && number->digits.empty()) return std::nullopt;
    const auto value = number && !number->negative ? parse_digits(number->digits) : std::nullopt;
    if (!value || *value > greatest) throw Failure(say::whole_number_wanted(1, grouped(greatest)));
    return value;
}

bool read_flag(const std::string& text) {
    bool flag = false;
    if (!YAML::convert<bool>::decode(YAML::Node(text), flag)) throw Failure(say::flag_wanted());
    return flag;
}

std::string read_name(const std::string& text) {
    const auto is_name_byte = [](char byte) {
        return byte == '_' || std::isalnum(static_cast<unsigned char>(byte)) != 0;
    };
    if (text.empty() || parse_digits(text.substr(0, 1)) || io::parse_boolean(text) ||
        !std::ranges::all_of(text, is_name_byte))
        throw Failure(say::function_name_wanted());
    return text;
}

struct Key {
    std::string_view name;
    void (*read)(const std::string& text, Metadata& metadata);
};

constexpr std::array keys{
    Key{"title", [](const std::string& text, Metadata& metadata) { metadata.title = text; }},
    Key{"timeLimitMs",
        [](const std::string& text, Metadata& metadata) {
            if (const auto limit = read_limit(text, 86'400'000))
                metadata.time_limit = std::chrono::milliseconds(*limit);
        }},
    Key{"memoryLimitMb",
        [](const std::string& text, Metadata& metadata) { metadata.memory_limit_mb = read_limit(text, 1'000'000); }},
    Key{"function", [](const std::string& text, Metadata& metadata) { metadata.function = read_name(text); }},
    Key{"tolerance",
        [](const std::string& text, Metadata& metadata) {
            metadata.tolerance = parse_tolerance(text);
            if (!metadata.tolerance) throw Failure(say::tolerance_wanted());
        }},
    Key{"outputOnly", [](const std::string& text, Metadata& metadata) { metadata.takes_no_input = read_flag(text); }},
    Key{"isSpecialJudge",
        [](const std::string& text, Metadata& metadata) { metadata.has_several_answers = read_flag(text); }}};

// time_limit and TimeLimitMS are slips for timeLimitMs, which must not pass for the keys of another tool.
const Key* key_meant_by(const std::string& name) {
    std::string bare = lowercase(name);
    std::erase_if(bare, [](char byte) { return byte == '_' || byte == '-' || byte == ' '; });
    const auto* found = std::ranges::find_if(keys, [&](const Key& key) {
        const std::string known = lowercase(key.name);
        return bare.starts_with(known) || (bare.size() + 2 >= known.size() && known.starts_with(bare));
    });
    return found == keys.end() ? nullptr : found;
}

}  // namespace

std::optional<double> parse_tolerance(std::string_view text) {
    const long double value = io::parse_real(text).value_or(-1);
    return value >= 0 && value <= 1 ? std::optional(static_cast<double>(value)) : std::nullopt;
}

Metadata parse_metadata(const Text& name, std::string_view yaml) {
    if (yaml.size() > max_metadata_bytes)
        throw Failure(name + ": " + say::metadata_too_large(max_metadata_bytes >> 10U));
    std::string text = check::plain_text(name, yaml);
    constexpr std::string_view no_break_space = "\u00A0";  // it comes with text that is pasted from a page
    for (std::size_t at = 0; (at = text.find(no_break_space, at)) != std::string::npos;)
        text.replace(at, no_break_space.size(), " ");
    YAML::Node root;
    try {
        root = YAML::Load(text);
    } catch (const YAML::Exception& error) {
        throw Failure(say::at_line(name, error.mark.line + 1, say::not_yaml(printable(error.msg))));
    }
    if (!root.IsMap() && !root.IsNull()) throw Failure(name + ": " + say::metadata_not_keys());

    Metadata metadata;
    std::set<std::string> seen;
    for (const auto& entry : root) {
        const std::string written = entry.first.Scalar();
        const std::string value = entry.second.Scalar();
        const auto here = [&](const Text& words) { return say::at_line(name, entry.first.Mark().line + 1, words); };
        const Key* key = key_meant_by(written);
        if (key == nullptr) continue;
        if (key->name != written) {
            metadata.warnings.push_back(here(say::key_ignored(in_quotes(written), key->name)));
            continue;
        }
        if (!seen.insert(written).second) throw Failure(here(say::key_twice(written)));
        try {
            key->read(value, metadata);
        } catch (const Failure& wanted) {
            throw Failure(here(say::bad_key_value(written, wanted.text(), in_quotes(value))));
        }
    }
    return metadata;
}

}  // namespace puri::native
