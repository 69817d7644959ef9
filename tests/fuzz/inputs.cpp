#include <algorithm>

#include "check/input/arguments.hpp"
#include "check/input/steps/axis.hpp"
#include "check/input/typed_arguments.hpp"
#include "check/problem/source_text.hpp"
#include "fuzz.hpp"
#include "native/folders/metadata.hpp"
#include "text/json.hpp"

// A folder's metadata, a function's arguments, a source, and the shrinker's view of any text.
void puri::fuzz::fuzz_inputs(std::string_view bytes) {
    using check::Notation;
    unless_refused([&] { return native::parse_metadata("metadata.yaml", bytes); });
    if (const auto compact = unless_refused([&] { return check::compact_arguments(bytes); })) {
        require(write_tree(parse_tree(*compact, Notation::arguments), Notation::arguments) == *compact);
        require(check::one_value_a_line(*compact) == *compact);
    }
    unless_refused([&] { return check::one_value_a_line(bytes); });
    for (const char* name : {"a.py", "a.cpp"}) {
        const auto source = unless_refused([&] { return read_source(check::named_text(name, std::string(bytes))); });
        require(!source || (valid_utf8(source->text) == source->text &&
                            std::ranges::count(source->text, '\n') == std::ranges::count(bytes, '\n')));
    }

    const std::string text = std::string(bytes.substr(0, 200)) + '\n';
    const check::ValueTree tree = parse_tree(text, Notation::tokens);
    require(write_tree(tree, Notation::tokens) == text);
    for (const check::Axis& axis : find_axes(tree))
        require(cut(tree, axis, 0, 1, check::Repair::close_gaps).size() < tree.size());
}
