#pragma once

#include "core/io/byte_source.h"
#include "core/io/read_options.h"

struct UConverter;

namespace onefold {

/// Turns bytes into UTF-8. Bytes that do not fit the encoding come out as invalid UTF-8, so that whoever counts the
/// lines finds them with firstInvalidByte.
class TextSource {
public:
    TextSource(ByteSource& bytes, const std::string& encoding);
    ~TextSource();

    const std::string& name() const { return m_bytes.name(); }
    const std::string& encoding() const { return m_encoding; }

    /// Gives fewer than `count` only at the end.
    std::size_t read(char* into, std::size_t count);
    std::string readAll();

    EncodingError errorAt(std::uint64_t line) const;

private:
    class Converter;

    ByteSource& m_bytes;
    std::string m_encoding;
    std::unique_ptr<Converter> m_converter;
};

/// Turns single values into UTF-8.
class TextDecoder {
public:
    explicit TextDecoder(const std::string& encoding);

    /// Nothing if the bytes do not fit the encoding.
    std::optional<std::string> decode(std::string_view bytes);

private:
    std::shared_ptr<UConverter> m_converter;
};

EncodingError notInEncoding(const std::string& where, const std::string& encoding);

/// std::string_view::npos if `text` is valid UTF-8.
std::size_t firstInvalidByte(std::string_view text);

/// LF, CR and CRLF each count once.
std::size_t countLineEnds(std::string_view text);

} // namespace onefold
