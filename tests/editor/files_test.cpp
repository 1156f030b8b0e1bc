#include <thread>

#include "app/workbench/transfers.hpp"
#include "app/workbench/workbench.hpp"
#include "core/io/project.hpp"
#include "tests/editor/editor_test.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

/// Whatever the grain of the file system's clock.
void write_later(const fs::path& file, const char* bytes) {
    std::ofstream(file) << bytes;
    fs::last_write_time(file, fs::last_write_time(file) + std::chrono::seconds(5));
}

class ProjectFiles : public EditorTest {
protected:
    void save_as(std::string_view name) {
        user.key('S', with_ctrl_shift);
        user.enter(name);
    }
};

TEST_F(ProjectFiles, SavingMidDrawLeavesOutTheSketchAndDrawingGoesOn) {
    draw({{-1, 0, rest}, {1, 0, rest}});
    user.move(user.pixel({1, 1, rest}));
    user.key('S', with_ctrl);
    user.enter("run");
    EXPECT_EQ(load_project(folder / "run.tube").value().paths.node_count(), 2U);
    EXPECT_FALSE(user.bench().project.unsaved());
    user.click({1, 1, rest});
    EXPECT_EQ(user.points().size(), 3U);
    user.key('Z', with_ctrl);
    EXPECT_FALSE(user.bench().project.unsaved());
}

TEST_F(ProjectFiles, SavingFromInsideAFieldEntersItFirst) {
    user.add(zigzag());
    save_as("a");
    user.click_on("sides");
    user.type("7");
    user.key('S', with_ctrl);
    EXPECT_EQ(load_project(folder / "a.tube").value().paths.find(1)->style.tube.section.sides, 7);
}

TEST_F(ProjectFiles, UnsavedWorkIsNeverDroppedUnasked) {
    user.add(zigzag());
    for (const char key : {'N', 'Q'}) {
        user.key(key, with_ctrl);
        EXPECT_EQ(user.prompt_title(), "Save your changes?");
        user.key(Key::escape);
    }
    user.send({.kind = InputEvent::Kind::close});
    user.click_on("Save");
    user.key(Key::escape);
    EXPECT_FALSE(user.bench().project.has_quit());
    EXPECT_EQ(user.points(), zigzag());

    user.key('Q', with_ctrl);
    user.key(Key::enter);
    user.enter("kept");
    EXPECT_TRUE(user.bench().project.has_quit());
    EXPECT_EQ(load_project(folder / "kept.tube").value().paths.node_count(), 4U);
}

TEST_F(ProjectFiles, ReplacingAFileIsAskedAboutFirst) {
    user.add(zigzag());
    const fs::path taken = put("taken.tube", "precious");
    save_as("taken");
    EXPECT_EQ(user.prompt_title(), "Replace the file?");
    user.key(Key::escape);
    EXPECT_EQ(contents(taken), "precious");
    user.key(Key::enter);
    user.click_on("Replace");
    EXPECT_TRUE(load_project(taken).has_value());
}

TEST_F(ProjectFiles, AHeldEnterDoesNotAnswerTheQuestionThatItRaised) {
    user.add(zigzag());
    put("taken.tube", "precious");
    save_as("taken");
    user.send({.kind = InputEvent::Kind::key_down, .key = Key::enter, .repeat = true});
    EXPECT_EQ(contents("taken.tube"), "precious");
}

TEST_F(ProjectFiles, SavingOverAnotherProgramsChangesIsAskedAboutFirst) {
    user.add(zigzag());
    save_as("a");
    write_later(folder / "a.tube", "theirs");
    user.key('S', with_ctrl);
    EXPECT_EQ(user.prompt_title(), "Replace the changed file?");
    EXPECT_EQ(contents("a.tube"), "theirs");
    user.click_on("Replace");
    EXPECT_TRUE(load_project(folder / "a.tube").has_value());
    user.key('S', with_ctrl);
    EXPECT_EQ(user.prompt_title(), "");
}

TEST_F(ProjectFiles, ClosingTheWindowEntersTheFieldThatIsBeingTypedIn) {
    user.add(zigzag());
    save_as("a");
    user.click_on("sides");
    user.type("7");
    user.send({.kind = InputEvent::Kind::close});
    EXPECT_EQ(user.prompt_title(), "Save your changes?");
    EXPECT_EQ(user.path().style.tube.section.sides, 7);
}

