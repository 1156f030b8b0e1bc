#include "core/document/history.hpp"
#include "core/document/parameters.hpp"
#include "core/scene/scene.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/mentions.hpp"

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

TEST(Lengths, MayBeSums) {
    const std::pair<const char*, double> inches[] = {
        {"44-1.75/2", 43.125}, {"(52-1.75)/2", 25.125}, {"2 + 3 * 4", 14},      {"(100)/2/5", 10},   {"12in/1/2", 6},
        {"52-3/2", 50.5},      {"44-(1/2)", 43.5},      {"44in - 1/2in", 43.5}, {"1-1/2", 1.5},      {"-1-1/2in", -1.5},
        {"2*1 1/2in", 3},      {"3/2in", 1.5},          {"1ft + 25.4mm", 13},   {"(1+2)ft", 36},     {"10ft-2ft", 96},
        {"10' - 6\"", 126},    {"2'-6-1/2\"", 30.5},    {"2ft-(6in)", 18},      {"2ft 6in / 2", 15}, {"10 in+5", 15},
        {"2*-3", -6},          {"-(1-3)", 2},           {"1e1-1e-1", 9.9},      {"1.5-1/2", 1},
    };
    for (const auto& [text, wanted] : inches)
        EXPECT_NEAR(parse_length(text, Unit::in).value_or(-9), wanted * 0.0254, 1e-14) << text;
    for (const char* text : {"1+", "(1", "1)", "()", "2(3)", "1**2", "1.5 1/2", "3 5/4", "1/1e999", "1in.", "(1in)mm"})
        EXPECT_TRUE(refused_with(parse_length(text, Unit::in), "is not a length")) << text;
    EXPECT_FALSE(parse_length(std::string(100'000, '(') + "1" + std::string(100'000, ')'), Unit::m));
    for (const char* text : {"2024-01-05", "3-4", "1/2/2024", "2*3"})
        EXPECT_FALSE(parse_measure(text, Unit::m)) << text;
}

TEST(Lengths, ThatCouldMeanTwoThingsAreRefused) {
    for (const char* text : {"(52-1/2)/2", "52 - 1/2", "52-1/2+3", "52-1/2mm"})
        EXPECT_TRUE(refused_with(parse_length(text, Unit::in), "write 52 1/2 to add, or 52-(1/2)")) << text;
    for (const char* text : {"100-10/30", "2ft-6in", "2*2'-6\""})
        EXPECT_TRUE(refused_with(parse_length(text, Unit::in), "may add or subtract")) << text;
    EXPECT_TRUE(refused_with(parse_length("44-1/2", Unit::mm), "may add or subtract"));
    EXPECT_TRUE(refused_with(parse_length("52-1.75in", Unit::m), "may be in m or in"));
    EXPECT_TRUE(refused_with(parse_length("2in*3in", Unit::m), "two lengths"));
    EXPECT_TRUE(refused_with(parse_length("1/(2-2)", Unit::m), "divides by 0"));
}

TEST(Numbers, OfEveryKindMayBeSums) {
    const auto typed = [](ValueKind kind, const char* text) {
        return parse_value({.kind = kind, .min = 0, .max = 1000}, text, Unit::m);
    };
    EXPECT_TRUE(typed(ValueKind::angle, "45° + 360/16").value() == Value(67.5));
    EXPECT_TRUE(typed(ValueKind::angle, "22-1/2").value() == Value(22.5));
    EXPECT_TRUE(typed(ValueKind::percent, "10%*3").value() == Value(30.0));
    EXPECT_TRUE(typed(ValueKind::count, "4*6").value() == Value(24));
    EXPECT_TRUE(refused_with(typed(ValueKind::count, "7/2"), "whole number"));
    EXPECT_TRUE(refused_with(typed(ValueKind::number, "2mm"), "is not a number"));
    EXPECT_FALSE(typed(ValueKind::angle, "45°30"));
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
