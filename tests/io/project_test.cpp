#include "core/io/project.hpp"

#include <random>

#include "core/base/limits.hpp"
#include "core/document/attachments.hpp"
#include "core/document/parameters.hpp"
#include "core/document/text.hpp"
#include "tests/io/scratch.hpp"

namespace tubewright {
namespace {

using ProjectTest = ScratchTest;

Value random_value(const ParameterInfo& parameter, std::mt19937& random) {
    const auto number = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    switch (parameter.kind) {
        case ValueKind::flag: return true;
        case ValueKind::choice: return static_cast<int>(random() % parameter.choices.size());
        case ValueKind::count: return static_cast<int>(number(parameter.min, parameter.max));
        case ValueKind::direction:
        case ValueKind::offset: return Vec3(number(-1, 1), number(-1e8, 1e8), number(0, 1e-12));
        case ValueKind::outline: return std::vector<Vec2>{{number(0, 1), 0}, {0, number(0, 1)}, {-1, -1}};
        case ValueKind::colour: return Colour{1, static_cast<std::uint8_t>(random()), 255};
        case ValueKind::colours: return std::vector<Colour>{{1, 2, 3}, {255, 0, static_cast<std::uint8_t>(random())}};
        case ValueKind::file: return LinkedFile{"/textures/\"é\" 管.png"};
        case ValueKind::text: return std::string("1 1/2\" 管");
        default: return number(parameter.min, parameter.max);
    }
}

template <class Owner>
Owner random_settings(std::span<const Parameter<Owner>> table, std::mt19937& random) {
    Owner owner;
    for (const Parameter<Owner>& parameter : table) {
        if (random() % 2 == 0) parameter.set(owner, random_value(parameter, random));
    }
    return owner;
}

Document random_document(std::mt19937& random) {
    Document document{.unit = Unit::in, .last_path_id = 90, .next_style = random_settings(style_parameters(), random)};
    document.camera = Viewpoint{{0.1, 0.2, 1.0 / 3}, 7.7, -1234.5, 89.9, true};
    document.references.push_back({{"/models/room.fbx"}, Unit::cm, UpAxis::z, {1, 2, 3}, true, Solids::all, 7});
    for (const PathId id : {3, 40, 41}) {
        Path path{id,      id == 3 ? "" : "a \"b\"\n\\ 管", random_settings(style_parameters(), random), {}, id == 40,
                  id == 41};
        for (NodeId node = 1; node < 5; ++node) {
            path.nodes.emplace_back(Vec3(4e6 + node / 7.0, -0.1 * node, 1e-300), id == 3 ? node : (node * 3) % 4);
            if (node % 2 == 0) path.nodes.back().set_settings(random_settings(node_parameters(), random));
        }
        document.paths.put(path);
    }
    document.paths.put({.id = 42, .name = "No nodes"});
    return document;
}

TEST_F(ProjectTest, EverySettingComesBackExactly) {
    std::mt19937 random(1);
    for (int round = 0; round < 30; ++round) {
        const Document document = random_document(random);
        ASSERT_TRUE(succeeded(save_project(document, folder / "a.tube")));
        const Result<Document> loaded = load_project(folder / "a.tube");
        ASSERT_TRUE(succeeded(loaded));
        EXPECT_TRUE(*loaded == document) << contents("a.tube");
        EXPECT_TRUE(project_from_text(project_to_text(document).value()).value() == document);
    }
    EXPECT_TRUE(project_from_text(project_to_text({}).value()).value() == Document{});
}

TEST_F(ProjectTest, Version1StillLoadsWhole) {
    const std::string text = contents(FIXTURES "/version1.tube");
    const Result<Document> document = project_from_text(text, "/jobs/one");
    ASSERT_TRUE(succeeded(document));
    EXPECT_EQ(document->unit, Unit::mm);
    EXPECT_EQ(document->camera, (Viewpoint{{1, 2, 0.5}, 6, 30, 20, true}));
    EXPECT_EQ(
        document->references.at(0),
        (Reference{
            .file = {"/jobs/one/models/plant.stl"}, .unit = Unit::mm, .up = UpAxis::z, .offset = {0, 0, -1}, .id = 1}));
    const Path& feed = *document->paths.find(2);
    EXPECT_EQ(feed.style.tube.section.radius, 0.01065);
    EXPECT_EQ(feed.style.material.colour_image.path, "/jobs/label.png");
    EXPECT_EQ(feed.nodes.at(1).settings(), (NodeSettings{.radius_after = 0.008, .setback = 0.1}));
    EXPECT_EQ(document->paths.find(5)->nodes.at(2), Node({1, 2, 1}, 9));
    // Every line that version 2 has no other way to write is written as it was.
    const std::string written = project_to_text(*document, "/jobs/one").value();
    for (const std::string_view line : split(text, '\n')) {
        const bool changed = line.contains("\"version\"") || line.contains("\"file\"");
        EXPECT_TRUE(changed || written.contains(line)) << line;
    }
}

TEST_F(ProjectTest, Version2LoadsAndIsWrittenTheSame) {
    const std::string text = contents(FIXTURES "/version2.tube");
    const Document document = project_from_text(text, "/jobs/two").value();
    EXPECT_EQ(document.paths.find(1)->valves, (std::vector<Valve>{{{3, 2}, 25, 90}}));
    EXPECT_EQ(document.paths.find(1)->attachments.at(0).on_model()->seat->object, "Wall");
    EXPECT_EQ(parent_at(*document.paths.find(2), 0), 1U);
    EXPECT_EQ(document.paths.find(3)->attachments.at(0).on_path()->hold, Hold::tie);
    EXPECT_EQ(project_to_text(document, "/jobs/two").value(), text);
}

TEST_F(ProjectTest, Version1KeepsPipeworkAndEveryVersionHasAFixture) {
    const Result<Document> document = project_from_text(contents(FIXTURES "/version1-pipework.tube"));
    ASSERT_TRUE(succeeded(document));
    const Path& header = *document->paths.find(1);
    EXPECT_EQ(header.valves, (std::vector<Valve>{{{2, 3}, 25, 90}}));
    EXPECT_EQ(header.style.fittings,
              (FittingOptions{JointStyle::flange, false, 3, EndStyle::cap, EndStyle::flange, true, 2, 4}));
    EXPECT_EQ(header.style.bender.die_radius, 0.076);
    EXPECT_EQ(header.style.bender.rotation_sign, RotationSign::left_handed);
    EXPECT_EQ(parent_at(*document->paths.find(2), 0), 1U);
    EXPECT_EQ(parent_at(*document->paths.find(2), 1), 1U);
    EXPECT_EQ(document->paths.find(2)->style.fittings.branch, BranchStyle::saddle);
    for (int version = 1; version <= project_version; ++version)
        EXPECT_TRUE(succeeded(load_project(FIXTURES "/version" + std::to_string(version) + ".tube")));
}

TEST_F(ProjectTest, LinksMoveWithTheProjectAndSurviveSavingElsewhere) {
    Document document;
    document.references.push_back({.file = {folder / "job/models/room.obj"}, .id = 1});
    put("job/a.tube", "");
    ASSERT_TRUE(succeeded(save_project(document, folder / "job/a.tube")));
    ASSERT_TRUE(succeeded(save_project(document, folder / "copy.tube")));
    EXPECT_TRUE(load_project(folder / "copy.tube").value() == document);

    std::filesystem::rename(folder / "job", folder / "moved");
    std::filesystem::create_symlink("moved/a.tube", folder / "link.tube");
    for (const char* name : {"moved/a.tube", "link.tube"}) {
        EXPECT_EQ(load_project(folder / name).value().references.at(0).file.path, folder / "moved/models/room.obj");
    }
}

TEST(ProjectText, LoadsWhatPeopleWriteByHand) {
    const Result<Document> document = project_from_text(
        "\xef\xbb\xbf{\"paths\": [ // two of them\r\n"
        "{\"nodes\": [[0, 0], [1, 0, 2], {\"id\": 1, \"at\": [3, 0, 2]}], \"style\": {\"radius\": \"25mm\"}},\r\n"
        "{\"id\": 1, \"style\": {\"smoothing\": \"Bezier\", \"sides\": 8.0, \"tile\": null}}]}\r\n");
    ASSERT_TRUE(succeeded(document));
    const Path& first = *document->paths.find(2);
    EXPECT_EQ(first.style.tube.section.radius, 0.025);
    EXPECT_EQ(first.nodes, (std::vector<Node>{{{0, 0, 0}, 2}, {{1, 0, 2}, 3}, {{3, 0, 2}, 1}}));
    EXPECT_EQ(document->paths.find(1)->style.tube.curve.smoothing, Smoothing::bezier);
    EXPECT_EQ(document->last_path_id, 2U);
}

TEST(ProjectText, NamesThePlaceAndTheReason) {
    const std::pair<const char*, const char*> cases[] = {
        {R"({"style": {"radius": -1}})", "line 2: radius: must be more than 0"},
        {R"({"style": {"sides": 2.5}})", "line 2: sides: must be a whole number"},
        {R"({"style": {"sides": 1e30}})", "sides: must be at most 1024"},
        {R"({"style": {"radius": null}})", "radius: has the wrong type"},
        {R"({"style": {"caps": "pointy"}})", "caps: must be one of flat, round, none"},
        {R"({"style": {"raduis": 1}})", "line 2: a style has no key \"raduis\""},
        {R"({"style": {"wall": 0, "wall": 1}})", "\"wall\" is given twice"},
        {R"({"style": {"bend-radius": 1, "setback": 1}})", "bend-radius and setback cannot both be set"},
        {R"({"style": {"outline": [[0, 0], 1]}})", "outline: must be a list of [x, y]"},
        {R"({"style": []})", "a style must be an {object}"},
        {"{\"nodes\": [[0, 0, 0],\n[1, \"a\", 0]]}", "line 3: node: must be three numbers"},
        {R"({"nodes": [[1e10, 0, 0]]})", "out of range"},
        {R"({"nodes": [[1e999, 0, 0]]})", "line 2: not valid UTF-8 JSON: number overflow"},
        {R"({"nodes": [[NaN, 0, 0]]})", "line 2: not valid"},
        {R"({"nodes": [0, 0, 0]})", "a node must be [x, y, z]"},
        {R"({"nodes": [{"radius": 1}]})", "a node needs its position"},
        {R"({"nodes": [{"id": 1, "at": [0, 0]}, {"id": 1, "at": [1, 0]}]})", "have the id 1"},
        {R"({"id": 4}, {"id": 4})", "two paths have the id 4"},
        {R"({"id": 0})", "id: must be a whole number from 1"},
        {"[[0, 0, 0]]", "a path must be an {object}"},
    };
    for (const auto& [path, message] : cases) {
        EXPECT_TRUE(refused_with(project_from_text(std::string("{\"paths\": [\n") + path + "]}"), message));
    }
    EXPECT_TRUE(refused_with(project_from_text(R"({"asset": {}})"), "is not a Tubewright project"));
    EXPECT_TRUE(refused_with(project_from_text(R"({"paths": [{"rope": 3}], "version": 3})"), "newer Tubewright"));
}

TEST_F(ProjectTest, NoTruncatedFileLoads) {
    const std::string text = contents(FIXTURES "/version1.tube");
    for (std::size_t size = 0; size + 1 < text.size(); ++size) EXPECT_FALSE(project_from_text(text.substr(0, size)));
    EXPECT_TRUE(refused_with(load_project(put("cut.tube", text.substr(0, 30))), "cut.tube: line 3: the file ends too"));
}

TEST(ProjectText, RefusesDeepNestingAndTooManyValues) {
    EXPECT_TRUE(refused_with(project_from_text(std::string(1'000'000, '[')), "nested over 32 deep"));
    std::string numbers = "{\"camera\": [";
    std::string paths = "{\"paths\": [";
    for (std::size_t i = 0; i <= limits::paths; ++i) {
        numbers += "0,";
        paths += "[],";
    }
    EXPECT_TRUE(refused_with(project_from_text(numbers), "too many values"));
    EXPECT_TRUE(refused_with(project_from_text(paths), "limit of 200,000 paths"));
}

TEST_F(ProjectTest, AProjectThatCouldNotBeOpenedIsNotSaved) {
    Document document;
    document.add({.nodes = {Vec3(std::nan(""), 0, 0)}});
    EXPECT_TRUE(refused_with(save_project(document, put("a.tube", "old")), "Pipe 1"));
    EXPECT_EQ(contents("a.tube"), "old");
}

TEST_F(ProjectTest, ALongLoadReportsProgressAndCanBeCancelled) {
    Document document;
    document.add({.nodes = std::vector<Node>(70'000, Vec3(1, 2, 3))});
    ASSERT_TRUE(succeeded(save_project(document, folder / "a.tube")));
    EXPECT_TRUE(load_project(folder / "a.tube").value() == document);

    std::stop_source stop;
    double reached = 0;
    const auto stop_halfway = [&](double fraction) {
        reached = fraction;
        if (fraction > 0.5) stop.request_stop();
    };
    EXPECT_TRUE(refused_with(load_project(folder / "a.tube", {stop_halfway, stop.get_token()}), "cancelled"));
    EXPECT_NEAR(reached, 0.6, 0.1);
}

}  // namespace
}  // namespace tubewright
