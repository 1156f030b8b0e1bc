#pragma once

#include "core/document/model_name.hpp"
#include "core/document/text.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// A reference model could not be loaded, so a clash with it would not be found.
struct MissingModel {
    static const ProblemKind kind;

    Reference reference;
    std::string cause;  ///< the loader's error, which names the file

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit /*unit*/) const {
        return "Nothing is checked against a reference model that is left out: " + one_line(cause) + ".";
    }

    [[nodiscard]] std::vector<Fact> facts() const { return {{"reference", model_name(reference)}}; }
};

}  // namespace tubewright
