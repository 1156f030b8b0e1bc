#include <fmt/core.h>

#include <charconv>
#include <memory_resource>
#include <unordered_set>

#include "core/base/limits.hpp"
#include "core/document/text.hpp"
#include "core/io/files/over_limit.hpp"
#include "core/io/files/text_lines.hpp"
#include "core/io/import/drawings/chains.hpp"
#include "core/io/import/drawings/drawings.hpp"
#include "core/io/import/drawings/pen.hpp"

namespace tubewright {
namespace {

/// The words of one statement after another. A backslash at the end of a line continues it.
class Statements {
public:
    explicit Statements(std::string_view text) : rest_(text) {}

    /// Moves to the next statement. It returns false at the end of the text.
    bool next() {
        while (continued_) read_line();
        if (rest_.empty()) return false;
        read_line();
        return true;
    }

    /// The word is empty at the end of the statement.
    std::string_view word() {
        while (line_.empty() && continued_) read_line();
        const std::string_view first{line_.begin(),
                                     std::ranges::find_if(line_, [](char c) { return c == ' ' || c == '\t'; })};
        line_ = trimmed(line_.substr(first.size()));
        return first;
    }

    [[nodiscard]] std::string_view rest_of_line() const { return line_; }

private:
    void read_line() {
        line_ = take_line(rest_);
        line_ = trimmed(line_.substr(0, line_.find('#')));
        continued_ = line_.ends_with('\\');
        if (continued_) line_ = trimmed(line_.substr(0, line_.size() - 1));
    }

    std::string_view rest_;
    std::string_view line_;
    bool continued_ = false;
};

class ObjReader {
public:
    ObjReader(std::string_view text, Unit unit) : text_(text), statements_(text), unit_(unit) {}

    Result<Drawing> read(const Progress& progress) && {
        for (std::size_t count = 1; statements_.next(); ++count) {
            const std::string_view keyword = statements_.word();
            if (keyword.empty()) continue;
            if (const Result<> read = read_statement(keyword); !read) {
                return fail(on_line_of(text_, keyword, read.error().message));
            }
            const double fraction = static_cast<double>(keyword.data() - text_.data()) / text_.size();
            if (const Result<> going = count % 8192 == 0 ? progress.reach(fraction) : Result<>(); !going) {
                return fail(going.error());
            }
        }
        if (highest_index_ > vertices_.size()) {
            return fail(
                on_line_of(text_, highest_at_,
                           fmt::format("there is no vertex {}: the file has {}", highest_index_, vertices_.size())));
        }
        if (edges_.empty() && has_faces_) {
            return fail("has faces but no lines (\"l\"); to lay paths out around it, add it as a reference model");
        }
        return chain();
    }

private:
    Result<> read_statement(std::string_view keyword) {
        if (keyword == "v") return read_vertex();
        if (keyword == "l") return read_line();
        if (keyword == "o" || (keyword == "g" && !has_objects_)) name_ = statements_.rest_of_line();
        has_objects_ = has_objects_ || keyword == "o";
        has_faces_ = has_faces_ || keyword == "f";
        if (keyword == "f") skipped_.add("face (f)");
        if (keyword == "p") skipped_.add("point (p)");
        if (keyword == "curv" || keyword == "surf") skipped_.add(fmt::format("free-form ({})", keyword));
        return {};
    }

    Result<> read_vertex() {
        Vec3& vertex = vertices_.emplace_back();
        for (int axis = 0; axis < 3; ++axis) {
            const std::string_view word = statements_.word();
            const Result<double> number = word.empty() ? fail("a vertex needs x, y and z") : parse_number(word);
            if (!number) return fail(number.error());
            vertex[axis] = to_metres(*number, unit_);
        }
        return {};
    }

    /// An index counts from 1, or back from the latest vertex if it is negative.
    Result<std::uint32_t> vertex_named(std::string_view word) {
        const std::string_view digits = word.substr(0, word.find('/'));
        std::int32_t number = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        const std::int64_t index = number < 0 ? std::ssize(vertices_) + number + 1 : number;
        if (error != std::errc{} || end != digits.data() + digits.size() || index < 1) {
            return fail(in_quotes(word) + " is not the number of a vertex");
        }
        if (std::cmp_greater(index, highest_index_)) {
            highest_index_ = static_cast<std::size_t>(index);
            highest_at_ = word;
        }
        return static_cast<std::uint32_t>(index - 1);
    }

    Result<> read_line() {
        std::optional<std::uint32_t> previous;
        for (std::string_view word = statements_.word(); !word.empty(); word = statements_.word()) {
            const Result<std::uint32_t> vertex = vertex_named(word);
            if (!vertex) return fail(vertex.error());
            const Edge edge{previous.value_or(*vertex), *vertex};
            previous = *vertex;
            const std::uint64_t key = std::uint64_t{std::ranges::min(edge)} << 32 | std::ranges::max(edge);
            if (edge[0] == edge[1] || !seen_.insert(key).second) continue;
            if (edges_.size() == limits::nodes) return fail(over_limit(limits::nodes, "edge"));
            edges_.push_back(edge);
            names_.push_back(name_);
        }
        return {};
    }

    Result<Drawing> chain() {
        Pen pen;
        for (const std::vector<ChainLink>& links : chain_edges(edges_, vertices_.size())) {
            pen.set_name(names_[links.front().edge]);
            pen.move_to(vertices_[edges_[links.front().edge][links.front().reversed ? 1 : 0]]);
            for (const ChainLink link : links) pen.line_to(vertices_[edges_[link.edge][link.reversed ? 0 : 1]]);
        }
        if (pen.error()) return fail(*pen.error());
        // Some programs give every edge two vertices of its own.
        std::vector<Stroke> strokes = join_strokes(pen.take_strokes(), 0, Join::same_name, skipped_);
        return drawing_of(std::move(strokes), unit_, skipped_);
    }

    std::string_view text_;
    Statements statements_;
    Unit unit_;
    std::vector<Vec3> vertices_;
    std::vector<Edge> edges_;
    std::vector<std::string_view> names_;  ///< the name of each edge's object
    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::unordered_set<std::uint64_t> seen_{&memory_};
    std::string_view name_;
    std::size_t highest_index_ = 0;
    std::string_view highest_at_;
    bool has_objects_ = false;
    bool has_faces_ = false;
    Skipped skipped_;
};

}  // namespace

Result<Drawing> read_obj_lines(std::string_view text, Unit unit, const Progress& progress) {
    return ObjReader(text, unit).read(progress);
}

bool holds_only_lines(std::string_view obj_text) {
    bool has_lines = false;
    for (Statements statements(obj_text); statements.next();) {
        const std::string_view keyword = statements.word();
        if (keyword == "f") return false;
        has_lines = has_lines || keyword == "l";
    }
    return has_lines;
}

}  // namespace tubewright
