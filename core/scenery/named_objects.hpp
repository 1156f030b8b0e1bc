#pragma once

#include <cstdint>
#include <glm/mat4x4.hpp>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/vec.hpp"

namespace tubewright {

/// A thing that a model's file names: a glTF or FBX node, an OBJ object or group, or an STL solid.
struct NamedObject {
    /// No other object of the model has this name, and it is the same each time that the file is loaded.
    std::string name;
    /// This maps the object's own frame to the world, so it includes the reference's unit, up axis and offset. It may
    /// scale, shear and mirror. OBJ and STL give their objects no frames, so all of theirs share the file's frame.
    glm::dmat4 to_world{1};
    Box bounds;  ///< in the object's own frame
};

/// The named objects of one model. Each owns one run of the model's triangles.
class NamedObjects {
public:
    NamedObjects() = default;
    /// `first_triangle` starts at 0, and never falls from one run to the next.
    struct Run {
        NamedObject object;
        std::size_t first_triangle = 0;
    };
    /// The first object with a name keeps it. The others become "Name (2)", "Name (3)" and so on.
    explicit NamedObjects(std::vector<Run> runs);

    [[nodiscard]] std::span<const NamedObject> list() const { return list_; }
    [[nodiscard]] const NamedObject& of_triangle(std::size_t triangle) const;
    /// Returns the first triangle of the next object, or the largest number there is after the last object.
    [[nodiscard]] std::size_t end_of_run(std::size_t triangle) const;
    /// Returns null if no object has the name.
    [[nodiscard]] const NamedObject* find(std::string_view name) const;

private:
    std::vector<NamedObject> list_;
    std::map<std::size_t, std::size_t> index_by_first_triangle_;
    std::map<std::string, std::size_t, std::less<>> index_by_name_;
};

}  // namespace tubewright
