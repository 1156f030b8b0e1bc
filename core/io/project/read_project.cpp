#include <algorithm>

#include "core/base/limits.hpp"
#include "core/document/text.hpp"
#include "core/edit/attaching.hpp"
#include "core/io/files/over_limit.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/project.hpp"
#include "core/io/project/attachment_reader.hpp"
#include "core/io/project/field_reader.hpp"
#include "core/io/project/fields.hpp"
#include "core/io/project/migrations.hpp"

namespace tubewright {
namespace {

constexpr std::uint32_t no_id = std::numeric_limits<std::uint32_t>::max();

/// Numbers the items that have no id, from above `last` and every id in use. Returns an id that is used twice.
template <class Item>
std::optional<std::uint32_t> complete_ids(std::vector<Item>& items, std::uint32_t& last) {
    std::vector<std::uint32_t> given;
    for (const Item& item : items) {
        if (item.id != no_id) given.push_back(item.id);
    }
    std::ranges::sort(given);
    if (!given.empty()) last = std::max(last, given.back());
    for (Item& item : items) item.id = item.id == no_id ? ++last : item.id;
    const auto repeated = std::ranges::adjacent_find(given);
    return repeated == given.end() ? std::nullopt : std::optional(*repeated);
}

/// Takes each node and path from the parser as it ends, so the JSON for them is never all in memory.
class ProjectReader {
public:
    ProjectReader(std::string_view text, const std::filesystem::path& folder, const Progress& progress)
        : text_(text), fields_(text, folder), progress_(progress) {}

    Result<Document> read() && {
        const Result<Json> root = parse_json(
            text_, [this](std::span<const Json> parents, const Json& value) { return take(parents, value); });
        if (!root) return fail(root.error());
        // A newer version explains any other error, and may be stated after it.
        if (const Result<> readable = check_version(*root); !readable) return fail(readable.error());
        Document document = read_document(*root);
        if (fields_.error()) return fail(*fields_.error());
        seat_in_place(document);
        // A project that is written by hand may state no version. It then means what it did in version 1.
        const Json* version = root->find("version");
        migrate(document, version ? static_cast<int>(version->number) : 1);
        return document;
    }

private:
    Result<bool> take(std::span<const Json> parents, const Json& value) {
        const auto is_list = [&](std::size_t depth, std::string_view key) {
            return parents[depth].type == Json::Type::list && parents[depth].key == key;
        };
        const bool path = parents.size() == 2 && is_list(1, "paths");
        const bool node = parents.size() == 4 && is_list(1, "paths") && is_list(3, "nodes");
        if (parents.size() == 4 && is_list(1, "paths") && is_list(3, "attachments")) {
            if (++attachment_count_ > limits::nodes) return fail(over_limit(limits::nodes, "attachment"));
            attachments_.read_attachment(value);
            return true;
        }
        if (!path && !node) return false;
        const std::size_t limit = path ? limits::paths : limits::nodes;
        const std::size_t count = path ? ++path_count_ : ++node_count_;
        if (count > limit) return fail(over_limit(limit, path ? "path" : "node"));
        if (!fields_.error()) path ? read_path(value) : read_node(value);
        if (count % 8192 != 0) return true;
        return progress_.reach(static_cast<double>(value.offset) / text_.size()).transform([] { return true; });
    }

    Result<> check_version(const Json& root) {
        const Json* format = root.find("format");
        const Json* version = root.find("version");
        if (format ? format->text != "tubewright" : !version && !root.find("paths")) {
            return fail("is not a Tubewright project");
        }
        if (version && version->number > project_version) {
            return fail(fmt::format("was saved by a newer Tubewright: its format is version {}, and this one reads {}",
                                    version->number, project_version));
        }
        if (version && (version->type != Json::Type::number || version->number < 1 ||
                        version->number != std::floor(version->number))) {
            return fail(on_line_of(text_, version->offset,
                                   fmt::format("version: must be a whole number from 1 to {}", project_version)));
        }
        return {};
    }

