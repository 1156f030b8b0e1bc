#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/document/path.hpp"
#include "core/document/units.hpp"

/// The one table of settings, which panels, command-line options, the project file and validation all read.
namespace tubewright {

/// What a setting holds, and so which alternative of `Value`.
enum class ValueKind {
    flag,       ///< bool
    choice,     ///< int, an index into `choices`
    count,      ///< int
    length,     ///< double, metres
    angle,      ///< double, degrees
    twist,      ///< double, degrees a metre
    number,     ///< double
    percent,    ///< double
    direction,  ///< Vec3, not zero
    offset,     ///< Vec3, metres
    outline,    ///< std::vector<Vec2>, metres
    colour,     ///< Colour
    colours,    ///< std::vector<Colour>
    file,       ///< LinkedFile
    text,       ///< std::string
};

/// The value of an optional setting that is not set. It is typed as "auto".
using Automatic = std::monostate;
using Value = std::variant<Automatic, bool, int, double, Vec3, std::vector<Vec2>, Colour, std::vector<Colour>,
                           LinkedFile, std::string>;

/// What a path must be like for a setting to make any difference to it.
struct Requirement {
    std::string_view subject;  ///< This completes "it is for ...".
    bool (*is_met)(const Path&);
};

/// What a setting changes, and so which outputs it makes a difference to.
enum class Effect {
    shape,     ///< Every output shows it.
    faceting,  ///< Only an output with points along the tube shows it.
    look,      ///< Only an output with materials shows it.
    sheet,     ///< Only a bend sheet shows it.
};

struct ParameterInfo {
    std::string_view name;   ///< the option without its dashes, and the key in a project file
    std::string_view label;  ///< the name in a panel
    std::string_view help;
    ValueKind kind = ValueKind::flag;
    double min = 0;  ///< the least value of any kind of number
    double max = 0;
    std::span<const std::string_view> choices;
    bool optional = false;  ///< takes `Automatic`
    const Requirement* requirement = nullptr;
    Effect effect = Effect::shape;

    [[nodiscard]] constexpr ParameterInfo only_for(const Requirement& needed) const {
        ParameterInfo info = *this;
        info.requirement = &needed;
        return info;
    }
    [[nodiscard]] constexpr ParameterInfo changing(Effect changed) const {
        ParameterInfo info = *this;
        info.effect = changed;
        return info;
    }
};

template <class Owner>
struct Parameter : ParameterInfo {
    Value (*get)(const Owner&) = nullptr;
    /// The value must have passed `check_value`. Setting `bend-radius` unsets `setback`, and the other way round.
    void (*set)(Owner&, const Value&) = nullptr;
};

/// A setting's default is its value in a default-constructed owner.
[[nodiscard]] std::span<const Parameter<Style>> style_parameters();
[[nodiscard]] std::span<const Parameter<NodeSettings>> node_parameters();
[[nodiscard]] std::span<const Parameter<Valve>> valve_parameters();

/// Returns null if there is no such setting.
[[nodiscard]] const Parameter<Style>* find_style_parameter(std::string_view name);
[[nodiscard]] const Parameter<NodeSettings>* find_node_parameter(std::string_view name);

/// Checks the value's type and range. The message follows the setting's name: "must be at least 3".
[[nodiscard]] Result<> check_value(const ParameterInfo& parameter, const Value& value, Unit unit);

/// Reads and checks a typed value. Lengths with no unit are in `unit`; a twist is "90" a metre or "360/2ft"; a
/// direction is "x,y,z"; an outline is "x,y;x,y;x,y"; a colour is "#rrggbb", and commas part several.
/// A file is made absolute.
[[nodiscard]] Result<Value> parse_value(const ParameterInfo& parameter, std::string_view text, Unit unit);

/// The value as `parse_value` takes it, to six digits.
[[nodiscard]] std::string format_value(const ParameterInfo& parameter, const Value& value, Unit unit);

}  // namespace tubewright
