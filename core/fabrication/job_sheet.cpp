#include "core/fabrication/job_sheet.hpp"

#include <fmt/core.h>

#include <map>
#include <tuple>
#include <utility>

#include "core/document/text.hpp"
#include "core/fabrication/stock.hpp"
#include "core/sweep/outlines.hpp"

namespace tubewright {
namespace {

std::string_view parts_list_name(Construction construction) {
    switch (construction) {
        case Construction::none: return "";
        case Construction::laid3: return "Three-strand laid rope";
        case Construction::laid4: return "Four-strand laid rope";
        case Construction::wire7x7: return "7x7 wire rope";
        case Construction::wire6x19: return "6x19 wire rope";
        case Construction::braid: return "Braided rope";
        case Construction::chain: return "Chain";
    }
    std::unreachable();
}

std::string_view parts_list_name(SectionShape shape) {
    switch (shape) {
        case SectionShape::circle: return "Round";
        case SectionShape::ellipse: return "Oval";
        case SectionShape::rectangle: return "Rectangular";
        case SectionShape::polygon: return "Polygonal";
        case SectionShape::custom: return "Custom";
    }
    std::unreachable();
}

std::string outside_size(const SectionOptions& section, double radius, const Tape& tape) {
    const std::string across = tape.size(2 * radius);
    switch (section.shape) {
        case SectionShape::circle: return "Ø" + across;
        case SectionShape::polygon: return fmt::format("{} sides in Ø{}", section.sides, across);
        case SectionShape::custom: return "within Ø" + across;
        case SectionShape::ellipse:
        case SectionShape::rectangle:
            return fmt::format("{} × {}", across, tape.size(section_height(section) * radius / section.radius));
    }
    std::unreachable();
}

/// The stock size's name, if the tube has that size at this radius.
std::string stock_at(const Style& style, double radius) {
    return std::abs(radius - style.tube.section.radius) < 1e-9 ? one_line(stock_name(style)) : "";
}

/// Adds up the lines that are alike, and keeps each group in the order that its lines first came in.
class Totals {
public:
    void add(const PartsLine& line) {
        const auto [place, is_new] = places_.try_emplace({line.group, line.item, line.size}, lines_.size());
        if (is_new) lines_.push_back({line.group, line.item, line.size});
        PartsLine& total = lines_[place->second];
        total.count += line.count;
        total.length += line.length;
        total.cut_length += line.cut_length;
    }

    std::vector<PartsLine> list() && {
        std::ranges::stable_sort(lines_, {}, &PartsLine::group);
        return std::move(lines_);
    }

private:
    std::map<std::tuple<PartsLine::Group, std::string, std::string>, std::size_t> places_;
    std::vector<PartsLine> lines_;
};

PartsLine line_for(const Fitting& fitting, const Style& style, const Tape& tape) {
    const auto diameter = [&](double radius) {
        return fmt::format("Ø{} {}", tape.size(2 * radius), symbol_of(tape.unit));
    };
    std::string size = stock_at(style, fitting.radius);
    if (size.empty()) size = diameter(fitting.radius);
    if (fitting.parent_radius > 0 && std::abs(fitting.parent_radius - fitting.radius) > 1e-9)
        size += ", on " + diameter(fitting.parent_radius);
    return {PartsLine::Group::fitting, std::string(name_of(fitting.kind)), "for " + size, 1};
}

}  // namespace

bool JobSheet::is_blocked() const {
    return !blockers().empty();
}

std::vector<Problem> JobSheet::blockers() const {
    std::vector<Problem> all;
    std::ranges::copy_if(project_problems, std::back_inserter(all),
                         [](const Problem& problem) { return problem.kind->on_sheet == OnSheet::blocks; });
    for (const BendPlan& plan : plans) all.append_range(plan.blockers);
    return all;
}

std::vector<Problem> JobSheet::problems() const {
    std::vector<Problem> all = project_problems;
    std::set<PathId> listed;
    for (const BendPlan& plan : plans) listed.insert(plan.path->id);
    for (const BendPlan& plan : plans) {
        const auto is_new = [&](const Problem& problem) {
            return problem.path->id == plan.path->id || !listed.contains(problem.path->id);
        };
        std::ranges::copy_if(plan.blockers, std::back_inserter(all), is_new);
        std::ranges::copy_if(plan.warnings, std::back_inserter(all), is_new);
    }
    return all;
}

PartsLine material_of(const BendPlan& plan, const Tape& tape) {
    const Style& style = plan.path->style;
    const SectionOptions& section = style.tube.section;
    const std::string_view unit = symbol_of(tape.unit);
    PartsLine line{PartsLine::Group::tube, "", "of changing size", plan.pieces.size(), 0, plan.cut_length()};
    for (const CutPiece& piece : plan.pieces) line.length += piece.length();
    if (const Construction construction = style.rope.construction; construction != Construction::none) {
        line.group = PartsLine::Group::rope;
        line.item = parts_list_name(construction);
        const bool is_chain = construction == Construction::chain;
        if (plan.tube_radius)
            line.size = fmt::format("{}{} {}{}", is_chain ? "" : "Ø", tape.size(2 * *plan.tube_radius), unit,
                                    is_chain ? " wide" : "");
        return line;
    }
    if (plan.tube_radius) {
        line.item = stock_at(style, *plan.tube_radius);
        line.size = fmt::format("{} {}", outside_size(section, *plan.tube_radius, tape), unit);
        if (section.wall > 0) line.size += fmt::format(", wall {} {}", tape.size(section.wall), unit);
    }
    if (line.item.empty())
        line.item = fmt::format("{} {}", parts_list_name(section.shape), section.wall > 0 ? "tube" : "section");
    return line;
}

JobSheet job_sheet(const Scene& scene, std::span<const Problem> problems, const Tape& tape,
                   const std::optional<std::set<PathId>>& only) {
    JobSheet sheet{tape};
    Totals totals;
    std::map<PathId, std::vector<Problem>> by_path;
    for (const Problem& problem : problems) {
        (problem.path ? by_path[problem.path->id] : sheet.project_problems).push_back(problem);
        if (problem.other_path && problem.other_path->id != problem.path->id)
            by_path[problem.other_path->id].push_back(problem);
    }
    for (const auto& [id, item] : scene.items()) {
        if (only && !only->contains(id)) continue;
        if (item.body.path->hidden) ++sheet.hidden_paths;
        if (item.parts.empty()) continue;
        totals.add(material_of(sheet.plans.emplace_back(plan_bends(item, by_path[id], tape.unit)), tape));
        for (const Fitting& fitting : item.fittings) totals.add(line_for(fitting, item.body.path->style, tape));
    }
    sheet.parts = std::move(totals).list();
    return sheet;
}

}  // namespace tubewright
