#pragma once

#include <gtest/gtest.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>

#include "core/base/result.hpp"
#include "tests/support/mentions.hpp"

namespace tubewright {

/// A test with a folder of its own.
class ScratchTest : public testing::Test {
protected:
    ScratchTest() {
        std::string name = std::filesystem::canonical(testing::TempDir()) / "tubewright-test-XXXXXX";
        folder = mkdtemp(name.data());
    }
    ~ScratchTest() override { std::filesystem::remove_all(folder); }

    std::filesystem::path put(const std::string& name, std::string_view bytes) {
        std::filesystem::create_directories((folder / name).parent_path());
        std::ofstream(folder / name, std::ios::binary) << bytes;
        return folder / name;
    }

    [[nodiscard]] std::string contents(const std::filesystem::path& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream(folder / name, std::ios::binary).rdbuf();
        return bytes.str();
    }

    [[nodiscard]] std::set<std::string> listing() const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(folder)) names.insert(entry.path().filename());
        return names;
    }

    struct Ran {
        int status;
        std::string out;
        std::string err;
    };

    /// Runs a shell command in the folder.
    [[nodiscard]] Ran shell(const std::string& command) const {
        const std::string line = "cd '" + folder.string() + "' && { " + command + "; } > .out 2> .err";
        const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor): tests run shell lines
        Ran ran{WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents(".out"), contents(".err")};
        std::filesystem::remove(folder / ".out");
        std::filesystem::remove(folder / ".err");
        return ran;
    }

    std::filesystem::path folder;
};

template <class Value>
testing::AssertionResult succeeded(const Result<Value>& result) {
    return result ? testing::AssertionSuccess() : testing::AssertionFailure() << result.error().message;
}

}  // namespace tubewright
