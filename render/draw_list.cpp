#include "render/draw_list.hpp"

namespace tubewright {

void DrawListBuilder::add(std::uint32_t row, const DrawRecord& part) {
    if (!frustum_.sees(part.bounds)) return;
    list.triangles += part.triangles;
    list.bounds.add(part.bounds);
    if (!batch_ || key_ != part.key) batch_ = &list.batches[key_ = part.key];
    if (part.instanced) {
        const auto [place, is_new] = places_.try_emplace({batch_, part.instanced}, batch_->instanced_rows.size());
        if (is_new) batch_->instanced_rows.emplace_back();
        batch_->instanced_rows[place->second].push_back(row);
        return;
    }
    batch_->rows.push_back(row);
    batch_->ranges.add(part.index_offset, part.index_count, part.first_vertex);
}

}  // namespace tubewright
