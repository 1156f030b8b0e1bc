#include <thread>

#include "app/workbench/transfers.hpp"
#include "app/workbench/workbench.hpp"
#include "core/io/project.hpp"
#include "tests/editor/editor_test.hpp"

namespace tubewright {
namespace {

/// A pipe runs from x = 0 to 2. The linked model is one upright triangle, which is across it or beyond its end.
class LinkedFiles : public EditorTest {
protected:
    static constexpr float across = 1;
    static constexpr float beyond = 5;

    /// Each version is dated a minute after the last, whatever the grain of the file system's clock.
    void rewrite(const std::string& name, const std::string& bytes) {
        std::filesystem::last_write_time(put(name, bytes), written_ += std::chrono::minutes(1));
    }

    static std::string wall_at(float x) {
        const std::array<float, 9> corners{x, -5, -5, x, -5, 5, x, 9, 0};
        return {reinterpret_cast<const char*>(corners.data()), sizeof corners};
    }

    void link_wall(float x) {
        rewrite("wall.bin", wall_at(x));
        user.add({{0, 0, 1}, {2, 0, 1}});
        user.drop(put("wall.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "wall.bin", "byteLength": 36}]})"));
    }

    std::string problem_kinds() {
        std::string kinds;
        for (const Problem& problem : user.problems()) kinds += name_of(problem.kind);
        return kinds;
    }

    /// Runs the editor, with no input, until the condition holds or it is plain that it never will.
    bool eventually(const std::function<bool()>& condition) {
        for (int frame = 0; frame < 1200 && !condition(); ++frame) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            user.run();
        }
        return condition();
    }

private:
    std::filesystem::file_time_type written_ = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
};

TEST_F(LinkedFiles, AModelReloadsWhenAFileThatItNeedsChanges) {
    link_wall(beyond);
    EXPECT_EQ(problem_kinds(), "");
    const Document before = user.document();
    rewrite("wall.bin", wall_at(across));
    EXPECT_TRUE(eventually([&] { return problem_kinds() == "clash"; }));
    EXPECT_EQ(user.document(), before);
}

TEST_F(LinkedFiles, AHalfWrittenModelIsLeftOutUntilItIsWhole) {
    link_wall(beyond);
    rewrite("wall.bin", wall_at(across).substr(0, 20));
    EXPECT_TRUE(eventually([&] { return problem_kinds() == "missing-model"; }));
    rewrite("wall.bin", wall_at(across));
    EXPECT_TRUE(eventually([&] { return problem_kinds() == "clash"; }));
}

TEST_F(LinkedFiles, AnExportAtOnceAfterAChangeUsesTheNewModel) {
    link_wall(beyond);
    rewrite("wall.bin", wall_at(across));
    export_mesh(user.bench(), folder / "pipe.stl");
    user.run();
    EXPECT_TRUE(mentions(user.last_notice(), "runs into wall.gltf"));
}

TEST_F(LinkedFiles, AModelThatHasGoneIsAProblemUntilItIsBack) {
    link_wall(beyond);
    std::filesystem::remove(folder / "wall.bin");
    export_mesh(user.bench(), folder / "pipe.stl");
    user.run();
    EXPECT_TRUE(mentions(user.last_notice(), "It has 1 problem"));
    EXPECT_EQ(problem_kinds(), "missing-model");
    rewrite("wall.bin", wall_at(beyond));
    EXPECT_TRUE(eventually([&] { return problem_kinds().empty(); }));
}

TEST_F(LinkedFiles, AHiddenModelIsAProblemUntilItIsShown) {
    link_wall(across);
    user.click_on("hide reference");
    EXPECT_EQ(problem_kinds(), "hidden-model");
    export_mesh(user.bench(), folder / "pipe.stl");
    user.run();
    EXPECT_TRUE(mentions(user.last_notice(), "wall.gltf is hidden"));
    user.click_on("Show it");
    EXPECT_EQ(problem_kinds(), "clash");
}

TEST_F(LinkedFiles, AnImageReloadsWhenItChanges) {
    int reloads = 0;
    user.bench().host.reload_images = [&] { ++reloads; };
    rewrite("trim.png", "first");
    Style style;
    style.material.colour_image = {(folder / "trim.png").string()};
    user.add({{0, 0, 1}, {2, 0, 1}}, style);
    put("trim.png", "second");
    EXPECT_TRUE(eventually([&] { return reloads > 0; }));
}

TEST_F(LinkedFiles, TheRuleForSolidsIsChosenInThePanelUndoneAndSaved) {
    user.add({{1, -1, 1}, {2, -1, 1}});
    user.drop(put("block.obj",
                  "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 0 0 3\nv 3 0 3\nv 3 3 3\nv 0 3 3\n"
                  "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n"));
    EXPECT_EQ(problem_kinds(), "");
    user.click_on("All");
    EXPECT_EQ(problem_kinds(), "clash");
    ASSERT_TRUE(save_project(user.document(), folder / "a.tube"));
    EXPECT_EQ(load_project(folder / "a.tube").value().references.at(0).solids, Solids::all);
    user.key('Z', with_ctrl);
    EXPECT_EQ(problem_kinds(), "");
}

}  // namespace
}  // namespace tubewright
