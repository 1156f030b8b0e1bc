#include "core/document/parameters.hpp"
#include "tests/fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tubewright;
    const std::string_view text = text_of(bytes, size);
    const Result<double> metres = parse_length(text, Unit::in);
    metres ? require(std::isfinite(*metres), "a length is finite") : check_error(metres.error());
    // Every other kind of typed value is made of lengths and numbers.
    for (const Parameter<Style>& parameter : style_parameters()) {
        if (parameter.kind == ValueKind::file) continue;
        const Result<Value> value = parse_value(parameter, text, Unit::mm);
        if (value) std::ignore = format_value(parameter, *value, Unit::ft);
        if (!value) check_error(value.error());
    }
    return 0;
}
