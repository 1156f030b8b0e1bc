#pragma once

#include <glad/gl.h>

#include <stdexcept>

namespace tubewright::gl {

/// Returns one of the driver's limits, such as GL_MAX_SAMPLES.
[[nodiscard]] inline int limit(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/// The driver cannot do what a frame needs. `Renderer` catches this, and returns it as an `Error`.
class DriverError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace tubewright::gl
