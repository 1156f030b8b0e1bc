// This reads the faces of an OBJ in doubles, which keeps survey coordinates whole. Each `o` starts an object, and so
// does each `g` that the current `o` has not had before.

#include <charconv>
#include <map>

#include "core/document/text.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/models/face_triangles.hpp"
#include "core/io/import/models/model_bytes.hpp"
#include "core/io/import/models/model_file.hpp"

namespace tubewright {
namespace {

class ObjModelReader {
public:
    Result<> read_statement(std::string_view words) {
        const std::string_view keyword = take_model_word(words);
        if (keyword == "v") {
            const std::optional<Vec3> vertex = take_model_vertex(words);
            if (!vertex) return fail("is damaged: a vertex needs three numbers");
            file_.positions.push_back(*vertex);
        } else if (keyword == "f") {
            return read_face(words.substr(0, words.find('#')));
        } else if (keyword == "o") {
            groups_.clear();
            name_ = object_name_ = trimmed(words);
            current_.reset();
        } else if (keyword == "g") {
            name_ = trimmed(words).empty() ? object_name_ : trimmed(words);
            current_.reset();
        } else if (keyword == "surf") {
            return fail("has a free-form surface, which cannot be read: export it as a polygon mesh");
        }
        return {};
    }

    /// Faces are covered last, since one may come before its vertices.
    Result<ModelFile> finish(const Progress& progress) {
        if (!corners_.empty() && std::ranges::max(corners_) >= file_.positions.size())
            return fail("is damaged: a face uses a vertex that is not there");
        std::span<const std::uint32_t> rest = corners_;
        for (const Face& face : faces_) {
            if (progress.stop.stop_requested()) return fail("cancelled");
            const Result<> added = add_face_triangles(file_.positions, rest.first(face.size), file_.meshes[face.mesh]);
            if (!added) return fail(added.error());
            rest = rest.subspan(face.size);
        }
        return std::move(file_);
    }

private:
    struct Face {
        std::uint32_t size;
        std::uint32_t mesh;
    };

    Result<> read_face(std::string_view words) {
        std::uint32_t size = 0;
        for (std::string_view word; !(word = take_model_word(words)).empty(); ++size) {
            // Vertices count from 1, or back from the latest. What follows a slash is not about position.
            std::int32_t number = 0;
            const char* end = std::from_chars(word.data(), word.data() + word.size(), number).ptr;
            const std::int64_t index = number < 0 ? std::ssize(file_.positions) + number : number - 1;
            if (index < 0 || (end != word.data() + word.size() && *end != '/'))
                return fail("is damaged: a face uses a vertex that is not there");
            corners_.push_back(static_cast<std::uint32_t>(index));
        }
        if (!current_) {
            const auto [group, is_new] = groups_.emplace(name_, file_.meshes.size());
            if (is_new) {
                file_.objects.push_back({.name = name_, .mesh = file_.meshes.size()});
                file_.meshes.emplace_back();
            }
            current_ = group->second;
        }
        faces_.push_back({size, *current_});
        triangle_count_ += std::max(size, 2U) - 2;
        return check_triangle_count(triangle_count_);
    }

    ModelFile file_;
    std::vector<std::uint32_t> corners_;
    std::vector<Face> faces_;
    std::size_t triangle_count_ = 0;
    std::string object_name_;
    std::string name_;                             ///< of the latest group, or else of the object
    std::map<std::string, std::uint32_t> groups_;  ///< the mesh of each group in the current `o`
    std::optional<std::uint32_t> current_;         ///< the mesh that faces go to, once there has been a face
};

}  // namespace

Result<ModelFile> read_obj_model(const std::filesystem::path& /*file*/, std::string_view bytes,
                                 const Progress& progress) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) return fail("is UTF-16 text: save it as UTF-8");
    ObjModelReader reader;
    std::string joined;
    std::string_view rest = bytes.substr(bytes.starts_with("\ufeff") ? 3 : 0);
    for (std::size_t line = 1; !rest.empty(); ++line) {
        if (line % 65536 == 1) {
            const Result<> going = progress.reach(1 - static_cast<double>(rest.size()) / bytes.size());
            if (!going) return fail(going.error());
        }
        std::string_view statement = take_line(rest);
        // A backslash continues a statement on the next line, but a comment may just end in a Windows folder.
        if (statement.ends_with('\\') && !statement.starts_with('#')) {
            for (joined = statement; joined.ends_with('\\'); joined += take_line(rest), ++line) joined.back() = ' ';
            statement = joined;
        }
        if (const Result<> read = reader.read_statement(statement); !read)
            return fail_on_line(line, read.error().message);
    }
    return reader.finish(progress);
}

}  // namespace tubewright
