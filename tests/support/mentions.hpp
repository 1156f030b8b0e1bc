#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

namespace tubewright {

inline testing::AssertionResult mentions(const std::string& text, std::string_view part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << text.substr(0, 600) << "\" does not hold \"" << part << '"';
}

}  // namespace tubewright
