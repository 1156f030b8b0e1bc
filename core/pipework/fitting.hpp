#pragma once

#include <string_view>
#include <utility>

#include "core/mesh/mesh.hpp"
#include "core/world/body.hpp"

/// The table of fitting types is at the end of this file. Each type is one file in core/pipework/fittings.
namespace tubewright {

enum class FittingKind { flanged_joint, coupling, weld, end_flange, cap, bracket, valve, tee, saddle, ball };

/// One fitting where it stands on its pipe. A tee, a saddle or a ball belongs to the branch.
struct Fitting {
    FittingKind kind;
    double distance;  ///< along its path
    Vec3 position;    ///< on the centreline
    Vec3 along;       ///< the pipe's direction; at an end, outward; at a branch, the parent's
    Vec3 toward;    ///< a valve's wheel, a bracket's foot or the branch; on others, the side that the bolts start from
    double radius;  ///< of the pipe
    double parent_radius = 0;            ///< at a branch
    double reach = 0;                    ///< a bracket's, from the centreline to its surface
    Vec3 surface_normal{};               ///< at a bracket's foot
    std::optional<std::uint32_t> valve;  ///< a valve's place in `Path::valves`
    std::optional<BranchJoint> joint;    ///< set for a joint that is on a mouth of a tee

    bool operator==(const Fitting&) const = default;
};

/// A fitting in its own frame, where the pipe runs along X and `Fitting::toward` is in the XZ plane, on the side of +Z.
/// Each mesh is closed solids, and any may be empty.
struct FittingShape {
    Mesh body;      ///< in the pipe's material
    Mesh hardware;  ///< bolts, clamps and stems
    Mesh wheel;
};

/// What a fitting does to the tube that it is on.
enum class TubeEnds {
    unbroken,  ///< the tube runs through it, or simply ends
    butted,    ///< two pieces meet at its middle
    socketed,  ///< a piece goes one radius into each mouth
};

class ShapeMaker;

struct FittingType {
    std::string_view name;  ///< as in a parts list, such as "Flanged joint"
    TubeEnds tube_ends;
    /// Returns the length of its own pipe that it covers on each side of its position.
    double (*half_length)(const Fitting&);
    void (*make_shape)(const Fitting&, ShapeMaker&);
    /// Returns what stands out from the pipe far enough to clash. It is null if nothing does.
    std::vector<Collider> (*colliders)(const Fitting&) = nullptr;
};

extern const FittingType flanged_joint_type, coupling_type, weld_type, end_flange_type, cap_type, bracket_type,
    valve_type, tee_type, saddle_type, ball_type;

/// The compiler reports a kind that has no row here.
[[nodiscard]] inline const FittingType& type_of(FittingKind kind) {
    switch (kind) {
        case FittingKind::flanged_joint: return flanged_joint_type;
        case FittingKind::coupling: return coupling_type;
        case FittingKind::weld: return weld_type;
        case FittingKind::end_flange: return end_flange_type;
        case FittingKind::cap: return cap_type;
        case FittingKind::bracket: return bracket_type;
        case FittingKind::valve: return valve_type;
        case FittingKind::tee: return tee_type;
        case FittingKind::saddle: return saddle_type;
        case FittingKind::ball: return ball_type;
    }
    std::unreachable();
}

[[nodiscard]] inline std::string_view name_of(FittingKind kind) {
    return type_of(kind).name;
}

[[nodiscard]] inline double half_length(const Fitting& fitting) {
    return type_of(fitting.kind).half_length(fitting);
}

/// This is for any kind but a branch's joint, whose size depends on its parent too.
[[nodiscard]] inline double half_length(FittingKind kind, double radius) {
    return half_length({.kind = kind, .radius = radius});
}

}  // namespace tubewright
