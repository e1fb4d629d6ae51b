#pragma once

#include "core/io/file_handle.h"

#include <functional>

namespace onefold {

/// The bytes of a file, a pipe or a piece of memory, from first to last.
class ByteSource {
public:
    /// `-` is standard input.
    static ByteSource open(const std::string& path);
    static ByteSource ofText(std::string name, std::string bytes);
    /// `read` gives fewer bytes than it is asked for only at the end.
    static ByteSource of(std::string name, std::function<std::size_t(char*, std::size_t)> read);

    /// For messages.
    const std::string& name() const { return m_name; }
    /// 0 if it is not known.
    std::uint64_t size() const { return m_size; }
    std::uint64_t position() const { return m_position; }

    /// Up to `count` bytes that the next read will give again.
    std::string_view peek(std::size_t count);
    /// Gives fewer than `count` only at the end.
    std::size_t read(char* into, std::size_t count);

private:
    std::size_t readFile(char* into, std::size_t count);

    std::string m_name;
    FileHandle m_file;
    std::function<std::size_t(char*, std::size_t)> m_read;
    std::string m_ahead;
    std::size_t m_aheadUsed = 0;
    std::uint64_t m_size = 0;
    std::uint64_t m_position = 0;
};

/// All that `source.read` has left to give.
template <typename Source>
std::string readToEnd(Source& source, std::size_t expectedSize)
{
    constexpr std::size_t step = std::size_t{1} << 16;
    std::string bytes;
    bytes.reserve(expectedSize + step);
    for (std::size_t got = step; got == step;) {
        bytes.resize(bytes.size() + step);
        got = source.read(bytes.data() + bytes.size() - step, step);
        bytes.resize(bytes.size() - step + got);
    }
    return bytes;
}

} // namespace onefold
