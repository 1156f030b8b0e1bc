#pragma once

#include "app/ui/widgets/ui.hpp"

/// What floats over the viewport for a while.
namespace tubewright {

/// Shows the editor's notices for long enough to read. They take no clicks.
class Toasts {
public:
    void draw(Ui& ui);
    [[nodiscard]] std::string_view latest() const {
        return shown_.empty() ? "" : std::string_view(shown_.back().notice.text);
    }

private:
    struct Toast {
        Notice notice;
        double until;
    };
    std::vector<Toast> shown_;
};

/// The menu of a right-click.
class ContextMenu {
public:
    void draw(Ui& ui);

private:
    Hover on_;
};

}  // namespace tubewright
