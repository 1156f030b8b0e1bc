#include "app/tools/typed_length.hpp"

#include "core/document/parameters.hpp"

namespace tubewright {

using EventKind = InputEvent::Kind;

bool TypedLength::starts_number(const InputEvent& event) {
    const int character =
        event.kind == EventKind::text && !event.text.empty() ? event.text.front() : static_cast<int>(event.key);
    return is_typing(event) && ((character >= '0' && character <= '9') || character == '.' || character == '(');
}

bool TypedLength::is_typing(const InputEvent& event) {
    return event.kind == EventKind::text ||
           (event.kind == EventKind::key_down && !event.modifiers.ctrl && event.key != Key::modifier);
}

Result<double> TypedLength::value(Unit unit) const {
    const ParameterInfo length{
        .kind = ValueKind::length, .min = limits::smallest_length, .max = limits::largest_length};
    return parse_value(length, text_.value_or(""), unit).transform([](const Value& read) {
        return std::get<double>(read);
    });
}

std::optional<double> TypedLength::handle(const InputEvent& event, Editor& editor) {
    constexpr std::size_t longest = 32;
    if (event.kind == EventKind::text && event.text.size() == 1 && text_->size() < longest) *text_ += event.text;
    if (event.is_key(Key::backspace) && !text_->empty()) {
        text_->pop_back();
    } else if (event.is_key(Key::escape) || event.is_key(Key::backspace) ||
               (event.is_key(Key::enter) && text_->empty())) {
        close();
    } else if (event.is_key(Key::enter)) {
        const Result<double> length = value(editor.document().unit);
        if (length) {
            close();
            return *length;
        }
        editor.notify(Notice::Level::error, "Length: " + length.error().message);
    }
    return std::nullopt;
}

}  // namespace tubewright
