#include "app/cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "core/document/text.hpp"
#include "core/fabrication/tape.hpp"
#include "core/io/export.hpp"
#include "core/io/import/import_settings.hpp"
#include "core/io/import/importers.hpp"
#include "core/view/camera.hpp"

namespace tubewright {
namespace {

using Names = std::span<const std::string_view>;
using TakeText = std::function<void(const std::string&)>;

constexpr auto footer =
    "Every command takes the options above. A length is in the document's unit unless it has its own, as in 25mm or\n"
    "1/2in, and may be a sum such as (52-1.75)/2. Exit status: 0 done, 1 check found problems or bends found a part\n"
    "that cannot be made, 2 bad input, bad usage or a failed write.";

std::string value_name(const ParameterInfo& parameter) {
    switch (parameter.kind) {
        case ValueKind::count: return "N";
        case ValueKind::length: return "LENGTH";
        case ValueKind::angle: return "DEGREES";
        case ValueKind::twist: return "DEGREES[/LENGTH]";
        case ValueKind::outline: return "X,Y;X,Y;...";
        case ValueKind::colour: return "#RRGGBB";
        case ValueKind::colours: return "#RRGGBB,...";
        case ValueKind::number: return "NUMBER";
        case ValueKind::percent: return "PERCENT";
        case ValueKind::file: return "FILE";
        case ValueKind::text: return "NAME";
        case ValueKind::direction:
        case ValueKind::offset: return "X,Y,Z";
        default: return fmt::format("{}", fmt::join(parameter.choices, "|"));
    }
}

CLI::Option* add_text(CLI::App& app, const std::string& name, const std::string& help, const TakeText& take) {
    return app.add_option_function<std::string>(name, take, help);
}

/// Reads a value that does not depend on the document's unit.
TakeText parsed(const ParameterInfo& parameter, const std::string& name,
                const std::function<void(const Value&)>& take) {
    return [=](const std::string& text) {
        const Result<Value> value = parse_value(parameter, text, Unit::m);
        if (!value) throw CLI::ValidationError(name, value.error().message);
        take(*value);
    };
}

/// Takes one of the names, and gives its index as a `Choice`.
template <class Choice, class Target>
CLI::Option* add_choice(CLI::App& app, const std::string& name, Names names, Target& target, const std::string& help) {
    const ParameterInfo info{.kind = ValueKind::choice, .choices = names};
    const auto take = [&target](const Value& index) { target = static_cast<Choice>(std::get<int>(index)); };
    return add_text(app, name, help, parsed(info, name, take))->type_name(value_name(info));
}

std::string option_name(const ParameterInfo& parameter) {
    return fmt::format("--{}", parameter.name);
}

CLI::Option* add_parameter(CLI::App& app, const ParameterInfo& parameter, const TakeText& take) {
    const std::string name = option_name(parameter);
    const std::string help(parameter.help);
    if (parameter.kind != ValueKind::flag) return add_text(app, name, help, take)->type_name(value_name(parameter));
    return app.add_flag_function(
        name, [take](std::int64_t count) { take(count > 0 ? "true" : "false"); },
        fmt::format("{} {}=false turns it off.", help, name));
}

class Parser {
public:
    Parser() {
        app_.set_version_flag("--version", "tubewright " TUBEWRIGHT_VERSION);
        app_.require_subcommand(0, 1)->footer(footer);
        app_.get_formatter()->column_width(34);
        add_text(app_, "FILE", "A project to edit, or a file to import.", take_input())->type_name("");
        add_input_options(app_);

        add_export_options(add_command(Command::export_file, "export", "Write a mesh, a centreline or a project."));
        CLI::App& info = add_command(Command::info, "info", "Print paths, lengths, counts and problems.");
        info.add_flag("--json", arguments_.json, "Print JSON.");
        info.add_flag("--detail", arguments_.detail, "Add nodes, control points and centrelines.");
        add_command(Command::check, "check", "List the problems, and exit with 1 if there are any.")
            .add_flag("--json", arguments_.json, "Print JSON.");
        add_bends_options(add_command(Command::bends, "bends",
                                      "Print the bend tables and the parts list, or write them as a sheet."));
        add_render_options(add_command(Command::render, "render", "Draw a picture, with no display needed."));
    }

