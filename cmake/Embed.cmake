# tubewright_embed(TARGET FUNCTION FILE...) compiles the files into the target, and defines
#
#     std::span<const tubewright::EmbeddedFile> tubewright::embedded::FUNCTION();
#
# The assembler reads the bytes, so megabytes cost no compile time, and pages that are never used are never loaded.
function(tubewright_embed target function)
    set(blobs "")
    set(entries "")
    set(index 0)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        # The hash makes the source change with the file, which a compiler cache would not notice otherwise.
        file(SHA1 ${file} hash)
        set(symbol tubewright_${function}_${index})
        string(APPEND blobs
            "asm(R\"(.pushsection .rodata\n.hidden ${symbol}, ${symbol}_end\n${symbol}: .incbin \"${file}\"\n"
            "${symbol}_end: .popsection /* ${hash} */\n)\");\n"
            "extern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
        string(APPEND entries "        {\"${name}\", {${symbol}, ${symbol}_end}},\n")
        math(EXPR index "${index} + 1")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "core/base/embedded.hpp"
@blobs@
namespace tubewright::embedded {
std::span<const EmbeddedFile> @function@() {
    static const EmbeddedFile files[] = {
@entries@    };
    return files;
}
}
]])
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    target_sources(${target} PRIVATE ${source})
endfunction()
