#pragma once

#include "core/document/document.hpp"
#include "core/document/node_finder.hpp"
#include "core/io/project/field_reader.hpp"

namespace tubewright {

/// Reads the parts of a project that refer to nodes, paths and models by id: attachments and valves.
class AttachmentReader {
public:
    explicit AttachmentReader(FieldReader& fields) : fields_(fields) {}

    /// Takes one attachment of the path that has not ended yet.
    void read_attachment(const Json& json);
    /// Gives the path its attachments and its valves. Its nodes must have their ids.
    void finish_path(const Json& json, Path& path);
    /// Refuses an attachment whose host does not exist, and a key of version 1 in a later version.
    void check(const Json& root, const Document& document);

private:
    [[nodiscard]] std::span<const Json> list_in(const Json& json, std::string_view key);
    [[nodiscard]] Leg read_leg(const Json& json);
    [[nodiscard]] OnPath read_on_path(const Json& json);
    [[nodiscard]] OnModel read_on_model(const Json& json);
    void read_valve(const Json& json, const NodeFinder& find, Path& path);
    void read_version_1_branches(const Json& json, Path& path);

    FieldReader& fields_;
    std::vector<Attachment> attachments_;
    std::optional<Json> version_1_key_;  ///< the first one met, since the version may be stated after it
};

}  // namespace tubewright
