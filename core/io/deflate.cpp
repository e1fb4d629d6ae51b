#include "core/io/deflate.h"

#include "core/base/error.h"

#include <zlib.h>

namespace onefold {

std::string deflated(std::string_view bytes)
{
    const auto size = static_cast<uLong>(bytes.size());
    uLongf packedSize = compressBound(size);
    std::string packed(packedSize, '\0');
    if (size != bytes.size() || compress2(reinterpret_cast<Bytef*>(packed.data()), &packedSize,
                                          reinterpret_cast<const Bytef*>(bytes.data()), size, Z_BEST_SPEED) != Z_OK) {
        throw Error("The data is too large to compress.");
    }
    packed.resize(packedSize);
    return packed;
}

std::optional<std::string> inflated(std::string_view packed, std::size_t size)
{
    constexpr std::size_t greatestRatio = 1032;
    if (size / greatestRatio > packed.size()) {
        return std::nullopt;
    }
    std::string bytes(size, '\0');
    auto found = static_cast<uLongf>(size);
    const int outcome = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &found,
                                   reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
    return outcome == Z_OK && found == size ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace onefold
