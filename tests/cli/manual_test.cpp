// The manual's commands and files, taken from its pages.

#include <algorithm>
#include <regex>

#include "tests/io/scratch.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

const fs::path examples = fs::path(ROOM).parent_path();
const fs::path root = examples.parent_path().parent_path();

/// The first group of each match.
std::vector<std::string> matches(const std::string& text, const char* pattern) {
    std::vector<std::string> found;
    const std::regex wanted(pattern);
    for (auto match = std::sregex_iterator(text.begin(), text.end(), wanted); match != std::sregex_iterator(); ++match)
        found.push_back((*match)[1]);
    return found;
}

class Manual : public ScratchTest {
protected:
    Manual() {
        for (const auto& entry : fs::directory_iterator(root / "docs")) {
            if (entry.path().extension() == ".md") pages.push_back(entry.path());
        }
    }

    [[nodiscard]] Ran run(const std::string& line) const {
        return shell("tubewright() { '" PROGRAM "' \"$@\"; }; export XDG_CONFIG_HOME=$PWD; " + line);
    }

    std::vector<fs::path> pages{root / "README.md"};
};

TEST_F(Manual, EveryCommandRuns) {
    put("route.csv", "0,0,0\n400,0,0\n400,300,0\n400,300,250\n");
    put("span.csv", "0,0,5\n10,0,5\n");
    put("sign.svg", R"(<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0C40 0 40 60 80 60"/></svg>)");
    put("plant.tube", R"({"paths": [{"nodes": [[0, 0, 1], [2, 0, 1], [2, 3, 1]]}]})");
    put("well.txt", "1 0 0 0\n2 5 1 300\n");
    put("corners.csv", "0,0,0,\n4,0,0,0.5\n4,3,0,\n");
    put("part.txt", "2 0 90\n1.5\n");
    put("beam.csv", "9,9,0\n9,9,3\n");
    fs::copy(examples / "roll-hoop.tube", folder / "hoop.tube");
    ASSERT_EQ(run("tubewright export beam.csv building.fbx").status, 0);
    int count = 0;
    for (const fs::path& page : pages) {
        for (const std::string& line :
             matches(contents(page), R"(\n    ((?:tubewright|printf|scripts/run [a-z]).*))")) {
            const Ran ran = run(std::regex_replace(line, std::regex("^scripts/run"), "tubewright"));
            EXPECT_EQ(ran.status, 0) << line << "\n" << ran.err;
            for (const std::string& output : matches(line, R"(^\S+ (?:export|render|bends) \S+ (\w\S*))"))
                EXPECT_FALSE(contents(output).empty()) << line;
            ++count;
        }
    }
    EXPECT_GE(count, 12);
}

TEST_F(Manual, ItsProjectsAndTablesAreRead) {
    const std::string format = contents(root / "docs/project-format.md");
    put("full.tube", matches(format, "```json\n([^`]*)").at(0));
    put("short.tube", matches(format, R"(\n    (\{"paths".*))").at(0));
    EXPECT_TRUE(mentions(run("tubewright info full.tube").out, "Feed"));
    EXPECT_EQ(run("tubewright check short.tube").status, 0);

    const std::string importing = contents(root / "docs/import.md");
    put("points.csv", matches(importing, R"(\n(    Pump room.*\n(?:    .*\n)*))").at(0));
    put("rows.csv", matches(importing, R"(\n(    Length \[mm\].*\n(?:    .*\n)*))").at(0));
    // The legs add up to 4950 mm, and each right angle saves (2 - pi/2) times its radius.
    EXPECT_TRUE(mentions(run("tubewright info points.csv").out, "Feed: elbow, 4 nodes, 4799.779 mm"));

    const std::string fabrication = contents(root / "docs/fabrication.md");
    put("tubewright/stock.csv", matches(fabrication, R"(\n(    name,diameter.*\n.*))").at(0));
    put("tubewright/benders.csv", matches(fabrication, R"(\n(    name,die radius.*\n.*))").at(0));
    EXPECT_TRUE(mentions(run("tubewright bends rows.csv --stock 'Hydraulic 14'").out, "Hydraulic 14"));
    EXPECT_EQ(run("tubewright bends short.tube --bender 'Draw 1 3/4'").status, 0);
}

TEST_F(Manual, ItNamesEveryOptionAndNoOther) {
    const auto options_in = [](const std::string& text) {
        const std::vector<std::string> names = matches(text, "[ `,](--[a-z][a-z-]+)");
        return std::set(names.begin(), names.end());
    };
    EXPECT_EQ(options_in(contents(root / "docs/command-line.md")),
              options_in(run("for c in '' export info check bends render; do tubewright $c --help; done").out));
}

TEST_F(Manual, EveryLinkLeadsSomewhere) {
    const auto anchor_of = [](std::string heading) {
        for (char& letter : heading) letter = letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
        return std::regex_replace(heading, std::regex("[^a-z0-9-]"), "");
    };
    for (const fs::path& page : pages) {
        for (const std::string& link : matches(contents(page), R"(\]\(([a-zA-Z0-9/.#-]+)\))")) {
            const std::size_t hash = link.find('#');
            const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
            EXPECT_TRUE(fs::exists(target)) << page << " " << link;
            if (hash == std::string::npos) continue;
            EXPECT_EQ(std::ranges::count(matches(contents(target), "\n#+ (.*)"), link.substr(hash + 1), anchor_of), 1)
                << page << " " << link;
        }
    }
}

}  // namespace
}  // namespace tubewright
