#pragma once

#include "core/workflow/review/review.h"
#include "ui/review/field_sheet.h"

#include <QCoreApplication>

#include <set>

namespace onefold::ui {

/// Some records as the steward sees them, whether side by side or in a grid.
class ShownRecords {
    Q_DECLARE_TR_FUNCTIONS(ShownRecords)

public:
    static constexpr std::size_t noField = noRow;

    struct Sheet {
        QStringList titles;
        std::vector<SheetRow> rows;
        std::vector<std::size_t> fields; ///< By row; noField for a heading.
    };

    ShownRecords(std::shared_ptr<const Review> review, ItemDetail detail);
    /// Just the values of two records, with no sign of what the rule made of them.
    ShownRecords(std::shared_ptr<const Review> review, RecordPair pair);

    const Review& review() const { return *m_review; }
    const RecordLayout& layout() const { return m_review->layout(); }
    const ItemDetail& detail() const { return m_detail; }
    /// The master first.
    const std::vector<Row>& records() const { return m_detail.survivor.records; }
    std::vector<PlacedField> fields() const { return layout().arranged(m_detail.agreements); }

    /// A link makes a survivor only for those who ask for one.
    bool showsSurvivor() const;
    /// The survivors' column that a field of `record` goes into.
    std::optional<std::size_t> columnOf(std::size_t field, Row record) const;
    SheetCell valueCell(std::size_t field, Row record, Row other) const;
    SheetCell survivorCell(std::size_t field) const;

    Sheet sheet(const std::set<Row>& marked, bool isUnfolded) const;

private:
    QString titleOf(std::size_t place, bool isMarked) const;
    /// Whether the survivor has something there that the records, which agree, do not show.
    bool isChanged(std::size_t field) const;
    bool isLost(std::size_t field, Row record) const;
    SheetRow rowOf(std::size_t field, const std::set<Row>& marked) const;

    std::shared_ptr<const Review> m_review;
    ItemDetail m_detail;
};

} // namespace onefold::ui
