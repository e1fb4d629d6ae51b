#pragma once

#include "core/match/key_report.h"
#include "core/match/tuning.h"
#include "core/run/run.h"

// What is shown of a match while it is being tuned.

namespace onefold {

/// The reports on the keys of `settings`, even while the rule is unfinished.
std::vector<KeyReport> countKeys(Matcher& matcher, const MatchTables& tables, MatchSettings settings,
                                 Progress& progress);

/// The suspects' columns that the rule and the keys read, each once: the rule's first.
std::vector<std::string> columnsInUse(const MatchSettings& settings);

/// Adds the columns of `records` from the index `first` on to `view`, those that the rule compares before the others.
/// Two tables' columns that are compared under different names become one. A column that `steps` make stands for
/// those that it is made from.
Table withComparedFirst(Table view, const Table& records, std::size_t first, const Plan& plan,
                        const CleaningSteps& steps = {});

/// The record that gave the duplicate at `line` its score, of those at the lines `collection`; else their suspect.
Row bestPartner(const MatchResult& result, std::span<const Row> collection, Row line);

enum class CollectionOrder { ByNumber, WeakestFirst, LargestFirst, UniquesOnly };

/// Lines of a result, collection by collection, each suspect before its duplicates.
struct ListedLines {
    struct Place {
        std::uint32_t start = 0; ///< In `lines`.
        std::uint32_t size = 0;
        Row weakestLine = noRow;
        std::uint32_t rank = 0; ///< The collection's position in the list.
    };

    std::vector<Row> lines;
    std::vector<Place> places; ///< By collection number.

    std::span<const Row> linesOf(std::uint32_t collection) const
    {
        return std::span(lines).subspan(places[collection].start, places[collection].size);
    }
};

/// With a `search`, only the collections that have its words in one of their `rows`, which are the resultTable().
ListedLines listLines(const MatchResult& result, const Table& rows, CollectionOrder order, const std::string& search,
                      Progress& progress);

/// Whether both hold the very same columns, which is known without reading a cell.
bool areSame(const MatchTables& a, const MatchTables& b);

/// Compares results with those of pinned settings, which it runs only once.
class Baseline {
public:
    /// `pinned` has a rule or transformation weights. Decisions play no part on either side.
    MatchDifference compare(const Job& pinned, const Run& now, Progress& progress);

private:
    Job m_pinned;
    Matches m_matches;
};

/// The row that holds `text` in `column`; with no column, the row of that number, from 1. Throws if there is none.
Row findRow(const Table& table, const std::string& column, const std::string& text, Progress& progress);

} // namespace onefold
