#include "masks/netcdf.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "masks/bytes.hpp"
#include "masks/capped.hpp"

namespace puri::masks {
namespace {

std::uint64_t padded_to_four(std::uint64_t bytes) {
    return capped_sum(bytes, 3) / 4 * 4;
}

struct NetcdfVariable {
    std::uint64_t begin = 0;
    std::uint64_t bytes = 0;  // of one record, if it has records
    bool has_records = false;
};

// Takes the header's fields in their order. Past the end of the file, numbers are 0 and lists end.
class NetcdfFields {
public:
    explicit NetcdfFields(const io::Source& file)
        : file_(&file), file_size_(file.file_size().value_or(0)), version_(big_endian(file.bytes_at(3, 1))) {}

    [[nodiscard]] std::uint64_t offset() const { return offset_; }

    // A writer that streams does not know the count, and sets all its bits.
    std::uint64_t take_record_count() {
        const std::uint64_t count = take_count();
        return count == (version_ == 5 ? beyond_any_file : std::numeric_limits<std::uint32_t>::max()) ? 0 : count;
    }

    // The dimension of the records has the length 0.
    std::vector<std::uint64_t> take_dimensions() {
        std::vector<std::uint64_t> lengths;
        take_named_list([&] { lengths.push_back(take_count()); });
        return lengths;
    }

    void skip_attributes() {
        take_named_list([&] {
            const std::uint64_t value_bytes = take_size_of_type();
            skip(capped_product(value_bytes, take_count()));
        });
    }

    std::vector<NetcdfVariable> take_variables(const std::vector<std::uint64_t>& lengths) {
        std::vector<NetcdfVariable> variables;
        take_named_list([&] { variables.push_back(take_variable(lengths)); });
        return variables;
    }

private:
    NetcdfVariable take_variable(const std::vector<std::uint64_t>& lengths) {
        NetcdfVariable variable;
        std::uint64_t values = 1;
        take_list([&] {
            const std::uint64_t dimension = take_count();
            if (dimension >= lengths.size()) return;  // libnetcdf will refuse it
            if (lengths[dimension] == 0) {
                variable.has_records = true;
            } else {
                values = capped_product(values, lengths[dimension]);
            }
        });
        skip_attributes();
        variable.bytes = capped_product(values, take_size_of_type());
        take_count();  // the size again, but padded, and wrong from 4 GB on
        variable.begin = version_ == 1 ? take_32_bits() : take_64_bits();
        return variable;
    }

    template <class TakeItem>
    void take_list(TakeItem take_item) {
        for (std::uint64_t left = take_count(); left > 0 && offset_ <= file_size_; --left) take_item();
    }

    template <class TakeItem>
    void take_named_list(TakeItem take_item) {
        skip(4);  // a tag that says what is listed
        take_list([&] {
            skip(take_count());
            take_item();
        });
    }

    std::uint64_t take_size_of_type() {
        // Types count from 1: byte, char, short, int, float, double, and then CDF-5's ubyte to uint64.
        constexpr std::array<std::uint8_t, 12> sizes{0, 1, 1, 2, 4, 4, 8, 1, 2, 4, 8, 8};
        const std::uint64_t type = take_32_bits();
        return type < sizes.size() ? sizes.at(type) : 0;
    }

    std::uint64_t take_count() { return version_ == 5 ? take_64_bits() : take_32_bits(); }

    std::uint64_t take_64_bits() {
        const std::uint64_t high = take_32_bits();
        return (high << 32U) | take_32_bits();
    }

    std::uint64_t take_32_bits() {
        skip(4);
        return offset_ <= file_size_ ? big_endian(file_->bytes_at(offset_ - 4, 4)) : 0;
    }

    void skip(std::uint64_t bytes) { offset_ = capped_sum(offset_, padded_to_four(bytes)); }

    const io::Source* file_;
    std::uint64_t file_size_;
    std::uint32_t version_;
    std::uint64_t offset_ = 4;
};

// A record has a part for each variable. The parts are padded unless there is only one.
std::uint64_t bytes_of_record(const std::vector<NetcdfVariable>& variables) {
    const bool is_padded = std::ranges::count(variables, true, &NetcdfVariable::has_records) > 1;
    std::uint64_t bytes = 0;
    for (const NetcdfVariable& variable : variables) {
        if (variable.has_records)
            bytes = capped_sum(bytes, is_padded ? padded_to_four(variable.bytes) : variable.bytes);
    }
    return bytes;
}

}  // namespace

bool is_classic_netcdf(std::string_view start) {
    return start.starts_with("CDF\1") || start.starts_with("CDF\2") || start.starts_with("CDF\5");
}

std::uint64_t end_of_netcdf_data(const io::Source& file) {
    NetcdfFields header(file);
    const std::uint64_t records = header.take_record_count();
    const std::vector<std::uint64_t> lengths = header.take_dimensions();
    header.skip_attributes();
    const std::vector<NetcdfVariable> variables = header.take_variables(lengths);

    const std::uint64_t record_bytes = bytes_of_record(variables);
    std::uint64_t end = header.offset();
    for (const NetcdfVariable& variable : variables) {
        if (variable.has_records && records == 0) continue;
        const std::uint64_t earlier_records = variable.has_records ? capped_product(records - 1, record_bytes) : 0;
        end = std::max(end, capped_sum(capped_sum(variable.begin, earlier_records), variable.bytes));
    }
    return end;
}

}  // namespace puri::masks
