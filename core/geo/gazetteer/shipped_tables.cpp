#include "core/geo/gazetteer/shipped_tables.h"

#include <zlib.h>

#include <stdexcept>

// The assembler copies the files in, which costs the build nothing, and their pages stay on disk until they are read.
#ifdef _WIN32
#define ONEFOLD_CONSTANTS ".section .rdata,\"dr\"\n"
#else
#define ONEFOLD_CONSTANTS ".section .rodata\n"
#endif
#define ONEFOLD_INCLUDE(name, file)                                                                                    \
    asm(ONEFOLD_CONSTANTS #name ":\n.incbin \"" ONEFOLD_PLACES "/" file "\"\n" #name "End:\n.text\n")

ONEFOLD_INCLUDE(packedTowns, "towns.bin");
ONEFOLD_INCLUDE(packedPostcodes, "us-postcodes.bin");
extern "C" const Bytef packedTowns[], packedTownsEnd[], packedPostcodes[], packedPostcodesEnd[];

namespace onefold {
namespace {

std::string unpacked(const Bytef* begin, const Bytef* end)
{
    uLongf length = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        length |= uLongf{*begin++} << shift;
    }
    std::string text(length, '\0');
    if (uncompress(reinterpret_cast<Bytef*>(text.data()), &length, begin, static_cast<uLong>(end - begin)) != Z_OK) {
        throw std::runtime_error("The program's table of places is damaged.");
    }
    return text;
}

} // namespace

std::string shippedTownsText()
{
    return unpacked(packedTowns, packedTownsEnd);
}

std::string shippedPostcodesText()
{
    return unpacked(packedPostcodes, packedPostcodesEnd);
}

} // namespace onefold
