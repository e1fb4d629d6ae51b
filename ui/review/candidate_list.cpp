#include "ui/review/candidate_list.h"

#include "ui/review/review_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace onefold::ui {
namespace {

/// What it is called, and the short values that tell it from the present partner.
QString summaryOf(const RecordLayout& layout, Row record, Row partner)
{
    constexpr std::size_t longestValue = 60;
    constexpr int mostValues = 4;
    QStringList values{oneLine(layout.headlineOf(record))};
    for (const LaidField& field : layout.fields()) {
        const std::string value = layout.valueOf(field, record);
        if (field.identifies && value.size() <= longestValue && value != layout.valueOf(field, partner) &&
            !values.front().contains(oneLine(value)) && values.size() < mostValues) {
            values << oneLine(value);
        }
    }
    return values.join(QStringLiteral(" · "));
}

} // namespace

CandidateList::CandidateList(const QList<QAction*>& switches)
{
    QBoxLayout* column = makeColumn({makeHeading(tr("Other candidates for this row"), 0.92)}, 0, 1);
    column->setContentsMargins(space(3), space(2), space(3), space(2));
    for (QAction* action : switches) {
        QPushButton* button = makeButton(tr("Switch (%1)").arg(action->shortcut().toString()));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        Line line{.values = named(makeLabel(), "candidate"), .score = makeMutedLabel()};
        line.values->setWordWrap(true);
        QBoxLayout* row = makeRow({button, line.values, line.score}, 0, 3);
        row->setStretchFactor(line.values, 1);
        line.whole = makePanel(row);
        column->addWidget(line.whole);
        m_lines.push_back(line);
    }
    setLayout(makeColumn({makeDivider(), makePanel(column)}, 0, 0));
    hide();
}

void CandidateList::showCandidates(const ShownRecords& shown)
{
    const std::vector<OtherCandidate>& candidates = shown.detail().otherCandidates;
    for (std::size_t at = 0; at < m_lines.size(); ++at) {
        m_lines[at].whole->setVisible(at < candidates.size());
        if (at < candidates.size()) {
            m_lines[at].values->setText(
                summaryOf(shown.layout(), candidates[at].link.candidate, shown.detail().item->records.back()));
            const QString score = ReviewWords::score(candidates[at].link.score, shown.review());
            m_lines[at].score->setText(candidates[at].isTaken ? tr("linked to another row · %1").arg(score) : score);
        }
    }
    setVisible(!candidates.empty());
}

} // namespace onefold::ui
