#include "ui/shell/export_panel.h"

#include "core/consolidate/choices.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>

namespace onefold::ui {
namespace {

constexpr auto forProgramKey = "exportForProgram";

} // namespace

ExportPanel::ExportPanel(QWidget* parent)
    : QFrame(parent, Qt::Popup), m_allColumns(named(new QCheckBox(tr("All columns")), "exportAllColumns")),
      m_matchColumns(named(new QCheckBox(tr("Match columns")), "exportMatchColumns")),
      m_columns(named(new QListWidget, "exportColumns", tr("Columns to export"))),
      m_forSpreadsheet(named(new QRadioButton(tr("A spreadsheet")), "exportForSpreadsheet")),
      m_forProgram(named(new QRadioButton(tr("Another program")), "exportForProgram")),
      m_format(named(new QComboBox, "exportFormat", tr("File format"))), m_advice(makeMutedLabel()),
      m_exact(named(new QCheckBox(tr("Exact: leave formulas unguarded")), "exportExact")),
      m_save(named(makePrimaryButton(tr("Save file…")), "exportSave")),
      m_toDatabase(named(makeButton(tr("Write to a database…")), "exportToDatabase")),
      m_tableName(named(new QLineEdit, "exportTableName", tr("Name of the new table"))),
      m_keep(named(makeButton(tr("Keep")), "exportKeep"))
{
    setFrameShape(StyledPanel);
    m_exact->setToolTip(tr("Otherwise a cell that a spreadsheet would run as a formula gets an apostrophe in front."));
    arrange();
    (QSettings().value(forProgramKey).toBool() ? m_forProgram : m_forSpreadsheet)->setChecked(true);
    offerFormats();

    connect(m_forProgram, &QRadioButton::toggled, this, [this](bool isForProgram) {
        QSettings().setValue(forProgramKey, isForProgram);
        offerFormats();
    });
    connect(m_allColumns, &QCheckBox::clicked, this, &ExportPanel::checkAll);
    connect(m_matchColumns, &QCheckBox::clicked, this, &ExportPanel::checkMatchColumns);
    connect(m_columns, &QListWidget::itemChanged, this, &ExportPanel::enableWhatApplies);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportPanel::enableWhatApplies);
    connect(m_tableName, &QLineEdit::textChanged, this, &ExportPanel::enableWhatApplies);
    connect(m_tableName, &QLineEdit::returnPressed, m_keep, &QPushButton::click);
    for (QPushButton* button : {m_save, m_toDatabase, m_keep}) {
        connect(button, &QPushButton::clicked, this, &QWidget::hide);
    }
    connect(m_save, &QPushButton::clicked, this, &ExportPanel::saveRequested);
    connect(m_toDatabase, &QPushButton::clicked, this, &ExportPanel::databaseRequested);
    connect(m_keep, &QPushButton::clicked, this, &ExportPanel::keepRequested);
}

void ExportPanel::arrange()
{
    m_columns->setFixedWidth(space(50));
    m_advice->setWordWrap(true);
    m_advice->setAlignment(Qt::AlignTop);
    m_advice->setFixedSize(space(72), 2 * fontMetrics().lineSpacing() + space(1));
    m_columns->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QBoxLayout* choices = makeColumn({makeHeading(tr("Where is the file going?")),
                                      makePanel(makeRow({m_forSpreadsheet, m_forProgram, nullptr})), m_format, m_advice,
                                      m_exact, m_save, nullptr, makeHeading(tr("Or keep as a table")),
                                      makePanel(makeRow({m_tableName, m_keep})), m_toDatabase});
    setLayout(makeRow({makePanel(makeColumn({m_allColumns, m_matchColumns, m_columns})), makePanel(choices)}, 3, 4));
}

void ExportPanel::offerFormats()
{
    m_format->clear();
    if (m_forSpreadsheet->isChecked()) {
        m_format->addItem(tr("Excel workbook"));
    }
    m_format->addItem(tr("CSV, with commas"), int{','});
    m_format->addItem(tr("CSV, with semicolons"), int{';'});
    if (m_forProgram->isChecked()) {
        m_format->addItem(tr("CSV, with bars"), int{'|'});
        m_format->addItem(tr("TSV, with tabs"), int{'\t'});
    }
    enableWhatApplies();
}

void ExportPanel::offer(const std::string& name, const std::vector<std::string>& columns)
{
    if (name != m_name) {
        m_name = name;
        m_tableName->setText(toQString(name));
    }
    if (columns != m_offered) {
        m_offered = columns;
        m_columns->clear();
        m_columns->addItems(toQStrings(columns));
        checkAll(true);
    }
    m_save->setFocus();
}

WriteOptions ExportPanel::options() const
{
    WriteOptions options{.byteOrderMark = m_forSpreadsheet->isChecked(), .exact = m_exact->isChecked()};
    if (m_format->currentData().isValid()) {
        options.delimiter = static_cast<char>(m_format->currentData().toInt());
    }
    if (!m_allColumns->isChecked()) {
        options.columns = checkedColumns();
    }
    return options;
}

QString ExportPanel::extension() const
{
    const QVariant delimiter = m_format->currentData();
    return QLatin1String(!delimiter.isValid() ? "xlsx" : delimiter.toInt() == '\t' ? "tsv" : "csv");
}

QString ExportPanel::fileFilters() const
{
    return tr("%1 files (*.%2);;All tables (*.xlsx *.csv *.tsv *.txt)").arg(extension().toUpper(), extension());
}

std::string ExportPanel::tableName() const
{
    return m_tableName->text().trimmed().toStdString();
}

void ExportPanel::checkAll(bool checked)
{
    const QSignalBlocker quiet(m_columns);
    for (int row = 0; row < m_columns->count(); ++row) {
        m_columns->item(row)->setCheckState(checked ? Qt::Checked : Qt::Unchecked);
    }
    enableWhatApplies();
}

void ExportPanel::checkMatchColumns(bool checked)
{
    for (int row = 0; row < m_columns->count(); ++row) {
        if (isAddedColumn(m_offered[static_cast<std::size_t>(row)])) {
            m_columns->item(row)->setCheckState(checked ? Qt::Checked : Qt::Unchecked);
        }
    }
}

std::vector<std::string> ExportPanel::checkedColumns() const
{
    std::vector<std::string> names;
    for (int row = 0; row < m_columns->count(); ++row) {
        if (m_columns->item(row)->checkState() == Qt::Checked) {
            names.push_back(m_offered[static_cast<std::size_t>(row)]);
        }
    }
    return names;
}

void ExportPanel::enableWhatApplies()
{
    const std::size_t checked = checkedColumns().size();
    m_allColumns->setChecked(checked == m_offered.size());
    m_matchColumns->setVisible(std::ranges::any_of(m_offered, isAddedColumn));
    m_matchColumns->setChecked(std::ranges::any_of(checkedColumns(), isAddedColumn));
    m_save->setEnabled(checked > 0);
    m_toDatabase->setEnabled(checked > 0);
    m_keep->setEnabled(checked > 0 && !tableName().empty());
    const bool isText = m_format->currentData().isValid();
    m_exact->setEnabled(isText);
    m_advice->setText(!isText ? tr("Every cell stays as it is: 00417, +1-212-555-0100, 1/2.")
                      : m_forSpreadsheet->isChecked()
                          ? tr("A spreadsheet turns 00417 into 417. Phones with a + get an apostrophe in front.")
                          : tr("Plain UTF-8 text, for a CRM, a mailing house or a script."));
}

} // namespace onefold::ui