    Result<Arguments> parse(int count, const char* const* words) && {
        try {
            app_.parse(count, words);
        } catch (const CLI::CallForHelp&) {
            return Arguments{Command::print, app_.help()};
        } catch (const CLI::CallForVersion& version) {
            return Arguments{Command::print, std::string(version.what()) + '\n'};
        } catch (const CLI::ExtrasError&) {
            return fail(unexpected_word());
        } catch (const CLI::ParseError& error) {
            return fail(error.what());
        }
        if (arguments_.command != Command::edit && app_.count("FILE") > 0) return fail("the command must come first");
        if (arguments_.references.empty() &&
            (arguments_.reference_unit || arguments_.reference_up || arguments_.reference_solids))
            return fail("--reference-unit, --reference-up and --reference-solids need --reference");
        return std::move(arguments_);
    }

private:
    TakeText take_input() {
        return [this](const std::string& file) { arguments_.input = file; };
    }

    [[nodiscard]] std::string unexpected_word() const {
        const std::vector<std::string> words = app_.remaining(true);
        const std::string word = words.empty() ? "" : words.front();
        if (word.starts_with('-')) return fmt::format("there is no option {} here; see --help", in_quotes(word));
        if (!app_.get_subcommands().empty() || app_.count("FILE") == 0) return in_quotes(word) + " was not expected";
        return in_quotes(app_["FILE"]->results().front()) +
               " is not a command: use export, info, check, bends or render";
    }

    CLI::App& add_command(Command command, const std::string& name, const std::string& help) {
        CLI::App& app = *app_.add_subcommand(name, help);
        app.footer(footer)->callback([this, command] { arguments_.command = command; });
        add_text(app, "IN", "A project (.tube), or a file to import (" + importable_extensions() + ").", take_input())
            ->required()
            ->type_name("");
        // Only the command that was asked for needs its options.
        app.preparse_callback([this, &app](std::size_t /*words*/) { add_input_options(app); });
        return app;
    }

    CLI::Option* add_output(CLI::App& app, const std::string& help) {
        return add_text(app, "OUT", help, [this](const std::string& file) { arguments_.output = file; })
            ->required()
            ->type_name("");
    }

    void add_export_options(CLI::App& app) {
        add_output(app, fmt::format("A {} or .tube file.", fmt::join(export_extensions(), ", ")));
        std::string formats = "Formats:";
        for (const ExportFormat& format : export_formats())
            formats += fmt::format("\n  {:<7}{} {}", format.extension, format.purpose, format.conventions());
        app.footer(formats);
        for (const Parameter<ExportSettings>& parameter : export_parameters()) {
            // OUT and --only stand for the editor's own two.
            if (parameter.name == "target" || parameter.name == "selection-only") continue;
            const auto take = [this, &parameter](const Value& value) {
                arguments_.export_options.push_back({&parameter, value});
            };
            CLI::Option* option = add_parameter(app, parameter, parsed(parameter, option_name(parameter), take));
            option->group("Exporting");
            std::vector<std::string_view> takers;
            for (const ExportFormat& format : export_formats()) {
                if (format.takes(parameter.name)) takers.push_back(format.extension);
            }
            if (takers.size() < export_formats().size())
                option->description(fmt::format("{} For {}.", option->get_description(), fmt::join(takers, ", ")));
        }
        add_only(app, "Exports")->group("Exporting");
    }

    CLI::Option* add_only(CLI::App& app, const std::string& verb) {
        return app.add_option("--only", arguments_.only, verb + " only the paths of this name. It may be repeated.")
            ->type_name("NAME")
            ->allow_extra_args(false);
    }

