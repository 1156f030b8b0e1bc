#include <fmt/core.h>

#include <set>
#include "core/document/node_edits.hpp"
#include "core/io/import.hpp"
#include "tests/io/scratch.hpp"

namespace tubewright {
namespace {

double length_of(const PathPtr& path) {
    return centreline_of(*path).length;
}

testing::AssertionResult is_at(const Vec3& point, const Vec3& wanted) {
    if (glm::distance(point, wanted) < 1e-9) return testing::AssertionSuccess();
    return testing::AssertionFailure() << point.x << ", " << point.y << ", " << point.z;
}

/// Of the ellipse with half axes of 2 and 1.
constexpr double ellipse_perimeter = 9.688448220547675;

class DrawingTest : public ScratchTest {
protected:
    std::vector<PathPtr> paths(const std::string& name, std::string_view text, const ImportOptions& options = {}) {
        const Result<OpenedDocument> opened = open_document(put(name, text), options);
        if (!opened) throw std::runtime_error(opened.error().message);
        warnings = opened->warnings.empty() ? "" : opened->warnings.front();
        return opened->document.paths.list();
    }

    /// On a page of 100 by 100 whose units are metres.
    static std::string svg(std::string_view body) {
        return fmt::format("<svg width='10000cm' height='10000cm' viewBox='0 0 100 100'>\n{}</svg>", body);
    }

    /// Spaces stand for line ends.
    static std::string dxf(std::string_view entities, std::string_view before = "") {
        std::string text = fmt::format("{}0 SECTION 2 ENTITIES {} 0 ENDSEC 0 EOF", before, entities);
        std::ranges::replace(text, ' ', '\n');
        return text;
    }

