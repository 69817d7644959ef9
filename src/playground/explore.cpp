#include "explain/explain.hpp"
#include "explain/render.hpp"
#include "io/board.hpp"
#include "io/points.hpp"
#include "io/queries.hpp"
#include "playground/calls.hpp"
#include "text/phrases/playground.hpp"
#include "text/words.hpp"

namespace puri::playground {
namespace {

constexpr std::size_t max_text_mb = 8;
constexpr std::size_t max_drawn_bytes = 10'000;

// The board's rows or the points, for the page to draw what was typed.
json rows_in(std::string_view problem, io::Source source) {
    struct Board final : io::RowSink {
        json rows = json::array();
        std::size_t width = 0;

        void begin(std::size_t columns) override { width = columns; }
        void add_row(PackedRow row) override {
            json& cells = rows.emplace_back(json::array());
            for (std::size_t x = 0; x < width; ++x) cells.push_back(io::is_set(row, x) ? 1 : 0);
        }
    } board;
    if (problem == "square") io::read_board(source, board);
    if (problem == "tree") {
        for (const Point point : io::read_points(source)) board.rows.push_back(json::array({point.x, point.y}));
    }
    return std::move(board.rows);
}

}  // namespace

json explore(const json& request) {
    const explain::Lesson& lesson = explain::lesson_for(request.at("problem").get<std::string>());
    const auto& text = request.at("text").get_ref<const std::string&>();
    if (text.size() > max_text_mb << 20U) throw Failure(say::text_too_large(max_text_mb));
    const auto opened = [&] { return io::Source(say::typed_input(), text); };
    if (io::Source source = opened(); lesson.name == "fraction" && !parse_digits(io::read_position(source)))
        throw Failure(say::position_too_large());

    json notes = json::array();
    io::Source source = opened();
    source.on_note([&](const Text& note) { notes.push_back(words_of(note)); });
    const explain::Walkthrough walkthrough = lesson.explain(source);
    json result{{"answer", abridged_answer(walkthrough)},
                {"wholeAnswer", walkthrough.answer},
                {"player", explain::player_element(walkthrough)},
                {"notes", notes}};
    if (text.size() <= max_drawn_bytes) result["rows"] = rows_in(lesson.name, opened());
    return result;
}

}  // namespace puri::playground
