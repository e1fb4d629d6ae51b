#pragma once

#include "core/fields/fields.h"
#include "core/fields/parse/dictionary.h"

namespace onefold {

/// Where each row's country comes from, for reading its phone, region or postcode.
struct RowCountries {
    std::string column; ///< May be empty.
    std::string usual;  ///< For rows that name none: a code or a name, or empty.

    bool operator==(const RowCountries&) const = default;
};

/// The country column of the same address, and the country that the table's regions, towns, phones or postcodes show.
RowCountries countriesFor(const Table& table, const Fields& fields, std::size_t column,
                          const Dictionaries& dictionaries);

/// Up to `count` of the distinct filled values, chosen without regard to the order of the rows.
std::vector<std::string_view> someValues(const Column& cells, std::size_t count);

/// Each distinct pair of a cell and its row's country, so that it is read only once.
class ValuesInCountries {
public:
    /// Throws an Error for a column or a usual country that is unknown.
    ValuesInCountries(const Table& table, std::size_t column, const RowCountries& countries,
                      const Dictionaries& dictionaries);

    std::size_t size() const { return m_values.size(); }
    std::string_view value(std::size_t id) const { return m_values[id].substr(id == 0 ? 0 : m_codeLength); }
    /// An ISO code; empty if none is known, and `??` if the row names one that is not.
    std::string_view country(std::size_t id) const;
    std::span<const Row> idOfRow() const { return m_ids; }

private:
    Column m_values; ///< Each after its country's code, if rows have their own.
    Buffer<Row> m_ids;
    std::size_t m_codeLength = 0;
    std::string m_usual;
};

} // namespace onefold
