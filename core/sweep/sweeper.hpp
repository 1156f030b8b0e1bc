#pragma once

#include <memory>
#include <span>

#include "core/base/limits.hpp"
#include "core/base/result.hpp"
#include "core/mesh/mesh.hpp"
#include "core/sweep/skeleton.hpp"
#include "core/sweep/stations.hpp"

namespace tubewright {

/// Turns nodes into tubes. It keeps its working memory between calls, and reuses the memory of the mesh and the
/// skeleton that it is given, so a rebuild costs little more than writing the vertices. Use one for each thread.
///
/// Lengths are metres, angles are degrees, and Z is up. Consecutive nodes within a millionth of the radius count as
/// one, and fewer than two give an empty mesh and no error. A path that cannot be built as asked, such as a bend too
/// large for its legs, still gives a finite mesh, which is closed unless `caps` is `none`: `find_shape_problems`, in
/// tubewright::core, says what is wrong with it. NaN, infinity, numbers beyond core/base/limits.hpp, a crossed outline,
/// a wall that leaves no bore, a hanging length that does not reach and more than `triangle_limit` triangles are
/// errors, and leave the mesh and the skeleton empty.
class Sweeper {
public:
    Sweeper();
    Sweeper(Sweeper&&) noexcept;
    Sweeper& operator=(Sweeper&&) noexcept;
    ~Sweeper();

    [[nodiscard]] Result<> sweep(std::span<const Node> nodes, const TubeOptions& options, Mesh& mesh);
    [[nodiscard]] Result<> sweep(std::span<const Node> nodes, const TubeOptions& options, Mesh& mesh,
                                 Skeleton& skeleton, std::size_t triangle_limit = limits::triangles);

    /// These are the two halves of `sweep`, for a caller that needs the centreline before the mesh. The second takes
    /// the skeleton's centreline, which must have been traced with the same options, and fills in the rest.
    [[nodiscard]] Result<> trace(std::span<const Node> nodes, const TubeOptions& options, Centreline& centreline);
    [[nodiscard]] Result<> sweep(Skeleton& skeleton, const TubeOptions& options, Mesh& mesh,
                                 std::size_t triangle_limit = limits::triangles);

    /// Returns the stations of the last sweep, if it made a mesh. They last until the next.
    [[nodiscard]] std::span<const Station> stations() const;

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

/// Returns the error for a mesh that would pass a limit.
[[nodiscard]] std::unexpected<Error> mesh_too_large();

/// One tube through the points, for callers that do not rebuild. Bad input is treated as by `Sweeper`.
[[nodiscard]] Result<Mesh> sweep_tube(std::span<const Vec3> points, const TubeOptions& options = {});

}  // namespace tubewright
