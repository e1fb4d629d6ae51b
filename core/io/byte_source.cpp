#include "core/io/byte_source.h"

#include "core/base/error.h"
#include "core/io/paths.h"

#include <fmt/core.h>

namespace onefold {
namespace {

Error cannotRead(const std::string& name)
{
    return Error(fmt::format("Cannot read {}: {}.", name, lastSystemError()));
}

} // namespace

ByteSource ByteSource::open(const std::string& path)
{
    ByteSource source;
    if (path == "-") {
        source.m_name = "standard input";
        source.m_file = standardStream(stdin);
        return source;
    }
    source.m_name = path;
    source.m_file = openFile(pathOf(path), "rb");
    if (!source.m_file) {
        throw cannotRead(path);
    }
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(pathOf(path), unknown);
    source.m_size = unknown ? 0 : size;
    return source;
}

ByteSource ByteSource::ofText(std::string name, std::string bytes)
{
    ByteSource source;
    source.m_name = std::move(name);
    source.m_size = bytes.size();
    source.m_ahead = std::move(bytes);
    return source;
}

ByteSource ByteSource::of(std::string name, std::function<std::size_t(char*, std::size_t)> read)
{
    ByteSource source;
    source.m_name = std::move(name);
    source.m_read = std::move(read);
    return source;
}

std::string_view ByteSource::peek(std::size_t count)
{
    if (const std::size_t held = m_ahead.size(); held < m_aheadUsed + count) {
        m_ahead.resize(m_aheadUsed + count);
        m_ahead.resize(held + readFile(m_ahead.data() + held, m_ahead.size() - held));
    }
    return std::string_view(m_ahead).substr(m_aheadUsed, count);
}

std::size_t ByteSource::read(char* into, std::size_t count)
{
    std::size_t done = m_ahead.copy(into, count, m_aheadUsed);
    m_aheadUsed += done;
    done += readFile(into + done, count - done);
    m_position += done;
    return done;
}

std::size_t ByteSource::readFile(char* into, std::size_t count)
{
    if (m_read) {
        return m_read(into, count);
    }
    if (!m_file || std::feof(m_file.get()) != 0) {
        return 0;
    }
    const std::size_t done = std::fread(into, 1, count, m_file.get());
    if (std::ferror(m_file.get()) != 0) {
        throw cannotRead(m_name);
    }
    return done;
}

} // namespace onefold
