#include "core/io/project.hpp"
#include "tests/fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tubewright;
    const Result<Document> document = project_from_text(text_of(bytes, size));
    if (!document) {
        check_error(document.error());
        return 0;
    }
    const Result<std::string> saved = project_to_text(*document);
    require(saved.has_value(), "a project that was read can be saved");
    const Result<Document> again = project_from_text(*saved);
    require(again && again->paths.node_count() == document->paths.node_count(), "a saved project can be read");
    return 0;
}
