#include "core/io/xls/globals.h"

#include <fmt/core.h>

#include <map>

namespace onefold::xls {
namespace {

constexpr std::uint16_t excel97 = 0x600;
constexpr std::uint16_t worksheet = 0x10;
constexpr std::size_t mostStyles = 65'536;

std::string encodingOf(std::uint16_t codePage)
{
    constexpr std::uint16_t macRoman = 10'000;
    constexpr std::uint16_t oldMacRoman = 32'768;
    constexpr std::uint16_t oldWestern = 32'769;
    if (codePage == macRoman || codePage == oldMacRoman) {
        return "macintosh";
    }
    return fmt::format("cp{}", codePage == oldWestern ? 1252 : codePage);
}

} // namespace

Globals::Globals(std::string_view stream, std::string source, const std::string& encoding)
    : m_source(std::move(source)), m_encoding(encoding.empty() ? "windows-1252" : encoding)
{
    Records records(stream, 0);
    if (records.next() != RecordType::Bof) {
        throw Damage();
    }
    m_isUnicode = records.number<std::uint16_t>() == excel97;
    // Simple exporters write one bare sheet.
    if (records.number<std::uint16_t>() == worksheet) {
        sheets.push_back({"Sheet1"});
        sheetStarts.push_back(0);
    }
    std::map<std::uint16_t, NumberFormat> custom;
    for (RecordType type = records.next(); type != RecordType::Eof; type = records.next()) {
        if (type == RecordType::FilePass) {
            throw Error(m_source + " has a password. Save it without one.");
        }
        if (type == RecordType::CodePage && encoding.empty()) {
            m_encoding = encodingOf(records.number<std::uint16_t>());
        } else if (type == RecordType::Date1904) {
            m_countsFrom1904 = records.number<std::uint16_t>() != 0;
        } else if (type == RecordType::Format) {
            const auto id = records.number<std::uint16_t>();
            custom[id] = NumberFormat(m_isUnicode ? text<std::uint16_t>(records) : text<std::uint8_t>(records));
        } else if (type == RecordType::Xf && m_formats.size() < mostStyles) {
            records.skip(2);
            const auto id = records.number<std::uint16_t>();
            m_formats.push_back(custom.contains(id) ? custom.at(id) : NumberFormat::builtIn(id));
        } else if (type == RecordType::BoundSheet) {
            readSheet(records);
        } else if (type == RecordType::Sst) {
            records.skip(4);
            for (auto count = records.number<std::uint32_t>(); count > 0 && records.hasMore(); --count) {
                strings.append(text<std::uint16_t>(records));
            }
        }
    }
}

void Globals::readSheet(Records& records)
{
    const auto start = records.number<std::uint32_t>();
    const bool isHidden = (records.number<std::uint8_t>() & 3) != 0;
    if (const bool holdsCells = records.number<std::uint8_t>() == 0; holdsCells) {
        sheets.push_back({text<std::uint8_t>(records), isHidden});
        sheetStarts.push_back(start);
    }
}

std::string Globals::decoded(std::string_view bytes)
{
    if (!m_decoder) {
        m_decoder.emplace(m_encoding);
    }
    std::optional<std::string> text = m_decoder->decode(bytes);
    if (!text) {
        throw notInEncoding(m_source, m_encoding);
    }
    return *std::move(text);
}

std::string Globals::numberText(double number, std::size_t style) const
{
    return style < m_formats.size() ? m_formats[style].textOf(number, m_countsFrom1904) : shortestText(number);
}

} // namespace onefold::xls
