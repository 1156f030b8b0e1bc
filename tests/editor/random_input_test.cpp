#include <random>

#include "app/workbench/actions.hpp"
#include "app/workbench/workbench.hpp"
#include "core/io/project.hpp"
#include "tests/editor/editor_test.hpp"

namespace tubewright {
namespace {

using EventKind = InputEvent::Kind;

/// Sends events at random, favouring the nodes and controls that are on the screen.
class Monkey {
public:
    Monkey(Driver& user, unsigned seed) : user_(user), random_(seed) {}

    void act() {
        const Modifiers modifiers{.ctrl = below(12) == 0, .shift = below(6) == 0};
        const std::size_t choice = below(100);
        if (choice < 30) {
            // Dragging right across the window from a field would scale its number a thousandfold.
            const bool scrubs = held_[0] && pointer_.x > 960;
            if (!scrubs) pointer_ = somewhere();
            user_.move(scrubs ? pointer_ + Vec2(below(120), 0) - 60.0 : pointer_, modifiers);
        } else if (choice < 72) {
            const std::size_t button = held_[1] || below(12) == 0 ? 1 : (held_[2] || below(30) == 0 ? 2 : 0);
            held_[button] = !held_[button];
            user_.send({.kind = held_[button] ? EventKind::press : EventKind::release,
                        .modifiers = modifiers,
                        .button = static_cast<Button>(button)});
        } else if (choice < 82) {
            const Action& action = actions()[below(actions().size())];
            if (action.group != "File")
                user_.send(
                    {.kind = EventKind::key_down, .modifiers = action.shortcut.modifiers, .key = action.shortcut.key});
        } else if (choice < 90) {
            constexpr std::array keys{Key::enter, Key::enter,    Key::escape, Key::tab,   Key::backspace,
                                      Key::left,  Key::modifier, key_of('X'), key_of('Z')};
            user_.send({.kind = EventKind::key_down, .modifiers = modifiers, .key = keys[below(keys.size())]});
        } else if (choice < 96) {
            user_.send({.kind = EventKind::text, .text = std::string(1, "123456789.-/m"[below(13)])});
            if (below(3) != 0) user_.key(Key::enter);
        } else if (choice < 99) {
            user_.send({.kind = EventKind::scroll, .scroll = {0, static_cast<double>(below(5)) - 2}});
        } else {
            user_.send({.kind = below(2) == 0 ? EventKind::leave : EventKind::blur});
        }
    }

    void let_go() {
        for (const Button button : {Button::left, Button::right, Button::middle}) user_.release(button);
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    Vec2 somewhere() {
        const std::vector<Handle> handles = handles_of(user_.editor());
        if (!handles.empty() && below(3) == 0) return user_.pixel_of_viewport(handles[below(handles.size())].pixel);
        if (below(3) != 0) return {below(1280), below(720)};
        const std::vector<std::string> names = user_.landmarks();
        const std::string& name = names[below(names.size())];
        return user_.shows(name) ? user_.place(name) : Vec2(0);
    }

    Driver& user_;
    std::mt19937 random_;
    std::array<bool, 3> held_{};
    Vec2 pointer_{};
};

/// Left alone, the monkey zooms far out and draws kilometres of rope, which would only make the test slow.
void keep_small(Workbench& bench) {
    Editor& editor = bench.editor;
    const Viewpoint& view = editor.camera.viewpoint();
    if (view.distance > 20 || largest_part(view.target) > 20) editor.look_from({.yaw = view.yaw, .pitch = view.pitch});
    if (editor.scene().triangle_count() < 50'000 && editor.document().paths.size() < 30) return;
    bench.toolbox.reset();
    editor.edit("Clear", [](Document& document) {
        document.paths = {};
        document.next_style = {};
    });
}

using RandomInput = ScratchTest;

TEST_F(RandomInput, NeverCrashesEveryStepCanBeSavedAndUndoingEverythingRestoresTheStart) {
    Driver user(folder, {1280, 720});
    Workbench& bench = user.bench();
    Monkey monkey(user, 1);
    // With unsaved work, New, Open and Quit only ask, and the question is dropped below.
    user.add({{0, 0, 0}, {1, 0, 0}, {1, 1, 1}});
    const Document start = user.document();
    bench.editor.history.reset(start);
    for (int event = 0; event < 100'000; ++event) {
        monkey.act();
        // Files are kept out of it: opening one starts a new history, and the browser could go anywhere.
        bench.dialogs.prompt.reset();
        bench.dialogs.file_request.reset();
        keep_small(bench);
        // Problems are things to click on, so the run repeats only if they always arrive at the same point.
        bench.editor.watcher().finish();
    }
    monkey.let_go();
    bench.toolbox.reset();
    History& history = bench.editor.history;
    const Document end = user.document();
    int steps = 0;
    for (; !history.undo_label().empty(); ++steps) history.undo();
    EXPECT_EQ(user.document(), start);
    EXPECT_GT(steps, 500);
    for (; steps > 0; --steps) {
        history.redo();
        const Result<Document> reopened =
            project_to_text(user.document()).and_then([](const std::string& text) { return project_from_text(text); });
        ASSERT_TRUE(succeeded(reopened)) << history.undo_label();
        ASSERT_TRUE(*reopened == user.document()) << history.undo_label();
    }
    EXPECT_EQ(user.document(), end);
}

}  // namespace
}  // namespace tubewright
