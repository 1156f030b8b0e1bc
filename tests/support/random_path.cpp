#include "tests/support/random_path.hpp"

#include <bit>
#include <random>

namespace tubewright {
namespace {

class PathMaker {
public:
    PathMaker(const TubeKind& kind, Numbers numbers, Dice& dice) : kind_(kind), numbers_(numbers), dice_(dice) {}

    Path make() {
        radius_ = dice_.one_in(4) ? number(0.25, 1, 4) : number(0.0625, 0.25, 4);
        Path path{.id = 1, .name = "Pipe", .style = {.tube = options()}};
        const bool own_settings = dice_.one_in(2);
        path.nodes.resize(dice_.below(numbers_ == Numbers::raw ? 12 : 4) + (kind_.closed ? 3 : 2));
        for (NodeId id = 0; id < path.nodes.size(); ++id) {
            path.nodes[id] = {vector(2) * 2.0, id};
            if (own_settings && dice_.one_in(2)) path.nodes[id].set_settings(node_settings());
        }
        return path;
    }

private:
    /// On the grid, one of `values` that are evenly spaced from `low` to `high`.
    double number(double low, double high, int values) {
        if (numbers_ == Numbers::scattered) return dice_.between(low, high);
        const double round = std::lerp(low, high, dice_.below(values) / (values - 1.0));
        if (numbers_ == Numbers::grid || !dice_.one_in(8)) return round;
        // Most bit patterns are refused at once, so most odd numbers are only far too large, or very slightly off.
        if (dice_.one_in(16)) return dice_.raw();
        return dice_.one_in(2) ? round * std::pow(10, dice_.between(-7, 8))
                               : round + std::pow(10, dice_.between(-16, -1));
    }

    std::optional<double> sometimes(int rarity, double low, double high, int values) {
        return dice_.one_in(rarity) ? std::optional(number(low, high, values)) : std::nullopt;
    }

    Vec3 vector(double size) { return {number(-size, size, 3), number(-size, size, 3), number(-size, size, 3)}; }
    std::optional<Vec3> rare_vector() { return dice_.one_in(8) ? std::optional(vector(2)) : std::nullopt; }
    double rare_angle(int rarity) { return sometimes(rarity, -180, 180, 9).value_or(0); }
    int count(int low, int high) {
        return numbers_ == Numbers::raw && dice_.one_in(8) ? dice_.below(256) : low + dice_.below(high - low + 1);
    }
    std::optional<int> rare_segments() { return dice_.one_in(6) ? std::optional(count(1, 8)) : std::nullopt; }

    /// A star, which is usually concave, or a channel whose middle lies outside it.
    std::vector<Vec2> outline() {
        std::vector<Vec2> points{{-1, -0.5},    {1, -0.5},      {1, 1},    {0.5, 1},
                                 {0.5, -0.125}, {-0.5, -0.125}, {-0.5, 1}, {-1, 1}};
        if (!dice_.one_in(3)) {
            points.resize(count(4, 9));
            for (std::size_t i = 0; i < points.size(); ++i) {
                const double angle = 2 * pi * static_cast<double>(i) / static_cast<double>(points.size());
                points[i] = Vec2(std::cos(angle), std::sin(angle)) * number(0.4, 1, 3);
            }
        } else if (numbers_ == Numbers::raw && dice_.one_in(2)) {
            points.resize(count(3, 12));
            for (Vec2& point : points) point = {number(-1, 1, 5), number(-1, 1, 5)};
        }
        for (Vec2& point : points) point *= radius_;
        return points;
    }

    TubeOptions options() {
        TubeOptions options{
            .curve = {.smoothing = kind_.smoothing,
                      .closed = kind_.closed,
                      .elbow = {.bend_radius = sometimes(2, 0.25, 2, 8), .segments = rare_segments()},
                      .bezier = {sometimes(3, 0, 90, 4).value_or(15), sometimes(3, 0, 30, 4).value_or(10),
                                 dice_.one_in(6)},
                      .span_segments = rare_segments(),
                      .start_direction = rare_vector(),
                      .end_direction = rare_vector()},
            .section = {.shape = kind_.shape,
                        .radius = radius_,
                        .sides = count(3, 16),
                        .wall = kind_.hollow ? radius_ * number(0.03125, 0.125, 4) : 0,
                        .height = sometimes(2, radius_ / 2, 3 * radius_, 6),
                        .corner_radius = sometimes(2, 0, radius_, 3),
                        .outline = kind_.shape == SectionShape::custom ? outline() : std::vector<Vec2>(),
                        .seam = rare_angle(4)},
            .texture = {sometimes(4, 0.25, 4, 4), rare_angle(4)},
            .caps = kind_.caps,
            .frame = dice_.one_in(4) ? FrameMode::upright : FrameMode::twist_free,
            .roll = rare_angle(4),
            .twist = rare_angle(6) / 4,
            .tolerance = sometimes(3, radius_ / 64, radius_ / 8, 3)};
        if (!options.curve.elbow.bend_radius) options.curve.elbow.setback = sometimes(3, 0.5, 2, 4);
        return options;
    }

    NodeSettings node_settings() {
        NodeSettings own{.radius = sometimes(3, radius_ / 2, 2 * radius_, 4),
                         .radius_after = sometimes(4, radius_ / 2, 2 * radius_, 4),
                         .roll = rare_angle(4),
                         .sharp = dice_.one_in(4),
                         .bend_radius = sometimes(6, 0.25, 2, 8),
                         .control = rare_vector(),
                         .handle_in = rare_vector(),
                         .handle_out = rare_vector()};
        if (!own.bend_radius) own.setback = sometimes(6, 0.5, 2, 4);
        if (own.control && dice_.one_in(2)) own.second_control = vector(2);
        return own;
    }

    TubeKind kind_;
    Numbers numbers_;
    Dice& dice_;
    double radius_ = 0;
};

}  // namespace

Dice::Dice(std::uint64_t seed) : bytes_(1024) {
    std::mt19937_64 engine(seed);
    for (std::uint8_t& each : bytes_) each = static_cast<std::uint8_t>(engine());
}

double Dice::between(double low, double high) {
    const int coarse = byte();
    return std::lerp(low, high, (coarse * 256 + byte()) / 65535.0);
}

double Dice::raw() {
    std::uint64_t bits = 0;
    for (int i = 0; i < 8; ++i) bits = bits << 8 | static_cast<std::uint64_t>(byte());
    return std::bit_cast<double>(bits);
}

TubeKind TubeKind::numbered(int number) {
    return {static_cast<Smoothing>(number % 4), static_cast<SectionShape>(number / 4 % 5),
            static_cast<Caps>(number / 20 % 3), number / 60 % 2 == 1, number / 120 % 2 == 1};
}

Path random_path(const TubeKind& kind, Numbers numbers, Dice& dice) {
    return PathMaker(kind, numbers, dice).make();
}

}  // namespace tubewright
