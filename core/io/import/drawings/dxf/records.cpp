#include "core/io/import/drawings/dxf/records.hpp"

#include <charconv>

#include "core/base/limits.hpp"
#include "core/document/text.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/over_limit.hpp"
#include "core/io/files/text_lines.hpp"

namespace tubewright {
namespace {

constexpr auto types_with_numbers =
    std::to_array<std::string_view>({"LINE", "ARC", "CIRCLE", "ELLIPSE", "LWPOLYLINE", "POLYLINE", "VERTEX", "SPLINE",
                                     "HELIX", "INSERT", "BLOCK", "LAYER"});

bool is_number_code(int code) {
    return (code >= 10 && code <= 79) || (code >= 210 && code <= 239);
}

class DxfParser {
public:
    explicit DxfParser(std::string_view text) : text_(text) {}

    Result<DxfFile> parse(const Progress& progress) && {
        std::string_view rest = text_;
        for (std::size_t count = 1; !rest.empty() && record_.type != "EOF"; ++count) {
            const std::string_view place = rest;
            const std::string_view digits = trimmed(take_line(rest));
            if (digits.empty()) continue;
            int code = 0;
            const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), code);
            if (error != std::errc{} || end != digits.data() + digits.size()) {
                return fail(on_line_of(text_, place, in_quotes(digits) + " is not a DXF group code"));
            }
            const std::string_view value_place = rest;
            Result<> taken = take(code, trimmed(take_line(rest)));
            if (!taken) return fail(on_line_of(text_, value_place, taken.error().message));
            if (count % 16384 == 0) taken = progress.reach(1 - static_cast<double>(rest.size()) / text_.size());
            if (!taken) return fail(taken.error());
        }
        end_record();
        if (!section_.empty()) return fail("is cut short: its " + in_quotes(section_) + " section does not end");
        if (!has_entities_) return fail("is not a DXF drawing: it has no ENTITIES section");
        if (names_clash_)
            return fail(
                "has layers or blocks whose names are not UTF-8, and cannot be told apart: save it as DXF 2007 or "
                "later");
        return std::move(file_);
    }

private:
    Result<> take(int code, std::string_view value) {
        if (code == 0) {
            end_record();
            record_ = {.type = value};
            wants_numbers_ = std::ranges::count(types_with_numbers, value) > 0;
            if (++records_ > limits::nodes) return fail(over_limit(limits::nodes, "record"));
        }
        if (code == 2 && record_.name.empty()) record_.name = value;
        if (code == 8) record_.layer = value;
        if (code == 9) variable_ = value;
        // A helix is a spline, followed by groups of its own that use the same codes.
        if (code == 100 && value == "AcDbHelix") wants_numbers_ = false;
        const bool is_unit = code == 70 && std::exchange(variable_, {}) == "$INSUNITS";
        if (!is_unit && !(wants_numbers_ && is_number_code(code))) return {};
        return parse_number(value).transform([&](double number) {
            if (is_unit) file_.unit_code = static_cast<int>(std::clamp(number, -1.0, 1000.0));
            record_.numbers.push_back({code, number});
        });
    }

    void note_clash() { names_clash_ = names_clash_ || has_lost_letters(record_.name); }

    void end_record() {
        const std::string_view type = record_.type;
        if (type == "SECTION") {
            section_ = record_.name;
            has_entities_ = has_entities_ || section_ == "ENTITIES";
            block_ = section_ == "ENTITIES" ? &file_.model : nullptr;
        } else if (type == "ENDSEC" || type == "ENDBLK") {
            if (type == "ENDSEC") section_ = {};
            block_ = nullptr;
        } else if (type == "BLOCK" && section_ == "BLOCKS") {
            if (file_.blocks.contains(lower_case(record_.name))) note_clash();
            block_ = &(file_.blocks[lower_case(record_.name)] = {record_.point(10), record_.has_flag(4)});
        } else if (type == "LAYER" && section_ == "TABLES") {
            // A layer is frozen by a flag, and switched off by a negative colour.
            const LayerState state = record_.has_flag(1)
                                         ? LayerState::frozen
                                         : (record_.number(62) < 0 ? LayerState::off : LayerState::shown);
            if (file_.layers.try_emplace(lower_case(record_.name), state).first->second != state) note_clash();
        } else if (block_ && !type.empty()) {
            block_->entities.push_back(std::move(record_));
        }
    }

    std::string_view text_;
    DxfFile file_;
    DxfRecord record_;
    DxfBlock* block_ = nullptr;  ///< the block that entities go into
    std::string_view section_;
    std::string_view variable_;
    std::size_t records_ = 0;
    bool wants_numbers_ = false;
    bool has_entities_ = false;
    bool names_clash_ = false;  ///< two blocks or unlike layers differ only in bytes that are not UTF-8
};

}  // namespace

double DxfRecord::number(int code, double otherwise) const {
    const auto found = std::ranges::find(numbers, code, &Number::code);
    return found == numbers.end() ? otherwise : found->value;
}

bool DxfRecord::has_flag(int bit) const {
    return (static_cast<int>(std::clamp(number(70), 0.0, 65535.0)) & bit) != 0;
}

Vec3 DxfRecord::point(int code, const Vec3& otherwise) const {
    return {number(code, otherwise.x), number(code + 10, otherwise.y), number(code + 20, otherwise.z)};
}

std::vector<double> DxfRecord::all_numbers(int code) const {
    std::vector<double> values;
    for (const Number& group : numbers) {
        if (group.code == code) values.push_back(group.value);
    }
    return values;
}

std::vector<Vec3> DxfRecord::all_points(int code) const {
    std::vector<Vec3> points;
    for (const Number& group : numbers) {
        if (group.code == code) points.emplace_back(group.value, 0, 0);
        if (group.code == code + 10 && !points.empty()) points.back().y = group.value;
        if (group.code == code + 20 && !points.empty()) points.back().z = group.value;
    }
    return points;
}

Result<DxfFile> parse_dxf(std::string_view text, const Progress& progress) {
    if (text.starts_with("AutoCAD Binary DXF")) return fail("is a binary DXF: save it as ASCII DXF");
    if (text.starts_with("AC10")) return fail("is a DWG: save it as ASCII DXF");
    return DxfParser(text).parse(progress);
}

}  // namespace tubewright
