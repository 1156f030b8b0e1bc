#pragma once

#include "core/document/rope_options.hpp"
#include "core/rope/spine.hpp"
#include "core/rope/winding.hpp"
#include "core/sweep/tube_mesh.hpp"

namespace tubewright {

/// How finely a laid, wire or braided rope is meshed.
struct StrandPlan {
    double turns;       ///< how many times a strand goes round the rope
    double wire_turns;  ///< how many times a wire goes round its strand
    double steps;       ///< the number of steps along the whole rope
    int sides;
    double triangles;  ///< an upper bound

    StrandPlan(const RopeOptions& rope, const Spine& spine);
};

/// Sweeps a rope's strands, each a closed body of its own. It keeps its working memory between ropes.
class StrandMesher {
public:
    /// Takes the radius, the caps and the texture from the tube.
    void start(const Spine& spine, const RopeOptions& rope, const TubeOptions& tube);

    /// Strands and carriers count from 0.
    [[nodiscard]] int count() const;
    /// Meshes every `stride`th strand from `first`, about the origin that the mesh already has.
    void mesh_strands(int first, int stride, Mesh& mesh);
    /// Meshes the core that the strands are laid round. It returns false if the construction has no core.
    bool mesh_core(Mesh& mesh);

private:
    /// A braid's flat carriers, in the rope's radius.
    struct Carriers {
        double offset;
        double swing;
        double half_width;
        double half_thickness;
    };

    [[nodiscard]] Carriers carriers() const;
    [[nodiscard]] double step_angle(double turns) const;
    void add_strand(int index);
    void add_carrier(int index);
    void add_wires(double radii);
    void add_buried_wire(const Winding& winding);
    void add_cord(std::span<const Station> axis, bool closed, const Winding& winding);
    void place_cord(bool closed);
    void choose_section(SectionOptions section, double fibre_twist);
    void write(Mesh& mesh);

    RopeOptions rope_;
    TubeOptions tube_;
    bool closed_ = false;
    double radii_ = 0;
    std::optional<StrandPlan> plan_;
    Layer layer_{};
    Profile profile_;
    Stations axis_;
    Stations strand_;  ///< the wire rope's strand that its wires wind round
    Stations cord_;
    std::vector<Skeleton> cords_;
    std::size_t cord_count_ = 0;
};

}  // namespace tubewright
