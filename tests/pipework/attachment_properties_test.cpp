// Seeded assemblies of branches on branches, with ropes tied among them.

#include <random>
#include <ranges>

#include "core/document/centreline_search.hpp"
#include "core/document/path_edits.hpp"
#include "core/io/project.hpp"
#include "tests/pipework/assembly.hpp"

namespace tubewright {
namespace {

constexpr std::array smoothings_tried{Smoothing::elbow, Smoothing::bezier, Smoothing::spline, Smoothing::mitre};
constexpr PathId path_count = 6;

struct EditPair {
    const char* name;
    Edit forth;
    Edit back;
};

class RandomAssembly : public Assembly {
protected:
    void build(unsigned seed) {
        random_.seed(seed);
        document = {};
        for (PathId id = 1; id <= path_count; ++id) {
            Path added = path_of({shift(3), {}, {}, {}, {}}, 0.03, id > 4 ? Smoothing::hang : any_smoothing());
            for (std::size_t i = 1; i < 5; ++i)
                added.nodes[i] = added.nodes[i - 1].position + glm::normalize(shift(1)) * 2.0;
            added.style.tube.curve.closed = id == 1 && below(3) == 0;
            added = branch_of(0, 0, added);
            for (Node* end : {&added.nodes.front(), &added.nodes.back()}) {
                if (id == 1 || below(4) == 0) continue;
                const PathId host = 1 + below(id - 1);
                const Centreline line = centreline_of(path(host));
                end->position = point_along(line, between(0.05, 0.95) * line.length).point;
                attach(added, end->id, OnPath{host, id > 4 ? Hold::tie : Hold::branch});
            }
            add_path(added);
        }
    }

    EditPair any_edit() {
        const PathId id = 1 + below(path_count);
        const auto of_path = [id](const std::function<void(Path&)>& to_path) -> Edit {
            return [=](Document& own) { change_path(own, id, to_path); };
        };
        const auto restyled = [&](const char* name, const std::function<void(Path&)>& to_path) -> EditPair {
            return {name, of_path(to_path), of_path([style = path(id).style](Path& own) { own.style = style; })};
        };
        const auto of_all = [](const Motion& motion) -> Edit {
            return [=](Document& own) {
                for (const PathId each : own.paths.ids())
                    change_path(own, each, [&](Path& moved) { move_nodes(moved, every_node, motion); });
            };
        };
        const Vec3 by = shift(1);
        const NodeIndex node = 1 + below(3);
        const NodeFilter is_middle = [](const Node& own) { return own.id > 1 && own.id < 5; };
        const auto moved = [&](const NodeFilter& chosen, const Vec3& offset) {
            return of_path([=](Path& own) { move_nodes(own, chosen, {offset}); });
        };
        const NodeFilter is_one = [node](const Node& own) { return own.id == node + 1; };
        const glm::dmat3 turn(rotated(x_axis, z_axis, by.x), rotated(y_axis, z_axis, by.x), z_axis);
        const Edit mirror_all = [](Document& own) { mirror(own, own.paths.ids(), 0); };
        const Vec3 on_leg = glm::mix(path(id).nodes[node].position, path(id).nodes[node + 1].position, 0.4) + by * 0.2;
        switch (below(9)) {
            case 0: return {"move a node", moved(is_one, by), moved(is_one, -by)};
            case 1: return {"move three nodes", moved(is_middle, by), moved(is_middle, -by)};
            case 2: return {"turn all", of_all({by, turn}), of_all({-glm::transpose(turn) * by, glm::transpose(turn)})};
            case 3: return {"mirror all", mirror_all, mirror_all};
            case 4:
                return restyled("smoothing",
                                [to = any_smoothing()](Path& own) { own.style.tube.curve.smoothing = to; });
            case 5:
                return restyled("sizes", [](Path& own) {
                    own.style.tube.curve.elbow.bend_radius = 0.4;
                    own.style.tube.curve.hang.slack = 30;
                    own.style.tube.section.radius = 0.06;
                });
            case 6: {
                const Edit reverse = of_path([](Path& own) { own = reversed(own); });
                return {"reverse", reverse, reverse};
            }
            case 7:
                return {"insert a node", of_path([=](Path& own) { divide_leg(own, node, on_leg); }),
                        of_path([](Path& own) { remove_nodes(own, [](const Node& each) { return each.id == 6; }); })};
            default:
                if (path(id).style.tube.curve.closed) return any_edit();
                return {"split", [=](Document& own) { split(own, id, std::array{node}); },
                        [=](Document& own) { join(own, std::array{id, path_count + 1}); }};
        }
    }

