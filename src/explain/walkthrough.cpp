#include "explain/walkthrough.hpp"

#include <sstream>

#include "text/display.hpp"

namespace puri::explain {

std::string abridged_answer(const Walkthrough& walkthrough) {
    constexpr std::size_t max_bytes = 600;
    constexpr std::size_t end_bytes = 70;
    const std::string& answer = walkthrough.answer;
    if (answer.size() <= max_bytes) return answer;
    // A list is cut between its numbers, and a fraction inside each of its two.
    if (const std::size_t slash = answer.find('/'); slash != std::string::npos) {
        return shortened(answer.substr(0, slash), end_bytes) + '/' + shortened(answer.substr(slash + 1), end_bytes);
    }
    return answer.substr(0, answer.rfind(',', end_bytes) + 1) + "…" +
           answer.substr(answer.find(',', answer.size() - end_bytes));
}

std::vector<Text> code_lines(const Walkthrough& walkthrough) {
    std::istringstream english(walkthrough.pseudocode.in(Language::english));
    std::istringstream korean(walkthrough.pseudocode.in(Language::korean));
    std::vector<Text> lines;
    for (std::string first, second; std::getline(english, first) && std::getline(korean, second);) {
        lines.emplace_back(first, second);
    }
    return lines;
}

void Stage::play(const Step& step) {
    for (const Change& change : step.changes) figures_[change.figure].items[change.item] = change.to;
}

const Step& Stage::play_all(const Walkthrough& walkthrough) {
    for (const Chapter& chapter : walkthrough.chapters) {
        for (const Step& step : chapter.steps) play(step);
    }
    return walkthrough.chapters.back().steps.back();
}

Figure Stage::view(FigureId figure, const Step& step) const {
    Figure result = figures_[figure];
    for (const Mark& mark : step.marks) {
        if (mark.figure == figure) result.items[mark.item].role = mark.role;
    }
    return result;
}

}  // namespace puri::explain
