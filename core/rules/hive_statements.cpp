#include "core/rules/hive_statements.h"

#include "core/base/error.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

bool isNameCharacter(char c)
{
    return isAsciiLetter(c) || isDigit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

bool isWord(std::string_view token, std::string_view lowerCase)
{
    return std::ranges::equal(token, lowerCase, {}, lowerAscii);
}

/// Takes the `set` statements out of a script, and cuts the rest into tokens. A comment that wraps without `--` leaves
/// stray words among them, so a quote is just another token and never opens a string.
class Scanner {
public:
    explicit Scanner(std::string_view script) : m_rest(script) {}

    std::vector<std::string_view> scan(std::vector<HiveStatements::Setting>& settings)
    {
        std::vector<std::string_view> tokens;
        bool isAtStart = true;
        while (!m_rest.empty()) {
            if (skipComment()) {
                continue;
            }
            const std::string_view token = takeToken();
            if (isAtStart && isWord(token, "set") && isAssignment()) {
                settings.push_back(takeSetting());
            } else if (token == "\n" || token == "\r") {
                isAtStart = true;
            } else if (!isBlank(token)) {
                tokens.push_back(token);
                isAtStart = token == ";";
            }
        }
        return tokens;
    }

private:
    std::string_view take(std::size_t size)
    {
        const std::string_view taken = m_rest.substr(0, size);
        m_line += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    bool skipComment() { return m_rest.starts_with("--") && !take(m_rest.find_first_of("\r\n")).empty(); }

    std::string_view takeToken()
    {
        if (const std::size_t end = m_rest.starts_with('`') ? m_rest.find_first_of("`\n", 1) : std::string_view::npos;
            end != std::string_view::npos && m_rest[end] == '`') {
            return take(end + 1);
        }
        // A script that was copied from a web page has these in place of spaces.
        constexpr std::string_view noBreakSpace = "\u00A0";
        std::size_t size = 0;
        while (size < m_rest.size() && isNameCharacter(m_rest[size]) &&
               !m_rest.substr(size).starts_with(noBreakSpace)) {
            ++size;
        }
        return take(m_rest.starts_with(noBreakSpace) ? noBreakSpace.size() : std::max<std::size_t>(size, 1));
    }

    bool isAssignment() const
    {
        const std::size_t sign = m_rest.find_first_of("=;\r\n");
        return sign != std::string_view::npos && m_rest[sign] == '=' &&
               trimmed(m_rest.substr(0, sign)).find(' ') == std::string_view::npos;
    }

    HiveStatements::Setting takeSetting()
    {
        HiveStatements::Setting setting{.name = std::string(trimmed(take(m_rest.find('=')))), .line = m_line};
        take(1);
        std::string value;
        bool isInString = false;
        bool isQuoted = false;
        while (!m_rest.empty() && (m_rest.front() != ';' || isInString || isQuoted)) {
            if (!isInString && !isQuoted && skipComment()) {
                continue;
            }
            const char c = take(1).front();
            if (c == '\\' && !m_rest.empty()) {
                // Hive's own escapes go, and JSON's stay.
                const std::string_view escaped = take(1);
                value.append(escaped == ";" || escaped == "'" ? "" : "\\").append(escaped);
            } else if (c == '\'' && !isInString && (isQuoted || isBlank(value))) {
                isQuoted = !isQuoted;
            } else if (c != '\n' && c != '\r') {
                isInString = isInString != (c == '"');
                value += c;
            }
        }
        if (take(1).empty() && (isInString || isQuoted)) {
            throw Error({{fmt::format("line {}", setting.line),
                          fmt::format("A quote in the value of {} is never closed.", setting.name)}});
        }
        setting.value = trimmed(value);
        return setting;
    }

    std::string_view m_rest;
    std::size_t m_line = 1;
};

/// Finds the few clauses that matter among the tokens.
class Clauses {
public:
    explicit Clauses(std::vector<std::string_view> tokens) : m_tokens(std::move(tokens)) {}

    void read(HiveStatements& found) const
    {
        bool isInJoin = false;
        for (std::size_t at = 0; at < m_tokens.size(); ++at) {
            if (is(at, "function") && is(at + 2, "as") && (is(at + 3, "'") || is(at + 3, "\""))) {
                std::size_t end = at + 4;
                found.functionClasses.push_back(takeName(end).column);
            } else if (is(at, "group") && is(at + 1, "by")) {
                readGroupBy(at + 2, found);
            } else if (is(at, "on") && isInJoin) {
                readJoin(at, found);
            }
            isInJoin = is(at, "join") || (isInJoin && !is(at, ";") && !is(at, "on"));
        }
        for (const std::string& column : found.groupColumns) {
            found.groupSources.push_back(sourceOf(column));
        }
    }

private:
    struct Name {
        std::string_view table;
        std::string column;
    };

    std::string_view token(std::size_t at) const { return at < m_tokens.size() ? m_tokens[at] : ";"; }
    bool is(std::size_t at, std::string_view word) const { return isWord(token(at), word); }
    std::string nameAt(std::size_t at) const
    {
        const std::string_view name = token(at);
        return std::string(name.size() > 1 && name.front() == '`' ? name.substr(1, name.size() - 2)
                           : isNameCharacter(name.front())        ? name
                                                                  : "");
    }

    Name takeName(std::size_t& at) const
    {
        std::string_view table;
        for (; is(at + 1, "."); at += 2) {
            table = token(at);
        }
        return {table, nameAt(at++)};
    }

    bool endsClause(std::size_t at) const
    {
        constexpr std::array ends{")", ";", "group", "order", "sort", "cluster", "distribute", "limit", "lateral"};
        return std::ranges::any_of(ends, [&](const char* end) { return is(at, end); });
    }

    /// Words that do not make up a clause may be a wrapped comment, so they leave an earlier one standing.
    void readGroupBy(std::size_t at, HiveStatements& found) const
    {
        std::vector<std::string> columns{takeName(at).column};
        while (is(at, ",")) {
            columns.push_back(takeName(++at).column);
        }
        found.hasGroupBy = true;
        if (endsClause(at)) {
            found.groupColumns = std::move(columns);
        }
    }

    void readJoin(std::size_t at, HiveStatements& found) const
    {
        const std::string joined = normalized(token(at - 1));
        std::vector<HiveStatements::JoinColumns> columns;
        do {
            for (++at; is(at, "(");) {
                ++at;
            }
            Name left = takeName(at);
            Name right = is(at, "=") ? takeName(++at) : Name();
            if (normalized(left.table) == joined) {
                std::swap(left, right);
            }
            columns.push_back({left.column, right.column});
            at += is(at, ")") && is(at + 1, "and") ? 1 : 0;
        } while (is(at, "and"));
        const auto isPlain = [](const auto& pair) { return !pair.first.empty() && !pair.second.empty(); };
        found.hasJoin = true;
        if (endsClause(at) && std::ranges::all_of(columns, isPlain)) {
            found.joinColumns = std::move(columns);
        }
    }

    std::string sourceOf(const std::string& alias) const
    {
        for (std::size_t at = 1; at < m_tokens.size(); ++at) {
            if (is(at, "as") && !nameAt(at - 1).empty() && normalized(nameAt(at + 1)) == normalized(alias)) {
                return nameAt(at - 1);
            }
        }
        return alias;
    }

    std::vector<std::string_view> m_tokens;
};

} // namespace

HiveStatements readHiveStatements(std::string_view script)
{
    HiveStatements found;
    Clauses(Scanner(script).scan(found.settings)).read(found);
    return found;
}

} // namespace onefold
