#include "core/io/project/field_reader.hpp"

#include "core/document/text.hpp"
#include "core/io/files/stored_names.hpp"
#include "core/io/files/text_lines.hpp"

namespace tubewright {
namespace {

/// A missing z is 0.
std::optional<Vec3> point_of(const Json& json, std::size_t most) {
    if (json.type != Json::Type::list || json.children.size() < 2 || json.children.size() > most) return std::nullopt;
    Vec3 point{};
    int axis = 0;
    for (const Json& part : json.children) {
        if (part.type != Json::Type::number) return std::nullopt;
        point[axis++] = part.number;
    }
    return point;
}

Result<Value> outline_of(const Json& json) {
    std::vector<Vec2> outline;
    for (const Json& child : json.children) {
        if (const std::optional<Vec3> corner = point_of(child, 2)) outline.emplace_back(*corner);
    }
    if (json.type != Json::Type::list || outline.size() < json.children.size()) return fail("must be a list of [x, y]");
    return outline;
}

}  // namespace

void FieldReader::refuse(const Json& where, std::string_view message) {
    if (!error_) error_ = on_line_of(source_, where.offset, message);
}

bool FieldReader::expect(const Json& json, Json::Type type, std::string_view what) {
    constexpr std::array names{"null", "true or false", "a number", "text in quotes", "a [list]", "an {object}"};
    if (json.type != type) refuse(json, fmt::format("{} must be {}", what, names[static_cast<std::size_t>(type)]));
    return json.type == type;
}

bool FieldReader::accept_key(const Json& object, const Json& member, bool known, std::string_view what) {
    if (!known) {
        refuse(member, fmt::format("{} has no key {}", what, in_quotes(member.key)));
    } else if (object.find(member.key) != &member) {
        refuse(member, in_quotes(member.key) + " is given twice");
    }
    return !error_;
}

Result<Value> FieldReader::unchecked_value(const ParameterInfo& parameter, const Json& json) const {
    if (json.type == Json::Type::null) return Automatic{};
    if (parameter.kind == ValueKind::file && json.type == Json::Type::text) {
        if (json.text.empty()) return LinkedFile{};
        return LinkedFile{follow_link(name_from_text(json.text), folder_).string()};
    }
    if (json.type == Json::Type::text) return parse_value(parameter, json.text, Unit::m);
    switch (parameter.kind) {
        case ValueKind::flag:
            if (json.type == Json::Type::flag) return json.number != 0;
            return fail("must be true or false");
        case ValueKind::count:
            if (json.type != Json::Type::number) return fail("must be a whole number");
            return parse_value(parameter, fmt::format("{}", json.number), Unit::m);
        case ValueKind::length:
        case ValueKind::angle:
        case ValueKind::twist:
        case ValueKind::number:
        case ValueKind::percent:
            if (json.type == Json::Type::number) return json.number;
            return fail("must be a number");
        case ValueKind::direction:
        case ValueKind::offset:
            if (const std::optional<Vec3> point = point_of(json, 3)) return *point;
            return fail("must be three numbers, as [x, y, z]");
        case ValueKind::outline: return outline_of(json);
        default: return fail("must be text in quotes");
    }
}

std::optional<Value> FieldReader::value(const ParameterInfo& parameter, const Json& json) {
    Result<Value> value = unchecked_value(parameter, json);
    const Result<> checked = value ? check_value(parameter, *value, Unit::m) : fail(value.error());
    if (checked) return std::move(*value);
    refuse(json, fmt::format("{}: {}", json.key.empty() ? "node" : json.key, checked.error().message));
    return std::nullopt;
}

std::optional<std::uint32_t> FieldReader::id(const Json* json, std::uint32_t lowest) {
    // Half the range is left for the ids that are handed out later.
    constexpr std::uint32_t highest = std::numeric_limits<std::int32_t>::max();
    if (!json) return std::nullopt;
    const double number = json->number;
    if (json->type == Json::Type::number && number >= lowest && number <= highest && number == std::floor(number)) {
        return static_cast<std::uint32_t>(number);
    }
    refuse(*json, fmt::format("{}: must be a whole number from {} to {}", json->key, lowest, highest));
    return std::nullopt;
}

}  // namespace tubewright
