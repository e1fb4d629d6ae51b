#include "ui/consolidate/simple_view.h"

#include "core/consolidate/choices.h"
#include "core/io/table_columns.h"
#include "core/text/column_names.h"
#include "ui/consolidate/consolidation_state.h"
#include "ui/consolidate/consolidation_words.h"
#include "ui/consolidate/ranking_bar.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace onefold::ui {
namespace {

/// A column's list has each Survivor, and then the entries that carry a column to survive with.
constexpr int survivorCount = static_cast<int>(Survivor::Sum) + 1;
/// So that a very wide table does not give each of its columns a list of all the others.
constexpr std::ptrdiff_t neighboursOffered = 30;

} // namespace

SimpleView::SimpleView(ConsolidationState& state)
    : m_state(state), m_banner(named(new MessageLabel, "simpleBanner")), m_ranking(new RankingBar(state)),
      m_scroller(static_cast<QScrollArea*>(makeScrolling(new QWidget)))
{
    setLayout(makeColumn({m_banner, m_ranking, makeDivider(), m_scroller}, 0, 0));
    connect(m_banner, &MessageLabel::actionClicked, this, &SimpleView::followBanner);
    connect(&state, &ConsolidationState::changed, this, &SimpleView::refresh);
    connect(&state, &ConsolidationState::previewChanged, this, &SimpleView::refresh);
}

void SimpleView::refresh()
{
    const ConsolidationSettings& settings = m_state.settings();
    // Kinds go by the values too, which only the preview's thread may read.
    Fields fields = mergedFields(emptyTable(m_state.rows().names()), settings);
    const ConsolidationRun* run = m_state.preview().run.get();
    const Fields& known = run != nullptr ? run->consolidator().fields() : m_fields;
    if (std::ranges::equal(fields, known, {}, &Field::column, &Field::column)) {
        fields = known;
    }
    m_fields = std::move(fields);
    m_choices = choicesFor(m_fields, settings);
    if (!std::ranges::equal(m_fields, m_lines, {}, &Field::column, &Line::column)) {
        makeLines();
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        show(m_lines[index], m_fields[index]);
        showCount(m_lines[index]);
    }
    m_ranking->refresh(m_fields);
    showBanner();
}

void SimpleView::showBanner()
{
    const ConsolidationSettings& settings = m_state.settings();
    if (settings.mode == ConsolidationMode::Filter) {
        m_banner->showMessage(Severity::Notice, tr("A filter keeps whole records. Say which under Conditions."));
    } else if (m_state.isSuggested()) {
        m_banner->showMessage(Severity::Notice,
                              tr("Suggested by what each column holds. A saved job does not merge yet."),
                              tr("Keep them"));
    } else if (settings.mode == ConsolidationMode::BestOfBreed && !settings.survivorship.suggests) {
        m_banner->showMessage(Severity::Notice, tr("Only conditions and your own choices apply."),
                              tr("Suggest the rest"));
    } else {
        m_banner->clear();
    }
}

void SimpleView::followBanner()
{
    m_state.binding().edit(tr("Use the suggested choices"),
                           [](ConsolidationSettings& settings) { settings.survivorship.suggests = true; });
}

void SimpleView::makeLines()
{
    m_lines.clear();
    auto* grid = new QGridLayout;
    grid->setContentsMargins(space(2), space(2), space(2), space(2));
    grid->setHorizontalSpacing(space(2));
    grid->setVerticalSpacing(space(0.5));
    for (const Field& field : m_fields) {
        const int row = static_cast<int>(m_lines.size());
        const std::string& column = field.column;
        const QString name = toQString(column);
        const Line& line = m_lines.emplace_back(
            Line{column, makeLabel(name), named(new QComboBox, "survivor", tr("Value for %1").arg(name)),
                 named(new QToolButton, "dropped", tr("Groups that drop a value of %1").arg(name))});
        line.name->setMaximumWidth(space(45));
        line.survivor->addItems(ConsolidationWords::survivors());
        line.survivor->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        line.survivor->setMinimumContentsLength(16);
        line.survivor->setMaxVisibleItems(survivorCount + 6);
        line.dropped->setAutoRaise(true);
        line.dropped->setToolTip(tr("Show these groups"));
        connect(line.survivor, &QComboBox::activated, this, [this, column](int entry) { choose(column, entry); });
        connect(line.dropped, &QToolButton::clicked, this, [this, column] { emit droppedValuesAsked(column); });
        grid->addWidget(line.name, row, 0);
        grid->addWidget(line.survivor, row, 1);
        grid->addWidget(line.dropped, row, 2, Qt::AlignRight);
    }
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(2, space(26));
    grid->setRowStretch(grid->rowCount(), 1);
    // The old lines may be gone only once the signal of one of them has returned.
    m_scroller->takeWidget()->deleteLater();
    m_scroller->setWidget(makePanel(grid));
}

