#pragma once

#include "core/io/write_options.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QRadioButton;

namespace onefold::ui {

/// The choices that drop down from an ExportButton.
class ExportPanel : public QFrame {
    Q_OBJECT

public:
    explicit ExportPanel(QWidget* parent);

    /// The choice of columns is kept while they stay the same.
    void offer(const std::string& name, const std::vector<std::string>& columns);

    WriteOptions options() const;
    QString extension() const;
    QString fileFilters() const;
    std::string tableName() const;

signals:
    void saveRequested();
    void databaseRequested();
    void keepRequested();

private:
    void arrange();
    void offerFormats();
    void checkAll(bool checked);
    void checkMatchColumns(bool checked);
    std::vector<std::string> checkedColumns() const;
    void enableWhatApplies();

    std::string m_name;
    std::vector<std::string> m_offered;
    QCheckBox* m_allColumns;
    QCheckBox* m_matchColumns; ///< Those that Onefold adds to the user's own.
    QListWidget* m_columns;
    QRadioButton* m_forSpreadsheet;
    QRadioButton* m_forProgram;
    QComboBox* m_format;
    QLabel* m_advice;
    QCheckBox* m_exact;
    QPushButton* m_save;
    QPushButton* m_toDatabase;
    QLineEdit* m_tableName;
    QPushButton* m_keep;
};

} // namespace onefold::ui
