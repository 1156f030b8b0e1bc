#pragma once

#include <filesystem>
#include <span>

#include "core/document/parameters.hpp"

namespace tubewright {

/// A CSV file with a header, whose rows each give a name to some values.
class NamedRows {
public:
    struct Entry {
        std::string name;
        std::vector<Value> values;  ///< one for each column; `Automatic` for an empty cell
        std::size_t line = 0;
    };

    /// The columns may come in any order, and any may be left out. A length needs a unit, in its cell or its heading.
    [[nodiscard]] static Result<NamedRows> load(const std::filesystem::path& file,
                                                std::span<const ParameterInfo> columns);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// Names are the same in any letter case.
    void erase(std::string_view name);
    void put(Entry entry);
    /// Comments and titles are kept, as comments above the header.
    [[nodiscard]] Result<> save() const;

private:
    [[nodiscard]] Result<> read(std::string_view text);

    std::filesystem::path file_;
    std::span<const ParameterInfo> columns_;
    std::string comments_;
    std::vector<Entry> entries_;
};

}  // namespace tubewright
