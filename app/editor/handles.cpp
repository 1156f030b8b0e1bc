#include "app/editor/handles.hpp"

#include "app/editor/readouts.hpp"

namespace tubewright {
namespace {

/// Past these, a selection is being handled as a whole and its details would only hide it.
constexpr std::size_t most_handles = 1500;
constexpr std::size_t most_paths_with_details = 8;

/// A spline with more nodes than this is a free form, which shows details only beside the nodes that are selected.
constexpr std::size_t most_spline_nodes = 12;

// In nominal pixels.
constexpr double grip = 9;
constexpr double least_room = 8;
constexpr double least_room_for_details = 40;
constexpr double label_offset = 17;

class Collector {
public:
    explicit Collector(const Editor& editor) : editor_(editor), scale_(editor.pixel_scale) {}

    std::vector<Handle> collect() {
        const Selection::Entries& selected = editor_.selection.entries();
        for (const auto& [id, nodes] : selected) {
            const SceneItem* item = editor_.scene().find(id);
            if (is_full()) break;
            if (!item || item->body.path->hidden || item->body.path->locked) continue;
            add_nodes(*item->body.path, nodes);
            if (selected.size() > most_paths_with_details) continue;
            if (editor_.aids.show_dimensions) add_dimensions(*editor_.path(id));
            add_bellies(*item->body.path, item->body.skeleton->centreline);
            if (editor_.aids.show_smoothing) add_smoothing(*item->body.path, item->body.skeleton->centreline);
        }
        std::ranges::stable_sort(handles_, {}, &Handle::kind);
        return std::move(handles_);
    }

private:
    [[nodiscard]] bool is_full() const { return handles_.size() >= most_handles; }

    [[nodiscard]] std::optional<Vec2> on_screen(const Vec3& point) const {
        const std::optional<Vec2> seen = editor_.camera.project(point);
        return seen && glm::clamp(*seen, Vec2(0), editor_.camera.size()) == *seen ? seen : std::nullopt;
    }

    [[nodiscard]] bool is_wider_than(double nominal_pixels, double metres, const Vec3& at) const {
        return metres > nominal_pixels * scale_ * editor_.camera.metres_per_pixel(at);
    }

    [[nodiscard]] bool shows_details_at(const Path& path, std::size_t node) const {
        return path.style.tube.curve.kind().controls != ControlScope::neighbours ||
               path.nodes.size() <= most_spline_nodes ||
               editor_.selection.has(path.id, path.nodes[node % path.nodes.size()].id);
    }

    void add(Handle::Kind kind, const Path& path, std::size_t index, const Vec3& position) {
        const std::optional<Vec2> pixel = on_screen(position);
        if (pixel && !is_full()) handles_.push_back({kind, path.id, index, position, *pixel, {}, Vec2(grip * scale_)});
    }

    /// Of a crowd of nodes only a few are shown, and the ends.
    void add_nodes(const Path& path, const std::set<NodeId>& selected) {
        std::set<NodeId> attached;
        for (const Attachment& attachment : path.attachments) {
            if (!attachment.is_waiting()) attached.insert(attachment.node);
        }
        Vec3 last(infinity);
        for (std::size_t i = 0; i < path.nodes.size() && !is_full(); ++i) {
            const Node& node = path.nodes[i];
            const bool stands_out = i + 1 == path.nodes.size() || selected.contains(node.id);
            if (!stands_out && !is_wider_than(least_room, glm::distance(last, node.position), node.position)) continue;
            last = node.position;
            const std::size_t shown = handles_.size();
            add(Handle::Kind::node, path, i, node.position);
            if (handles_.size() > shown) handles_.back().attached = attached.contains(node.id);
        }
    }

    void add_dimensions(const Path& path) {
        const double radius = nominal_radius(path.style.tube.section);
        for (std::size_t leg = 0; leg < leg_count(path) && !is_full(); ++leg) {
            if (!shows_details_at(path, leg) && !shows_details_at(path, leg + 1)) continue;
            const Vec3& from = path.nodes[leg].position;
            const Vec3& to = path.nodes[(leg + 1) % path.nodes.size()].position;
            const Vec3 middle = (from + to) / 2.0;
            if (!is_wider_than(least_room_for_details, glm::distance(from, to), middle)) continue;
            const std::optional<Vec2> pixel = on_screen(middle);
            const std::optional<Vec2> start = editor_.camera.project(from);
            if (!pixel || !start || glm::distance(*pixel, *start) < 0.75 * least_room_for_details * scale_) continue;

            const std::string label = format_dimension(glm::distance(from, to), editor_.document().unit);
            const Vec2 half_size = Vec2(3.7 * static_cast<double>(label.size()) + 7, 10) * scale_;
            const Vec2 along = glm::normalize(*pixel - *start);
            const Vec2 aside = Vec2(along.y, -along.x) * (along.x < 0 ? -1.0 : 1.0);
            const double tube = std::min(radius / editor_.camera.metres_per_pixel(middle), 60 * scale_);
            const double clear = tube + (label_offset - 10) * scale_ + glm::dot(glm::abs(aside), half_size);
            handles_.push_back(
                {Handle::Kind::dimension, path.id, leg, middle, *pixel + aside * clear, label, half_size});
        }
    }

    void add_bellies(const Path& path, const Centreline& centreline) {
        for (std::size_t i = 0; i < centreline.hangs.size() && !is_full(); ++i) {
            const HangingSpan& span = centreline.hangs[i];
            if (is_wider_than(least_room_for_details, span.length, span.belly))
                add(Handle::Kind::belly, path, i, span.belly);
        }
    }

    void add_smoothing(const Path& path, const Centreline& centreline) {
        for (std::size_t i = 0; i < centreline.bends.size() && !is_full(); ++i) {
            const Arc& arc = centreline.bends[i].arc;
            // The centre of a very gentle bend is too far off to mean anything.
            const bool near_its_node = arc.angle > to_radians(10);
            if (near_its_node && is_wider_than(grip, arc.radius, arc.start))
                add(Handle::Kind::bend, path, i, arc.centre());
        }
        for (std::size_t i = 0; i < centreline.controls.size() && !is_full(); ++i) {
            const ControlPoint& control = centreline.controls[i];
            if (!shows_details_at(path, control.node)) continue;
            const double reach = glm::distance(control.position, path.nodes[control.node].position);
            if (is_wider_than(2 * grip, reach, control.position)) add(Handle::Kind::control, path, i, control.position);
        }
    }

    const Editor& editor_;
    double scale_;
    std::vector<Handle> handles_;
};

}  // namespace

std::vector<Handle> handles_of(const Editor& editor) {
    return *editor.handles_.get({editor.state(), editor.camera, editor.aids, editor.pixel_scale},
                                [&] { return Collector(editor).collect(); });
}

std::optional<Handle> handle_at(std::span<const Handle> handles, Vec2 pixel) {
    const Handle* best = nullptr;
    for (const Handle& handle : handles) {
        const Vec2 offset = glm::abs(pixel - handle.pixel);
        if (offset.x > handle.half_size.x || offset.y > handle.half_size.y) continue;
        if (!best || handle.kind > best->kind || glm::length(offset) < glm::distance(pixel, best->pixel))
            best = &handle;
    }
    return best ? std::optional(*best) : std::nullopt;
}

}  // namespace tubewright
