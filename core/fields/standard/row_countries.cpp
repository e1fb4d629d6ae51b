#include "core/fields/standard/row_countries.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/fields/parse/contacts.h"
#include "core/fields/parse/postcodes.h"
#include "core/fields/placeholders.h"
#include "core/fields/standard/places.h"
#include "core/fields/values.h"
#include "core/table/distinct_values.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

constexpr std::size_t valuesJudged = 200;

/// The country that `countryOf` gives for at least `share` of the values, or none.
template <typename CountryOf>
std::string commonCountry(std::span<const std::string_view> values, double share, CountryOf countryOf)
{
    std::map<std::string, double> counts;
    for (const std::string_view value : values) {
        ++counts[std::string(countryOf(value))];
    }
    counts.erase("");
    const auto best = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    return best != counts.end() && best->second >= share * static_cast<double>(values.size()) ? best->first : "";
}

/// The country that most rows of a column show, by `countryOf` of each distinct value.
template <typename CountryOf>
std::string countryOfMostRows(const Column& cells, CountryOf countryOf)
{
    const Vocabulary values = distinctValues(cells).vocabulary;
    std::map<std::string, std::size_t> counts;
    for (std::size_t id = 1; id < values.size(); ++id) {
        counts[std::string(countryOf(values.values[id]))] += values.counts[id];
    }
    const auto best = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    return best != counts.end() && 5 * best->second >= 4 * (cells.size() - values.counts[blankValue]) ? best->first
                                                                                                      : "";
}

std::string countryOfAddress(const Table& table, const Fields& fields, int group, const Dictionaries& dictionaries)
{
    std::string country;
    if (const auto column = columnOfKind(fields, FieldKind::Country, group)) {
        country = countryOfMostRows(table.column(*column), [&](auto text) { return countryCode(text, dictionaries); });
    }
    if (const auto column = columnOfKind(fields, FieldKind::Region, group); column && country.empty()) {
        country = countryOfMostRows(table.column(*column), [&](std::string_view text) {
            const DictionaryEntry* region = findRegion(text, "", dictionaries);
            return region == nullptr ? std::string() : region->front().substr(0, 2);
        });
    }
    return country;
}

/// All that is asked of such a guess is how many digits a code has.
std::string countryOfPostcodes(const Table& table, std::size_t column)
{
    const bool isGerman = normalized(table.names()[column]).find("plz") != std::string::npos;
    return commonCountry(someValues(table.column(column), valuesJudged), 0.5, [&](std::string_view text) {
        const std::string_view country = isGerman ? "DE" : "US";
        return hasShape(text, "99999") || hasShape(text, "99999-9999") ? country : "";
    });
}

} // namespace

RowCountries countriesFor(const Table& table, const Fields& fields, std::size_t column,
                          const Dictionaries& dictionaries)
{
    const FieldKind kind = fields[column].kind;
    const int group = isAddressKind(kind) ? fields[column].group : 0;
    RowCountries countries{.usual = countryOfAddress(table, fields, group, dictionaries)};
    if (const auto named = columnOfKind(fields, FieldKind::Country, group)) {
        countries.column = table.names()[*named];
    } else if (countries.usual.empty() && kind == FieldKind::Postcode) {
        countries.usual = countryOfPostcodes(table, column);
    } else if (countries.usual.empty() && kind == FieldKind::Phone) {
        countries.usual = countryOfPhones(someValues(table.column(column), valuesJudged));
    }
    return countries;
}

std::vector<std::string_view> someValues(const Column& cells, std::size_t count)
{
    std::map<std::uint64_t, std::string_view> lowest;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const std::uint64_t hash = hashText(cells[row]);
        if ((lowest.size() < count || hash < lowest.rbegin()->first) && !isBlank(cells[row])) {
            lowest.emplace(hash, cells[row]);
            if (lowest.size() > count) {
                lowest.erase(std::prev(lowest.end()));
            }
        }
    }
    std::vector<std::string_view> values;
    for (const auto& [hash, value] : lowest) {
        values.push_back(value);
    }
    return values;
}

ValuesInCountries::ValuesInCountries(const Table& table, std::size_t column, const RowCountries& countries,
                                     const Dictionaries& dictionaries)
{
    if (!isBlank(countries.usual)) {
        m_usual = countryCode(countries.usual, dictionaries);
        if (m_usual.empty()) {
            throw Error(
                fmt::format(R"(Unknown country "{}". Give its name or its code, such as DE.)", countries.usual));
        }
    }
    const Column& cells = table.column(column);
    DistinctValues distinct;
    if (countries.column.empty()) {
        distinct = distinctValues(cells);
    } else {
        m_codeLength = 2;
        const DistinctValues named = normalizedValues(table.column(requireColumn(table, countries.column)));
        const Column codes = Column::generate(named.vocabulary.size(), [&](Row id, std::string& code) {
            const std::string_view name = named.vocabulary.values[id];
            code = isPlaceholder(FieldKind::Country, name) || name.empty() ? "  " : countryCode(name, dictionaries);
            code = code.size() == 2 ? code : "??";
        });
        distinct = distinctValues(Column::generate(
            cells.size(), [&](Row row, std::string& text) { text.append(codes[named.ids[row]]).append(cells[row]); }));
    }
    m_values = std::move(distinct.vocabulary.values);
    m_ids = std::move(distinct.ids);
}

std::string_view ValuesInCountries::country(std::size_t id) const
{
    const std::string_view code = m_values[id].substr(0, m_codeLength);
    return code.empty() || code == "  " ? m_usual : code;
}

} // namespace onefold
