#include "core/io/text_source.h"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <array>
#include <cstring>

namespace onefold {
namespace {

constexpr std::size_t longestByteOrderMark = 5;
constexpr char invalidByte = '\xFF';

icu::LocalUConverterPointer openConverter(const std::string& encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status)) {
        throw EncodingError(
            fmt::format(R"(Unknown encoding "{}". Usual ones are utf-8, windows-1252 and utf-16le.)", encoding));
    }
    return converter;
}

} // namespace

class TextSource::Converter {
public:
    explicit Converter(const std::string& encoding) : m_from(openConverter(encoding)), m_to(openConverter("UTF-8")) {}

    std::size_t read(ByteSource& bytes, char* into, std::size_t count)
    {
        char* target = into;
        while (target < into + count && !m_isDone) {
            if (m_source == m_sourceEnd) {
                m_source = m_input.data();
                m_sourceEnd = m_source + bytes.read(m_input.data(), m_input.size());
            }
            const bool isLast = m_source == m_sourceEnd;
            UErrorCode status = U_ZERO_ERROR;
            ucnv_convertEx(m_to.getAlias(), m_from.getAlias(), &target, into + count, &m_source, m_sourceEnd,
                           m_pivot.data(), &m_pivotSource, &m_pivotTarget, m_pivot.data() + m_pivot.size(), false,
                           static_cast<UBool>(isLast), &status);
            if (status == U_BUFFER_OVERFLOW_ERROR) {
                break;
            }
            m_isDamaged = U_FAILURE(status);
            m_isDone = isLast || m_isDamaged;
        }
        if (m_isDamaged) {
            writeUpToDamage(target, into + count);
        }
        return static_cast<std::size_t>(target - into);
    }

private:
    /// ICU stops with the text before the bad bytes still in its pivot buffer.
    void writeUpToDamage(char*& target, const char* end)
    {
        const UChar* pending = m_pivotSource;
        UErrorCode status = U_ZERO_ERROR;
        ucnv_fromUnicode(m_to.getAlias(), &target, end, &pending, m_pivotTarget, nullptr, false, &status);
        m_pivotSource += pending - m_pivotSource;
        if (target < end) {
            *target++ = invalidByte;
        }
    }

    icu::LocalUConverterPointer m_from;
    icu::LocalUConverterPointer m_to;
    std::array<char, 65536> m_input{};
    const char* m_source = nullptr;
    const char* m_sourceEnd = nullptr;
    std::array<UChar, 4096> m_pivot{};
    UChar* m_pivotSource = m_pivot.data();
    UChar* m_pivotTarget = m_pivot.data();
    bool m_isDone = false;
    bool m_isDamaged = false;
};

TextSource::TextSource(ByteSource& bytes, const std::string& encoding)
    : m_bytes(bytes), m_encoding(encoding.empty() ? "UTF-8" : encoding)
{
    const std::string_view start = bytes.peek(longestByteOrderMark);
    std::int32_t markLength = 0;
    UErrorCode status = U_ZERO_ERROR;
    const char* marked =
        ucnv_detectUnicodeSignature(start.data(), static_cast<std::int32_t>(start.size()), &markLength, &status);
    if (marked != nullptr) {
        m_encoding = marked;
        std::array<char, longestByteOrderMark> mark{};
        bytes.read(mark.data(), static_cast<std::size_t>(markLength));
    }
    if (ucnv_compareNames(m_encoding.c_str(), "UTF-8") != 0) {
        m_converter = std::make_unique<Converter>(m_encoding);
    }
}

TextSource::~TextSource() = default;

std::size_t TextSource::read(char* into, std::size_t count)
{
    return m_converter ? m_converter->read(m_bytes, into, count) : m_bytes.read(into, count);
}

std::string TextSource::readAll()
{
    std::string text = readToEnd(*this, m_bytes.size());
    if (const std::size_t at = firstInvalidByte(text); at != std::string_view::npos) {
        throw EncodingError(fmt::format("{}, line {}: This is not {} text. Save the file as UTF-8.", m_bytes.name(),
                                        1 + countLineEnds(std::string_view(text).substr(0, at)), m_encoding));
    }
    return text;
}

EncodingError TextSource::errorAt(std::uint64_t line) const
{
    return notInEncoding(fmt::format("{}, line {}", m_bytes.name(), line), m_encoding);
}

TextDecoder::TextDecoder(const std::string& encoding) : m_converter(openConverter(encoding).orphan(), ucnv_close) {}

std::optional<std::string> TextDecoder::decode(std::string_view bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString units(bytes.data(), static_cast<std::int32_t>(bytes.size()), m_converter.get(), status);
    std::string text;
    return U_FAILURE(status) ? std::nullopt : std::optional(std::move(units.toUTF8String(text)));
}

EncodingError notInEncoding(const std::string& where, const std::string& encoding)
{
    return EncodingError(fmt::format("{}: This is not {} text. Choose the file's encoding, such as "
                                     "--encoding windows-1252 or --encoding utf-16le.",
                                     where, encoding));
}

std::size_t firstInvalidByte(std::string_view text)
{
    constexpr std::uint64_t highBits = 0x8080808080808080;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::size_t at = 0; at < text.size();) {
        if (std::uint64_t word = 0; at + sizeof word <= text.size()) {
            std::memcpy(&word, bytes + at, sizeof word);
            if ((word & highBits) == 0) {
                at += sizeof word;
                continue;
            }
        }
        const std::size_t start = at;
        UChar32 point = 0;
        U8_NEXT(bytes, at, text.size(), point);
        if (point < 0) {
            return start;
        }
    }
    return std::string_view::npos;
}

std::size_t countLineEnds(std::string_view text)
{
    std::size_t count = 0;
    char previous = 0;
    for (const char c : text) {
        count += c == '\r' || (c == '\n' && previous != '\r') ? 1 : 0;
        previous = c;
    }
    return count;
}

} // namespace onefold
