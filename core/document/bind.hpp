#pragma once

#include <type_traits>

#include "core/document/parameters.hpp"

/// What the tables of settings are written with.
namespace tubewright {

template <class Field>
constexpr bool is_optional = false;
template <class Field>
constexpr bool is_optional<std::optional<Field>> = true;

template <class Field>
Value value_of(const Field& field) {
    if constexpr (is_optional<Field>) {
        return field ? value_of(*field) : Value{};
    } else if constexpr (std::is_enum_v<Field>) {
        return static_cast<int>(field);
    } else {
        return field;
    }
}

template <class Field>
Field field_of(const Value& value) {
    if constexpr (is_optional<Field>) {
        return std::holds_alternative<Automatic>(value) ? Field{} : field_of<typename Field::value_type>(value);
    } else if constexpr (std::is_enum_v<Field>) {
        return static_cast<Field>(std::get<int>(value));
    } else {
        return std::get<Field>(value);
    }
}

/// Binds a setting to the field that `Locate` returns. Setting it unsets the field that `Rival` returns, if any.
template <class Owner, class Locate, class Rival = void*>
Parameter<Owner> bind(ParameterInfo info, Locate /*locate*/, Rival /*rival*/ = nullptr) {
    using Field = std::remove_cvref_t<std::invoke_result_t<Locate, Owner&>>;
    info.optional = is_optional<Field>;
    return {info, [](const Owner& owner) { return value_of(Locate{}(owner)); },
            [](Owner& owner, const Value& value) {
                Locate{}(owner) = field_of<Field>(value);
                if constexpr (!std::is_pointer_v<Rival>) {
                    if (Locate{}(owner)) Rival{}(owner).reset();
                }
            }};
}

#define FIELD(member) ([](auto& owner) -> auto& { return owner.member; })

}  // namespace tubewright
