#include "ui/consolidate/simple_view.h"

#include "core/text/column_names.h"
#include "ui/consolidate/consolidation_state.h"
#include "ui/consolidate/consolidation_words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace onefold::ui {
namespace {

// The entries of a column's list: its own value, each Survivor, then the same record as another column.
constexpr int ownValue = 0;
constexpr int sameRecord = static_cast<int>(Survivor::Sum) + 2;

ColumnChoice& editable(std::vector<ColumnChoice>& choices, const std::string& column)
{
    return choices[static_cast<std::size_t>(choiceFor(choices, column) - choices.data())];
}

std::vector<std::string> sourcesIn(const QString& text)
{
    std::vector<std::string> sources;
    for (const QString& source : text.split(u';')) {
        sources.push_back(source.trimmed().toStdString());
    }
    return sources;
}

} // namespace

SimpleView::SimpleView(ConsolidationState& state)
    : m_state(state), m_banner(named(new MessageLabel, "simpleBanner")),
      m_scroller(static_cast<QScrollArea*>(makeScrolling(new QWidget)))
{
    setLayout(makeColumn({m_banner, m_scroller}, 0, 0));
    connect(m_banner, &MessageLabel::actionClicked, this, &SimpleView::suggest);
    connect(&state, &ConsolidationState::changed, this, &SimpleView::refresh);
    connect(&state, &ConsolidationState::previewChanged, this, &SimpleView::showCounts);
}

void SimpleView::refresh()
{
    const ConsolidationSettings& settings = m_state.settings();
    const std::optional<std::vector<ColumnChoice>> choices = choicesOf(settings.conditions);
    const bool isFilter = settings.mode == ConsolidationMode::Filter;
    if (isFilter) {
        m_banner->showMessage(Severity::Notice, tr("A filter keeps whole records. Say which under Conditions."));
    } else if (!choices) {
        m_banner->showMessage(Severity::Notice, tr("The conditions do more than this view can show."),
                              tr("Replace them with suggested choices"));
    } else if (m_state.isSuggested()) {
        m_banner->showMessage(
            Severity::Notice,
            tr("These choices are suggestions. A saved job includes them once you keep or change them."),
            tr("Keep them"));
    } else if (choices->empty()) {
        m_banner->showMessage(Severity::Notice, tr("Choose the value that survives in each column."),
                              tr("Suggest choices"));
    } else {
        m_banner->clear();
    }

    std::vector<std::string> columns = m_state.rows().names();
    std::erase_if(columns, [&](const std::string& name) {
        const bool isChosen = choices && choiceFor(*choices, name) != nullptr;
        return !isChosen && (isBookkeepingColumn(name) || name == settings.groupColumn);
    });
    if (columns != m_columns) {
        makeLines(columns);
    }
    m_scroller->widget()->setEnabled(choices && !isFilter);
    for (const Line& line : m_lines) {
        show(line, choices ? choiceFor(*choices, line.column) : nullptr);
    }
}

