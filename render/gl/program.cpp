#include "render/gl/program.hpp"

#include <fmt/core.h>

#include <array>

#include "core/base/embedded.hpp"
#include "core/document/text.hpp"
#include "render/gl/limits.hpp"

namespace tubewright::embedded {
std::span<const EmbeddedFile> shaders();
}

namespace tubewright::gl {
namespace {

void append_source(std::string& source, std::string_view file) {
    for (const std::string_view line : split(embedded_bytes(embedded::shaders(), file), '\n')) {
        if (line.starts_with("#include")) {
            append_source(source, split(line, '"').at(1));
        } else {
            source.append(line).push_back('\n');
        }
    }
}

/// `query` and `read_log` are the functions for shaders or those for programs.
void check_built(GLuint object, GLenum status, const auto& query, const auto& read_log, std::string_view file) {
    GLint built = GL_FALSE;
    query(object, status, &built);
    if (built == GL_TRUE) return;
    std::array<char, 1024> log{};
    read_log(object, log.size(), nullptr, log.data());
    throw DriverError(fmt::format("the OpenGL driver refused the shader {}: {}", file, one_line(log.data())));
}

void attach_shader(GLuint program, GLenum stage, std::string_view file, std::string_view defines) {
    std::string source = "#version 330 core\n";
    for (const std::string_view name : split(defines, ' ')) {
        if (!name.empty()) source += fmt::format("#define {}\n", name);
    }
    append_source(source, file);
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // it lives on until the program is deleted
    check_built(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, file);
}

}  // namespace

Program::Program(std::string_view vertex_file, std::string_view fragment_file, std::string_view defines)
    : name_(glCreateProgram()) {
    attach_shader(name_, GL_VERTEX_SHADER, vertex_file, defines);
    attach_shader(name_, GL_FRAGMENT_SHADER, fragment_file, defines);
    glLinkProgram(name_);
    check_built(name_, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, fragment_file);
    assign_texture_units();
}

void Program::assign_texture_units() {
    constexpr std::array<GLenum, 3> samplers{GL_SAMPLER_2D, GL_SAMPLER_2D_SHADOW, GL_SAMPLER_3D};
    use();
    GLint uniforms = 0;
    glGetProgramiv(name_, GL_ACTIVE_UNIFORMS, &uniforms);
    for (GLint index = 0; index < uniforms; ++index) {
        std::array<char, 64> name{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(name_, index, name.size(), nullptr, &size, &type, name.data());
        if (std::ranges::count(samplers, type) == 0) continue;
        const int unit = static_cast<int>(units_.size()) + 1;
        units_[name.data()] = unit;
        glUniform1i(glGetUniformLocation(name_, name.data()), unit);
    }
}

void Program::set(const char* uniform, double value) const {
    glUniform1f(glGetUniformLocation(name_, uniform), static_cast<float>(value));
}

void Program::set(const char* uniform, const glm::vec2& value) const {
    glUniform2fv(glGetUniformLocation(name_, uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::vec4& value) const {
    glUniform4fv(glGetUniformLocation(name_, uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::mat3& value) const {
    glUniformMatrix3fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &value[0].x);
}

void Program::set_texture(std::string_view sampler, GLuint texture, GLenum target) const {
    const auto found = units_.find(sampler);
    if (found == units_.end()) return;
    glActiveTexture(GL_TEXTURE0 + found->second);
    glBindTexture(target, texture);
    glActiveTexture(GL_TEXTURE0);
}

const Program& Programs::use(std::string_view vertex_file, std::string_view fragment_file, std::string_view defines) {
    const std::string key = fmt::format("{} {} {}", vertex_file, fragment_file, defines);
    const Program& program = programs_.try_emplace(key, vertex_file, fragment_file, defines).first->second;
    program.use();
    return program;
}

void Programs::draw_strip(int vertices) const {
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, vertices);
}

}  // namespace tubewright::gl
