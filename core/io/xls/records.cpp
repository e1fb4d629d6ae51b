#include "core/io/xls/records.h"

#include <unicode/unistr.h>

namespace onefold::xls {

RecordType Records::next()
{
    const auto type = numberAt<RecordType>(m_stream, m_next);
    m_data = bytesAt(m_stream, m_next + 4, numberAt<std::uint16_t>(m_stream, m_next + 2));
    m_next += 4 + m_data.size();
    return type;
}

bool Records::hasMore() const
{
    return !m_data.empty() || numberAt<RecordType>(m_stream, m_next) == RecordType::Continue;
}

void Records::continueIfEmpty()
{
    while (m_data.empty()) {
        if (next() != RecordType::Continue) {
            throw Damage();
        }
    }
}

std::string_view Records::take(std::size_t count)
{
    if (count > 0) {
        continueIfEmpty();
    }
    const std::string_view bytes = bytesAt(m_data, 0, count);
    m_data.remove_prefix(count);
    return bytes;
}

void Records::skip(std::uint64_t count)
{
    while (count > 0) {
        continueIfEmpty();
        count -= take(std::min<std::uint64_t>(count, m_data.size())).size();
    }
}

std::string Records::unicodeText(std::size_t length)
{
    constexpr unsigned isWide = 1;
    constexpr unsigned hasHints = 4;
    constexpr unsigned hasRuns = 8;
    unsigned flags = length == 0 && !hasMore() ? 0 : number<std::uint8_t>();
    std::uint64_t trailingBytes = (flags & hasRuns) != 0 ? 4 * number<std::uint16_t>() : 0;
    trailingBytes += (flags & hasHints) != 0 ? number<std::uint32_t>() : 0;
    icu::UnicodeString units;
    for (std::size_t done = 0; done < length; ++done) {
        // Each continuation says anew how wide its characters are.
        while (m_data.empty()) {
            flags = number<std::uint8_t>();
        }
        units.append((flags & isWide) != 0 ? number<char16_t>() : char16_t{number<std::uint8_t>()});
    }
    skip(trailingBytes);
    std::string text;
    return units.toUTF8String(text);
}

} // namespace onefold::xls
