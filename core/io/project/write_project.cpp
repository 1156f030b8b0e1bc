#include <fmt/compile.h>
#include <fmt/format.h>

#include <map>

#include "core/document/node_finder.hpp"
#include "core/document/text.hpp"
#include "core/io/files/json_text.hpp"
#include "core/io/files/stored_names.hpp"
#include "core/io/project.hpp"
#include "core/io/project/fields.hpp"

namespace tubewright {
namespace {

using Members = std::vector<std::string>;

std::string object_of(const Members& members) {
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

void append_point(std::string& text, const Vec3& point) {
    std::array<char, 96> digits;
    text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("[{}, {}, {}]"), point.x, point.y, point.z));
}

bool numbered_in_order(const std::vector<Node>& nodes) {
    NodeId id = 0;
    return std::ranges::all_of(nodes, [&](const Node& node) { return node.id == ++id; });
}

class ProjectWriter {
public:
    ProjectWriter(const Document& document, const std::filesystem::path& folder, const Progress& progress)
        : document_(document), folder_(folder), progress_(progress) {}

    Result<std::string> write() && {
        text_ = fmt::format("{{\n  \"format\": \"tubewright\",\n  \"version\": {},\n", project_version);
        for (const std::string& member : members(document_fields(), document_, true)) text_ += "  " + member + ",\n";
        if (document_.camera) line("camera", object_of(members(camera_fields(), *document_.camera, true)));
        if (!document_.references.empty()) line("references", references());
        if (const Members settings = members(export_parameters(), document_.export_settings); !settings.empty()) {
            line("export", object_of(settings));
        }
        line("next_style", object_of(members(style_parameters(), document_.next_style)));
        line("last_path_id", std::to_string(document_.last_path_id));
        text_ += "  \"paths\": [";
        const char* separator = "\n";
        for (const PathPtr& path : document_.paths.list()) {
            if (!status_) break;
            text_ += std::exchange(separator, ",\n");
            write_path(*path);
            if (!status_) return fail(one_line(path->name) + ": " + status_.error().message);
        }
        text_ += "\n  ]\n}\n";
        return status_.transform([&] { return std::move(text_); });
    }

private:
    void line(std::string_view key, std::string_view value) { text_ += fmt::format("  \"{}\": {},\n", key, value); }

    /// A project that could not be opened again must not replace one that can.
    void check(const ParameterInfo& parameter, const Value& value) {
        const Result<> checked = check_value(parameter, value, Unit::m);
        if (!checked && status_) status_ = fail(fmt::format("\"{}\" {}", parameter.name, checked.error().message));
    }

    /// Each link is worked out once, since that asks the file system and many paths may share an image.
    const std::string& link_text(const LinkedFile& link) {
        const auto [entry, added] = link_texts_.try_emplace(link);
        if (added) {
            const bool is_relative = !folder_.empty() && !link.path.empty();
            entry->second =
                json_string(name_to_text(is_relative ? relative_link(link.path, folder_).string() : link.path));
        }
        return entry->second;
    }

    [[nodiscard]] std::string value_text(const ParameterInfo& parameter, const Value& value) {
        if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
        if (const auto* point = std::get_if<Vec3>(&value)) {
            std::string text;
            append_point(text, *point);
            return text;
        }
        if (const auto* outline = std::get_if<std::vector<Vec2>>(&value)) {
            Members corners;
            for (const Vec2 corner : *outline) corners.push_back(fmt::format("[{}, {}]", corner.x, corner.y));
            return fmt::format("[{}]", fmt::join(corners, ", "));
        }
        if (const auto* link = std::get_if<LinkedFile>(&value)) return link_text(*link);
        const std::string text = format_value(parameter, value, Unit::m);
        return parameter.kind == ValueKind::flag || parameter.kind == ValueKind::count ? text : json_string(text);
    }

    template <class Owner>
    Members members(std::span<const Parameter<Owner>> table, const Owner& owner, bool with_defaults = false) {
        static const Owner defaults;
        Members members;
        for (const Parameter<Owner>& parameter : table) {
            const Value value = parameter.get(owner);
            if (!with_defaults && value == parameter.get(defaults)) continue;
            check(parameter, value);
            if (status_) members.push_back(fmt::format("\"{}\": {}", parameter.name, value_text(parameter, value)));
        }
        return members;
    }

    std::string references() {
        Members lines;
        for (const Reference& reference : document_.references) {
            Members fields = members(reference_fields(), reference, true);
            if (reference.id != 0) fields.insert(fields.begin(), fmt::format("\"id\": {}", reference.id));
            lines.push_back(object_of(fields));
        }
        return fmt::format("[\n    {}\n  ]", fmt::join(lines, ",\n    "));
    }

