#include "tests/cli/program_test.hpp"

namespace tubewright {
namespace {

using Examples = ProgramTest;

TEST_F(Examples, AdmeshHasNothingToRepair) {
    int checked = 0;
    for (const auto& entry : std::filesystem::directory_iterator(std::filesystem::path(ROOM).parent_path())) {
        if (entry.path().extension() != ".tube") continue;
        const Ran ran = run("export '" + entry.path().string() + "' a.stl && admesh a.stl");
        ASSERT_EQ(ran.status, 0) << ran.err;
        for (const char* repair : {"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed",
                                   "Facets added", "Facets reversed", "Backwards edges", "Normals fixed"}) {
            const std::size_t colon = ran.out.find(':', ran.out.find(repair));
            EXPECT_EQ(std::stoi(ran.out.substr(colon + 1)), 0) << entry.path() << ": " << repair;
        }
        ++checked;
    }
    EXPECT_GE(checked, 4);
}

}  // namespace
}  // namespace tubewright
