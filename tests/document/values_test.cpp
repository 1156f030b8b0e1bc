#include "core/document/history.hpp"
#include "core/document/parameters.hpp"
#include "core/scene/scene.hpp"
#include "tests/support/expect.hpp"

namespace tubewright {
namespace {

TEST(Lengths, TakeUnitsAndFractions) {
    const std::pair<const char*, double> cases[] = {
        {"25mm", 0.025},         {"25 MM", 0.025},        {"12", 0.12},       {"1/2in", 0.0127},
        {"5 3/16in", 0.1317625}, {"5-3/16\"", 0.1317625}, {"2ft 6in", 0.762}, {"2'6", 0.762},
        {"2'-6 1/2\"", 0.7747},  {"-1.5 metres", -1.5},   {"1e3mm", 1},       {"+.5m", 0.5},
        {"1m 20cm", 1.2},
    };
    for (const auto& [text, metres] : cases)
        EXPECT_NEAR(parse_length(text, Unit::cm).value_or(-9), metres, 1e-15) << text;
    for (const char* text : {"", "mm", "1 2", "1/0", "nan", "inf", "3 yards", "1,5", "--1", "1e999", "2ft-"}) {
        EXPECT_FALSE(parse_length(text, Unit::m)) << text;
    }
}

TEST(Numbers, AreShownWithoutNoise) {
    EXPECT_EQ(format_length(0.1 + 0.2, Unit::mm), "300 mm");
    EXPECT_EQ(format_number(4000000.26, 4), "4000000");
    EXPECT_EQ(format_number(-1e-12), "0");
    EXPECT_EQ(format_count(1234567, "node"), "1,234,567 nodes");
}

TEST(Parameters, EveryDefaultIsValidAndSurvivesItsOwnText) {
    for (const Parameter<Style>& parameter : style_parameters()) {
        const Value usual = parameter.get(Style());
        EXPECT_TRUE(check_value(parameter, usual, Unit::m)) << parameter.name;
        EXPECT_EQ(parse_value(parameter, format_value(parameter, usual, Unit::mm), Unit::mm).value(), usual)
            << parameter.name;
    }
}

TEST(Parameters, RefusalsNameTheLimit) {
    const auto refusal = [](const char* name, const char* text) {
        const Result<Value> read = parse_value(*find_style_parameter(name), text, Unit::m);
        return read ? "" : read.error().message;
    };
    EXPECT_EQ(refusal("sides", "2000000000"), "must be at most 1024");
    EXPECT_EQ(refusal("sides", "3.5"), "must be a whole number");
    EXPECT_EQ(refusal("radius", "-1"), "must be more than 0");
    EXPECT_EQ(refusal("caps", "square"), "must be one of flat, round, none");
    EXPECT_NEAR(std::get<double>(parse_value(*find_style_parameter("twist"), "360/2ft", Unit::m).value()), 360 / 0.6096,
                1e-9);
}

Document with_pipes(int count) {
    Document document;
    for (int i = 0; i < count; ++i) document.add({.nodes = {Vec3(i, 0, 0), Vec3(i, 1, 0)}});
    return document;
}

Document with_moved(Document document, PathId id) {
    Path path = *document.paths.find(id);
    path.nodes[0].position.z += 1;
    document.paths.put(path);
    return document;
}

TEST(Scene, EvaluatesOnlyWhatChanged) {
    const Document before = with_pipes(1000);
    Document after = with_moved(before, 700);
    after.paths.erase(3);
    Scene scene;
    EXPECT_EQ(scene.update(before.paths).size(), 1000U);
    const std::size_t triangles = scene.triangle_count();
    EXPECT_EQ(scene.update(after.paths), (std::vector<PathId>{3, 700}));
    EXPECT_EQ(scene.triangle_count(), triangles / 1000 * 999);
    EXPECT_EQ(before.paths.find(700)->nodes[0].position.z, 0);

    const std::uint64_t revision = scene.find(5)->parts[0].revision;
    Path painted = *after.paths.find(5);
    painted.style.material.preset = MaterialPreset::copper;
    after.paths.put(painted);
    scene.update(after.paths);
    EXPECT_EQ(scene.find(5)->parts[0].revision, revision);
    EXPECT_EQ(scene.find(5)->parts[0].material.preset, MaterialPreset::copper);
}

TEST(History, PreviewsMakeOneStepAndANoOpMakesNone) {
    const Document start = with_pipes(2);
    History history(start);
    history.preview("Move", with_moved(start, 1));
    history.preview("Move", with_moved(start, 2));
    history.commit();
    history.preview("Nothing", history.committed());
    history.commit();
    EXPECT_EQ(history.undo_label(), "Move");
    history.undo();
    EXPECT_EQ(history.document(), start);
    history.preview("Other", with_moved(start, 1));
    history.cancel();
    history.redo();
    EXPECT_EQ(history.document(), with_moved(start, 2));
}

}  // namespace
}  // namespace tubewright
