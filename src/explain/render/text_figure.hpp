#pragma once

#include <span>
#include <string>

#include "explain/walkthrough.hpp"
#include "text/style.hpp"

namespace puri::explain {

/// A figure and the outlines on it.
struct Scene {
    Figure figure;
    std::vector<Outline> outlines;
};

/// Draws figures in characters, side by side where they fit the screen. A role shows as (n), [n] or *n*.
[[nodiscard]] std::string draw_as_text(std::span<const Scene> scenes, const Screen& screen);

}  // namespace puri::explain
