#pragma once

#include "core/fields/fields.h"
#include "core/match/matches.h"
#include "ui/widgets/table_grid.h"

namespace onefold::ui {

class ResultPanel;

/// Pairs of records, one above the other, with their differences marked.
class PairGrid : public TableGrid {
    Q_OBJECT

public:
    struct Entry {
        RecordPair pair;
        QString label;
        Tone tone = Tone::Text;
    };

    /// `panel` announces the pair under the cursor.
    PairGrid(const QString& accessibleName, QString labelHeader, ResultPanel& panel);

    /// What the grid shows. A worker can make it, for a long list.
    struct Listing {
        std::shared_ptr<const Plan> plan; ///< Null for an empty grid.
        std::vector<RecordPair> pairs;
        std::vector<Tone> tones;
        Table view;
        Fields fields;
    };
    static Listing listingOf(std::shared_ptr<const Plan> plan, std::span<const Entry> entries,
                             const QString& labelHeader);

    /// The cursor goes to the pair of that index.
    void setListing(Listing listing, std::size_t current = 0);
    void setPairs(std::shared_ptr<const Plan> plan, const std::vector<Entry>& entries, std::size_t current = 0);

    /// The record in a row of the grid; nothing unless the pairs are of those tables.
    std::optional<Row> recordIn(Row row, const MatchTables& tables) const;

private:
    CellLook look(Row row, std::size_t column) const;
    void announce();

    QString m_labelHeader;
    ResultPanel& m_panel;
    Listing m_listing;
};

} // namespace onefold::ui
