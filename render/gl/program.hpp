#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <map>
#include <string>
#include <string_view>

#include "render/gl/handle.hpp"

namespace tubewright::gl {

/// A program links two files of shaders/, which may `#include "another"`. It throws if the driver refuses them.
class Program {
public:
    /// `defines` is a list of names with spaces between.
    Program(std::string_view vertex_file, std::string_view fragment_file, std::string_view defines);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    void use() const { glUseProgram(name_); }

    // The program must be in use. A uniform that it lacks is passed over.
    void set(const char* uniform, double value) const;
    void set(const char* uniform, const glm::vec2& value) const;
    void set(const char* uniform, const glm::vec4& value) const;
    void set(const char* uniform, const glm::mat3& value) const;
    void set(const char* uniform, const glm::mat4& value) const;
    void set_texture(std::string_view sampler, GLuint texture, GLenum target = GL_TEXTURE_2D) const;

private:
    void assign_texture_units();

    GLuint name_;
    std::map<std::string, int, std::less<>> units_;  ///< unit 0 is left free for uploads
};

/// Compiles each program when it is first used, so that start-up pays only for the first picture.
class Programs {
public:
    const Program& use(std::string_view vertex_file, std::string_view fragment_file, std::string_view defines = "");
    /// Runs the program in use, whose vertex shader is screen.vert, over the whole viewport.
    void fill_viewport() const { draw_strip(3); }
    /// Runs the program in use, whose vertex shader makes up its own vertices.
    void draw_strip(int vertices) const;

private:
    std::map<std::string, Program> programs_;
    VertexArray no_vertices_;
};

}  // namespace tubewright::gl
