#include "core/io/export/fbx_records.hpp"

namespace tubewright {
namespace {

using namespace std::string_view_literals;

constexpr std::int32_t version = 7400;
/// A record's header holds its end offset, its count of values, their size and the length of its name.
constexpr std::size_t record_header_bytes = 13;
/// An array's header holds its type, its count of items, 0 for no compression, and their size.
constexpr std::size_t list_header_bytes = 13;

// Autodesk's reader checks the footer against the file's id and time, so these three only work together.
constexpr auto file_id = "\x28\xb3\x2a\xeb\xb6\x24\xcc\xc2\xbf\xc8\xb0\x2a\xa9\x2b\xfc\xf1"sv;
constexpr auto creation_time = "1970-01-01 10:00:00:000"sv;
constexpr auto footer_id = "\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e"sv;
constexpr auto last_bytes = "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b"sv;

}  // namespace

FbxRecords::FbxRecords(AtomicFile& file) : file_(file) {
    file_.write("Kaydara FBX Binary  \0\x1a\0"sv);
    file_.write(bytes_of(&version));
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

void FbxRecords::put_zeros(std::size_t count) {
    static constexpr std::array<char, 120> zeros{};
    file_.write({zeros.data(), count});
}

void FbxRecords::patch(std::uint64_t at, std::initializer_list<std::uint64_t> numbers) {
    for (const std::uint64_t number : numbers) {
        const auto word = static_cast<std::uint32_t>(number);
        file_.overwrite(std::exchange(at, at + sizeof word), bytes_of(&word));
    }
}

void FbxRecords::begin_record(std::string_view name) {
    open_.push_back(file_.size());
    std::array<char, record_header_bytes> header{};
    header.back() = static_cast<char>(name.size());
    file_.write(bytes_of(&header));
    file_.write(name);
    values_start_ = file_.size();
}

void FbxRecords::end_values(std::size_t count) {
    patch(open_.back() + 4, {count, file_.size() - values_start_});
}

void FbxRecords::end_record() {
    patch(open_.back(), {file_.size()});
    open_.pop_back();
}

void FbxRecords::end() {
    put_zeros(record_header_bytes);
    end_record();
}

void FbxRecords::put_bytes(char type, std::string_view bytes) {
    put_number(type, static_cast<std::uint32_t>(bytes.size()));
    file_.write(bytes);
}

void FbxRecords::begin_list(std::string_view name, char type) {
    begin_record(name);
    const std::array<char, list_header_bytes> header{type};
    file_.write(bytes_of(&header));
}

void FbxRecords::end_list(std::size_t item_bytes) {
    const std::uint64_t bytes = file_.size() - values_start_ - list_header_bytes;
    patch(values_start_ + 1, {bytes / item_bytes, 0, bytes});
    end_values(1);
    end_record();
}

void FbxRecords::finish() {
    put_zeros(record_header_bytes);
    file_.write(footer_id);
    put_zeros(4);
    put_zeros(16 - file_.size() % 16);
    file_.write(bytes_of(&version));
    put_zeros(120);
    file_.write(last_bytes);
}

}  // namespace tubewright