TEST_F(ProjectFiles, AFileThatIsDroppedMidDragLosesNeitherEdit) {
    user.add(zigzag());
    user.move(user.pixel(zigzag()[3]));
    user.press();
    user.move(user.pixel({2, 0.3, rest}));
    user.drop(put("lines.obj", "v 0 5 0\nv 1 5 0\nl 1 2\n"));
    user.key(Key::enter);
    user.move(user.pixel({1, 0, rest}));
    user.release();
    EXPECT_EQ(user.document().paths.size(), 2U);
    user.key('Z', with_ctrl);
    EXPECT_EQ(user.document().paths.size(), 1U);
    EXPECT_EQ(user.points()[3], Vec3(2, 0.3, rest));
}

TEST_F(ProjectFiles, APictureIsTakenAtTheSizeThatWasTyped) {
    Vec2 size;
    user.bench().host.largest_picture_side = 2000;
    user.bench().host.take_picture = [&](const Camera& camera, const DrawOptions&) {
        size = camera.size();
        return Result<std::string>("pixels");
    };
    user.key(Key::f12);
    user.fill("picture-width", "2001");
    user.fill("picture-height", "600");
    user.key(Key::enter);
    user.enter("view");
    EXPECT_EQ(size, Vec2(1920, 600));
    EXPECT_EQ(contents("view.png"), "pixels");
    EXPECT_TRUE(mentions(user.last_notice(), "1920x600"));
}

TEST_F(ProjectFiles, AFailedSaveSaysSoAndTheWorkStaysUnsaved) {
    user.add(zigzag());
    fs::create_directory(folder / "gone");
    save_as("gone/a");
    user.key('B');
    fs::remove_all(folder / "gone");
    user.key('Q', with_ctrl);
    user.key(Key::enter);
    EXPECT_EQ(user.prompt_title(), "The project was not saved");
    EXPECT_TRUE(user.bench().project.unsaved() && !user.bench().project.has_quit());
}

TEST_F(ProjectFiles, OpeningRestoresTheProjectAndItsCameraAndADamagedFileChangesNothing) {
    user.add(zigzag());
    user.key('7');
    const Document saved = user.document();
    save_as("a");
    user.key('N', with_ctrl);
    EXPECT_TRUE(user.document().paths.empty());
    user.click_on("File");
    user.choose("Open Recent", (folder / "a.tube").string());
    EXPECT_EQ(user.document(), saved);
    EXPECT_EQ(user.editor().camera.forward(), -z_axis);

    user.drop(put("bad.tube", "{\"paths\": ["));
    EXPECT_EQ(user.prompt_title(), "The file cannot be opened");
    EXPECT_EQ(user.document(), saved);
}

TEST_F(ProjectFiles, AMissingReferenceIsReportedAndKept) {
    Document document;
    document.references.push_back({.file = {(folder / "hall.obj").string()}, .id = 1});
    ASSERT_TRUE(save_project(document, folder / "a.tube"));
    user.key('O', with_ctrl);
    user.enter("a");
    EXPECT_TRUE(mentions(user.last_notice(), "hall.obj"));
    EXPECT_EQ(user.document().references, document.references);
}

TEST_F(ProjectFiles, AnExportNeverReplacesTheProjectsOwnModel) {
    const std::string model = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    std::ofstream(folder / "hall.obj") << model;
    user.add({{0, 0, 1}, {2, 0, 1}});
    user.bench().editor.edit(
        "Link", [&](Document& document) { document.references.push_back({{(folder / "hall.obj").string()}}); });
    export_mesh(user.bench(), folder / "hall.obj");
    EXPECT_TRUE(mentions(user.bench().dialogs.prompt.value().text, "is a reference model"));
    EXPECT_EQ(contents(folder / "hall.obj"), model);
}

TEST_F(ProjectFiles, TheFirstExportProposesTheProjectsNameAndReports) {
    user.add({{0, 0, 1}, {2, 0, 1}, {1, 0, 1}});
    save_as("hose");
    user.key('E', with_ctrl);
    user.key(Key::enter);
    user.key(Key::enter);
    EXPECT_TRUE(contents(folder / "hose.glb").starts_with("glTF"));
    for (const char* part : {"hose.glb", "B", "triangles", "straight back"})
        EXPECT_TRUE(mentions(user.last_notice(), part));
}

TEST_F(ProjectFiles, ALongJobShowsProgressAndCanBeCancelled) {
    bool ended = false;
    user.bench().dialogs.start("Working", [&](const Progress& progress) -> Job::Ending {
        while (progress.reach(0.5)) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return [&] { ended = true; };
    });
    ASSERT_TRUE(user.bench().dialogs.job);
    EXPECT_EQ(user.bench().dialogs.job->fraction_done(), 0.5);
    user.send({.kind = InputEvent::Kind::close});
    EXPECT_TRUE(ended);
    EXPECT_FALSE(user.bench().project.has_quit());
}