    std::string warnings;
};

TEST_F(DrawingTest, ObjEdgesChainInAnyOrderAndSplitAtJunctions) {
    const std::string text =
        "v 0 0 0\r\nv 1 0 0\r\nv 2 0 0\r\nv 2 3 0\r\nv 2 0 5\r\nl 2 3\r\nl 4 3 # up\r\nl 2/1 1/2\r\nl 3 \\\r\n-1\r\nl "
        "3 2\r\n";
    const std::vector<PathPtr> fork = paths("a.obj", text);
    ASSERT_EQ(fork.size(), 3U);
    EXPECT_EQ(length_of(fork[0]), 2);
    EXPECT_TRUE(is_at(fork[1]->nodes[0].position, {2, 0, 3}));
    EXPECT_TRUE(is_at(fork[2]->nodes[1].position, {2, -5, 0}));
    EXPECT_TRUE(is_obj_of_lines(folder / "a.obj"));

    const std::vector<PathPtr> loop =
        paths("a.obj", "o Hoop\nv 0 0 0\nv 3 0 0\nv 3 4 0\nv 3 4 0\nl 2 3\nl 4 1\nl 2 1\nf 1 2 3");
    ASSERT_EQ(loop.size(), 1U);
    EXPECT_EQ(loop[0]->name, "Hoop");
    EXPECT_TRUE(loop[0]->style.tube.curve.closed);
    EXPECT_EQ(length_of(loop[0]), 12);
    EXPECT_EQ(warnings, "skipped 1 face (f)");
    EXPECT_FALSE(is_obj_of_lines(folder / "a.obj"));
}

TEST_F(DrawingTest, SvgFiguresHaveTheirLengths) {
    const double parabola = std::sqrt(5.0) + std::asinh(2.0) / 2;
    for (const auto& [body, length] : std::vector<std::pair<std::string, double>>{
             {"<path d='M1 1h3v4z'/>", 12},
             {"<path d='m1,1 3-4-.6.8L1e1-2.2H12V0'/>", 5 + 1 + 6.6 + 2 + 2.2},
             {"<path d='M-1 1Q0-1 1 1t2 0'/>", 2 * parabola},
             {"<path d='M-3 3C-1-1 1-1 3 3s4 4 6 0'/>", 6 * parabola},
             {"<path d='M0 0a1 1 0 0110 0'/>", 5 * pi},
             {"<path d='M2 0A2 2 0 1 0 0 2'/>", 3 * pi},
             {"<path d='M0 0a2 1 90 0 0 0 4a2 1 90 0 0 0-4'/>", ellipse_perimeter},
             {"<circle r='2'/>", 4 * pi},
             {"<circle r='1' transform='rotate(30) scale(2 1)'/>", ellipse_perimeter},
             {"<rect width='10%' height='6' rx='1'/>", 24 + 2 * pi},
             {"<rect width='4' height='2' rx='9'/>", ellipse_perimeter},
             {"<polygon points='0,0 3,0 3,4'/>", 12},
             {"<switch><title>A</title><line x2='2'/><line x2='3'/></switch>", 2},
             {"<line y2='1' transform='skewX(45)'/>", std::numbers::sqrt2},
         }) {
        const std::vector<PathPtr> found = paths("a.svg", svg(body));
        ASSERT_EQ(found.size(), 1U) << body;
        EXPECT_NEAR(length_of(found[0]) / length, 1, 1e-5) << body;
        EXPECT_LE(found[0]->nodes.size(), 8U) << body;
    }
}

TEST_F(DrawingTest, SvgComesInTheRightWayUpAtItsPhysicalSize) {
    const PathPtr hook = paths("a.svg", svg("<path d='M10 10V90a5 5 0 0 0 10 0'/>")).at(0);
    EXPECT_TRUE(is_at(hook->nodes[0].position, {10, 90, 0}));
    EXPECT_TRUE(is_at(centreline_of(*hook).pieces[1].point(0.5), {15, 5, 0}));
    const PathPtr stood =
        paths("a.svg", svg("<path d='M10 10V90a5 5 0 0 0 10 0'/>"), {.up = UpAxis::y, .scale = 2}).at(0);
    EXPECT_TRUE(is_at(centreline_of(*stood).pieces[1].point(0.5), {30, 0, 10}));

    EXPECT_NEAR(length_of(paths("a.svg", "<svg><line x2='96'/></svg>").at(0)), 0.0254, 1e-12);
    EXPECT_NEAR(length_of(paths("a.svg", "<svg width='2in' viewBox='5 5 10 10'><line x2='5'/></svg>").at(0)), 0.0254,
                1e-12);
    const PathPtr icon = paths("a.svg", "<svg width='24' height='24'><rect width='20' height='9' rx='1'/></svg>").at(0);
    EXPECT_LT(icon->style.tube.section.radius, 0.0254 / 96);
}

/// Lists the radius of each arc, and 0 for each cubic.
std::vector<double> curve_radii(const PathPtr& path) {
    std::vector<double> radii;
    for (const Piece& piece : centreline_of(*path).pieces) {
        if (const auto* arc = std::get_if<Arc>(&piece.shape)) radii.push_back(arc->radius);
        if (std::holds_alternative<Cubic>(piece.shape)) radii.push_back(0);
    }
    return radii;
}

TEST_F(DrawingTest, ACubicThatStandsForAnArcIsThatArc) {
    // Programs differ in the handle that they give a quarter circle.
    for (const double handle : {0.5523, 0.55191, 0.552}) {
        const std::string body = fmt::format("<path d='M0 0c{} 0 10 {} 10 10'/>", 10 * handle, 10 * (1 - handle));
        EXPECT_NEAR(curve_radii(paths("a.svg", svg(body)).at(0)).at(0), 10, 1e-9) << handle;
    }
    const std::string spline =
        "0 SPLINE 71 3 40 0 40 0 40 0 40 0 40 1 40 1 40 1 40 1 10 0 20 0 10 5.523 20 0 10 10 20 4.477 10 10 20 10";
    EXPECT_NEAR(curve_radii(paths("a.dxf", dxf(spline)).at(0)).at(0), 10, 1e-9);
    for (const std::string data : {"M0 0c6 0 10 4 10 10", "M0 0c5.523 0 10 4.7 10 10.5", "M0 0c3 3 7-3 10 0"})
        EXPECT_EQ(curve_radii(paths("a.svg", svg("<path d='" + data + "'/>")).at(0)).at(0), 0) << data;
}

TEST_F(DrawingTest, ARoundedEndDoesNotChangeAStatedRadius) {
    const auto expect_radii = [](const std::vector<PathPtr>& found, const std::set<double>& millimetres) {
        ASSERT_EQ(found.size(), 1U);
        std::set<double> radii;
        for (const double radius : curve_radii(found[0])) radii.insert(std::round(radius * 1e9) / 1e6);
        EXPECT_EQ(radii, millimetres);
    };
    for (const int degrees : {5, 37, 90, 179, 180, 200, 260}) {
        SCOPED_TRACE(degrees);
        const Vec2 out(std::sin(to_radians(degrees)), -std::cos(to_radians(degrees)));
        const Vec2 end = Vec2(200, 50) + out * 50.0;
        const Vec2 far = end + Vec2(-out.y, out.x) * 30.0;
        const Vec2 centre = end + out * 40.0;
        const std::string lead = "0 LINE 10 0 20 0 11 200.004 21 0.003 ";
        const std::string arc = fmt::format("0 ARC 10 200 20 50 40 50 50 270 51 {} ", degrees - 90);
        const std::string line = fmt::format("0 LINE 10 {:.2f} 20 {:.2f} 11 {} 21 {} ", end.x, end.y, far.x, far.y);
        const std::string next = fmt::format("0 ARC 10 {:.3f} 20 {:.3f} 40 40 50 {} 51 {} ", centre.x + 0.004, centre.y,
                                             degrees + 30, degrees + 90);
        expect_radii(paths("a.dxf", dxf(fmt::format("{}{}{}", lead, arc, line)), {.unit = Unit::mm}), {50});
        expect_radii(paths("a.dxf", dxf(fmt::format("{}{}{}", line, arc, lead)), {.unit = Unit::mm}), {50});
        expect_radii(paths("a.dxf", dxf(fmt::format("{}{}{}", lead, arc, next)), {.unit = Unit::mm}), {40, 50});
    }
    expect_radii(paths("a.dxf", dxf("0 ARC 10 0 20 0 40 50 50 0 51 180 0 ARC 10 0.004 20 0 40 50 50 180 51 360"),
                       {.unit = Unit::mm}),
                 {50});
    const auto page = [](const std::string& data) {
        return "<svg width='300mm' height='300mm' viewBox='0 0 300 300'><path d='" + data + "'/></svg>";
    };
    expect_radii(paths("a.svg", page("M0 0H60A50 50 0 0 1 0.01 0.01Z")), {50});
    for (const std::string end : {"10.01", "9.99"}) {
        const std::vector<PathPtr> found = paths("a.svg", page("M0 0H50a5 5 0 0 1 0 " + end + "H0"));
        expect_radii(found, {5});
        EXPECT_NEAR(length_of(found.at(0)), 0.1 + 0.005 * pi, 1e-8);
    }
}

TEST_F(DrawingTest, DxfNamesMayHaveEscapedLetters) {
    const auto name_of = [&](const std::string& layer) {
        return paths("a.dxf", dxf("0 LINE 8 " + layer + " 11 1")).at(0)->name;
    };
    EXPECT_EQ(name_of(R"(R\U+00F6hre\U+7ba1)"), "Röhre管");
    EXPECT_EQ(name_of(R"(\U+D842\U+DFB7)"), "𠮷");
    EXPECT_EQ(name_of(R"(a\U+D842b)"), "a\uFFFDb");
    EXPECT_EQ(name_of(R"(\U+12G4\U+12)"), R"(\U+12G4\U+12)");
}

TEST_F(DrawingTest, SvgSaysWhichRuleItCouldNotApply) {
    const std::string shapes = "<g class='guides'><line x2='1'/></g>";
    paths("a.svg", svg("<style>g line { stroke: red }</style>" + shapes));
    EXPECT_EQ(warnings, "");
    paths("a.svg", svg("<style>.guides line { display: none }</style>" + shapes));
    EXPECT_TRUE(mentions(warnings, ".guides line"));
}

TEST_F(DrawingTest, SvgUsesAndHidesElements) {
    const std::vector<PathPtr> found = paths("a.svg", svg(R"svg(
        <style>.off { display : none }</style>
        <defs><line id="a" x2="1"/><symbol id="s" viewBox="0 0 1 1"><use href="#a"/></symbol></defs>
        <g transform="translate(10,20)"><g transform="rotate(90)"><use xlink:href="#a" x="5"/></g></g>
        <use href="#s" width="8" height="4"/>
        <line x2="1" class="x off"/><g style="display:none"><line x2="1"/></g><line x2="1" opacity="0"/>
        <g visibility="hidden"><line x2="1"/><line x2="7" visibility="visible"/></g>
        <rect width="9" height="9" fill="none"/><text>Sign</text><clipPath><line x2="1"/></clipPath>)svg"));
    ASSERT_EQ(found.size(), 3U);
    EXPECT_TRUE(is_at(found[0]->nodes[1].position, {10, 74, 0}));
    EXPECT_TRUE(is_at(found[1]->nodes[1].position, {6, 100, 0}));
    EXPECT_NEAR(length_of(found[2]), 7, 1e-9);
    EXPECT_EQ(warnings, "skipped 1 <text>, 4 hidden, 1 with no fill or stroke");
}

TEST_F(DrawingTest, DxfFiguresHaveTheirLengths) {
    for (const auto& [body, length] : std::vector<std::pair<std::string, double>>{
             {"0 ARC 40 2 50 315 51 45", pi},
             {"0 CIRCLE 40 2 210 1 220 2 230 3", 4 * pi},
             {"0 ELLIPSE 11 0 21 2 40 0.5 41 0 42 6.283185", ellipse_perimeter},
             {"0 LWPOLYLINE 70 1 10 0 20 0 42 -1 10 4 20 0", 4 + 2 * pi},
             {"0 POLYLINE 70 8 0 VERTEX 10 0 0 VERTEX 10 2 20 3 30 6 0 SEQEND", 7},
             {"0 SPLINE 71 2 40 0 40 0 40 0 40 1 40 1 40 1 10 1 20 0 10 1 20 1 10 0 20 1 41 1 41 0.7071067811865476 41 "
              "1",
              pi / 2},
             {"0 SPLINE 71 2 40 0 40 0 40 0 40 1 40 1 40 1 10 2 20 0 10 2 20 1 10 0 20 1 41 1 41 0.7071067811865476 41 "
              "1",
              ellipse_perimeter / 4},
             {"0 SPLINE 11 0 21 0 11 3 21 4 11 9 21 12", 15},
         }) {
        const std::vector<PathPtr> found = paths("a.dxf", dxf(body));
        ASSERT_EQ(found.size(), 1U) << body;
        EXPECT_NEAR(length_of(found[0]) / length, 1, 1e-4) << body;
        EXPECT_LE(found[0]->nodes.size(), 8U) << body;
    }
}

TEST_F(DrawingTest, DxfPlanesBlocksAndUnits) {
    const PathPtr mirrored = paths("a.dxf", dxf("0 ARC 10 5 30 2 40 1 50 0 51 90 230 -1")).at(0);
    EXPECT_TRUE(is_at(mirrored->nodes[0].position, {-6, 0, -2}));
    const PathPtr upright = paths("a.dxf", dxf("0 LWPOLYLINE 38 7 10 0 20 0 42 1 10 2 20 0 210 1 230 0")).at(0);
    EXPECT_TRUE(is_at(centreline_of(*upright).pieces[0].point(0.5), {7, 1, -1}));

    const std::string before =
        "0 SECTION 2 HEADER 9 $INSUNITS 70 5 0 ENDSEC 0 SECTION 2 BLOCKS "
        "0 BLOCK 2 Peg 10 100 0 LINE 10 100 11 200 0 ENDBLK 0 ENDSEC ";
    const std::vector<PathPtr> pegs =
        paths("a.dxf", dxf("0 INSERT 8 Pegs 2 PEG 10 1000 41 2 50 90 71 2 45 300", before));
    ASSERT_EQ(pegs.size(), 2U);
    EXPECT_EQ(pegs[1]->name, "Pegs 2");
    EXPECT_TRUE(is_at(pegs[1]->nodes[1].position, {7, 2, 0}));
    EXPECT_NEAR(length_of(paths("a.dxf", dxf("0 LINE 11 2"), {.unit = Unit::in}).at(0)), 0.0508, 1e-12);
}

TEST_F(DrawingTest, DxfLooseEndsJoinAndTheRestIsCounted) {
    const std::string layers = "0 SECTION 2 TABLES 0 LAYER 2 Off 62 -7 0 ENDSEC ";
    const std::vector<PathPtr> slot =
        paths("a.dxf", dxf("0 LINE 20 1 11 4 21 1 0 ARC 40 1 50 90 51 270 0 LINE 20 -1 11 4.00001 21 -1 "
                           "0 ARC 10 4 40 1 50 270 51 90 0 LINE 10 4 20 1 21 1 0 TEXT 0 HATCH 0 TEXT "
                           "0 LINE 8 OFF 11 9 0 LINE 67 1 11 9",
                           layers));
    ASSERT_EQ(slot.size(), 1U);
    EXPECT_TRUE(slot[0]->style.tube.curve.closed);
    EXPECT_EQ(slot[0]->nodes.size(), 4U);
    EXPECT_NEAR(length_of(slot[0]), 8 + 2 * pi, 1e-4);
    EXPECT_EQ(warnings, "skipped 1 HATCH, 2 TEXT, 1 hidden, 1 in paper space, 1 repeated");
}

TEST_F(DrawingTest, DxfKeepsWhatOnlyResemblesARepeatOrAHiddenThing) {
    const std::string wave = "0 SPLINE 71 3 40 0 40 0 40 0 40 0 40 1 40 1 40 1 40 1 10 0 20 0 ";
    const std::string up = wave + "10 1 20 1 10 2 20 -1 10 3 20 0 ";
    const double one = length_of(paths("a.dxf", dxf(up + up + "0 TEXT")).at(0));
    EXPECT_NEAR(length_of(paths("a.dxf", dxf(up + wave + "10 1 20 -1 10 2 20 1 10 3 20 0")).at(0)), 2 * one, 1e-9);

    const std::string in_mm = "0 SECTION 2 HEADER 9 $INSUNITS 70 4 0 ENDSEC ";
    EXPECT_EQ(paths("a.dxf", dxf("0 LINE 11 90000 0 LINE 20 8 11 90000 21 8", in_mm)).size(), 2U);

    const std::string before =
        "0 SECTION 2 TABLES 0 LAYER 2 Off 62 -7 0 LAYER 2 Ice 70 1 0 ENDSEC "
        "0 SECTION 2 BLOCKS 0 BLOCK 2 B 0 LINE 8 Pipes 11 3 0 LINE 20 1 11 9 0 ENDBLK 0 ENDSEC ";
    const std::vector<PathPtr> shown = paths("a.dxf", dxf("0 INSERT 8 Off 2 B 0 INSERT 8 Ice 2 B 20 5", before));
    ASSERT_EQ(shown.size(), 1U);
    EXPECT_EQ(length_of(shown[0]), 3);
}

TEST_F(DrawingTest, BadAndBoundlessDrawingsAreRefused) {
    std::string deep;
    std::string doubling = "<line id='u0' x2='1'/>";
    for (int i = 0; i < 100'000; ++i) deep += "<g>";
    for (int i = 0; i < 100'000; ++i) deep += "</g>";
    for (int i = 0; i < 40; ++i)
        doubling += fmt::format("<g id='u{0}'><use href='#u{1}'/><use href='#u{1}'/></g>", i + 1, i);
    const std::string blocks =
        "0 SECTION 2 BLOCKS 0 BLOCK 2 A 0 INSERT 2 A 0 ENDBLK 0 BLOCK 2 B 0 LINE 11 1 0 ENDBLK 0 ENDSEC ";
    for (const auto& [name, text, message] : std::vector<std::array<std::string, 3>>{
             {"a.obj", "v 0 0 0\nv 1,5 0 0", "line 2: \"1,5\" is not a number"},
             {"a.obj", "v 0 0 0\n\nl 1 9", "line 3: there is no vertex 9"},
             {"a.obj", "v 0 0 0\nf 1 1 1", "add it as a reference model"},
             {"a.svg", svg("\n<path d='M0 0L1 x'/>"), "line 3: <path> d: a number is needed at \"x\""},
             {"a.svg", svg("<g transform='spin(3)'/>"), "line 2: <g> transform:"},
             {"a.svg", svg("<g>"), "line 2: the XML is damaged"},
             {"a.svg", svg("<text>Sign</text>"), "has no lines or curves; skipped 1 <text>"},
             {"a.svg", svg("<g id='a'><use href='#a'/></g>"), "leads back to itself"},
             {"a.svg", svg(deep), "nested more than 128 deep"},
             {"a.svg", svg(doubling), "repeat more than the limit"},
             {"a.svg", svg("<line x2='1e300'/>"), "past the limit"},
             {"a.svg", svg("<line x2='1' style='transform-box: fill-box' transform='rotate(9)'/>"), "transform-box"},
             {"a.dxf", dxf("0 LINE 8 \320 11 1", "0 SECTION 2 TABLES 0 LAYER 2 \320 0 LAYER 2 \322 70 1 0 ENDSEC "),
              "DXF 2007"},
             {"a.dxf", dxf("0 LINE 10 one"), "line 8: \"one\" is not a number"},
             {"a.dxf", "0\nSECTION\n2\nENTITIES\n0\nLINE\n11\n1\n", "is cut short"},
             {"a.dxf", "x,y\n1,2", "line 1: \"x,y\" is not a DXF group code"},
             {"a.dxf", dxf("0 SPLINE 71 3 40 0 10 0 10 1"), "line 6: SPLINE: 1 knots and 2 control points"},
             {"a.dxf", dxf("0 INSERT 2 A", blocks), "the block \"A\" holds itself"},
             {"a.dxf", dxf("0 INSERT 2 B 70 30000 71 30000", blocks), "repeat more than the limit"},
         }) {
        EXPECT_TRUE(refused_with(open_document(put(name, text)), message));
    }
}

}  // namespace
}  // namespace tubewright
