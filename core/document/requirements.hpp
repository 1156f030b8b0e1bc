#pragma once

#include <optional>
#include <string>

#include "core/document/parameters.hpp"

namespace tubewright {

/// If a setting makes no difference to a path, returns what it is for, such as "hanging spans".
/// The answer comes from the table of smoothings and from the setting's own `requirement`.
[[nodiscard]] std::optional<std::string> unmet_requirement(const ParameterInfo& parameter, const Path& path);

/// The requirements that the table of settings names.
namespace requirements {

extern const Requirement corners;
extern const Requirement drawn_curves;
extern const Requirement open_path;
extern const Requirement hanging_spans;
extern const Requirement ground_in_use;
extern const Requirement pipe;
extern const Requirement standard_section;
extern const Requirement oblong_section;
extern const Requirement rectangle;
extern const Requirement custom_section;
extern const Requirement rope_or_chain;
extern const Requirement rope;
extern const Requirement strands_or_members;
extern const Requirement bundle;
extern const Requirement loose_bundle;
extern const Requirement round_pipe;
extern const Requirement open_round_pipe;
extern const Requirement joints;
extern const Requirement brackets;
extern const Requirement branch;

}  // namespace requirements
}  // namespace tubewright
