#pragma once

#include "ui/shell/cleaned_table.h"
#include "ui/shell/page.h"
#include "ui/sketches/sketch_report.h"
#include "ui/sketches/sketches_state.h"

class QLabel;
class QPushButton;

namespace onefold::ui {

class ExportButton;
class SketchLists;

class SketchesPage : public Page {
    Q_OBJECT

public:
    explicit SketchesPage(Workspace& workspace);

    void useTable(TableId table) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    void connectParts();

    void refresh();
    void buildSketches();
    void listItems();
    void showReport(std::shared_ptr<const SketchReport> report);
    void showInconclusive();
    void showRowsOf(Row item);
    void treatAsBlank();
    void saveFile();
    std::uint64_t largerSize() const;
    std::string resultName() const;
    std::vector<TableVersion> sourceVersions() const;

    SketchesState& m_state;
    CleanedTable m_table;
    TaskRunner m_builder;
    TaskRunner m_lister;
    TaskRunner m_rowFinder;
    Table m_builtFrom;
    Table m_counted;              ///< As countedTable() makes it of m_builtFrom.
    std::vector<Row> m_shownRows; ///< Of m_builtFrom.
    SketchSettings m_builtWith;
    bool m_builtIgnoringCase = false;
    std::shared_ptr<const SketchReport> m_report; ///< Null while there is nothing to show.

    SketchLists* m_lists;
    QLabel* m_summary;
    QPushButton* m_check;
    QPushButton* m_save;
    ExportButton* m_export;
    MessageLabel* m_message;
    ItemBars* m_bars;
    QLabel* m_rowsTitle;
    QPushButton* m_blank;
    QPushButton* m_tidy;
    ExportButton* m_exportRows;
    TableGrid* m_rows;
};

} // namespace onefold::ui
