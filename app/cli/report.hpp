#pragma once

#include "app/cli/input.hpp"

/// The pieces of text and JSON that several commands print.
namespace tubewright {

/// Gives a line for each of the first few problems, and then a line that counts the rest.
[[nodiscard]] std::vector<std::string> problem_summary(const Input& input);
void warn_of_problems(const Input& input, Console& console);

/// Writes a length in the unit and to 15 digits, which hides the rounding of the conversion.
[[nodiscard]] std::string json_length(double metres, Unit unit);
void print_json_point(const Vec3& point, Unit unit, Console& console);
/// Writes the members of a problem's JSON object that every command gives, without the braces.
[[nodiscard]] std::string json_problem_members(const Problem& problem, Unit unit);
/// Prints the "problems" member.
void print_json_problems(const Input& input, Console& console);

}  // namespace tubewright
