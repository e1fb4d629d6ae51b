#include "ui/tables/profile/profile_panel.h"

#include "ui/tables/profile/count_bars.h"
#include "ui/tables/profile/length_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>

namespace onefold::ui {
namespace {

constexpr std::size_t patternsShown = 5;

QWidget* section(const QString& title, QWidget* aside, QWidget* content)
{
    return makePanel(makeColumn({makePanel(makeRow({makeHeading(title), nullptr, aside})), content}, 0, 1));
}

QString blankText()
{
    return ProfilePanel::tr("Blank");
}

} // namespace

ProfilePanel::ProfilePanel(Workspace& workspace)
    : m_profiler(workspace, tr("Profiling")), m_name(named(makeHeading({}, 1.1), "profileName")),
      m_summary(named(makeMutedLabel(), "profileSummary")),
      m_filled(named(new CountBars(tr("Filled and blank cells")), "filledCounts")),
      m_values(named(new CountBars(tr("Commonest values")), "topValues")),
      m_patterns(named(new CountBars(tr("Commonest patterns")), "topPatterns")),
      m_invalidCount(named(makeMutedLabel(), "invalidCount")),
      m_invalid(named(new CountBars(tr("Invalid values")), "invalidValues")), m_lengthSummary(makeMutedLabel()),
      m_lengths(new LengthChart)
{
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setWordWrap(true);
    m_content = makePanel(makeColumn(
        {makePanel(makeColumn({m_name, m_summary, m_filled}, 0, 1)), section(tr("Invalid"), m_invalidCount, m_invalid),
         section(tr("Commonest values"), nullptr, m_values), section(tr("Length"), m_lengthSummary, m_lengths),
         section(tr("Patterns"), makeMutedLabel(tr("9 digit, A a letters")), m_patterns), nullptr},
        3, 3));
    setLayout(makeColumn({makeScrolling(m_content)}));
    m_content->hide();

    using enum RowFilter::Test;
    connect(m_filled, &CountBars::valueChosen, this, [this](const std::string& which) {
        emit filterRequested({m_column, toQString(which) == blankText() ? IsBlank : IsFilled});
    });
    for (const CountBars* values : {m_values, m_invalid}) {
        connect(values, &CountBars::valueChosen, this,
                [this](const std::string& value) { emit filterRequested({m_column, IsExactly, value}); });
    }
    connect(m_patterns, &CountBars::valueChosen, this,
            [this](const std::string& pattern) { emit filterRequested({m_column, HasPattern, pattern}); });
    connect(&m_profiler, &TaskRunner::cancelled, this, [this] { m_profiled = nullptr; });
}

void ProfilePanel::setColumn(const Table& table, std::size_t column)
{
    if (!table.isSameAs(m_table)) {
        m_profiled = nullptr; // What is valid depends on the kinds, and on other columns.
    }
    m_table = table;
    m_column = column;
    refresh();
}

void ProfilePanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ProfilePanel::refresh()
{
    if (m_column >= m_table.columnCount()) {
        m_profiler.cancel();
        m_profiled = nullptr;
        m_content->hide();
    } else if (isVisible() && m_profiled != m_table.sharedColumn(m_column)) {
        m_profiled = m_table.sharedColumn(m_column);
        m_content->setEnabled(false); // Its bars are still those of another column.
        m_profiler.start(
            [table = m_table, column = m_column](Progress& progress) { return profileColumn(table, column, progress); },
            [this](const ColumnProfile& profile) { showProfile(profile); });
    }
}

void ProfilePanel::showProfile(const ColumnProfile& profile)
{
    const QString kind = profile.kind == ColumnKind::Number ? tr("Numbers")
                         : profile.kind == ColumnKind::Date ? tr("Dates")
                                                            : tr("Text");
    m_name->setText(toQString(profile.name));
    m_summary->setText(tr("%1 · %2").arg(
        kind, formatCounted(profile.distinctCount, tr("%1 distinct value"), tr("%1 distinct values"))));
    m_filled->setCounts({{tr("Filled").toStdString(), profile.rowCount - profile.blankCount},
                         {blankText().toStdString(), profile.blankCount}},
                        profile.rowCount);
    const std::size_t mostRepeats = profile.topValues.empty() ? 0 : profile.topValues.front().count;
    m_values->setCounts(profile.topValues, mostRepeats);
    m_values->parentWidget()->setVisible(mostRepeats > 1);
    const std::size_t invalid = profile.invalidCount.value_or(0);
    m_invalidCount->setText(formatRows(invalid));
    m_invalid->setCounts(profile.topInvalid, invalid);
    m_invalid->parentWidget()->setVisible(invalid > 0);
    std::vector<ValueCount> patterns = profile.topPatterns;
    patterns.resize(std::min(patterns.size(), patternsShown));
    m_patterns->setCounts(std::move(patterns), profile.rowCount - profile.blankCount);
    m_lengths->setRowsByLength(profile.rowsByLength);
    m_lengthSummary->setText(profile.shortest == profile.longest
                                 ? tr("always %1").arg(formatCount(profile.longest))
                                 : tr("%1 to %2, mean %3")
                                       .arg(formatCount(profile.shortest), formatCount(profile.longest),
                                            locale().toString(profile.meanLength, 'f', 1)));
    m_content->setEnabled(true);
    m_content->show();
}

} // namespace onefold::ui
