#pragma once

#include <optional>
#include <string>

#include "app/editor/editor.hpp"
#include "app/editor/input.hpp"

namespace tubewright {

/// A length being typed in the viewport. While it is open it takes every key, so that no shortcut fires.
class TypedLength {
public:
    [[nodiscard]] bool is_open() const { return text_.has_value(); }
    [[nodiscard]] const std::optional<std::string>& text() const { return text_; }
    void open() { text_ = ""; }
    void close() { text_.reset(); }

    /// Returns true for the keys and characters that start a number.
    [[nodiscard]] static bool starts_number(const InputEvent& event);
    /// Returns false for a Ctrl shortcut, which types nothing.
    [[nodiscard]] static bool is_typing(const InputEvent& event);

    /// Takes a key or a character. Enter closes it and returns the length, or says what is wrong with it.
    std::optional<double> handle(const InputEvent& event, Editor& editor);
    /// What has been typed so far, if that is a length.
    [[nodiscard]] Result<double> value(Unit unit) const;

private:
    std::optional<std::string> text_;
};

}  // namespace tubewright
