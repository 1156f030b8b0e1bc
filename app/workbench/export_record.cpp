#include "app/workbench/export_record.hpp"

#include <nlohmann/json.hpp>

#include "core/io/files/atomic_file.hpp"
#include "core/io/files/files.hpp"
#include "core/io/files/stored_names.hpp"

namespace tubewright {
namespace {

namespace fs = std::filesystem;

constexpr const char* records_name = "exports.json";

/// The records are one JSON object, with a member for each project.
nlohmann::json read_records(const fs::path& state_folder) {
    auto records = nlohmann::json::parse(read_file(state_folder / records_name).value_or(""), nullptr, false);
    return records.is_object() ? records : nlohmann::json::object();
}

}  // namespace

ExportRecord ExportRecord::of(const fs::path& file) {
    return {real_name(file), stamp_of(file)};
}

std::optional<ExportRecord> load_export_record(const fs::path& project, const fs::path& state_folder) {
    try {
        const nlohmann::json record = read_records(state_folder).at(name_to_text(real_name(project)));
        const fs::file_time_type written(fs::file_time_type::duration(record.at("modified").get<std::int64_t>()));
        return ExportRecord{name_from_text(record.at("file").get<std::string>()),
                            {record.at("size").get<std::uintmax_t>(), written}};
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

Result<> save_export_record(const ExportRecord& record, const fs::path& project, const fs::path& state_folder) {
    nlohmann::json records = read_records(state_folder);
    records[name_to_text(real_name(project))] = {{"file", name_to_text(record.file)},
                                                 {"size", record.stamp.size},
                                                 {"modified", record.stamp.written.time_since_epoch().count()}};
    std::error_code ignored;  // The write says what is wrong.
    fs::create_directories(state_folder, ignored);
    return write_file(state_folder / records_name, records.dump(2) + "\n");
}

}  // namespace tubewright
