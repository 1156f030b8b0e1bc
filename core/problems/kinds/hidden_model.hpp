#pragma once

#include "core/document/model_name.hpp"
#include "core/problems/problem.hpp"

namespace tubewright {

/// A reference model is hidden, so a clash with it would not be found.
struct HiddenModel {
    static const ProblemKind kind;

    Reference reference;

    [[nodiscard]] std::string describe(const Problem& /*problem*/, Unit /*unit*/) const {
        return "The reference model " + model_name(reference) + " is hidden, so nothing is checked against it.";
    }

    [[nodiscard]] std::vector<Fact> facts() const { return {{"reference", model_name(reference)}}; }

    [[nodiscard]] std::vector<Fix> fixes(const Problem& /*problem*/, Unit /*unit*/) const {
        return {{"Show it", [hidden = reference](Document& document) {
                     for (Reference& each : document.references) each.hidden = each.hidden && each != hidden;
                 }}};
    }
};

}  // namespace tubewright
