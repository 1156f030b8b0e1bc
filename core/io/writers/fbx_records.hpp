#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/writers/binary.hpp"

namespace tubewright {

/// The bytes of a binary FBX 7.4 file: nested records, each a name and a list of typed values.
class FbxRecords {
public:
    /// It starts with the header.
    FbxRecords();

    /// A record with none inside it.
    template <class... Values>
    void add(std::string_view name, const Values&... values) {
        begin(name, values...);
        end_record();
    }

    /// A record that holds those that are added until `end`.
    template <class... Values>
    void begin(std::string_view name, const Values&... values) {
        begin_record(name);
        (put_value(values), ...);
        end_values(sizeof...(values));
    }
    void end();

    /// Ends the file, which must be under 4 GiB.
    [[nodiscard]] std::string finish() &&;

private:
    struct Raw {
        std::string_view bytes;
    };

    void begin_record(std::string_view name);
    void end_values(std::size_t count);
    void end_record();
    void put_size(std::size_t size);
    void patch(std::size_t at, std::size_t size);

    void put_value(bool flag) { bytes_.append("C").append(1, flag ? '\1' : '\0'); }
    void put_value(std::int32_t number) { bytes_.append("I").append(bytes_of(&number)); }
    void put_value(std::int64_t number) { bytes_.append("L").append(bytes_of(&number)); }
    void put_value(double number) { bytes_.append("D").append(bytes_of(&number)); }
    void put_value(const char* text) { put_bytes('S', text); }
    void put_value(std::string_view text) { put_bytes('S', text); }
    void put_value(Raw raw) { put_bytes('R', raw.bytes); }
    void put_value(const std::vector<std::int32_t>& list) {
        put_list('i', list.size(), bytes_of(list.data(), list.size()));
    }
    void put_value(const std::vector<double>& list) { put_list('d', list.size(), bytes_of(list.data(), list.size())); }
    void put_bytes(char type, std::string_view bytes);
    void put_list(char type, std::size_t count, std::string_view bytes);

    std::string bytes_;
    std::vector<std::size_t> open_;  ///< where each record that has not ended starts
    std::size_t values_start_ = 0;
};

}  // namespace tubewright
