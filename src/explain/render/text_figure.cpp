#include "explain/render/text_figure.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "explain/render/canvas.hpp"
#include "text/display.hpp"

namespace puri::explain {
namespace {

constexpr std::string_view indent = "  ";
constexpr std::size_t panel_gap = 4;

Style style_of(Role role) {
    constexpr std::array styles{Style::plain, Style::faint, Style::plain, Style::noted, Style::current, Style::good};
    return styles.at(static_cast<std::size_t>(role));
}

std::string marked(const Item& item) {
    switch (item.role) {
        case Role::hidden: return "";
        case Role::source: return '(' + item.label + ')';
        case Role::current: return '[' + item.label + ']';
        case Role::answer: return '*' + item.label + '*';
        default: return item.label.empty() ? "·" : item.label;
    }
}

std::size_t widest(std::span<const std::string> labels) {
    std::size_t width = 0;
    for (const std::string& label : labels) width = std::max(width, display_width(label));
    return width;
}

// Rows take every other line, which leaves one between them for arrows, edges and frames.
struct Panel {
    std::string title;
    Canvas canvas;
    std::size_t margin = 0;  // the columns of the row labels
    std::size_t pitch = 1;   // the columns from one item to the next

    [[nodiscard]] static std::size_t line_of(std::size_t row) { return 2 * (row + 1); }
    [[nodiscard]] std::size_t left_of(std::size_t column) const { return margin + (column * pitch); }
    [[nodiscard]] std::size_t middle_of(std::size_t column) const { return left_of(column) + ((pitch + 1) / 2); }
    [[nodiscard]] std::size_t width() const { return std::max(canvas.columns(), display_width(title)); }

    void label_axes(const Axes& axes) {
        for (std::size_t row = 0; row < axes.rows.size(); ++row) {
            canvas.write(line_of(row), 0, pad_left(axes.rows[row], widest(axes.rows)) + ':', Style::faint);
        }
        for (std::size_t column = 0; column < axes.columns.size() && widest(axes.columns) < pitch; ++column) {
            canvas.centre(0, middle_of(column), axes.columns[column], Style::faint);
        }
    }

