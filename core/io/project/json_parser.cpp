#include "core/io/project/json_parser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <istream>
#include <nlohmann/json.hpp>

#include "core/document/text.hpp"
#include "core/io/files/text_lines.hpp"

namespace tubewright {
namespace {

constexpr std::size_t deepest = 32;
constexpr std::size_t most_held = 200'000;

/// The parser does not tell its handler where it is, but the stream that it reads from knows.
struct Source : std::streambuf {
    explicit Source(std::string_view text) {
        char* start = const_cast<char*>(text.data());
        setg(start, start, start + text.size());
    }
    [[nodiscard]] std::size_t taken() const { return static_cast<std::size_t>(gptr() - eback()); }
};

std::size_t count_values(const Json& value) {
    std::size_t count = 1;
    for (const Json& child : value.children) count += count_values(child);
    return count;
}

/// The handler that nlohmann's event parser calls.
class Builder {
public:
    Builder(std::string_view text, const Source& source, const JsonTaker& take)
        : text_(text), source_(source), take_(take) {}

    Result<Json> result;

    bool null() { return add(make(Json::Type::null)); }
    bool boolean(bool flag) { return add(make(Json::Type::flag, flag ? 1 : 0)); }
    bool number_integer(std::int64_t number) { return add(make(Json::Type::number, static_cast<double>(number))); }
    bool number_unsigned(std::uint64_t number) { return add(make(Json::Type::number, static_cast<double>(number))); }
    bool number_float(double number, const std::string& /*text*/) { return add(make(Json::Type::number, number)); }
    bool binary(nlohmann::json::binary_t& /*bytes*/) { return null(); }
    bool string(std::string& text) {
        Json value = make(Json::Type::text);
        value.text = text;
        return add(std::move(value));
    }
    bool key(std::string& name) {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Json::Type::object); }
    bool start_array(std::size_t /*size*/) { return open(Json::Type::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& error) {
        if (position > text_.size()) return refuse("the file ends too soon, so it may have been cut short");
        // The library's words end with the cause, and then quote input of any length.
        std::string_view cause = error.what();
        cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash == std::string_view::npos ? cause.find(' ') + 1 : dash + 3);
        return refuse("not valid UTF-8 JSON: " + one_line(cause));
    }

private:
    /// The parser has read one character past a number, which may be the end of its line.
    [[nodiscard]] std::size_t offset() const { return std::max<std::size_t>(source_.taken(), 1) - 1; }

    bool refuse(std::string_view message) {
        result = fail(on_line_of(text_, offset(), message));
        return false;
    }

    Json make(Json::Type type, double number = 0) {
        ++held_;
        return {type, offset(), std::exchange(key_, {}), number};
    }

    bool add(Json value) {
        if (held_ > most_held) return refuse("there are too many values here for a project");
        if (open_.empty()) {
            result = std::move(value);
        } else {
            open_.back().children.push_back(std::move(value));
        }
        return true;
    }

    bool open(Json::Type type) {
        if (open_.size() == deepest) return refuse(fmt::format("lists and objects are nested over {} deep", deepest));
        open_.push_back(make(type));
        open_.back().children.reserve(3);
        return true;
    }

    bool close() {
        Json value = std::move(open_.back());
        open_.pop_back();
        const Result<bool> taken = take_(open_, value);
        if (!taken) {
            result = fail(taken.error());
            return false;
        }
        if (*taken) held_ -= count_values(value);
        return *taken || add(std::move(value));
    }

    std::string_view text_;
    const Source& source_;
    const JsonTaker& take_;
    std::vector<Json> open_;
    std::string key_;
    std::size_t held_ = 0;
};

}  // namespace

const Json* Json::find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &Json::key);
    return found == children.end() ? nullptr : &*found;
}

Result<Json> parse_json(std::string_view source, const JsonTaker& take) {
    Source buffer(source);
    std::istream stream(&buffer);
    Builder builder(source, buffer, take);
    nlohmann::json::sax_parse(stream, &builder, nlohmann::json::input_format_t::json, true, /*ignore_comments=*/true);
    return std::move(builder.result);
}

}  // namespace tubewright