    [[nodiscard]] testing::AssertionResult has_positions_of(const Document& other, double tolerance) const {
        for (const PathPtr& wanted : other.paths.list()) {
            const Path& now = path(wanted->id);
            if (now.nodes.size() != wanted->nodes.size() || hosts_of(now) != hosts_of(*wanted))
                return testing::AssertionFailure() << "path " << now.id << " has other nodes or hosts";
            for (std::size_t i = 0; i < now.nodes.size(); ++i) {
                if (auto same = near(now.nodes[i].position, wanted->nodes[i].position, tolerance); !same)
                    return same << " at node " << i << " of path " << now.id;
            }
        }
        return testing::AssertionSuccess();
    }

    /// Measured against a dense sampling of each host, and not by the code that places the nodes.
    [[nodiscard]] double widest_gap() const {
        double widest = 0;
        for (const PathPtr& held : document.paths.list()) {
            for (const Attachment& attachment : held->attachments) {
                if (attachment.on_path()->seat->is_at_node()) continue;
                const Vec3& point = held->nodes[*index_of(*held, attachment.node)].position;
                double gap = infinity;
                for (const Piece& piece : centreline_of(path(attachment.on_path()->path)).pieces) {
                    for (int i = 0; i < 100; ++i)
                        gap = std::min(
                            gap, distance_to_segment(point, piece.point(i / 100.0), piece.point((i + 1) / 100.0)));
                }
                widest = std::max(widest, gap - glm::length(attachment.on_path()->seat->offset));
            }
        }
        return widest;
    }

    unsigned below(unsigned count) { return static_cast<unsigned>(random_() % count); }
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(random_); }
    Vec3 shift(double size) { return Vec3{between(-1, 1), between(-1, 1), between(-1, 1)} * size; }
    Smoothing any_smoothing() { return smoothings_tried.at(below(smoothings_tried.size())); }

private:
    std::mt19937 random_;
};

TEST_F(RandomAssembly, AnyEditAndItsReverseRestoreEveryPosition) {
    for (unsigned seed = 0; seed < 400; ++seed) {
        build(seed);
        // The seats are then older than the legs that they are on.
        move_node(1 + below(path_count), 1 + below(3), shift(0.5));
        const Document before = document;
        const EditPair pair = any_edit();
        SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << pair.name);
        edit(pair.forth);
        EXPECT_LT(widest_gap(), 2e-3);
        // The seats, and not the editor's memory, must bring it back.
        document = project_from_text(project_to_text(document).value()).value();
        edit(pair.back);
        EXPECT_TRUE(has_positions_of(before, 1e-8));
    }
}

TEST_F(RandomAssembly, TheOrderOfEditsMakesNoDifference) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        build(seed);
        std::vector<Edit> edits;
        edits.reserve(7);
        for (NodeIndex i = 0; i < 6; ++i) {
            edits.emplace_back([id = 1 + below(4), node = 1 + i % 3, by = shift(0.7)](Document& own) {
                change_path(own, id, [&](Path& moved) { moved.nodes[node].position += by; });
            });
        }
        edits.emplace_back([to = any_smoothing()](Document& own) {
            change_path(own, 1, [&](Path& first) { first.style.tube.curve.smoothing = to; });
        });
        const Document start = document;
        for (const Edit& each : edits) edit(each);
        const Document one_way = std::exchange(document, start);
        for (const Edit& each : edits | std::views::reverse) edit(each);
        EXPECT_TRUE(has_positions_of(one_way, 1e-9)) << "seed " << seed;
    }
}

}  // namespace
}  // namespace tubewright
