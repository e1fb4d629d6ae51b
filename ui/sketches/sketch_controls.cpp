#include "ui/sketches/sketch_controls.h"

#include "ui/shell/cleaned_table.h"
#include "ui/shell/table_picker.h"
#include "ui/theme/theme.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace onefold::ui {

SketchControls::SketchControls(Workspace& workspace)
    : m_workspace(workspace), m_state(workspace.shared<SketchesState>()),
      m_table(named(new TablePicker(workspace, tr("Table")), "table")),
      m_item(named(new ColumnPicker(tr("Column to count"), tr("(choose)")), "item")),
      m_group(named(new ColumnPicker(tr("Group by"), tr("(no groups)")), "group")),
      m_weight(named(new ColumnPicker(tr("Weight"), tr("(one a row)")), "weight")),
      m_size(named(new QComboBox, "size", tr("Sketch size"))), m_top(named(new QSpinBox, "top", tr("Values to list"))),
      m_ignoreCase(named(new QCheckBox(tr("&Ignore case and accents")), "ignoreCase")),
      m_possible(named(new QCheckBox(tr("Include &uncertain values")), "possible")),
      m_merged(named(new QCheckBox(tr("&Merge the ticked sketches")), "merged"))
{
    arrange();
    connect(m_table, &TablePicker::picked, this,
            [this](TableId id) { m_state.set(m_state.withTable(*m_workspace.findTable(id)), tr("Choose table")); });
    for (const ColumnPicker* picker : {m_item, m_group, m_weight}) {
        connect(picker, &ColumnPicker::picked, this, &SketchControls::readFields);
    }
    connect(m_size, &QComboBox::activated, this, &SketchControls::readFields);
    connect(m_top, &QSpinBox::valueChanged, this, &SketchControls::readFields);
    for (const QCheckBox* box : {m_ignoreCase, m_possible, m_merged}) {
        connect(box, &QCheckBox::clicked, this, &SketchControls::readFields);
    }
    connect(&m_state, &SketchesState::changed, this, &SketchControls::showState);
    connect(&workspace, &Workspace::tablesChanged, this, &SketchControls::showState);
    connect(&workspace.shared<TableCleaning>(), &TableCleaning::changed, this, &SketchControls::showState);
    showState();
}

void SketchControls::arrange()
{
    m_size->addItem(tr("Automatic"), QVariant::fromValue<qulonglong>(automaticSize));
    for (auto size = FrequentSketch::smallestSize; size <= FrequentSketch::largestSize; size *= 2) {
        m_size->addItem(formatCount(size), QVariant::fromValue<qulonglong>(size));
    }
    m_size->setToolTip(tr("Automatic is exact for as long as the values fit in 128 MB.\nA larger sketch has narrower "
                          "bounds, and takes more memory."));
    m_top->setRange(0, 1'000'000);
    m_top->setSpecialValueText(tr("All"));
    m_top->setKeyboardTracking(false);
    m_possible->setToolTip(tr("Also list values that may be frequent, but whose lower bound does not prove it."));

    auto* form = new QFormLayout(this);
    form->setContentsMargins(space(3), space(3), space(3), space(3));
    form->setSpacing(space(2));
    form->addRow(makeHeading(tr("Frequent values")));
    form->addRow(tr("&Table"), m_table);
    form->addRow(tr("&Count"), m_item);
    form->addRow(tr("&By"), m_group);
    form->addRow(tr("&Weight"), m_weight);
    form->addRow(tr("&Size"), m_size);
    form->addRow(tr("T&op"), m_top);
    form->addRow(m_ignoreCase);
    form->addRow(m_possible);
    form->addRow(m_merged);
}

void SketchControls::readFields()
{
    using enum FrequentSketch::Listing;
    const FrequentSettings settings{
        {m_item->column(), m_group->column(), m_weight->column(), m_size->currentData().toULongLong()},
        {m_possible->isChecked() ? Possible : Certain, static_cast<std::uint64_t>(m_top->value())},
        m_merged->isChecked(),
        m_ignoreCase->isChecked()};
    m_state.set({m_state->table, settings}, tr("Change the sketch"), Merge::Yes);
}

void SketchControls::showState()
{
    const FrequentSettings& settings = m_state->settings;
    const std::vector<std::string> columns = m_workspace.shared<TableCleaning>().columnsOf(m_state->table);
    m_table->setTable(m_state->table);
    for (const auto& [picker, name] : {std::pair{m_item, settings.sketch.item},
                                       {m_group, settings.sketch.group},
                                       {m_weight, settings.sketch.weight}}) {
        picker->setColumns(columns);
        picker->setColumn(name);
    }
    m_size->setCurrentIndex(m_size->findData(QVariant::fromValue<qulonglong>(settings.sketch.size)));
    const QSignalBlocker blocker(m_top);
    m_top->setValue(static_cast<int>(settings.listing.top));
    m_possible->setChecked(settings.listing.listing == FrequentSketch::Listing::Possible);
    m_ignoreCase->setChecked(settings.ignoresCase);
    m_merged->setChecked(settings.merged);
}

} // namespace onefold::ui
