#pragma once

#include <memory>

#include "core/base/result.hpp"

namespace tubewright {

/// An OpenGL 3.3 core context that needs no display. It is current on the thread that made it for as long as it lives.
class HeadlessContext {
public:
    using GlFunction = void (*)();

    [[nodiscard]] static Result<HeadlessContext> create();
    /// Pass this to `Renderer::create`.
    [[nodiscard]] static GlFunction find_function(const char* name);

private:
    explicit HeadlessContext(std::shared_ptr<void> context) : context_(std::move(context)) {}

    std::shared_ptr<void> context_;
};

}  // namespace tubewright
