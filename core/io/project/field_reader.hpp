#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>

#include "core/io/files/settings.hpp"
#include "core/io/project/json_parser.hpp"

namespace tubewright {

/// Turns JSON into checked values. It keeps the first error, and gives harmless defaults after it.
class FieldReader {
public:
    FieldReader(std::string_view source, std::filesystem::path folder) : source_(source), folder_(std::move(folder)) {}

    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    void refuse(const Json& where, std::string_view message);
    /// Refuses a value of another type.
    bool expect(const Json& json, Json::Type type, std::string_view what);

    [[nodiscard]] std::optional<Value> value(const ParameterInfo& parameter, const Json& json);
    [[nodiscard]] std::optional<std::uint32_t> id(const Json* json, std::uint32_t lowest);

    /// Sets what the object lists. A key that is not in the table or among `other_keys` is refused.
    template <class Owner>
    void read(const Json& object, std::string_view what, std::span<const Parameter<Owner>> table, Owner& owner,
              std::initializer_list<std::string_view> other_keys = {}) {
        if (!expect(object, Json::Type::object, what)) return;
        std::vector<Setting<Owner>> settings;
        for (const Json& member : object.children) {
            const auto parameter = std::ranges::find(table, member.key, &ParameterInfo::name);
            const bool known = parameter != table.end() || std::ranges::count(other_keys, member.key) > 0;
            if (!accept_key(object, member, known, what)) return;
            if (parameter == table.end()) continue;
            if (std::optional<Value> read = value(*parameter, member)) settings.push_back({&*parameter, *read});
        }
        if (const Result<> applied = apply_settings(settings, owner); !applied) refuse(object, applied.error().message);
    }

private:
    bool accept_key(const Json& object, const Json& member, bool known, std::string_view what);
    [[nodiscard]] Result<Value> unchecked_value(const ParameterInfo& parameter, const Json& json) const;

    std::string_view source_;
    std::filesystem::path folder_;
    std::optional<Error> error_;
};

}  // namespace tubewright
