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
        return one_line(cause) + ". Nothing is checked against this reference model.";
    }

    [[nodiscard]] std::vector<Fact> facts() const { return {{"reference", model_name(reference)}}; }
};

}  // namespace tubewright