    void read_node(const Json& json) {
        Node& node = nodes_.emplace_back(Vec3(0), no_id);
        const Json* position = &json;
        if (json.type == Json::Type::object) {
            NodeSettings settings;
            fields_.read(json, "a node", node_parameters(), settings, {"id", position_field.name});
            node.set_settings(settings);
            node.id = fields_.id(json.find("id"), 0).value_or(no_id);
            position = json.find(position_field.name);
            if (!position) return fields_.refuse(json, "a node needs its position, as \"at\": [x, y, z]");
        }
        if (const std::optional<Value> at = fields_.value(position_field, *position)) {
            node.position = std::get<Vec3>(*at);
        }
    }

    /// The lists and objects in it have been taken, so anything that is left is a mistake.
    void expect_taken(const Json* list, std::string_view message) {
        if (list && fields_.expect(*list, Json::Type::list, list->key) && !list->children.empty()) {
            fields_.refuse(list->children.front(), message);
        }
    }

    void read_path(const Json& json) {
        Path& path = paths_.emplace_back();
        fields_.read(json, "a path", path_fields(), path,
                     {"id", "name", "style", "nodes", "valves", "attachments", "starts_on", "ends_on"});
        path.id = fields_.id(json.find("id"), 1).value_or(no_id);
        const Json* name = json.find("name");
        if (name && fields_.expect(*name, Json::Type::text, "name")) path.name = name->text;
        if (!name) path.name = "Pipe " + std::to_string(paths_.size());
        if (const Json* style = json.find("style")) fields_.read(*style, "a style", style_parameters(), path.style);
        expect_taken(json.find("nodes"), "a node must be [x, y, z] or an {object}");
        path.nodes = std::exchange(nodes_, {});
        path.nodes.shrink_to_fit();
        NodeId last = 0;
        if (const std::optional<NodeId> repeated = complete_ids(path.nodes, last)) {
            fields_.refuse(json, fmt::format("two nodes of {} have the id {}", in_quotes(path.name), *repeated));
        }
        attachments_.finish_path(json, path);
    }

    void read_references(const Json& list, Document& document) {
        if (!fields_.expect(list, Json::Type::list, list.key)) return;
        for (const Json& json : list.children) {
            fields_.read(json, "a reference", reference_fields(), document.references.emplace_back(), {"id"});
            const ReferenceId id = fields_.id(json.find("id"), 1).value_or(0);
            if (id != 0 && std::ranges::count(document.references, id, &Reference::id) > 0)
                fields_.refuse(json, fmt::format("two references have the id {}", id));
            document.references.back().id = id;
            if (document.references.back().file.path.empty()) fields_.refuse(json, "a reference needs a \"file\"");
        }
    }

    Document read_document(const Json& root) {
        Document document;
        fields_.read(root, "a project", document_fields(), document,
                     {"format", "version", "camera", "references", "export", "next_style", "last_path_id", "paths"});
        if (const Json* camera = root.find("camera")) {
            fields_.read(*camera, "a camera", camera_fields(), document.camera.emplace());
        }
        if (const Json* references = root.find("references")) read_references(*references, document);
        if (const Json* settings = root.find("export")) {
            fields_.read(*settings, "an export", export_parameters(), document.export_settings);
        }
        if (const Json* style = root.find("next_style")) {
            fields_.read(*style, "a style", style_parameters(), document.next_style);
        }
        expect_taken(root.find("paths"), "a path must be an {object}");
        document.last_path_id = fields_.id(root.find("last_path_id"), 0).value_or(0);
        if (const std::optional<PathId> repeated = complete_ids(paths_, document.last_path_id)) {
            fields_.refuse(*root.find("paths"), fmt::format("two paths have the id {}", *repeated));
        }
        for (Path& path : paths_) document.paths.put(std::move(path));
        document.number_references();
        attachments_.check(root, document);
        return document;
    }

    std::string_view text_;
    FieldReader fields_;
    AttachmentReader attachments_{fields_};
    const Progress& progress_;
    std::vector<Node> nodes_;  ///< of the path that has not ended yet
    std::vector<Path> paths_;
    std::size_t node_count_ = 0;
    std::size_t path_count_ = 0;
    std::size_t attachment_count_ = 0;
};

}  // namespace

Result<Document> project_from_text(std::string_view text, const std::filesystem::path& folder,
                                   const Progress& progress) {
    if (trimmed(text).empty()) return fail("is empty");
    return ProjectReader(text, folder, progress).read();
}

}  // namespace tubewright
