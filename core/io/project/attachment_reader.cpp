#include "core/io/project/attachment_reader.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "core/document/attachments.hpp"
#include "core/document/text.hpp"
#include "core/io/project/fields.hpp"

namespace tubewright {

std::span<const Json> AttachmentReader::list_in(const Json& json, std::string_view key) {
    const Json* list = json.find(key);
    return list && fields_.expect(*list, Json::Type::list, key) ? std::span(list->children) : std::span<const Json>();
}

Leg AttachmentReader::read_leg(const Json& json) {
    if (!json.find("from") || !json.find("to"))
        fields_.refuse(json, R"(a leg needs the ids of both its nodes, as "from" and "to")");
    return {fields_.id(json.find("from"), 0).value_or(0), fields_.id(json.find("to"), 0).value_or(0)};
}

OnPath AttachmentReader::read_on_path(const Json& json) {
    OnPath on{.path = fields_.id(json.find("path"), 1).value_or(0)};
    if (!json.find("from") && !json.find("to")) {
        fields_.read(json, "an attachment with no leg", hold_fields(), on, {"node", "path"});
        return on;
    }
    PathSeat& seat = on.seat.emplace(PathSeat{.leg = read_leg(json)});
    fields_.read(json, "an attachment", path_seat_fields(), seat, {"node", "path", "as", "from", "to"});
    const Parameter<OnPath>& hold = hold_fields().front();
    if (const Json* given = json.find(hold.name)) {
        if (const std::optional<Value> value = fields_.value(hold, *given)) hold.set(on, *value);
    }
    return on;
}

OnModel AttachmentReader::read_on_model(const Json& json) {
    ModelSeat seat;
    fields_.read(json, "an attachment", model_seat_fields(), seat, {"node", "reference", "object"});
    if (json.find("reference")->type == Json::Type::null) return {};
    seat.reference = fields_.id(json.find("reference"), 1).value_or(0);
    const Json* object = json.find("object");
    if (!object) fields_.refuse(json, R"(an attachment to a reference needs an "object")");
    if (object && fields_.expect(*object, Json::Type::text, "object")) seat.object = object->text;
    return {seat};
}

void AttachmentReader::read_valve(const Json& json, const NodeFinder& find, Path& path) {
    Valve valve;
    fields_.read(json, "a valve", valve_parameters(), valve, {"from", "to", "leg"});
    if (const Json* leg = json.find("leg")) {
        // Version 1 named a leg by the index of the node that it leaves.
        if (!version_1_key_) version_1_key_ = *leg;
        const NodeIndex index = fields_.id(leg, 0).value_or(0);
        if (index >= path.nodes.size())
            return fields_.refuse(json, fmt::format("{} has no leg {} for a valve", in_quotes(path.name), index));
        valve.leg = leg_from(path, index);
    } else {
        valve.leg = read_leg(json);
        if (!find.leg(valve.leg)) {
            fields_.refuse(json, fmt::format("{} has no leg from node {} to node {} for a valve", in_quotes(path.name),
                                             valve.leg.from, valve.leg.to));
        }
    }
    // Version 1 kept a valve on the closing leg of a loop that had been opened, though it was never built.
    const std::optional<FoundLeg> found = find.leg(valve.leg);
    if (found && !(found->backward && json.find("leg"))) path.valves.push_back(valve);
}

void AttachmentReader::read_version_1_branches(const Json& json, Path& path) {
    for (const auto& [key, end] : {std::pair("starts_on", 0U), std::pair("ends_on", 1U)}) {
        const Json* parent = json.find(key);
        if (!parent) continue;
        if (!version_1_key_) version_1_key_ = *parent;
        const PathId id = fields_.id(parent, 1).value_or(0);
        if (!path.nodes.empty() && !path.style.tube.curve.closed) attach(path, end_node(path, end).id, OnPath{id});
    }
}

void AttachmentReader::read_attachment(const Json& json) {
    if (!fields_.expect(json, Json::Type::object, "an attachment")) return;
    const std::optional<NodeId> node = fields_.id(json.find("node"), 0);
    if (!node || (!json.find("path") && !json.find("reference")))
        return fields_.refuse(json, R"(an attachment needs a "node", and a "path" or a "reference")");
    attachments_.push_back(
        {*node, json.find("path") ? AttachedTo(read_on_path(json)) : AttachedTo(read_on_model(json))});
}

void AttachmentReader::finish_path(const Json& json, Path& path) {
    // What is left in the list is not an object.
    for (const Json& item : list_in(json, "attachments")) read_attachment(item);
    path.attachments = std::exchange(attachments_, {});
    const NodeFinder find(path);
    std::set<NodeId> attached;
    for (const Attachment& attachment : path.attachments) {
        const NodeId node = attachment.node;
        if (!find.node(node))
            return fields_.refuse(json,
                                  fmt::format("{} has no node with the id {} to attach", in_quotes(path.name), node));
        if (!attached.insert(node).second)
            return fields_.refuse(json, fmt::format("node {} of {} is attached twice", node, in_quotes(path.name)));
    }
    for (const Json& item : list_in(json, "valves")) read_valve(item, find, path);
    read_version_1_branches(json, path);
}

void AttachmentReader::check(const Json& root, const Document& document) {
    const Json* version = root.find("version");
    if (version_1_key_ && version && version->number > 1) {
        fields_.refuse(
            *version_1_key_,
            fmt::format(R"({} belongs to version 1; use "attachments" for a branch, and "from" and "to" for a valve)",
                        in_quotes(version_1_key_->key)));
    }
    std::map<PathId, NodeFinder> finders;
    const auto missing_host = [&](const Path& path, const Attachment& attachment) -> std::string {
        if (const OnModel* on = attachment.on_model()) {
            if (!on->seat || std::ranges::count(document.references, on->seat->reference, &Reference::id) > 0)
                return {};
            return fmt::format("is on reference {}, which is not here", on->seat->reference);
        }
        const OnPath& on = *attachment.on_path();
        const PathPtr& host = document.paths.find(on.path);
        if (!host || on.path == path.id) {
            return fmt::format("is {} path {}, which is no other path here",
                               on.hold == Hold::branch ? "a branch of" : "tied to", on.path);
        }
        const NodeFinder& find = finders.try_emplace(on.path, *host).first->second;
        if (!on.seat ||
            (on.seat->is_at_node() ? find.node(on.seat->leg.from).has_value() : find.leg(on.seat->leg).has_value()))
            return {};
        return fmt::format("is on a leg from node {} to node {}, which {} does not have", on.seat->leg.from,
                           on.seat->leg.to, in_quotes(host->name));
    };
    for (const PathPtr& path : document.paths.list()) {
        for (const Attachment& attachment : path->attachments) {
            if (const std::string missing = missing_host(*path, attachment); !missing.empty())
                fields_.refuse(*root.find("paths"), in_quotes(path->name) + " " + missing);
        }
    }
}

}  // namespace tubewright
