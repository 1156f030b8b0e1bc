#pragma once

#include <functional>
#include <stop_token>

#include "core/base/result.hpp"

namespace tubewright {

/// Lets a caller watch a long job and cancel it. A cancelled job fails, and leaves no file changed.
struct Progress {
    std::function<void(double)> report;  ///< called on the job's thread with the share that is done, from 0 to 1
    std::stop_token stop;

    /// Reports, and fails if the job is to stop.
    [[nodiscard]] Result<> reach(double fraction) const {
        if (report) report(fraction);
        if (stop.stop_requested()) return fail("cancelled");
        return {};
    }

    /// Returns the progress of a stage that makes up the job from one fraction to another. It must not outlive this
    /// object.
    [[nodiscard]] Progress stage(double from, double to) const {
        if (!report) return *this;
        return {[this, from, to](double fraction) { report(from + (to - from) * fraction); }, stop};
    }
};

}  // namespace tubewright