    void add_bends_options(CLI::App& app) {
        add_output(app, "A .html or .csv file. Without it, the tables are printed.")->required(false);
        app.add_flag("--json", arguments_.json, "Print JSON.");
        add_choice<std::size_t>(app, "--lengths", tape_names, arguments_.tape,
                                "Millimetres, decimal inches, or inches to a fraction. Default: the document's unit, "
                                "but for HTML mm or 1/16.");
        add_only(app, "Lists");
    }

    void add_render_options(CLI::App& app) {
        add_output(app, "A .png file.");
        app.add_option("--size", arguments_.size, "In pixels. The default is 1280x720.")->type_name("WIDTHxHEIGHT");
        app.add_option("--view", arguments_.view, "The default is the saved camera if there is one, or else iso.")
            ->type_name(fmt::format("{}|saved", fmt::join(named_view_names, "|")));
        add_choice<ViewMode>(app, "--mode", view_mode_names, arguments_.draw.mode, "How the tubes are drawn.");
        app.add_flag("--transparent", arguments_.draw.transparent, "Leave the background out.");
        app.add_option("--cut", arguments_.cut, "A section plane, such as z=1.2. It hides the side nearer the camera.")
            ->type_name("AXIS=LENGTH");
        app.add_flag("--grid", arguments_.grid, "Draw the ground's grid.");
    }

    void add_input_options(CLI::App& app) {
        ImportOptions& import = arguments_.import;
        for (CLI::Option* option : {
                 add_choice<Unit>(app, "--unit", unit_symbols, import.unit, "Of a file that states none. Default: m."),
                 add_choice<UpAxis>(app, "--up", up_axis_names, import.up,
                                    "The input's up axis. Default: z, but y for OBJ."),
                 add_parameter(app, import_scale,
                               parsed(import_scale, "--scale",
                                      [&import](const Value& value) { import.scale = std::get<double>(value); })),
                 add_parameter(app, import_tolerance, [this](const std::string& text) { arguments_.simplify = text; }),
                 app.add_option("--columns", import.columns, "A table's columns in order, as in -,x,y,depth[ft].")
                     ->type_name("NAMES"),
                 app.add_option("--reference", arguments_.references,
                                "Adds a model to check and draw the paths against.")
                     ->type_name("FILE")
                     ->allow_extra_args(false),
                 add_choice<Unit>(app, "--reference-unit", unit_symbols, arguments_.reference_unit,
                                  "Default: m, but mm for STL and cm for FBX."),
                 add_choice<UpAxis>(app, "--reference-up", up_axis_names, arguments_.reference_up,
                                    "Default: y, but z for STL."),
                 add_choice<Solids>(app, "--reference-solids", solids_names, arguments_.reference_solids,
                                    "Which closed shapes are solid. Default: auto, which is all but rooms."),
             }) {
            option->group("Reading");
        }
        for (CLI::Option* option : {
                 add_choice<Dressing>(app, "--dress", dressing_names, arguments_.dressing,
                                      "A ready-made material and set of fittings."),
                 add_text(app, "--valves", "Puts valves at these distances along each path, in place of any it has.",
                          [this](const std::string& text) { arguments_.valves = text; })
                     ->type_name("LENGTH,..."),
                 app.add_flag("--branches", arguments_.branches, "Attaches each end that lies inside another path."),
             }) {
            option->group("Settings, for every path");
        }
        for (const Parameter<Style>& parameter : style_parameters()) {
            // --stock sets these.
            if (parameter.name.starts_with("stock-")) continue;
            const auto take = [this, &parameter](const std::string& text) {
                arguments_.style.push_back({&parameter, text});
            };
            add_parameter(app, parameter, take)->group("Settings, for every path");
        }
    }

    CLI::App app_{"Tubewright lays out pipes and ropes. With no command, it opens the editor.", "tubewright"};
    Arguments arguments_;
};

}  // namespace

Result<Arguments> parse_arguments(int count, const char* const* words) {
    return Parser().parse(count, words);
}

}  // namespace tubewright
