#include "io/board.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/table/bit_rows.hpp"
#include "io/table/line_table.hpp"
#include "io/table/number.hpp"
#include "io/table/opening.hpp"
#include "text/display.hpp"

namespace puri::io {
namespace {

constexpr Dialect board_dialect{.max_cell_bytes = max_columns, .cell_too_long = say::too_many_columns};

bool is_digit_run(std::string_view text) {
    return text.size() > 1 && std::ranges::all_of(text, is_digit);
}

struct SizeLine {
    std::uint64_t rows, columns;
    Place place;
};

class BoardReader {
public:
    BoardReader(Source& source, RowSink& sink) : cursor_(source), sink_(&sink) {}

    void read() {
        const OpenedTable opened = open_table(cursor_, board_dialect);
        Table& table = *opened.table;
        if (!table.is_list()) take_size_line();
        while (table.next_row()) {
            read_cells(table);
            if (cells_.empty() && rows_ == 0) cursor_.fail(table.row_place(), say::no_data());
            if (rows_ == 0) begin();
            if (cells_.size() != width_) cursor_.fail(table.row_place(), say::ragged_row(cells_.size(), width_));
            hand_over();
            read_plain(table);
        }
        if (rows_ == 0) fail_for_no_data(cursor_, opened);
        if (size_ && (size_->rows != rows_ || size_->columns != width_)) {
            cursor_.fail(size_->place, say::size_mismatch(size_->rows, size_->columns, rows_, width_));
        }
    }

private:
    // "1 1" is a row of the board unless a single cell follows it; any other two positive numbers can only be a size.
    void take_size_line() {
        const std::string line(cursor_.peek_line());
        const std::vector<std::string> cells = cells_of(line, separator_of(line));
        const auto is_size = [](const std::string& cell) {
            return !cell.empty() && cell.size() < 19 && cell[0] != '0' && std::ranges::all_of(cell, is_digit);
        };
        if (cells.size() != 2 || !std::ranges::all_of(cells, is_size)) return;
        const SizeLine size{std::stoull(cells[0]), std::stoull(cells[1]), cursor_.place()};
        const std::string next = line_after(line.size());
        if (next.empty() || (size.rows == 1 && size.columns == 1 && cells_of(next, separator_of(next)).size() != 1))
            return;
        if (size.columns > max_columns) cursor_.fail(size.place, say::too_many_columns());
        size_ = size;
        cursor_.skip_line();
    }

    // The start of the first line with text after this offset.
    std::string line_after(std::size_t offset) {
        constexpr std::size_t look_ahead_bytes = 4096;
        std::string_view text = cursor_.source().peek(offset + look_ahead_bytes).substr(offset, look_ahead_bytes);
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n,;")));
        return std::string(text.substr(0, text.find_first_of("\r\n")));
    }

    void read_cells(Table& table) {
        cells_.clear();
        std::optional<Cell> cell = table.next_cell();
        if (cell && !table.is_list() && is_digit_run(cell->text)) {
            const std::string digits(cell->text);
            const Place place = cell->place;
            if (table.next_cell()) cursor_.fail(place, say::not_a_bit(in_quotes(digits)));
            read_digits(digits, place);
            return;
        }
        for (; cell; cell = table.next_cell()) {
            if (cells_.size() == max_columns) cursor_.fail(cell->place, say::too_many_columns());
            cells_.push_back(bit_in(*cell));
        }
    }

    void read_digits(std::string_view digits, Place place) {
        if (const std::size_t bad = digits.find_first_not_of("01"); bad != std::string_view::npos) {
            cursor_.fail({place.line, place.column + bad}, say::not_a_bit(in_quotes(digits.substr(bad, 1))));
        }
        cells_.resize(digits.size());
        std::ranges::transform(digits, cells_.begin(), [](char digit) { return digit == '1'; });
    }

    std::uint8_t bit_in(const Cell& cell) {
        // A file spells its two values the same way throughout, so each spelling is parsed once.
        if (cell.text == spellings_[0]) return 0;
        if (cell.text == spellings_[1]) return 1;
        const std::uint8_t bit = parse_at(cursor_, cell.place, [&] { return parse_bit(cell); }) ? 1 : 0;
        spellings_[bit] = cell.text;
        return bit;
    }

    static bool parse_bit(const Cell& cell) {
        if (cell.text.empty()) throw Failure(say::empty_cell());
        if (const std::optional<bool> value = parse_boolean(cell.text)) return *value;
        // 01 is more likely two cells run together than the number one.
        const auto number = is_digit_run(cell.text) ? std::nullopt : parse_whole(cell.text, cell.comma_may_be_decimal);
        if (!number || number->negative || (!number->digits.empty() && number->digits != "1")) {
            throw Failure(say::not_a_bit(in_quotes(cell.text)));
        }
        return !number->digits.empty();
    }

    void read_plain(Table& table) {
        const RowPattern* pattern = table.pattern();
        if (pattern == nullptr) return;
        if (!template_ || !template_->is_for(*pattern)) template_.emplace(*pattern, width_);
        const std::size_t bytes = template_->row_bytes();
        while (true) {
            const std::string_view window = cursor_.source().peek(bytes);
            std::size_t rows = 0;
            for (; template_->read(window.substr(rows * bytes), cells_); ++rows) hand_over();
            if (rows == 0) return;
            table.skip_matched(rows, rows * bytes);
        }
    }

    void begin() {
        width_ = cells_.size();
        words_.resize(packed_words(width_));
        sink_->begin(width_);
    }

    void hand_over() {
        pack_row(cells_, words_);
        sink_->add_row(words_);
        ++rows_;
    }

    Cursor cursor_;
    RowSink* sink_;
    std::optional<SizeLine> size_;
    std::size_t width_ = 0;
    std::uint64_t rows_ = 0;
    std::vector<std::uint8_t> cells_;
    std::vector<std::uint64_t> words_;
    std::array<std::string, 2> spellings_{"0", "1"};
    std::optional<BitRowTemplate> template_;
};

}  // namespace

void read_board(Source& source, RowSink& sink) {
    BoardReader(source, sink).read();
}

}  // namespace puri::io
