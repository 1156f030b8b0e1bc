#include "tests/editor/driver.hpp"

#include <stdexcept>

#include "app/ui/interface.hpp"

namespace tubewright {

using EventKind = InputEvent::Kind;

Driver::Driver(const std::filesystem::path& folder, Vec2 window) : window_(window) {
    std::filesystem::current_path(folder);
    bench_ =
        std::make_unique<Workbench>(Host{.folders = {folder / ".config", folder / ".state", folder / ".data"},
                                         .read_clipboard = [this] { return clipboard; },
                                         .write_clipboard = [this](const std::string& text) { clipboard = text; }});
    interface_ = std::make_unique<Interface>(*bench_);
    interface_->ui().landmarks.emplace();
    run();
}

Driver::~Driver() {
    std::filesystem::current_path(std::filesystem::temp_directory_path());
}

Editor& Driver::editor() {
    return bench_->editor;
}

const Feedback& Driver::feedback() {
    return bench_->toolbox.feedback();
}

const Path& Driver::path(PathId id) {
    if (!editor().path(id)) throw std::runtime_error("there is no path " + std::to_string(id));
    return *editor().path(id);
}

std::vector<Vec3> Driver::points(PathId id) {
    std::vector<Vec3> positions;
    for (const Node& node : path(id).nodes) positions.push_back(node.position);
    return positions;
}

std::string Driver::last_notice() {
    return std::string(interface_->toasts().latest());
}

std::string Driver::prompt_title() {
    return bench_->dialogs.prompt ? bench_->dialogs.prompt->title : "";
}

std::vector<Problem> Driver::problems() {
    editor().watcher().finish();
    run();
    return editor().problems();
}

PathId Driver::add(const std::vector<Vec3>& points, const Style& style) {
    PathId id = 0;
    editor().edit("Add", [&](Document& document) {
        id = document.add({.style = style, .nodes = {points.begin(), points.end()}});
    });
    editor().selection = Selection(id);
    bench_->toolbox.use(select_tool);
    run();
    return id;
}

Vec2 Driver::pixel_of_viewport(Vec2 pixel) {
    return interface_->ui().viewport.low + pixel;
}

Vec2 Driver::pixel(const Vec3& point) {
    return pixel_of_viewport(editor().camera.project(point).value());
}

std::vector<std::string> Driver::landmarks() {
    interface_->ui().landmarks->clear();
    interface_->run(window_, 1, time_);
    std::vector<std::string> names;
    for (const auto& [name, place] : *interface_->ui().landmarks) names.push_back(name);
    return names;
}

bool Driver::shows(const std::string& landmark) {
    return std::ranges::count(landmarks(), landmark) > 0;
}

Vec2 Driver::place(const std::string& landmark, Vec2 fraction) {
    if (!holding && !shows(landmark)) throw std::runtime_error("\"" + landmark + "\" is not shown");
    const Rect& box = interface_->ui().landmarks->at(landmark);
    return glm::floor(box.low + box.size() * fraction);
}

void Driver::send(InputEvent event) {
    event.pointer = pointer_;
    event.time = time_ += 0.01;
    interface_->push(std::move(event));
    if (!holding) run();
}

void Driver::run() {
    do {
        interface_->run(window_, 1, time_);
    } while (bench_->dialogs.job && bench_->dialogs.job->is_done(std::chrono::minutes(1)));
}

void Driver::move(Vec2 to, Modifiers modifiers) {
    pointer_ = to;
    send({.modifiers = modifiers});
}

void Driver::press(Button button, Modifiers modifiers) {
    send({.kind = EventKind::press, .modifiers = modifiers, .button = button});
}

void Driver::release(Button button, Modifiers modifiers) {
    send({.kind = EventKind::release, .modifiers = modifiers, .button = button});
}

void Driver::click_at(Vec2 pixel, Modifiers modifiers, Button button) {
    time_ += 1;
    move(pixel, modifiers);
    press(button, modifiers);
    release(button, modifiers);
}

void Driver::double_click(Vec2 pixel) {
    click_at(pixel);
    press();
    release();
}

void Driver::drag(Vec2 from, Vec2 to, Modifiers modifiers, Button button) {
    time_ += 1;
    move(from, modifiers);
    press(button, modifiers);
    for (const double fraction : {0.3, 0.6, 1.0}) move(glm::mix(from, to, fraction), modifiers);
    release(button, modifiers);
}

void Driver::key(Key key, Modifiers modifiers) {
    send({.kind = EventKind::key_down, .modifiers = modifiers, .key = key});
    send({.kind = EventKind::key_up, .key = key});
}

void Driver::key(char capital, Modifiers modifiers) {
    key(key_of(capital), modifiers);
}

void Driver::type(std::string_view text) {
    while (!text.empty()) {
        std::size_t size = 1;
        while (size < text.size() && (text[size] & 0xc0) == 0x80) ++size;
        const Key key = size == 1 ? key_of(static_cast<char>(std::toupper(text.front()))) : Key::none;
        send({.kind = EventKind::key_down, .key = key});
        send({.kind = EventKind::text, .text = std::string(text.substr(0, size))});
        send({.kind = EventKind::key_up, .key = key});
        text.remove_prefix(size);
    }
}

void Driver::enter(std::string_view text) {
    type(text);
    key(Key::enter);
}

void Driver::drop(const std::filesystem::path& file) {
    send({.kind = EventKind::drop, .text = file.string()});
}

void Driver::fill(const std::string& landmark, std::string_view text) {
    click_on(landmark);
    key(Key::backspace);
    enter(text);
}

void Driver::choose(const std::string& menu, const std::string& item) {
    click_on(menu);
    click_on(item);
}

}  // namespace tubewright
