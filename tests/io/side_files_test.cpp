// An export writes more than the file that was asked for, and reads images that the project names.

#include "core/io/files/escapes.hpp"
#include "core/io/import.hpp"
#include "core/material/surface.hpp"
#include "tests/io/export_fixture.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using SideFiles = ExportTest;

TEST_F(SideFiles, UnrelatedOnesAreKept) {
    add_pipe("Feed");
    const Surface surface = SurfaceLibrary().resolve({});
    const std::string image = surface.normal_map.key + std::string(surface.normal_map.extension());
    for (const std::string& name : {"a.mtl"s, "a.bin"s, image}) put(name, "mine");
    EXPECT_TRUE(mentions(write("a.obj").value().warnings.at(0), "a.mtl is another file, so a-2.mtl is used"));
    EXPECT_TRUE(mentions(contents("a.obj"), "mtllib a-2.mtl\n"));
    EXPECT_EQ(read_back("a.gltf").mMeshes[0]->mNumFaces, scene.triangle_count());
    for (const std::string& name : {"a.mtl"s, "a.bin"s, image}) EXPECT_EQ(contents(name), "mine");

    // The export's own side files are replaced, though what they are to hold has changed.
    const std::set<std::string> before = listing();
    const std::string materials = contents("a-2.mtl");
    add_pipe("More", {0, 0, 2}, {.material = {.colour = Colour{212, 214, 218}}});
    ASSERT_TRUE(write("a.obj") && write("a.gltf"));
    EXPECT_EQ(listing(), before);
    EXPECT_NE(contents("a-2.mtl"), materials);
}

TEST_F(SideFiles, OneThatWasEditedIsKept) {
    add_pipe("Feed");
    for (const auto& [main, side] : {std::pair{"a.obj", "a.mtl"}, {"a.gltf", "a.bin"}}) {
        ASSERT_TRUE(succeeded(write(main)));
        std::string edited = contents(side);
        edited[edited.size() / 2] ^= 1;
        put(side, edited);
        EXPECT_TRUE(mentions(write(main).value().warnings.at(0), side + " has been changed since it was exported"s));
        EXPECT_TRUE(contents(side) == edited);
        EXPECT_EQ(read_back(main).mMeshes[0]->mNumFaces, scene.triangle_count());
    }
}

TEST_F(SideFiles, OneOfAnotherExportIsKept) {
    add_pipe("Feed");
    put("a.bin", "mine");
    ASSERT_TRUE(succeeded(write("a.gltf")));
    const std::string first = contents("a-2.bin");
    add_pipe("More", {0, 0, 2});
    ASSERT_TRUE(succeeded(write("a-2.gltf")));
    EXPECT_TRUE(contents("a-2.bin") == first);
}

TEST_F(SideFiles, NoneIsWrittenThroughALink) {
    add_pipe("Feed");
    fs::create_directory(folder / "other");
    ASSERT_TRUE(succeeded(write("other/a.gltf")));
    const std::string others = contents("other/a.bin");
    fs::create_symlink("other/a.bin", folder / "a.bin");
    fs::create_symlink("other/new.mtl", folder / "a.mtl");
    add_pipe("More", {0, 0, 2});
    ASSERT_TRUE(write("a.gltf") && write("a.obj"));
    EXPECT_TRUE(contents("other/a.bin") == others);
    EXPECT_FALSE(fs::exists(folder / "other/new.mtl"));
}

TEST_F(SideFiles, WhatALinkedModelNeedsIsKept) {
    add_pipe("Feed");
    ASSERT_TRUE(write("a.gltf") && write("a.obj"));
    fs::rename(folder / "a.gltf", folder / "room.gltf");
    fs::rename(folder / "a.obj", folder / "hall.obj");
    document.references = {{{folder / "room.gltf"}}, {{folder / "hall.obj"}}};
    const std::string buffer = contents("a.bin");
    const std::string materials = contents("a.mtl");
    add_pipe("More", {0, 0, 2}, {.material = {MaterialPreset::copper}});
    const ExportOptions options{.protect = protected_files(document)};
    EXPECT_TRUE(
        mentions(write("a.gltf", options).value().warnings.at(0), "a.bin is needed by the reference model room.gltf"));
    ASSERT_TRUE(succeeded(write("a.obj", options)));
    EXPECT_TRUE(contents("a.bin") == buffer);
    EXPECT_EQ(contents("a.mtl"), materials);
    EXPECT_TRUE(refused_with(write("room.gltf", options), "is a reference model"));
    EXPECT_TRUE(refused_with(keep_linked_files(document, folder / "a.mtl"), "needed by the reference model hall.obj"));
}

