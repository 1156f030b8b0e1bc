// A project finds its images and models by whichever name it is reached.

#include "core/io/project.hpp"
#include "tests/io/scratch.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

class Links : public ScratchTest {
protected:
    /// The folder "short" is another name for "deep/work/job", which has a model beside it.
    Links() {
        put("deep/work/room.obj", "the room");
        put("deep/work/job/own.obj", "its own");
        fs::create_directory_symlink("deep/work/job", folder / "short");
    }

    void save_with_link(const fs::path& project, const fs::path& model) {
        ASSERT_TRUE(succeeded(save_project({.references = {{{folder / model}}}}, folder / project)));
    }

    [[nodiscard]] std::string linked_by(const fs::path& project) const {
        return contents(load_project(folder / project).value().references.at(0).file.path);
    }
};

TEST_F(Links, HoldThroughEitherNameOfTheFolder) {
    for (const char* project : {"short/a.tube", "deep/work/job/a.tube", "short/../job/a.tube"}) {
        for (const auto& [model, link] : {std::pair{"deep/work/room.obj", "\"../room.obj\""},
                                          {"short/../room.obj", "\"../room.obj\""},
                                          {"short/own.obj", "\"own.obj\""},
                                          {"deep/work/job/own.obj", "\"own.obj\""}}) {
            save_with_link(project, model);
            EXPECT_TRUE(mentions(contents(project), link));
            for (const char* opened_as : {"short/a.tube", "deep/work/job/a.tube"})
                EXPECT_EQ(linked_by(opened_as), contents(model)) << project << " " << model;
        }
    }
}

TEST_F(Links, ASymbolicLinkInTheProjectsFolderStaysInTheLink) {
    put("library/pump.obj", "the pump");
    fs::create_directory_symlink(folder / "library", folder / "short/parts");
    save_with_link("short/a.tube", "short/parts/pump.obj");
    EXPECT_TRUE(mentions(contents("short/a.tube"), "\"parts/pump.obj\""));
}

TEST_F(Links, OneThatVersion1CountedFromASymbolicLinkIsFound) {
    put("short/a.tube", R"({"version": 1, "references": [{"file": "../deep/work/room.obj"}], "paths": []})");
    EXPECT_EQ(linked_by("short/a.tube"), "the room");
}

TEST_F(Links, ANameThatIsNotUtf8IsKeptExactly) {
    for (const char* model : {"caf\xE9/100%41 \"x\".obj", "percent-encoded:%41.obj", "100%41.obj"}) {
        put(model, model);
        save_with_link("a.tube", model);
        EXPECT_EQ(linked_by("a.tube"), model);
        const Document document = load_project(folder / "a.tube").value();
        EXPECT_EQ(project_from_text(project_to_text(document).value()).value().references, document.references);
    }
}

}  // namespace
}  // namespace tubewright
