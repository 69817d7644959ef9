#include "check/run/reply.hpp"
#include "fuzz.hpp"
#include "text/json.hpp"

// Whatever a solution sends must come out fit for a terminal and for JSON.
void puri::fuzz::fuzz_replies(std::string_view bytes) {
    const check::Reply reply = check::parse_reply(bytes);
    require(reply.kind <= check::Reply::Kind::garbled && bytes.ends_with(reply.text));
    const std::string shown = printable(shortened(reply.text, 40));
    require(valid_utf8(shown) == shown && display_width(leading_columns(shown, 9)) <= 9);
    require(json_string(reply.text).find('\n') == std::string::npos);
}