TEST_F(ProjectFiles, EveryExampleOpensUntitledAndHasNoProblems) {
    ASSERT_GE(example_names().size(), 4U);
    for (const std::string_view name : example_names()) {
        user.bench().project.open_example(name);
        user.run();
        EXPECT_FALSE(user.document().paths.empty()) << name;
        EXPECT_TRUE(user.bench().project.file().empty());
        EXPECT_EQ(user.editor().scenery.shown().size(), user.document().references.size()) << name;
        EXPECT_TRUE(user.problems().empty() && user.editor().failed_paths().empty()) << name;
    }
}

using Restart = ScratchTest;

TEST_F(Restart, SettingsAreRememberedBetweenRuns) {
    Vec2 edge;
    {
        Driver user(folder);
        user.click_on("snap-grid");
        user.drag(user.place("left edge"), user.place("left edge") + Vec2(60, 0));
        edge = user.place("left edge");
    }
    Driver user(folder);
    EXPECT_FALSE(user.editor().aids.snap_to_grid);
    EXPECT_GT(edge.x, 280);
    EXPECT_EQ(user.place("left edge"), edge);
}

/// The recovery copies in the folder, once there are so many and each has so many nodes.
std::vector<fs::path> await_copies(const fs::path& folder, std::size_t count, std::size_t nodes) {
    std::vector<fs::path> copies;
    for (int tries = 0; tries < 3000 && copies.size() != count; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        copies.clear();
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(folder / ".state/recovery", ignored)) {
            const Result<Document> copy = entry.path().extension() == ".tube" ? load_project(entry.path()) : fail("");
            if (copy && copy->paths.node_count() == nodes) copies.push_back(entry.path());
        }
    }
    return copies;
}

TEST_F(Restart, WorkThatWasNotSavedIsOfferedByTheNextRunOnly) {
    Document work;
    {
        Driver first(folder);
        first.add({{0, 0, 0}, {1, 0, 0}});
        Driver second(folder);
        second.add({{0, 0, 0}, {2, 0, 0}});
        ASSERT_EQ(await_copies(folder, 2, 2).size(), 2U);
        second.bench().project.offer_recovery();
        EXPECT_EQ(second.prompt_title(), "");
        second.key('Q', with_ctrl);
        second.click_on("Don't save");

        first.add({{0, 0, 1}, {1, 0, 1}});
        ASSERT_EQ(await_copies(folder, 1, 4).size(), 1U);
        work = first.document();
    }
    Driver user(folder);
    user.bench().project.offer_recovery();
    user.run();
    user.click_on("Recover");
    EXPECT_EQ(user.document(), work);
    EXPECT_TRUE(user.bench().project.unsaved());
    user.key('S', with_ctrl);
    user.key(Key::enter);
    EXPECT_TRUE(fs::is_empty(folder / ".state/recovery"));
}

TEST_F(Restart, AnOldCopyDoesNotReplaceNewerWorkUnasked) {
    {
        Driver first(folder);
        first.key('S', with_ctrl);
        first.enter("a");
        first.add({{0, 0, 0}, {1, 0, 0}});
        ASSERT_EQ(await_copies(folder, 1, 2).size(), 1U);
    }
    write_later(folder / "a.tube", "newer");
    Driver user(folder);
    user.bench().project.offer_recovery();
    user.run();
    user.click_on("Recover");
    user.key('S', with_ctrl);
    user.key(Key::enter);
    user.enter("b");
    EXPECT_EQ(contents("a.tube"), "newer");
    EXPECT_EQ(load_project(folder / "b.tube").value().paths.node_count(), 2U);
}

TEST_F(Restart, LinksInAFolderWhoseNameIsNotUtf8SurviveRecovery) {
    const fs::path image = put("caf\xE9/a.png", "");
    const fs::path project =
        put("caf\xE9/a.tube", R"({"paths": [{"nodes": [[0, 0], [1, 0]], "style": {"colour-image": "a.png"}}]})");
    {
        Driver first(folder);
        first.bench().project.open(project);
        first.run();
        first.add({{0, 0, 1}, {1, 0, 1}});
        ASSERT_EQ(await_copies(folder, 1, 4).size(), 1U);
    }
    Driver user(folder);
    EXPECT_EQ(user.bench().preferences.recent_files.at(0), project);
    user.bench().project.offer_recovery();
    user.run();
    user.click_on("Recover");
    EXPECT_EQ(user.path().style.material.colour_image.path, image);
    EXPECT_EQ(user.bench().project.file(), project);
}

}  // namespace
}  // namespace tubewright
