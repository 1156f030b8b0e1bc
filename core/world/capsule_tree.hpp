#pragma once

#include <array>
#include <cstdint>
#include <stop_token>
#include <vector>

#include <span>
#include "core/base/buffer.hpp"
#include "core/base/vec.hpp"

namespace tubewright {

/// Everything within a radius of a segment.
struct Capsule {
    Vec3 start;
    Vec3 end;
    double radius;

    [[nodiscard]] Box box() const { return Box{glm::min(start, end), glm::max(start, end)}.grown(radius); }
    [[nodiscard]] bool meets(const Capsule& other) const;
};

/// Returns a capsule that holds all of some others.
[[nodiscard]] Capsule enclosing(std::span<const Capsule> parts);

/// A balanced hierarchy of numbered capsules, built in n log n. Each branch is bounded by a capsule as well as a box,
/// because the boxes of long slanting pipes, or of a coil's turns, all overlap although the tubes do not.
class CapsuleTree {
public:
    struct Item {
        Capsule capsule;
        std::uint32_t number;
    };

    /// The tree is left empty if it is stopped.
    CapsuleTree(Buffer<Item> items, const std::stop_token& stop);

    /// Calls `visit(number)` for the items from `lowest` up that meet the capsule, until it returns false.
    template <class Visit>
    void search(const Capsule& capsule, std::uint32_t lowest, const Visit& visit) const {
        const Box box = capsule.box();
        walk(
            [&](const Branch& branch) {
                return branch.highest >= lowest && branch.box.overlaps(box) && branch.capsule.meets(capsule);
            },
            [&](const Item& item) {
                return item.number < lowest || !item.capsule.meets(capsule) || visit(item.number);
            });
    }

    /// The same, for the items whose capsules and boxes pass a test that also passes anything round them.
    template <class Test, class Visit>
    void search_where(const Test& is_near, const Visit& visit) const {
        walk([&](const Branch& branch) { return is_near(branch.capsule, branch.box); },
             [&](const Item& item) { return !is_near(item.capsule, item.capsule.box()) || visit(item.number); });
    }

private:
    template <class Enter, class Visit>
    void walk(const Enter& enter, const Visit& visit) const {
        std::array<std::uint32_t, 64> pending;
        pending[0] = 0;
        for (std::size_t waiting = branches_.empty() ? 0 : 1; waiting > 0;) {
            const Branch& branch = branches_[pending[--waiting]];
            if (!enter(branch)) continue;
            if (branch.count == 0) {
                pending[waiting++] = branch.first + 1;
                pending[waiting++] = branch.first;
            }
            for (std::uint32_t i = branch.first; i < branch.first + branch.count; ++i) {
                if (!visit(items_[i])) return;
            }
        }
    }

    struct Branch {
        std::uint32_t highest = 0;  ///< of its items' numbers
        std::uint32_t first = 0;    ///< a leaf's first item, or else the first of two child branches
        std::uint32_t count = 0;    ///< items in a leaf; 0 for a fork
        Box box;
        Capsule capsule{};
    };

    [[nodiscard]] Branch branch_over(std::uint32_t first, std::uint32_t count, const std::stop_token& stop);

    Buffer<Item> items_;
    std::vector<Branch> branches_;
};

}  // namespace tubewright
