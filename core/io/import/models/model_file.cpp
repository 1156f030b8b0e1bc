#include "core/io/import/models/model_file.hpp"

#include "core/document/units.hpp"
#include "core/scenery/model.hpp"

namespace tubewright {

Result<> check_triangle_count(std::size_t count) {
    if (count <= model_triangle_limit) return {};
    return fail("has more than the limit of " + format_count(model_triangle_limit, "triangle"));
}

}  // namespace tubewright
