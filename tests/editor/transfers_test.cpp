#include "app/workbench/transfers.hpp"
#include "app/workbench/import_preview.hpp"
#include "app/workbench/workbench.hpp"
#include "core/io/project.hpp"
#include "tests/editor/editor_test.hpp"

namespace tubewright {
namespace {

class Transfers : public EditorTest {
protected:
    const ImportPreview& preview() { return *user.bench().dialogs.import_preview; }
};

TEST_F(Transfers, ThePreviewFollowsItsChoicesAndImportsAsOneStep) {
    user.drop(put("run.csv", "1,0,0,0\n2,500,0,0\n3,1000,0,0\n4,1000,2000,0\n"));
    ASSERT_TRUE(preview().error);
    EXPECT_FALSE(user.shows("Import"));
    user.fill("import-columns", "-,x,y,z");
    user.click_on("mm");
    user.click_on("Y");
    user.fill("simplify", "1mm");
    EXPECT_EQ(preview().nodes, 3U);
    EXPECT_TRUE(user.document().paths.empty());
    user.key(Key::enter);
    EXPECT_EQ(user.points(), (std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {1, 0, 2}}));
    EXPECT_EQ(user.document().unit, Unit::mm);
    user.key('Z', with_ctrl);
    EXPECT_TRUE(user.document().paths.empty());
}

TEST_F(Transfers, ThePreviewHasATablesLayoutAndItsCornersKeepTheirRadii) {
    user.drop(put("hoop.csv", "X [mm],Y,Radius\n0,0,\n400,0,50\n400,300,\n"));
    ASSERT_TRUE(preview().layout);
    EXPECT_EQ(describe(columns_in_order(*preview().layout).at(2), TableKind::points), "bend radius in mm");
    user.key(Key::enter);
    EXPECT_EQ(user.document().paths.list().front()->nodes.at(1).settings().bend_radius, 0.05);
}

TEST_F(Transfers, DroppedFilesAreTakenInTurnAndAnObjByWhatItHolds) {
    user.drop(put("a.svg", "<svg><circle r='9'/></svg>"));
    user.drop(put("lines.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n"));
    user.drop(put("faces.obj", "v 0 0 5\nv 1 0 5\nv 0 1 5\nl 1 2\nf 1 2 3\n"));
    user.key(Key::escape);
    EXPECT_EQ(preview().file.filename(), "lines.obj");
    user.key(Key::enter);
    EXPECT_EQ(user.document().paths.size(), 1U);
    EXPECT_EQ(user.document().references.size(), 1U);
}

TEST_F(Transfers, CtrlERepeatsTheExportUntilSaveAs) {
    user.add(zigzag());
    user.key('S', with_ctrl);
    user.enter("first");
    user.key('E', with_ctrl);
    user.choose("engine", "Unreal");
    user.key(Key::enter);
    user.key(Key::enter);
    const std::string exported = contents("first.fbx");
    EXPECT_TRUE(mentions(exported, "UCX_"));
    EXPECT_TRUE(user.bench().project.unsaved());

    user.key('B');
    user.key('E', with_ctrl);
    EXPECT_FALSE(contents("first.fbx") == exported);
    user.key('Z', with_ctrl);
    user.key('E', with_ctrl);
    EXPECT_TRUE(contents("first.fbx") == exported);

    user.key('S', with_ctrl);
    EXPECT_EQ(load_project(folder / "first.tube").value().export_settings.target.path, folder / "first.fbx");
    user.key('S', with_ctrl_shift);
    user.enter("second");
    user.key('E', with_ctrl);
    EXPECT_EQ(user.bench().dialogs.sheet, Sheet::export_options);
    user.key(Key::enter);
    user.key(Key::enter);
    EXPECT_TRUE(contents("second.fbx") == exported);
}

class ExportTargets : public EditorTest {
protected:
    /// Opens a project that names the target, and presses Ctrl+E.
    void export_with_target(const std::string& project, const std::string& target) {
        user.bench().project.open(
            put(project, R"({"paths": [{"nodes": [[0, 0], [1, 0]]}], "export": {"target": ")" + target + "\"}}"));
        user.run();
        user.key('E', with_ctrl);
    }
};

