#include "core/io/odbc/address.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/io/paths.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"

#include <algorithm>

namespace onefold {
namespace {

constexpr auto none = std::string_view::npos;

/// Within braces, `}}` stands for a brace.
std::size_t findOutsideBraces(std::string_view text, char wanted, std::size_t from = 0)
{
    bool isInBraces = false;
    for (std::size_t at = from; at < text.size(); ++at) {
        if (isInBraces && text.substr(at).starts_with("}}")) {
            ++at;
        } else if (text[at] == (isInBraces ? '}' : '{')) {
            isInBraces = !isInBraces;
        } else if (text[at] == wanted && !isInBraces) {
            return at;
        }
    }
    return none;
}

/// The colons of `DBQ=C:\crm.accdb` and `Server=tcp:host` belong to their values.
std::size_t endOfSource(std::string_view text)
{
    std::size_t colon = findOutsideBraces(text, ':');
    for (; colon != none; colon = findOutsideBraces(text, ':', colon + 1)) {
        const std::string_view before = text.substr(0, colon);
        const bool endsDrive = colon > 1 && before[colon - 2] == '=' && text.find_first_of("\\/", colon) == colon + 1;
        if (!endsDrive && !before.ends_with("=tcp")) {
            break;
        }
    }
    return colon;
}

std::string lowerCase(std::string text)
{
    std::ranges::transform(text, text.begin(), lowerAscii);
    return text;
}

} // namespace

std::optional<DatabaseAddress> DatabaseAddress::of(std::string_view location)
{
    if (lowerCase(std::string(location.substr(0, prefix.size()))) != prefix) {
        return std::nullopt;
    }
    location.remove_prefix(prefix.size());
    const std::size_t colon = endOfSource(location);
    return DatabaseAddress{std::string(location.substr(0, colon)),
                           std::string(colon == none ? "" : location.substr(colon + 1))};
}

std::string DatabaseAddress::location() const
{
    return std::string(prefix) + source + (table.empty() ? "" : ':' + table);
}

std::string DatabaseAddress::sourceName() const
{
    for (const char* key : {"DSN", "Database", "DBQ", "Server", "Driver"}) {
        if (std::string value = settingOf(connectionString(), key); !value.empty()) {
            return value;
        }
    }
    return "the database";
}

std::string DatabaseAddress::connectionString() const
{
    if (source.find('=') == none) {
        return "DSN=" + source + ';';
    }
    return std::string(trimmed(source)) + (trimmed(source).ends_with(';') ? "" : ";");
}

bool DatabaseAddress::isQuery() const
{
    const std::string text = lowerCase(std::string(trimmed(table)));
    const std::size_t end = text.find_first_of(" \t\r\n*(");
    return (end != none && (text.substr(0, end) == "select" || text.substr(0, end) == "with")) ||
           text.starts_with('(') || text.starts_with("--") || text.starts_with("/*");
}

void DatabaseAddress::refusePassword() const
{
    // A colon in an earlier value would have left the password in what seems to be the table.
    std::string text = lowerCase(isQuery() ? source : location());
    std::erase(text, ' ');
    for (const char* key : {"pwd=", "password=", "passphrase=", "secret=", "token="}) {
        if (text.find(key) != none) {
            throw Error("Leave the password out of the connection string, which projects and messages show. Give it "
                        "when asked, in ONEFOLD_ODBC_PASSWORD, or in a data source.");
        }
    }
}

std::string shortNameOfLocation(const std::string& location)
{
    if (const auto address = DatabaseAddress::of(location)) {
        return (address->table.empty() ? "" : address->table + " in ") + address->sourceName();
    }
    return pathText(pathOf(location).filename());
}

std::string connectionStringFor(std::string_view driver)
{
    const std::string name = lowerCase(std::string(driver));
    const auto mentions = [&](std::string_view word) { return name.find(word) != none; };
    return connectionSetting("Driver", driver) + (mentions("mdb")      ? "DBQ="
                                                  : mentions("sqlite") ? "Database="
                                                                       : "Server=localhost;Database=");
}

std::string connectionSetting(std::string_view key, std::string_view value)
{
    const bool needsBraces = value.find_first_of(" ;:={}%+") != none;
    std::string setting = std::string(key) + (needsBraces ? "={" : "=");
    for (const char c : value) {
        setting.append(c == '}' ? 2 : 1, c);
    }
    return setting + (needsBraces ? "};" : ";");
}

std::string settingOf(std::string_view connectionString, std::string_view key)
{
    for (std::string_view rest = connectionString; !rest.empty();) {
        const std::string_view setting = rest.substr(0, findOutsideBraces(rest, ';'));
        rest.remove_prefix(std::min(setting.size() + 1, rest.size()));
        if (const std::size_t sign = setting.find('='); sign != none && isSameName(setting.substr(0, sign), key)) {
            const std::string_view value = trimmed(setting.substr(sign + 1));
            return std::string(value.starts_with('{') && value.ends_with('}') ? value.substr(1, value.size() - 2)
                                                                              : value);
        }
    }
    return {};
}

} // namespace onefold