    void write_node(const Node& node, bool with_id) {
        check(position_field, node.position);
        const bool plain = !with_id && !node.has_settings();
        if (!plain) text_ += with_id ? fmt::format(R"({{"id": {}, "at": )", node.id) : R"({"at": )";
        append_point(text_, node.position);
        if (node.has_settings()) {
            for (const std::string& member : members(node_parameters(), node.settings())) text_ += ", " + member;
        }
        if (!plain) text_ += '}';
    }

    static Members leg_members(const Leg& leg) {
        return {fmt::format("\"from\": {}", leg.from), fmt::format("\"to\": {}", leg.to)};
    }

    void write_list(std::string_view key, const Members& items) {
        if (!items.empty())
            text_ += fmt::format("      \"{}\": [\n        {}\n      ],\n", key, fmt::join(items, ",\n        "));
    }

    void write_valves(const Path& path, const NodeFinder& find) {
        Members valves;
        for (const Valve& valve : path.valves) {
            Members fields = leg_members(valve.leg);
            std::ranges::move(members(valve_parameters(), valve, true), std::back_inserter(fields));
            if (find.leg(valve.leg)) valves.push_back(object_of(fields));
        }
        write_list("valves", valves);
    }

    /// Returns nothing for a host that does not exist, which could not be read back.
    Members host_members(const OnPath& on) {
        if (!document_.paths.find(on.path)) return {};
        Members fields = members(hold_fields(), on, true);
        fields.push_back(fmt::format("\"path\": {}", on.path));
        if (!on.seat) return fields;
        std::ranges::move(leg_members(on.seat->leg), std::back_inserter(fields));
        std::ranges::move(members(path_seat_fields(), *on.seat, true), std::back_inserter(fields));
        return fields;
    }

    Members host_members(const OnModel& on) {
        if (!on.seat) return {"\"reference\": null"};
        if (std::ranges::count(document_.references, on.seat->reference, &Reference::id) == 0) return {};
        Members fields{fmt::format("\"reference\": {}", on.seat->reference),
                       "\"object\": " + json_string(on.seat->object)};
        std::ranges::move(members(model_seat_fields(), *on.seat, true), std::back_inserter(fields));
        return fields;
    }

    void write_attachments(const Path& path, const NodeFinder& find) {
        Members attachments;
        for (const Attachment& attachment : path.attachments) {
            Members fields = std::visit([this](const auto& on) { return this->host_members(on); }, attachment.host);
            if (fields.empty() || !find.node(attachment.node)) continue;
            fields.insert(fields.begin(), fmt::format("\"node\": {}", attachment.node));
            attachments.push_back(object_of(fields));
        }
        write_list("attachments", attachments);
    }

    void write_path(const Path& path) {
        text_ += fmt::format("    {{\n      \"id\": {},\n      \"name\": {},\n", path.id, json_string(path.name));
        for (const std::string& member : members(path_fields(), path)) text_ += "      " + member + ",\n";
        const NodeFinder find(path);
        write_attachments(path, find);
        write_valves(path, find);
        // Neighbouring paths often share a style, and working out its text is most of the cost of a short path.
        if (!last_style_ || *last_style_ != path.style)
            style_text_ = object_of(members(style_parameters(), path.style));
        last_style_ = &path.style;
        text_ += "      \"style\": " + style_text_ + ",\n      \"nodes\": [";
        const bool with_ids = !numbered_in_order(path.nodes);
        for (std::size_t i = 0; i < path.nodes.size() && status_; ++i) {
            text_ += i == 0 ? "\n        " : ",\n        ";
            write_node(path.nodes[i], with_ids);
            if (++nodes_ % 8192 == 0 && status_) {
                status_ = progress_.reach(static_cast<double>(nodes_) / document_.paths.node_count());
            }
        }
        text_ += "\n      ]\n    }";
    }

    const Document& document_;
    const std::filesystem::path& folder_;
    const Progress& progress_;
    std::string text_;
    const Style* last_style_ = nullptr;
    std::string style_text_;
    std::map<LinkedFile, std::string> link_texts_;
    std::size_t nodes_ = 0;
    Result<> status_;
};

}  // namespace

Result<std::string> project_to_text(const Document& document, const std::filesystem::path& folder,
                                    const Progress& progress) {
    return ProjectWriter(document, folder, progress).write();
}

}  // namespace tubewright
