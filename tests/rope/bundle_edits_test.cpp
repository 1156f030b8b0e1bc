#include "core/document/bundle.hpp"
#include "core/document/node_edits.hpp"
#include "core/document/path_edits.hpp"
#include "tests/support/built.hpp"
#include "tests/support/random_path.hpp"

namespace tubewright {
namespace {

/// A rolled and twisted bundle that winds round the origin, with legs long enough for its elbows.
Path random_bundle(Dice& dice) {
    std::vector<Vec3> points;
    for (int i = 0; i < 5; ++i) {
        const double angle = 2 * pi * (i + dice.between(-0.2, 0.2)) / 5;
        points.emplace_back(4 * std::cos(angle), 4 * std::sin(angle), dice.between(-1.5, 1.5));
    }
    constexpr std::array smoothings{Smoothing::elbow, Smoothing::spline, Smoothing::bezier, Smoothing::mitre,
                                    Smoothing::hang};
    Path path = path_of(points, 0.02, smoothings[static_cast<std::size_t>(dice.below(5))]);
    path.style.bundle = {2 + dice.below(3), dice.one_in(2) ? BundleLayout::round : BundleLayout::flat, 0.1};
    TubeOptions& tube = path.style.tube;
    tube.curve.closed = dice.one_in(2);
    tube.frame = dice.one_in(4) ? FrameMode::upright : FrameMode::twist_free;
    tube.roll = dice.one_in(3) ? 0 : dice.between(-180, 180);
    tube.twist = dice.one_in(2) ? 0 : dice.between(-40, 40);
    if (dice.one_in(3)) path.nodes[2].set_settings({.roll = 40});
    return path;
}

/// Returns how far any member of the edited path is from the same member of the original, away from the places to skip.
double member_drift(const Path& original, const Path& edited, std::span<const Vec3> skipped = {}) {
    const Built before(original);
    const Built after(edited);
    EXPECT_EQ(after.item().members.size(), static_cast<std::size_t>(original.style.bundle.count));
    double worst = 0;
    for (std::size_t i = 0; i < after.item().members.size(); ++i) {
        const Buffer<Ring>& line = before.item().members.at(i).skeleton->rings;
        for (const Vec3& point : ring_centres(*after.item().members[i].skeleton)) {
            if (std::ranges::any_of(skipped, [&](const Vec3& cut) { return glm::distance(cut, point) < 0.6; }))
                continue;
            double least = infinity;
            for (std::size_t j = 1; j < line.size(); ++j)
                least = std::min(least, distance_to_segment(point, line[j - 1].centre, line[j].centre));
            worst = std::max(worst, least);
        }
    }
    return worst;
}

TEST(BundleEdits, ReverseKeepsEachMemberInPlace) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        const Path path = random_bundle(dice);
        EXPECT_LT(member_drift(path, reversed(path)), 1e-3) << seed;
    }
}

TEST(BundleEdits, SplitKeepsEachMemberInPlace) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        const Path path = random_bundle(dice);
        const TubeOptions& tube = path.style.tube;
        SCOPED_TRACE(testing::Message() << tube.curve.kind().name << (tube.curve.closed ? " loop" : "") << ", frame "
                                        << std::to_underlying(tube.frame) << ", roll " << tube.roll << ", twist "
                                        << tube.twist << ", node roll " << path.nodes[2].settings().roll);
        const auto cut = static_cast<NodeIndex>(1 + dice.below(3));
        for (const Path& part : split_path(path, {&cut, 1})) {
            // Members that hang by themselves meet in a mitre, so a cut moves their anchors by up to the row's width.
            const bool is_rehung = members_hang_level(part.style, centreline_of(part));
            EXPECT_LT(member_drift(path, part, {&path.nodes[cut].position, 1}), is_rehung ? 0.15 : 2e-3) << seed;
        }
    }
}

TEST(BundleEdits, ASmallLoopWithOneSharpCornerKeepsItsMembers) {
    Path path = path_of({{0.1, 0.05, 0}, {0.1, 0.05, 0.1}, {0.05, 0, 0.05}}, 0.05, Smoothing::elbow);
    path.style.tube.curve.closed = true;
    path.style.bundle = {3, BundleLayout::round};
    path.nodes[0].set_settings({.roll = 200, .sharp = true});
    const Built built(path);
    EXPECT_EQ(built.error(), "");
    EXPECT_EQ(built.item().members.size(), 3U);
    EXPECT_NE(built.problems(), "");
}

}  // namespace
}  // namespace tubewright