void SimpleView::show(const Line& line, const Field& field)
{
    const ConsolidationSettings& settings = m_state.settings();
    const ColumnChoice& choice = *choiceFor(m_choices, line.column);
    QComboBox& list = *line.survivor;
    while (list.count() > survivorCount) {
        list.removeItem(survivorCount);
    }
    list.setItemText(0, settings.mode == ConsolidationMode::Sync ? tr("The record’s own")
                                                                 : ConsolidationWords::survivors().front());
    list.setCurrentIndex(static_cast<int>(choice.survivor));
    for (const ColumnChoice& other : m_choices) {
        const std::string& leader = other.columns.front();
        if (leader != line.column && picksOneRecord(other.survivor) &&
            (other.columns.size() > 1 || std::abs(&other - &choice) <= neighboursOffered)) {
            list.addItem(tr("With %1").arg(toQString(leader)), toQString(leader));
            list.setCurrentIndex(&other == &choice ? list.count() - 1 : list.currentIndex());
        }
    }
    QString tip = list.currentIndex() < survivorCount
                      ? QString()
                      : tr("From the same record as %1").arg(toQString(choice.columns.front()));
    if (const ConsolidationCondition* condition = conditionFor(settings, line.column)) {
        tip =
            tr("%1.\nWhere that finds no record: %2").arg(ConsolidationWords::sentence(*condition), list.currentText());
        list.addItem(tr("By a condition"));
        list.setCurrentIndex(list.count() - 1);
    }
    list.setToolTip(plainToolTip(tip));
    list.setEnabled(settings.mode != ConsolidationMode::Filter);
    line.name->setToolTip(plainToolTip(toQString(line.column) + u'\n' + toQString(kindLabel(field.kind))));
}

void SimpleView::showCount(const Line& line)
{
    const ConsolidationPreview& preview = m_state.preview();
    const auto column = preview.run ? findColumn(preview.run->consolidator().table(), line.column) : std::nullopt;
    const std::size_t lost = column ? preview.counts.lostByColumn[*column] : 0;
    const std::size_t superseded = column ? preview.counts.supersededByColumn[*column] : 0;
    line.dropped->setVisible(lost + superseded > 0);
    line.dropped->setText(lost > 0 ? tr("%1 dropped").arg(formatCount(lost))
                                   : tr("%1 superseded").arg(formatCount(superseded)));
    QPalette colours;
    colours.setColor(QPalette::ButtonText, color(lost > 0 ? Tone::Accent : Tone::Muted));
    line.dropped->setPalette(colours);
}

void SimpleView::choose(const std::string& column, int entry)
{
    const QVariant leader = std::ranges::find(m_lines, column, &Line::column)->survivor->itemData(entry);
    if (entry >= survivorCount && !leader.isValid()) {
        return;
    }
    m_state.binding().edit(tr("Choose the value for %1").arg(toQString(column)), [&](ConsolidationSettings& settings) {
        releaseFromConditions(settings, column);
        std::vector<ColumnChoice>& choices = settings.survivorship.choices;
        if (leader.isValid()) {
            joinColumn(choices, column, *choiceFor(m_choices, leader.toString().toStdString()));
        } else {
            chooseSurvivor(choices, column, static_cast<Survivor>(entry));
        }
    });
    refresh();
}

} // namespace onefold::ui
