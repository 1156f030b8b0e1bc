#pragma once

#include "app/ui/widgets/widgets.hpp"
#include "core/document/parameters.hpp"

/// Controls for the values of the parameter table.
namespace tubewright {

/// Returns the text once the field is left, if it was changed.
std::optional<std::string> text_field(Ui& ui, std::string_view name, const std::string& shown,
                                      const std::string& hint = "");

/// Returns true if rows are being pasted into the last field. They are for its table, so it leaves the field.
[[nodiscard]] bool takes_pasted_rows(Ui& ui);

struct FieldLook {
    std::string_view label;           ///< in place of the parameter's own
    std::string_view help;            ///< likewise
    double factor = 1;                ///< 2 shows a radius as a diameter
    std::optional<double> automatic;  ///< what an unset value comes to
    std::optional<Unit> unit;         ///< in place of the document's unit for sizes
    bool mixed = false;               ///< the selection has several values
};

/// A field that is typed in, or dragged across. It takes units and fractions, and says what is wrong with bad text.
std::optional<Value> number_field(Ui& ui, const ParameterInfo& parameter, const Value& value,
                                  const FieldLook& look = {});

/// A labelled row with the control that suits the parameter. Returns the new value while it is being changed.
std::optional<Value> value_row(Ui& ui, const ParameterInfo& parameter, const Value& value, const FieldLook& look = {});
/// This is the field for a number that is no part of the table.
bool number_row(Ui& ui, const ParameterInfo& parameter, double& number, const FieldLook& look = {});
/// Three coordinates in the document's unit. Returns the axis that was typed and its value.
std::optional<std::pair<int, double>> point_row(Ui& ui, std::string_view label, std::string_view help,
                                                const Vec3& point);
/// One coordinate, shown without its unit.
std::optional<double> coordinate_field(Ui& ui, std::string_view name, double metres, Unit unit);

}  // namespace tubewright
