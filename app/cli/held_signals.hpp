#pragma once

#include <csignal>
#include <stop_token>

#include "core/base/progress.hpp"

namespace tubewright {

/// While it lives, Ctrl+C and its like cancel the job that uses `progress`, and end the program only afterwards,
/// when the job's temporary files are gone.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t held;
        sigemptyset(&held);
        for (const int signal : signals) {
            // One that is ignored, as under nohup, would still be seen to be waiting.
            struct sigaction action{};
            if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) sigaddset(&held, signal);
        }
        pthread_sigmask(SIG_BLOCK, &held, &before_);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

    [[nodiscard]] Progress progress() {
        const auto stop_if_signalled = [this](double /*share*/) {
            sigset_t waiting;
            sigpending(&waiting);
            for (const int signal : signals) {
                if (sigismember(&waiting, signal) == 1) stop_.request_stop();
            }
        };
        return {stop_if_signalled, stop_.get_token()};
    }

private:
    static constexpr int signals[] = {SIGINT, SIGTERM, SIGHUP};

    sigset_t before_{};
    std::stop_source stop_;
};

}  // namespace tubewright