TEST_F(SideFiles, AnImageFromElsewhereIsNamedOnOpeningAndInTheReport) {
    const std::string png = encode_png(Image(2, 2, 3));
    const fs::path away = put("gift-private/away.png", png);
    const fs::path hidden = put("hidden.png", png);
    put("gift/maps/own.png", png);
    fs::create_symlink("../hidden.png", folder / "gift/link.png");
    put("gift/a.tube", R"({"paths": [{"nodes": [[0, 0], [1, 0]], "style": {"colour-image": "maps/own.png",
        "normal-image": "../gift-private/away.png", "roughness-image": "link.png"}}]})");
    const OpenedDocument opened = open_document(folder / "gift/a.tube").value();
    const std::string words = "2 images from outside the project's folder: " + away.string() + ", " + hidden.string();
    EXPECT_TRUE(mentions(opened.warnings.at(0), words));
    document = opened.document;
    EXPECT_TRUE(mentions(describe(write("a.glb", {.project_folder = folder / "gift"}).value(), Unit::m), words));
    EXPECT_TRUE(write("a.stl", {.project_folder = folder / "gift"}).value().outside_images.empty());
    EXPECT_TRUE(write("a.glb", {.project_folder = folder}).value().outside_images.empty());
    EXPECT_EQ(write("a.glb").value().outside_images.size(), 3U);
}

TEST_F(SideFiles, OnlyTheImagesPixelsAreCarried) {
    const std::string png = encode_png(Image(2, 2, 3));
    const std::string jpeg(SurfaceLibrary().resolve({}).normal_map.bytes);
    const std::size_t after_png_header = 33;
    const std::size_t jpeg_end = jpeg.size() - 2;
    const std::string noted_png =
        png.substr(0, after_png_header) + "\0\0\0\6tEXtSECRETcrc."s + png.substr(after_png_header) + "SECRET";
    // The EXIF segment holds an end marker, as one with a thumbnail does, and a comment follows the pixels.
    const std::string noted_jpeg =
        "\xFF\xD8\xFF\xE1\0\x0A\xFF\xD9SECRET"s + jpeg.substr(2, jpeg_end - 2) + "\xFF\xFE\0\x08SECRET\xFF\xD9SECRET"s;
    add_pipe("Feed", {},
             {.material = {.colour_image = {put("c.png", noted_png)}, .normal_image = {put("n.jpg", noted_jpeg)}}});
    for (const char* name : {"a.glb", "a.gltf", "a.obj", "a.fbx"}) {
        const ExportReport report = write(name).value();
        std::string all;
        for (const fs::path& file : report.files) all += contents(file);
        EXPECT_EQ(all.find("SECRET"), std::string::npos) << name;
        EXPECT_NE(all.find(png), std::string::npos) << name;
        EXPECT_NE(all.find(jpeg), std::string::npos) << name;
    }
}

TEST(MarkupText, ReplacesWhatXmlAndHtmlForbid) {
    for (const char* forbidden :
         {"\uffff", "\ufffe", "\ufdd0", "\ufdef", "\U0001fffe", "\U0010ffff", "\xC2\x85", "\xE9"})
        EXPECT_EQ(markup_text("a"s + forbidden + "z"), "a\ufffdz");
    const std::string allowed = "é\u00a0管\u7fff\ufdcf\ufdf0\U0001f600\U00020fff";
    EXPECT_EQ(markup_text(allowed), allowed);
    EXPECT_EQ(markup_text("<\"&\">\1\0"s), "&lt;&quot;&amp;&quot;&gt;  ");
}

}  // namespace
}  // namespace tubewright
