#pragma once

#include <vector>

#include "render/scenery_mesh.hpp"
#include "render/view.hpp"

namespace tubewright {

/// A reference model on the GPU: its faces, and lines along its creases.
class SceneryModel {
public:
    explicit SceneryModel(const SceneryMesh& mesh);

    /// Draws GL_TRIANGLES or GL_LINES with a program in use, whose vertex shader is scenery.vert.
    void draw(const gl::Program& program, const Projection& projection, GLenum primitive) const;
    [[nodiscard]] const Box& bounds() const { return bounds_; }

private:
    Vec3 origin_;
    Box bounds_;
    gl::VertexArray layout_;
    gl::Buffer vertices_;
    gl::Buffer indices_;  ///< of the faces, and then of the lines
    GLsizei face_indices_ = 0;
    GLsizei line_indices_ = 0;
};

}  // namespace tubewright
