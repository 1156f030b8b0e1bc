#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/io/export/binary.hpp"
#include "core/io/files/atomic_file.hpp"

namespace tubewright {

/// Writes a binary FBX 7.4 file: nested records, each a name and a list of typed values.
class FbxRecords {
public:
    /// Writes the file's header.
    explicit FbxRecords(AtomicFile& file);

    /// Writes a record with no others inside it.
    template <class... Values>
    void add(std::string_view name, const Values&... values) {
        begin(name, values...);
        end_record();
    }

    /// Starts a record that holds those that are added until `end`.
    template <class... Values>
    void begin(std::string_view name, const Values&... values) {
        begin_record(name);
        (put_value(values), ...);
        end_values(sizeof...(values));
    }
    void end();

    /// Writes a record whose one value is a list of doubles or 32-bit integers. `fill(add)` calls `add(item)` for each.
    template <class Item, class Fill>
    void add_list(std::string_view name, const Fill& fill) {
        begin_list(name, std::is_same_v<Item, double> ? 'd' : 'i');
        std::array<Item, (1 << 17) / sizeof(Item)> block;
        Item* next = block.data();
        const auto send = [&] {
            file_.write(bytes_of(block.data(), std::exchange(next, block.data()) - block.data()));
        };
        fill([&](Item item) {
            *next++ = item;
            if (next == block.data() + block.size()) send();
        });
        send();
        end_list(sizeof(Item));
    }

    /// Ends the file, which must be under 4 GiB.
    void finish();

private:
    struct Raw {
        std::string_view bytes;
    };

    void begin_record(std::string_view name);
    void end_values(std::size_t count);
    void end_record();
    void begin_list(std::string_view name, char type);
    void end_list(std::size_t item_bytes);
    void put_zeros(std::size_t count);
    /// Fills in 32-bit numbers that were written as zeros.
    void patch(std::uint64_t at, std::initializer_list<std::uint64_t> numbers);

    template <class Number>
    void put_number(char type, Number number) {
        std::array<char, 1 + sizeof number> bytes{type};
        put(&bytes[1], number);
        file_.write(bytes_of(&bytes));
    }
    void put_value(bool flag) { put_number('C', static_cast<std::uint8_t>(flag)); }
    void put_value(std::int32_t number) { put_number('I', number); }
    void put_value(std::int64_t number) { put_number('L', number); }
    void put_value(double number) { put_number('D', number); }
    void put_value(const char* text) { put_bytes('S', text); }
    void put_value(std::string_view text) { put_bytes('S', text); }
    void put_value(Raw raw) { put_bytes('R', raw.bytes); }
    void put_bytes(char type, std::string_view bytes);

    AtomicFile& file_;
    std::vector<std::uint64_t> open_;  ///< where each record that has not ended starts
    std::uint64_t values_start_ = 0;
};

}  // namespace tubewright