    // Unless `spaced`, it stays off the lines between its rows, which are then not printed.
    void frame(Rect cells, Style style, bool spaced) {
        const std::size_t left = left_of(cells.x);
        const std::size_t right = left_of(cells.x + cells.width);
        const std::size_t top = line_of(cells.y) - 1;
        const std::size_t bottom = line_of(cells.y + cells.height) - 1;
        for (const std::size_t line : {top, bottom}) {
            for (std::size_t column = left; column < right; ++column) canvas.write(line, column, "─", style);
            canvas.write(line, left, line == top ? "┌" : "└", style);
            canvas.write(line, right, line == top ? "┐" : "┘", style);
        }
        for (std::size_t line = top + 1; line < bottom; line += spaced ? 1 : 2) {
            for (const std::size_t column : {left, right}) canvas.write(line, column, "│", style);
        }
    }
};

Panel grid_panel(const Figure& figure, const Grid& grid) {
    const std::size_t columns = grid.axes.columns.size();
    Panel panel{.margin = widest(grid.axes.rows) + 2,
                .pitch = std::max(figure.label_width + 3, widest(grid.axes.columns) + 1)};
    panel.label_axes(grid.axes);
    for (std::size_t i = 0; i < figure.items.size(); ++i) {
        const Item& item = figure.items[i];
        panel.canvas.centre(Panel::line_of(i / columns), panel.middle_of(i % columns), marked(item),
                            style_of(item.role));
    }
    for (std::size_t i = 1; i < grid.path.size(); ++i) {
        const std::size_t from = grid.path[i - 1];
        const std::size_t to = grid.path[i];
        constexpr std::array<std::array<std::string_view, 3>, 3> arrows{
            {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}}};
        panel.canvas.write((Panel::line_of(from / columns) + Panel::line_of(to / columns)) / 2,
                           (panel.middle_of(from % columns) + panel.middle_of(to % columns)) / 2,
                           arrows.at(1 + (to / columns) - (from / columns)).at(1 + (to % columns) - (from % columns)),
                           Style::noted);
    }
    return panel;
}

Panel plot_panel(const Figure& figure, const Plot& plot, std::size_t room) {
    Panel panel{.margin = widest(plot.axes.rows) + 2 + (figure.label_width / 4), .pitch = (figure.label_width / 2) + 2};
    // The x values are shown if they fit.
    const std::size_t labelled_pitch = std::max<std::size_t>(widest(plot.axes.columns) + 1, 4);
    if (panel.margin + (labelled_pitch * (plot.axes.columns.size() + 1)) <= room) {
        panel.pitch = std::max(panel.pitch, labelled_pitch);
    }
    panel.label_axes(plot.axes);

    constexpr std::size_t max_spaced_rows = 6;
    const std::size_t stride = plot.axes.rows.size() <= max_spaced_rows ? 1 : 2;
    for (std::size_t i = 0; i < plot.nodes.size(); ++i) {
        const Plot::Node& node = plot.nodes[i];
        if (!node.parent || figure.items[i].role <= Role::faint) continue;
        const Plot::Node& parent = plot.nodes[*node.parent];
        const std::size_t x = panel.middle_of(node.column);
        const std::size_t parent_x = panel.middle_of(parent.column);
        const std::size_t top = Panel::line_of(parent.row);
        for (std::size_t at = std::min(x, parent_x); at < std::max(x, parent_x); ++at) panel.canvas.write(top, at, "─");
        panel.canvas.write(top, x, x < parent_x ? "┌" : "┐");
        for (std::size_t line = top + stride; line < Panel::line_of(node.row); line += stride)
            panel.canvas.write(line, x, "│");
    }
    for (std::size_t i = 0; i < plot.nodes.size(); ++i) {
        const Item& item = figure.items[i];
        panel.canvas.centre(Panel::line_of(plot.nodes[i].row), panel.middle_of(plot.nodes[i].column), marked(item),
                            item.role <= Role::plain ? Style::strong : style_of(item.role));
    }
    return panel;
}

Panel strip_panel(const Figure& figure, std::size_t room) {
    Panel panel;
    std::size_t line = 0;
    std::size_t column = 0;
    for (const Item& item : figure.items) {
        if (item.role == Role::hidden) continue;
        const std::size_t width = std::max(display_width(marked(item)), display_width(item.caption));
        if (column > 0 && column + width > room) {
            line += 2;
            column = 0;
        }
        panel.canvas.centre(line, column + (width / 2), marked(item), style_of(item.role));
        panel.canvas.centre(line + 1, column + (width / 2), item.caption, Style::faint);
        column += width + 2;
    }
    return panel;
}

// Frames that overlap cannot be told apart in characters, so each gets a copy of the figure.
std::vector<Panel> panels_of(const Scene& scene, const Screen& screen) {
    const Figure& figure = scene.figure;
    const std::size_t room = screen.width - indent.size();
    Panel panel;
    if (const auto* grid = std::get_if<Grid>(&figure.shape)) {
        panel = grid_panel(figure, *grid);
    } else if (const auto* plot = std::get_if<Plot>(&figure.shape)) {
        panel = plot_panel(figure, *plot, room);
    } else {
        panel = strip_panel(figure, room);
    }
    panel.title = figure.title.in(screen.language);
    std::vector<Panel> panels(std::max<std::size_t>(scene.outlines.size(), 1), panel);
    for (std::size_t i = 0; i < scene.outlines.size(); ++i) {
        const Outline& outline = scene.outlines[i];
        panels[i].frame(outline.cells, outline.kind == Outline::Kind::answer ? Style::good : Style::noted,
                        panels.size() > 1);
        if (scene.outlines.size() > 1) panels[i].title = outline.label.in(screen.language);
    }
    return panels;
}

std::string finished_line(std::string text) {
    text.erase(text.find_last_not_of(' ') + 1);
    return text.empty() ? "" : std::string(indent) + text + '\n';
}

// A panel that is too wide goes on below itself, with its row labels repeated.
std::string print_in_bands(const Panel& panel, const Screen& screen) {
    const std::size_t room = screen.width - indent.size();
    const std::size_t margin = panel.margin < room / 2 ? panel.margin : 0;
    const std::size_t band =
        panel.canvas.columns() <= room ? room : std::max<std::size_t>((room - margin) / panel.pitch, 1) * panel.pitch;
    std::string text = screen.paragraph(panel.title, indent, Style::strong);
    for (std::size_t begin = margin; begin < panel.canvas.columns(); begin += band) {
        if (begin > margin) text += '\n';
        for (std::size_t line = 0; line < panel.canvas.lines(); ++line) {
            if (panel.canvas.is_blank(line)) continue;
            text += finished_line(panel.canvas.slice(line, 0, margin, screen) +
                                  panel.canvas.slice(line, begin, begin + band, screen));
        }
    }
    return text;
}

std::string print_side_by_side(std::span<const Panel> panels, const Screen& screen) {
    std::string titles;
    std::size_t lines = 0;
    for (const Panel& panel : panels) {
        titles += screen.styled(panel.title, Style::strong) +
                  std::string(panel.width() + panel_gap - display_width(panel.title), ' ');
        lines = std::max(lines, panel.canvas.lines());
    }
    std::string text = finished_line(titles);
    for (std::size_t line = 0; line < lines; ++line) {
        std::string row;
        for (const Panel& panel : panels) row += panel.canvas.slice(line, 0, panel.width() + panel_gap, screen);
        text += finished_line(row);
    }
    return text;
}

}  // namespace

std::string draw_as_text(std::span<const Scene> scenes, const Screen& screen) {
    std::string text;
    std::vector<Panel> panels;
    for (const Scene& scene : scenes) {
        if (scene.outlines.size() > 1) text += screen.paragraph(scene.figure.title, indent, Style::strong);
        std::ranges::move(panels_of(scene, screen), std::back_inserter(panels));
    }
    // Only panels of the same kind, whose rows line up, share a line.
    for (std::span<const Panel> rest = panels; !rest.empty();) {
        std::size_t count = 1;
        for (std::size_t width = indent.size() + rest[0].width(); count < rest.size(); ++count) {
            width += panel_gap + rest[count].width();
            if (width > screen.width || rest[count].margin != rest[0].margin) break;
        }
        if (rest.size() < panels.size()) text += '\n';
        text += count == 1 ? print_in_bands(rest[0], screen) : print_side_by_side(rest.first(count), screen);
        rest = rest.subspan(count);
    }
    return text;
}

}  // namespace puri::explain
