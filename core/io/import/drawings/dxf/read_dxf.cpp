#include <fmt/core.h>

#include "core/document/text.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/drawings/chains.hpp"
#include "core/io/import/drawings/drawings.hpp"
#include "core/io/import/drawings/dxf/entities.hpp"
#include "core/io/import/drawings/dxf/names.hpp"

namespace tubewright {
namespace {

struct DxfUnit {
    double metres;
    Unit nearest;
};

/// A layer has up to 255 letters, and an escaped letter takes 7 bytes.
constexpr std::size_t longest_layer = 255 * 7;

constexpr double survey_foot = 1200.0 / 3937;
/// These are the units that $INSUNITS numbers from 1.
constexpr std::array<DxfUnit, 24> dxf_units{{
    {0.0254, Unit::in},
    {0.3048, Unit::ft},
    {1609.344, Unit::ft},
    {1e-3, Unit::mm},
    {1e-2, Unit::cm},
    {1, Unit::m},
    {1e3, Unit::m},
    {2.54e-8, Unit::in},
    {2.54e-5, Unit::in},
    {0.9144, Unit::ft},
    {1e-10, Unit::mm},
    {1e-9, Unit::mm},
    {1e-6, Unit::mm},
    {0.1, Unit::cm},
    {10, Unit::m},
    {100, Unit::m},
    {1e9, Unit::m},
    {1.495978707e11, Unit::m},
    {9.4607304725808e15, Unit::m},
    {3.0856775814914e16, Unit::m},
    {survey_foot, Unit::ft},
    {survey_foot / 12, Unit::in},
    {survey_foot * 3, Unit::ft},
    {survey_foot * 5280, Unit::ft},
}};

/// The columns and rows of an INSERT.
Vec2 array_size(const DxfRecord& insert) {
    return glm::max(glm::floor(Vec2(insert.number(70), insert.number(71))), 1.0);
}

double own_bytes(const DxfRecord& entity) {
    return static_cast<double>(32 + 4 * entity.numbers.size() + entity.type.size() + entity.name.size() +
                               entity.layer.size());
}

/// Ends meet within a small fraction of the drawing, and of its typical stroke.
double joining_tolerance(const std::vector<Stroke>& strokes) {
    if (strokes.empty()) return 0;
    Box box;
    std::vector<double> spans;
    for (const Stroke& stroke : strokes) {
        box.add(stroke.nodes[0].position);
        box.add(stroke.nodes[1].position);
        spans.push_back(glm::distance(stroke.nodes[0].position, stroke.nodes[1].position));
    }
    std::ranges::nth_element(spans, spans.begin() + std::ssize(spans) / 2);
    return std::min(1e-4 * largest_part(box.size()), spans[spans.size() / 2] / 100);
}

class DxfReader {
public:
    DxfReader(std::string_view text, const DxfFile& file, const Progress& progress)
        : text_(text), file_(file), progress_(progress) {}

    Result<Drawing> read(Unit otherwise) && {
        const bool states_unit = file_.unit_code >= 1 && std::cmp_less_equal(file_.unit_code, dxf_units.size());
        const DxfUnit unit = states_unit ? dxf_units[file_.unit_code - 1] : DxfUnit{to_metres(1, otherwise), otherwise};
        const Result<> drawn =
            check_size().and_then([&] { return draw(file_.model, scale_by(Vec3(unit.metres)), "0"); });
        if (!drawn) return fail(drawn.error());
        // However large the drawing, lines that are known to be over a millimetre apart are two lines.
        const double tolerance = std::min(joining_tolerance(loose_), states_unit ? 1e-3 : infinity);
        // Layers go first, so that a line of another layer that touches a path does not break it.
        for (const Join join : {Join::same_name, Join::any_name})
            loose_ = join_strokes(std::move(loose_), tolerance, join, skipped_);
        std::ranges::move(loose_, std::back_inserter(whole_));
        Result<Drawing> drawing = drawing_of(std::move(whole_), unit.nearest, skipped_);
        if (drawing) drawing->states_unit = states_unit;
        return drawing;
    }

private:
    struct Extent {
        double bytes = 1;
        int depth = 0;  ///< 0 while it is being measured
    };

    [[nodiscard]] std::unexpected<Error> refuse(const DxfRecord& entity, std::string_view message) const {
        return fail(on_line_of(text_, entity.type, fmt::format("{}: {}", entity.type, message)));
    }

    /// Returns null unless the entity inserts a block that is in this file.
    [[nodiscard]] const DxfBlock* block_of(const DxfRecord& entity) const {
        const auto found = entity.type == "INSERT" ? file_.blocks.find(lower_case(entity.name)) : file_.blocks.end();
        return found == file_.blocks.end() || found->second.external ? nullptr : &found->second;
    }

    Result<> check_size() {
        const Result<Extent> whole = measure(file_.model, 1);
        if (!whole) return fail(whole.error());
        if (whole->bytes <= bytes_ + most_repeated_bytes) return {};
        return fail(
            fmt::format("its blocks repeat more than the limit of {} MB of drawing", most_repeated_bytes / 1e6));
    }

