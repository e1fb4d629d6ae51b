#pragma once

#include "ui/widgets/marked_text.h"

#include <QStandardItemModel>
#include <QTableView>

#include <optional>

namespace onefold::ui {

struct SheetCell {
    std::string text;
    std::vector<ByteRange> marks;
    QString note; ///< Follows the text, more quietly: "newer".
    Tone tone = Tone::Text;
    Tone noteTone = Tone::Muted;
    std::optional<Tone> fill;
};

struct SheetRow {
    QString label;
    std::vector<SheetCell> cells; ///< None for a heading.
    bool isFold = false;          ///< A heading that can be clicked.
};

/// Records side by side, a field a row. Text wraps, so nothing is cut off, and the columns share the width.
class FieldSheet : public QTableView {
    Q_OBJECT

public:
    FieldSheet();

    /// `titles` stand above the cells. The scroll position stays.
    void setRows(const QStringList& titles, std::vector<SheetRow> rows);
    const std::vector<SheetRow>& rows() const { return m_rows; }

    /// A cell is named by its row and its place among that row's cells.
    void setCursorTo(std::size_t row, std::size_t place);
    std::size_t cursorRow() const { return static_cast<std::size_t>(std::max(currentIndex().row(), 0)); }
    std::size_t cursorPlace() const { return static_cast<std::size_t>(std::max(currentIndex().column() - 1, 0)); }

signals:
    void cursorMoved();
    void foldClicked();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyboardSearch(const QString& /*text*/) override {}

private:
    void fitSizes();

    QStandardItemModel* m_model;
    std::vector<SheetRow> m_rows;
};

} // namespace onefold::ui