TEST_F(ExportTargets, OneThatCameWithTheProjectIsAskedAboutWhateverIsThere) {
    put("old.obj", "# Tubewright, metres, Y up");
    std::filesystem::create_symlink("elsewhere.csv", folder / "dangling.csv");
    for (const auto& [target, named] :
         {std::pair{"old.obj", "old.obj"}, {"new.stl", "new.stl"}, {"dangling.csv", "elsewhere.csv"}}) {
        const std::string before = contents(named);
        export_with_target("a.tube", target);
        EXPECT_TRUE(mentions(user.bench().dialogs.prompt.value().text, (folder / named).string()));
        user.key(Key::enter);
        EXPECT_EQ(user.bench().dialogs.sheet, Sheet::export_options);
        user.key(Key::escape);
        EXPECT_EQ(contents(named), before);
    }
    // The file browser proposes the project's target, and the link is not followed unasked there either.
    user.key('E', with_ctrl_shift);
    user.key(Key::enter);
    user.key(Key::enter);
    EXPECT_TRUE(mentions(user.bench().dialogs.prompt.value().text, "elsewhere.csv"));
    EXPECT_FALSE(std::filesystem::exists(folder / "elsewhere.csv"));
}

TEST_F(ExportTargets, AChoiceIsRememberedForThatProjectAndThatFileOnly) {
    export_with_target("a.tube", "out.csv");
    user.click_on("Export");
    EXPECT_TRUE(mentions(contents("out.csv"), "Pipe 1"));
    EXPECT_FALSE(user.bench().project.unsaved());

    export_with_target("b.tube", "out.csv");
    EXPECT_EQ(user.prompt_title(), "Replace the file?");
    user.key(Key::escape);
    export_with_target("a.tube", "out.csv");
    EXPECT_EQ(user.prompt_title(), "");
    EXPECT_TRUE(mentions(user.last_notice(), "Wrote"));

    put("out.csv", "edited by hand");
    user.key('E', with_ctrl);
    EXPECT_TRUE(mentions(user.bench().dialogs.prompt.value().text, "changed by something else"));
    user.key(Key::escape);
    std::filesystem::remove(folder / "out.csv");
    std::filesystem::create_symlink("other.csv", folder / "out.csv");
    user.key('E', with_ctrl);
    EXPECT_EQ(user.prompt_title(), "Export to this file?");
}

TEST_F(Transfers, AnExportOfTheSelectionReportsItsClashesWithTheRest) {
    user.add({{0, 5, 1}, {2, 5, 1}, {1, 5, 1}});
    user.add({{0, 0, 1}, {2, 0, 1}});
    user.add({{1, -1, 1}, {1, 1, 1}});
    user.bench().project.set_export_settings({.selection_only = true});
    export_mesh(user.bench(), folder / "one.stl");
    user.run();
    EXPECT_TRUE(mentions(user.last_notice(), "It has 1 problem"));
    EXPECT_TRUE(mentions(user.last_notice(), "Pipe 2"));
}

TEST_F(Transfers, TheSelectionOnly) {
    user.add(zigzag());
    user.add({{0, 0, 2}, {1, 0, 2}});
    user.key('E', with_ctrl_shift);
    user.click_on("selection-only");
    user.key(Key::enter);
    user.enter("one.csv");
    EXPECT_EQ(contents("one.csv"), "\ufeffPath,X [m],Y [m],Z [m]\n\"Pipe 2\",0,0,2\n\"Pipe 2\",1,0,2\n");
    user.editor().selection = {};
    user.key('E', with_ctrl);
    EXPECT_EQ(user.prompt_title(), "Nothing was exported");
}

}  // namespace
}  // namespace tubewright
