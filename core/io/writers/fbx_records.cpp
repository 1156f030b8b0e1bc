#include "core/io/writers/fbx_records.hpp"

namespace tubewright {
namespace {

using namespace std::string_view_literals;

constexpr std::int32_t version = 7400;
/// An end offset, a count of values, their size and the length of a name.
constexpr std::size_t record_header_bytes = 13;

// Autodesk's reader checks the footer against the file's id and time, so these three only work together.
constexpr auto file_id = "\x28\xb3\x2a\xeb\xb6\x24\xcc\xc2\xbf\xc8\xb0\x2a\xa9\x2b\xfc\xf1"sv;
constexpr auto creation_time = "1970-01-01 10:00:00:000"sv;
constexpr auto footer_id = "\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e"sv;
constexpr auto last_bytes = "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b"sv;

}  // namespace

FbxRecords::FbxRecords() : bytes_("Kaydara FBX Binary  \0\x1a\0"sv) {
    bytes_ += bytes_of(&version);
    begin("FBXHeaderExtension");
    add("FBXHeaderVersion", 1003);
    add("FBXVersion", version);
    add("EncryptionType", 0);
    begin("CreationTimeStamp");
    for (const auto& [name, value] : {std::pair{"Version", 1000},
                                      {"Year", 1970},
                                      {"Month", 1},
                                      {"Day", 1},
                                      {"Hour", 10},
                                      {"Minute", 0},
                                      {"Second", 0},
                                      {"Millisecond", 0}}) {
        add(name, value);
    }
    end();
    add("Creator", "Tubewright");
    end();
    add("FileId", Raw{file_id});
    add("CreationTime", creation_time);
    add("Creator", "Tubewright");
}

void FbxRecords::put_size(std::size_t size) {
    const auto word = static_cast<std::uint32_t>(size);
    bytes_ += bytes_of(&word);
}

void FbxRecords::patch(std::size_t at, std::size_t size) {
    put(&bytes_[at], static_cast<std::uint32_t>(size));
}

void FbxRecords::begin_record(std::string_view name) {
    open_.push_back(bytes_.size());
    bytes_.append(record_header_bytes - 1, '\0').append(1, static_cast<char>(name.size())).append(name);
    values_start_ = bytes_.size();
}

void FbxRecords::end_values(std::size_t count) {
    patch(open_.back() + 4, count);
    patch(open_.back() + 8, bytes_.size() - values_start_);
}

void FbxRecords::end_record() {
    patch(open_.back(), bytes_.size());
    open_.pop_back();
}

void FbxRecords::end() {
    bytes_.append(record_header_bytes, '\0');
    end_record();
}

void FbxRecords::put_bytes(char type, std::string_view bytes) {
    bytes_ += type;
    put_size(bytes.size());
    bytes_ += bytes;
}

void FbxRecords::put_list(char type, std::size_t count, std::string_view bytes) {
    constexpr std::size_t not_compressed = 0;
    bytes_ += type;
    for (const std::size_t size : {count, not_compressed, bytes.size()}) put_size(size);
    bytes_ += bytes;
}

std::string FbxRecords::finish() && {
    bytes_.append(record_header_bytes, '\0').append(footer_id).append(4, '\0');
    bytes_.append(16 - bytes_.size() % 16, '\0').append(bytes_of(&version)).append(120, '\0').append(last_bytes);
    return std::move(bytes_);
}

}  // namespace tubewright