void SimpleView::makeLines(const std::vector<std::string>& columns)
{
    m_columns = columns;
    m_lines.clear();
    auto* grid = new QGridLayout;
    grid->setContentsMargins(space(3), space(2), space(3), space(2));
    grid->setHorizontalSpacing(space(3));
    grid->setVerticalSpacing(space(1));
    for (const std::string& column : columns) {
        const int row = static_cast<int>(m_lines.size());
        const Line& line = m_lines.emplace_back(makeLine(column));
        QLabel* name = makeLabel(toQString(column));
        name->setMaximumWidth(space(50));
        grid->addWidget(name, row, 0);
        grid->addWidget(line.survivor, row, 1);
        grid->addWidget(line.by, row, 2);
        grid->addWidget(line.preferred, row, 3);
        grid->addWidget(line.changes, row, 4, Qt::AlignRight);
    }
    grid->setColumnStretch(5, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    // The old lines may be gone only once the signal of one of them has returned.
    m_scroller->takeWidget()->deleteLater();
    m_scroller->setWidget(makePanel(grid));
}

SimpleView::Line SimpleView::makeLine(const std::string& column)
{
    const QString name = toQString(column);
    const Line line{column, named(new QComboBox, "survivor", tr("Value for %1").arg(name)),
                    new ColumnPicker(tr("Column that decides %1").arg(name)),
                    named(new QLineEdit, "preferred", tr("Preferred sources for %1").arg(name)), makeMutedLabel()};
    line.survivor->addItems(QStringList{tr("The record’s own")} + ConsolidationWords::survivors() +
                            QStringList{tr("From the same record as")});
    line.by->setMinimumWidth(space(36));
    line.preferred->setPlaceholderText(tr("Best first: CRM; Web"));
    connect(line.survivor, &QComboBox::activated, this, [this, column](int index) { choose(column, index); });
    connect(line.by, &ColumnPicker::picked, this,
            [this, column](const std::string& other) { chooseBy(column, other); });
    connect(line.preferred, &QLineEdit::editingFinished, this, [this, column, input = line.preferred] {
        if (input->isModified()) {
            input->setModified(false);
            edit(column, [&](auto& choices) { editable(choices, column).preferred = sourcesIn(input->text()); });
        }
    });
    return line;
}

void SimpleView::show(const Line& line, const ColumnChoice* choice)
{
    const bool leads = choice != nullptr && choice->columns.front() == line.column;
    const bool follows = choice != nullptr && !leads;
    const bool hasSources = leads && choice->survivor == Survivor::PreferredSource;
    line.survivor->setCurrentIndex(leads ? static_cast<int>(choice->survivor) + 1 : follows ? sameRecord : ownValue);
    const bool needsColumn = follows || hasSources || (leads && choice->survivor == Survivor::Newest);
    line.by->setVisible(needsColumn);
    if (needsColumn) {
        line.by->setColumns(follows ? m_columns : m_state.rows().names());
        line.by->setColumn(follows ? choice->columns.front() : choice->byColumn);
    }
    line.preferred->setVisible(hasSources);
    if (hasSources) {
        line.preferred->setText(toQStrings(choice->preferred).join(QLatin1String("; ")));
    }
}

void SimpleView::showCounts()
{
    const ConsolidationPreview& preview = m_state.preview();
    for (const Line& line : m_lines) {
        const auto column = preview.run ? findColumn(preview.run->consolidator().table(), line.column) : std::nullopt;
        const std::size_t count = column ? preview.counts.changesByColumn[*column] : 0;
        line.changes->setText(count == 0 ? QString() : formatCounted(count, tr("%1 change"), tr("%1 changes")));
    }
}

void SimpleView::edit(const std::string& column, const std::function<void(std::vector<ColumnChoice>&)>& change)
{
    m_state.binding().edit(tr("Choose the value for %1").arg(toQString(column)), [&](ConsolidationSettings& settings) {
        std::vector<ColumnChoice> choices = choicesOf(settings.conditions).value();
        change(choices);
        settings.conditions = conditionsOf(choices);
    });
    refresh();
}

void SimpleView::choose(const std::string& column, int index)
{
    edit(column, [&](std::vector<ColumnChoice>& choices) {
        const ColumnChoice* now = choiceFor(choices, column);
        if (index == ownValue) {
            releaseColumn(choices, column);
        } else if (index != sameRecord) {
            chooseSurvivor(choices, column, static_cast<Survivor>(index - 1), m_state.rows());
        } else if (now == nullptr || now->columns.front() == column) {
            const auto place = std::ranges::find(m_columns, column);
            joinColumn(choices, column, place == m_columns.begin() ? m_columns.back() : *(place - 1));
        }
    });
}

void SimpleView::chooseBy(const std::string& column, const std::string& other)
{
    edit(column, [&](std::vector<ColumnChoice>& choices) {
        if (ColumnChoice& choice = editable(choices, column); choice.columns.front() == column) {
            choice.byColumn = other;
        } else {
            joinColumn(choices, column, other);
        }
    });
}

void SimpleView::suggest()
{
    m_state.binding().edit(tr("Suggest choices"), [this](ConsolidationSettings& settings) {
        settings.conditions =
            m_state.isSuggested() ? settings.conditions : suggestedConditions(m_state.rows(), settings.groupColumn);
    });
}

} // namespace onefold::ui
