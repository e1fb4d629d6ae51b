#pragma once

#include "core/match/matcher.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace onefold {

/// What is worked out once of a large table, so that one record after another can be looked up in it.
/// One thread at a time may use it.
class LookUpIndex {
public:
    /// The part of the table that one record has to be matched with.
    struct Excerpt {
        std::shared_ptr<const std::vector<Row>> rows; ///< Null for all.
        MatchTables tables;
        std::shared_ptr<Matcher> matcher; ///< It reads and weighs the values as it would in the whole table.
    };

    /// Spares the first look-up its wait. `tables` may be those of the job: only the candidates are read.
    void prepare(const MatchTables& tables, const MatchSettings& settings, Progress& progress);

    /// `tables` has one suspect, and rivals must not be weighed. The rows are those that may share a key with it or,
    /// if it has none, that the rule accepts; or all, if others bear on the result.
    Excerpt excerptFor(const MatchTables& tables, const MatchSettings& settings, Progress& progress);

private:
    struct WholeField;
    using RowHashes = Buffer<std::uint32_t>;
    using TypedValue = std::pair<ComparisonSpec, std::string>;

    std::optional<std::vector<Row>> rowsSharingAKey(const MatchTables& tables, const MatchSettings& settings) const;
    std::vector<Row> acceptedRows(const MatchTables& tables, const MatchSettings& settings, Progress& progress);
    Excerpt excerptOf(const MatchTables& tables, std::vector<Row> rows) const;

    NormalizedSources m_sources;
    Memo<KeySpec::Part, RowHashes> m_parts;
    Memo<ComparisonSpec, WholeField> m_fields;
    Memo<TypedValue, Buffer<double>> m_outcomes;
    std::shared_ptr<Matcher> m_ofAllRows = std::make_shared<Matcher>();
};

} // namespace onefold
