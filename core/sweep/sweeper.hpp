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
/// Fewer than two distinct nodes give an empty mesh. A path that cannot be built as asked, such as a bend too large
/// for its legs, still gives a finite, closed mesh: `find_shape_problems` says what is wrong with it. Options out of
/// range, and more than `triangle_limit` triangles, are errors, and leave the mesh and the skeleton empty.
class Sweeper {
public:
    Sweeper();
    Sweeper(Sweeper&&) noexcept;
    Sweeper& operator=(Sweeper&&) noexcept;
    ~Sweeper();

    [[nodiscard]] Result<> sweep(std::span<const Node> nodes, const TubeOptions& options, Mesh& mesh);
    [[nodiscard]] Result<> sweep(std::span<const Node> nodes, const TubeOptions& options, Mesh& mesh,
                                 Skeleton& skeleton, std::size_t triangle_limit = limits::triangles);

    /// Those of the last sweep, if it made a mesh.
    [[nodiscard]] std::span<const Station> stations() const;

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

/// One tube through the points, for callers that do not rebuild.
[[nodiscard]] Result<Mesh> sweep_tube(std::span<const Vec3> points, const TubeOptions& options = {});

}  // namespace tubewright
