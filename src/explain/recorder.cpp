#include "explain/recorder.hpp"

#include <algorithm>

#include "text/display.hpp"

namespace puri::explain {

Recorder::Recorder(Text title, Text problem, Text pseudocode)
    : walkthrough_{.title = std::move(title), .problem = std::move(problem), .pseudocode = std::move(pseudocode)} {}

FigureId Recorder::add_figure(Text title, decltype(Figure::shape) shape, std::vector<Item> items) {
    const FigureId figure = walkthrough_.figures.size();
    walkthrough_.figures.push_back({std::move(title), std::move(shape), std::move(items)});
    for (const Item& item : walkthrough_.figures.back().items) make_room(figure, item);
    return figure;
}

void Recorder::begin_chapter(Text title, std::vector<FigureId> figures) {
    walkthrough_.chapters.push_back({std::move(title), std::move(figures), {}});
}

Recorder& Recorder::begin(Step::Weight weight, std::size_t line, Text sentence) {
    walkthrough_.chapters.back().steps.push_back({weight, line, std::move(sentence)});
    return *this;
}

Recorder& Recorder::set(FigureId figure, std::size_t item, Item to) {
    make_room(figure, to);
    step().changes.push_back({figure, item, std::move(to)});
    return *this;
}

Recorder& Recorder::mark(FigureId figure, std::size_t item, Role role) {
    step().marks.push_back({figure, item, role});
    return *this;
}

Recorder& Recorder::outline(Outline outline) {
    step().outlines.push_back(std::move(outline));
    return *this;
}

void Recorder::make_room(FigureId figure, const Item& item) {
    std::size_t& width = walkthrough_.figures[figure].label_width;
    width = std::max(width, display_width(item.label));
}

Walkthrough Recorder::finish(std::string answer) && {
    walkthrough_.answer = std::move(answer);
    return std::move(walkthrough_);
}

std::string number_label(std::string_view digits) {
    constexpr std::size_t max_digits_shown = 48;
    return shortened(digits, digits.size() > max_digits_shown ? 24 : max_digits_shown);
}

std::vector<std::string> counting_labels(std::uint64_t first, std::size_t count) {
    std::vector<std::string> labels(count);
    for (std::string& label : labels) label = std::to_string(first++);
    return labels;
}

}  // namespace puri::explain
