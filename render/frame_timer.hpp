#pragma once

#include "render/gl/handle.hpp"

namespace tubewright {

/// Measures the GPU's time for full frames, without ever waiting for it.
class FrameTimer {
public:
    void time(const auto& draw) {
        collect();
        if (pending_) return draw();
        glBeginQuery(GL_TIME_ELAPSED, query_);
        // The query must end even if the drawing throws.
        struct Ending {
            ~Ending() { glEndQuery(GL_TIME_ELAPSED); }
        } const ending;
        pending_ = true;
        draw();
    }

    /// Whether the last two frames were both too slow to drag with. One alone may have been loading shaders or
    /// textures.
    [[nodiscard]] bool slow() {
        collect();
        return slow_frames_ >= 2;
    }

private:
    static constexpr GLuint64 slow_nanoseconds = 25'000'000;

    void collect() {
        GLuint ready = GL_FALSE;
        if (pending_) glGetQueryObjectuiv(query_, GL_QUERY_RESULT_AVAILABLE, &ready);
        if (ready == GL_FALSE) return;
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(query_, GL_QUERY_RESULT, &nanoseconds);
        slow_frames_ = nanoseconds > slow_nanoseconds ? slow_frames_ + 1 : 0;
        pending_ = false;
    }

    gl::Query query_;
    bool pending_ = false;
    int slow_frames_ = 0;
};

}  // namespace tubewright