    Result<Extent> measure(const DxfBlock& block, int depth) {
        if (const auto [known, added] = extents_.try_emplace(&block); !added) return known->second;
        Extent extent{32, 1};
        for (const DxfRecord& entity : block.entities) {
            extent.bytes += own_bytes(entity);
            bytes_ += own_bytes(entity);
            const DxfBlock* inserted = block_of(entity);
            if (!inserted) continue;
            Result<Extent> part = depth < deepest_drawing ? measure(*inserted, depth + 1) : Extent{1, 1};
            if (!part) return part;
            if (part->depth == 0)
                return refuse(entity, fmt::format("the block {} holds itself", in_quotes(unescaped_name(entity.name))));
            if (depth + part->depth > deepest_drawing) {
                return refuse(entity, fmt::format("blocks are nested more than {} deep", deepest_drawing));
            }
            const Vec2 copies = array_size(entity);
            extent = {extent.bytes + part->bytes * copies.x * copies.y, std::max(extent.depth, part->depth + 1)};
        }
        return extents_[&block] = extent;
    }

    /// A layer that is only off does not hide what its blocks have on other layers.
    [[nodiscard]] bool is_hidden(const DxfRecord& entity, std::string_view layer) const {
        const auto found = file_.layers.find(lower_case(layer));
        if (found == file_.layers.end()) return false;
        return found->second == LayerState::frozen || (found->second == LayerState::off && entity.type != "INSERT");
    }

    /// Entities on layer 0 take the layer that their block is inserted on.
    Result<> draw(const DxfBlock& block, const Transform& placement, std::string_view block_layer) {
        for (std::span<const DxfRecord> rest = block.entities; !rest.empty();) {
            const DxfRecord& entity = rest.front();
            const auto is_vertex = [](const DxfRecord& record) { return record.type == "VERTEX"; };
            const std::span vertices(rest.begin() + 1, std::find_if_not(rest.begin() + 1, rest.end(), is_vertex));
            rest = rest.subspan(1 + vertices.size());
            const std::string_view layer = entity.layer == "0" ? block_layer : entity.layer.substr(0, longest_layer);
            Result<> drawn = progress_.reach(1 - static_cast<double>(rest.size()) / block.entities.size());
            if (!drawn) return drawn;
            if (entity.type == "SEQEND" || entity.type == "VIEWPORT") continue;
            if (entity.number(67) == 1) {
                skipped_.add("in paper space");
            } else if (entity.number(60) == 1 || is_hidden(entity, layer)) {
                skipped_.add("hidden");
            } else if (drawn = entity.type == "INSERT" ? insert(entity, placement, layer)
                                                       : trace(entity, vertices, placement, layer);
                       !drawn) {
                return drawn;
            }
        }
        return {};
    }

    Result<> insert(const DxfRecord& entity, const Transform& placement, std::string_view layer) {
        const DxfBlock* block = block_of(entity);
        if (!block) {
            skipped_.add("INSERT of a block that is not in the file");
            return {};
        }
        const Transform outer =
            placement * plane_of(entity) * shift_by(entity.point(10)) * turn_about_z(entity.number(50));
        const Transform inner =
            scale_by({entity.number(41, 1), entity.number(42, 1), entity.number(43, 1)}) * shift_by(-block->base);
        const Vec3 spacing(entity.number(44), entity.number(45), 0);
        const glm::ivec2 copies(array_size(entity));
        for (int copy = 0; copy < copies.x * copies.y; ++copy) {
            const int row = copy / copies.x;
            const Transform placed = outer * shift_by(Vec3(copy % copies.x, row, 0) * spacing) * inner;
            if (Result<> drawn = draw(*block, placed, layer); !drawn) return drawn;
        }
        return {};
    }

    Result<> trace(const DxfRecord& entity, std::span<const DxfRecord> vertices, const Transform& placement,
                   std::string_view layer) {
        pen_.placement = placement;
        pen_.set_name(layer == "0" ? "" : unescaped_name(layer));
        const Result<bool> drawn = draw_entity(entity, vertices, pen_);
        if (!drawn || pen_.error()) return refuse(entity, drawn ? pen_.error()->message : drawn.error().message);
        std::vector<Stroke> strokes = pen_.take_strokes();
        const bool is_polyline = entity.type.ends_with("POLYLINE");
        if (strokes.empty())
            skipped_.add(*drawn ? "of no length"
                                : std::string(entity.type.substr(0, 32)) + (is_polyline ? " mesh" : ""));
        for (Stroke& stroke : strokes) {
            const bool is_loop = stroke.nodes.front().position == stroke.nodes.back().position;
            (is_polyline || is_loop ? whole_ : loose_).push_back(std::move(stroke));
        }
        return {};
    }

    std::string_view text_;
    const DxfFile& file_;
    const Progress& progress_;
    std::map<const DxfBlock*, Extent> extents_;
    double bytes_ = 0;  ///< the drawing's size with no block repeated
    Pen pen_;
    std::vector<Stroke> whole_;  ///< polylines and loops, which are paths as they stand
    std::vector<Stroke> loose_;
    Skipped skipped_;
};

}  // namespace

Result<Drawing> read_dxf(std::string_view text, Unit unit, const Progress& progress) {
    const Result<DxfFile> file = parse_dxf(text, progress.stage(0, 0.7));
    if (!file) return fail(file.error());
    return DxfReader(text, *file, progress.stage(0.7, 1)).read(unit);
}

}  // namespace tubewright
