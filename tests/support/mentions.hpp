#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace tubewright {

inline testing::AssertionResult mentions(const std::string& text, std::string_view part) {
    if (text.contains(part)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << text.substr(0, 600) << "\" does not hold \"" << part << '"';
}

template <class Value>
testing::AssertionResult refused_with(const Result<Value>& result, std::string_view part) {
    if (result) return testing::AssertionFailure() << "it was not refused with \"" << part << '"';
    return mentions(result.error().message, part);
}

}  // namespace tubewright
