#include "core/io/odbc/api.h"

#include "core/base/error.h"
#include "core/text/normalize.h"

#include <unicode/ustring.h>

#include <algorithm>
#include <array>

namespace onefold::odbc {
namespace {

static_assert(sizeof(SQLWCHAR) == sizeof(UChar), "The driver manager must use UTF-16");

constexpr UChar32 replacementCharacter = 0xFFFD;

/// Each layer that a message passes through puts its name in front, in brackets.
std::string_view withoutLayers(std::string_view message)
{
    while (message.starts_with('[') && message.find(']') != std::string_view::npos) {
        message.remove_prefix(message.find(']') + 1);
    }
    return trimmed(message.substr(0, message.find(";\nError while executing the query")));
}

} // namespace

WideText::WideText(std::string_view text) : m_units(text.size() + 1)
{
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t length = 0;
    u_strFromUTF8WithSub(reinterpret_cast<UChar*>(m_units.data()), static_cast<std::int32_t>(m_units.size()), &length,
                         text.data(), static_cast<std::int32_t>(text.size()), replacementCharacter, nullptr, &status);
    m_units.resize(static_cast<std::size_t>(length) + 1);
}

void appendNarrow(std::span<const SQLWCHAR> units, std::string& text)
{
    const std::size_t start = text.size();
    text.resize(start + 3 * units.size());
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t length = 0;
    u_strToUTF8WithSub(text.data() + start, static_cast<std::int32_t>(3 * units.size()), &length,
                       reinterpret_cast<const UChar*>(units.data()), static_cast<std::int32_t>(units.size()),
                       replacementCharacter, nullptr, &status);
    text.resize(start + static_cast<std::size_t>(length));
}

std::string narrow(std::span<const SQLWCHAR> buffer)
{
    std::string text;
    appendNarrow({buffer.begin(), std::ranges::find(buffer, 0)}, text);
    return text;
}

Handle::Handle()
{
    if (!SQL_SUCCEEDED(SQLAllocHandle(m_type, SQL_NULL_HANDLE, &m_handle))) {
        throw Error("ODBC cannot be started on this computer.");
    }
    SQLSetEnvAttr(m_handle, SQL_ATTR_ODBC_VERSION, attributeValue(SQL_OV_ODBC3), 0);
}

Handle::Handle(SQLSMALLINT type, const Handle& parent) : m_type(type)
{
    if (!SQL_SUCCEEDED(SQLAllocHandle(type, parent.get(), &m_handle))) {
        throw Error("ODBC says: " + parent.diagnosis().message);
    }
}

Diagnosis Handle::diagnosis() const
{
    Diagnosis found{"", "The driver gave no reason."};
    std::array<SQLWCHAR, 6> state{};
    std::array<SQLWCHAR, 1024> message{};
    SQLINTEGER code = 0;
    SQLSMALLINT length = 0;
    // States that start with 01 are warnings, which may come before the cause.
    for (SQLSMALLINT index = 1; found.state.empty() || found.state.starts_with("01"); ++index) {
        if (!SQL_SUCCEEDED(SQLGetDiagRecW(m_type, m_handle, index, state.data(), &code, message.data(),
                                          message.size() - 1, &length))) {
            break;
        }
        found = {narrow(state), std::string(withoutLayers(narrow(message)))};
    }
    return found;
}

} // namespace onefold::odbc
