#include <gtest/gtest.h>

#include "core/material/surface.hpp"
#include "tests/render/support/images.hpp"

namespace tubewright::test {
namespace {

class OwnImages : public ImageTest {
protected:
    /// The message for a colour image that must be refused.
    std::string refusal(const LinkedFile& file) {
        SurfaceLibrary fresh;
        EXPECT_EQ(fresh.resolve({.colour_image = file}).colour_map.key, "placeholder");
        EXPECT_EQ(fresh.messages().size(), 1U);
        EXPECT_NE(fresh.messages().at(0).find(file.path), std::string::npos);
        return fresh.messages().at(0);
    }

    SurfaceLibrary library;
    std::string png = encode_png(painted(64, [](int x, int y) { return glm::ivec3(x * y % 251, x, y); }));
};

TEST_F(OwnImages, AColourImageIsPassedOnAsItIsAndIsNotMetal) {
    const Surface surface = library.resolve({MaterialPreset::copper, {}, linked("étiquette 管.png", png)});
    EXPECT_EQ(surface.colour_map.bytes, png);
    EXPECT_EQ(surface.colour_map.mime_type(), "image/png");
    EXPECT_EQ(surface.metallic, 0);
    EXPECT_NEAR(glm::distance(surface.colour, glm::vec3(1)), 0, 1e-5);
    EXPECT_TRUE(library.messages().empty());
}

TEST_F(OwnImages, TheFormatGoesByContentAndNotByName) {
    const std::string_view jpeg = library.resolve({}).colour_map.bytes;
    EXPECT_EQ(library.resolve({.colour_image = linked("photo.png", jpeg)}).colour_map.extension(), ".jpg");
}

TEST_F(OwnImages, CopiesShareAKeyAndOthersDoNot) {
    const auto key = [&](const LinkedFile& file) { return library.resolve({.colour_image = file}).colour_map.key; };
    EXPECT_EQ(key(linked("a.png", png)), key(linked("b.png", png)));
    EXPECT_NE(key(named("a.png")), key(plain_image("c.png", {1, 2, 3})));
}

TEST_F(OwnImages, GreyRoughnessIsPackedForGltfAndComesBackGrey) {
    Image grey(3, 1, 1);
    grey.bytes = {0, 51, 255};
    const Surface surface = library.resolve({.roughness_image = linked("rough.png", encode_png(grey))});
    const Image packed = decode_image(surface.metallic_roughness_map.bytes, 3).value();
    EXPECT_EQ(colour_at(packed, {1, 0}).g * surface.roughness, 51);
    EXPECT_EQ(colour_at(packed, {1, 0}).b * surface.metallic, 255) << "steel must stay metal";
    EXPECT_EQ(decode_image(grey_roughness_map(surface).bytes, 1)->bytes, grey.bytes);
    EXPECT_NEAR(mean_roughness(surface), 0.4, 1e-6);
}

TEST_F(OwnImages, EachKindOfBadFileIsNamedWithItsCause) {
    std::string huge = png;
    huge.replace(16, 8, std::string("\0\0\x30\0\0\0\0\x10", 8));
    const std::string_view jpeg = library.resolve({}).colour_map.bytes;
    const std::vector<std::pair<LinkedFile, std::string>> cases{
        {named("missing.png"), "no such file"},
        {named("."), "directory"},
        {linked("empty.png", ""), "not a PNG or JPEG"},
        {linked("moving.png", "GIF89a"), "not a PNG or JPEG"},
        {linked("short.png", png.substr(0, png.size() / 2)), "damaged"},
        {linked("short.jpg", jpeg.substr(0, jpeg.size() / 2)), "damaged"},
        {linked("header.png", png.substr(0, 12)), "damaged"},
        {linked("huge.png", huge), "12288x16 pixels"},
    };
    for (const auto& [file, cause] : cases) EXPECT_NE(refusal(file).find(cause), std::string::npos) << refusal(file);
}

TEST_F(OwnImages, ABadNormalImageShowsToo) {
    const LinkedFile missing = named("missing.png");
    const Surface surface =
        library.resolve({.colour = Colour{0, 0, 0}, .normal_image = missing, .roughness_image = missing});
    EXPECT_EQ(surface.colour_map.key, "placeholder");
    EXPECT_EQ(surface.colour, glm::vec3(1));
    EXPECT_EQ(library.messages().size(), 1U);
}

TEST(HalvedImage, AveragesSquaresAndKeepsAnOddEdge) {
    Image image(3, 2, 1);
    image.bytes = {0, 100, 7, 40, 60, 9};
    EXPECT_EQ(halved(image).bytes, (std::vector<std::uint8_t>{50, 8}));
}

}  // namespace
}  // namespace tubewright::test
