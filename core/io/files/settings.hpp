#pragma once

#include <fmt/core.h>

#include <span>
#include <string>
#include <vector>

#include "core/document/parameters.hpp"

namespace tubewright {

/// A checked value for one parameter, from a project file or the command line.
template <class Owner>
struct Setting {
    const Parameter<Owner>* parameter;
    Value value;
};

/// Applies all the settings, and fails if one undoes another. `prefix` goes before their names in the message.
template <class Owner>
[[nodiscard]] Result<> apply_settings(const std::vector<Setting<Owner>>& settings, Owner& owner,
                                      const std::string& prefix = "") {
    for (std::size_t i = 0; i < settings.size(); ++i) {
        settings[i].parameter->set(owner, settings[i].value);
        for (const Setting<Owner>& earlier : std::span(settings).first(i)) {
            if (!earlier.parameter->optional || earlier.parameter->get(owner) == earlier.value) continue;
            return fail(fmt::format("{0}{1} and {0}{2} cannot both be set", prefix, earlier.parameter->name,
                                    settings[i].parameter->name));
        }
    }
    return {};
}

}  // namespace tubewright
