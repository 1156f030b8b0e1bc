// A rope is built of cords, each of which is a small tube that winds round an axis. The rope's spine is sampled at
// equal steps, and each strand is offset from those stations at an angle that grows by the same amount at every step.
// In a wire rope each strand is in turn the axis for its wires. A braid's carriers wind both ways, and swing in and
// out.

#include "core/rope/strands.hpp"

#include "core/base/limits.hpp"
#include "core/rope/lay.hpp"
#include "core/sweep/rings.hpp"

namespace tubewright {
namespace {

/// A wire goes once round its strand in this many of the rope's radii, which lays it along the rope on the crown.
constexpr double wire_lay = 4.8;
/// Wires are a little thinner than those that pack round a straight strand, as theirs winds.
constexpr double wire_play = 0.975;
/// The steps of a buried wire that are kept at each end of the rope, where its cut face shows.
constexpr std::size_t stub_steps = 3;
/// A strand's yarns make this many turns while going as far as its girth. It lays them along the rope on the crown.
constexpr double yarn_twist = 0.55;

double cord_count(Construction construction) {
    if (construction == Construction::wire7x7) return 49;
    if (construction == Construction::wire6x19) return 6 * 13 + 1;
    return construction == Construction::braid ? 2 * strand_count(construction) + 2 : strand_count(construction);
}

int steps_a_turn(const RopeOptions& rope) {
    return at_detail(rope, rope.construction == Construction::braid ? 32 : 12);
}

int sides_of(const RopeOptions& rope) {
    if (is_wire(rope.construction)) return at_detail(rope, 6);
    return at_detail(rope, rope.construction == Construction::braid ? 8 : 12);
}

}  // namespace

StrandPlan::StrandPlan(const RopeOptions& rope, const Spine& spine)
    : turns(strand_turns(rope, spine.radii(), spine.closed())),
      wire_turns(is_wire(rope.construction) ? std::copysign(spine.radii() / wire_lay, -turns) : 0),
      sides(sides_of(rope)) {
    if (spine.closed()) wire_turns = std::round(wire_turns);
    // However long the lay, there are enough steps to follow a bend.
    steps = std::ceil(std::max({std::abs(turns) * steps_a_turn(rope), std::abs(wire_turns) * at_detail(rope, 8),
                                spine.radii() * at_detail(rope, 4) / 4, 3.0}));
    const double ends = 2.0 * (stub_steps + sides);
    triangles = cord_count(rope.construction) * (steps + ends) * 2 * sides;
}

void StrandMesher::start(const Spine& spine, const RopeOptions& rope, const TubeOptions& tube) {
    rope_ = rope;
    tube_ = tube;
    closed_ = spine.closed();
    radii_ = spine.radii();
    plan_.emplace(rope, spine);
    spine.sample(static_cast<std::size_t>(plan_->steps), axis_);
    layer_ =
        Layer::packed(strand_count(rope.construction), 1, radii_ / std::abs(plan_->turns), step_angle(plan_->turns));
}

int StrandMesher::count() const {
    return layer_.count * (rope_.construction == Construction::braid ? 2 : 1);
}

double StrandMesher::step_angle(double turns) const {
    return 2 * pi * turns / plan_->steps;
}

StrandMesher::Carriers StrandMesher::carriers() const {
    constexpr double offset = 0.83;
    constexpr double swing = 0.115;
    const double slant = std::atan2(2 * pi * offset * std::abs(plan_->turns), radii_);
    const double spacing = 2 * pi * offset * std::cos(slant) / layer_.count;
    // Carriers that cross at a shallow angle lie on each other for longer, and coarse ones cut their corners, so both
    // leave each other more room.
    const double coarseness = std::max(0, RopeOptions{}.detail - rope_.detail);
    const double half_width = (0.47 - 0.04 * coarseness) * spacing / (1 + std::abs(std::cos(2 * slant)));
    return {offset, swing, half_width, 1 - offset - swing};
}

void StrandMesher::choose_section(SectionOptions section, double fibre_twist) {
    section.sides = std::max(section.sides, 3);
    profile_ = make_profile(section, tube_.texture).value();
    // Shearing the texture winds its fibres round the cord.
    profile_.along += Vec2(profile_.along.y, -profile_.along.x) * fibre_twist;
}

void StrandMesher::place_cord(bool closed) {
    if (cord_count_ == cords_.size()) cords_.emplace_back();
    Skeleton& cord = cords_[cord_count_++];
    cord.rings.clear();
    cord.blunt_corners.clear();
    cord.bounds = {};
    cord.centreline.closed = closed;
    cord.centreline.length = cord_.back().distance;
    cord.caps = tube_.caps;
    place_rings(cord_, profile_.section, cord);
}

void StrandMesher::add_cord(std::span<const Station> axis, bool closed, const Winding& winding) {
    wind_round(axis, closed, winding, cord_);
    place_cord(closed);
}

void StrandMesher::add_buried_wire(const Winding& winding) {
    const std::span<const Station> axis = strand_;
    if (closed_) return;
    if (axis.size() <= 2 * (stub_steps + 1)) return add_cord(axis, false, winding);
    add_cord(axis.first(stub_steps + 1), false, winding);
    add_cord(axis.last(stub_steps + 1), false, winding);
}

/// Winds the wires round `strand_`, whose length along its shortest side is given in its own radii.
void StrandMesher::add_wires(double radii) {
    const double angle = step_angle(plan_->wire_turns);
    const double lay = radii / std::max(std::abs(plan_->wire_turns), 1e-9);
    const auto wire_of = [&](const Layer& layer, int index) {
        return Winding{layer.offset, wire_play * layer.size, 2 * pi * index / layer.count, angle};
    };
    const bool two_layers = rope_.construction == Construction::wire6x19;
    Layer layer = Layer::packed(two_layers ? 12 : 6, 1, lay, angle);
    for (int i = 0; i < layer.count; ++i) add_cord(strand_, closed_, wire_of(layer, i));
    if (two_layers) {
        layer = Layer::packed(6, layer.room, lay, angle);
        for (int i = 0; i < layer.count; ++i) add_buried_wire(wire_of(layer, i));
    }
    add_cord(strand_, closed_, {.size = wire_play * layer.room});
}

void StrandMesher::add_strand(int index) {
    const Winding winding{layer_.offset, layer_.size, 2 * pi * index / layer_.count, step_angle(plan_->turns)};
    if (!is_wire(rope_.construction)) return add_cord(axis_, closed_, winding);
    wind_round(axis_, closed_, winding, strand_);
    const double inner_offset = layer_.offset - layer_.size;
    add_wires(std::hypot(radii_, 2 * pi * inner_offset * plan_->turns) / layer_.size);
}

/// Carriers run each way in turn. Each passes over two and under two, a crossing later than its neighbour but one.
void StrandMesher::add_carrier(int index) {
    const Carriers size = carriers();
    const double way = index % 2 == 0 ? 1 : -1;
    const int place = index / 2;
    const double angle = step_angle(plan_->turns);
    const double hand = std::copysign(1.0, angle);
    const Winding winding{size.offset, size.half_width, way * hand * 2 * pi * place / layer_.count, way * angle};
    const Weave weave{size.swing, pi * place + way * pi / 4, std::abs(angle) * layer_.count / 2};
    weave_round(axis_, closed_, winding, weave, cord_);
    place_cord(closed_);
}

void StrandMesher::write(Mesh& mesh) {
    const std::span<const Skeleton> cords = std::span(cords_).first(std::exchange(cord_count_, 0));
    mesh.bounds = {};
    for (const Skeleton& cord : cords) mesh.bounds.add(cord.bounds);
    std::ignore = build_tube_mesh(cords, profile_, std::max(2, plan_->sides / 4), limits::triangles, mesh);
}

void StrandMesher::mesh_strands(int first, int stride, Mesh& mesh) {
    const double radius = tube_.section.radius;
    const bool braid = rope_.construction == Construction::braid;
    if (braid) {
        const Carriers size = carriers();
        choose_section({.shape = SectionShape::ellipse,
                        .radius = size.half_width * radius,
                        .sides = plan_->sides,
                        .height = 2 * std::min(size.half_thickness, size.half_width / 2) * radius},
                       0);
    } else if (is_wire(rope_.construction)) {
        choose_section({.radius = layer_.size * radius / 3, .sides = plan_->sides}, 0);
    } else {
        choose_section({.radius = layer_.size * radius, .sides = plan_->sides},
                       std::copysign(yarn_twist, -plan_->turns));
    }
    for (int index = first; index < count(); index += stride) braid ? add_carrier(index) : add_strand(index);
    write(mesh);
}

bool StrandMesher::mesh_core(Mesh& mesh) {
    const bool braid = rope_.construction == Construction::braid;
    if (!braid && !is_wire(rope_.construction)) return false;
    const double size = braid ? 0.98 * (2 * carriers().offset - 1) : layer_.room;
    choose_section({.radius = size * tube_.section.radius, .sides = plan_->sides * (braid ? 2 : 1)}, 0);
    if (rope_.construction == Construction::wire7x7) {
        wind_round(axis_, closed_, {.size = size}, strand_);
        add_wires(radii_ / size);
    } else {
        add_cord(axis_, closed_, {.size = size});
    }
    write(mesh);
    return true;
}

}  // namespace tubewright
