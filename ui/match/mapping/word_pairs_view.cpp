#include "ui/match/mapping/word_pairs_view.h"

#include "ui/match/mapping/mapping_words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace onefold::ui {
namespace {

enum Section { WordsSection, TransformationSection, ScoreSection };

QTreeWidgetItem* itemOf(const MappingColumn& column, const MappingExplanation::ColumnScore& told)
{
    auto* item = new QTreeWidgetItem({toQString(column.first), QString(),
                                      told.score ? MappingWords::score(*told.score) : WordPairsView::tr("blank")});
    item->setFont(WordsSection, scaledFont(1, QFont::DemiBold));
    item->setFont(ScoreSection, scaledFont(1, QFont::DemiBold));
    for (const auto& [first, second, transformation] : told.words) {
        const auto word = [](const std::string& text) { return text.empty() ? QStringLiteral("–") : toQString(text); };
        item->addChild(new QTreeWidgetItem({word(first) + QStringLiteral(" ↔ ") + word(second),
                                            MappingWords::transformations().at(static_cast<int>(transformation)),
                                            MappingWords::score(column.weights.at(indexOf(transformation)))}));
    }
    return item;
}

} // namespace

WordPairsView::WordPairsView()
    : m_verdict(named(makeHeading({}), "mappingVerdictText")), m_rules(makeMutedLabel()),
      m_tree(named(new QTreeWidget, "wordPairs", tr("How the words of this pair were paired")))
{
    m_verdict->setWordWrap(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setHeaderLabels({tr("Words"), tr("Paired by"), tr("Score")});
    m_tree->setRootIsDecorated(false);
    m_tree->setIndentation(space(3));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(WordsSection, QHeaderView::Stretch);
    QBoxLayout* headline = makeRow({m_verdict, m_rules});
    headline->setStretchFactor(m_verdict, 1);
    QBoxLayout* column = makeColumn({m_tree}, 2, 1.5);
    column->insertLayout(0, headline);
    column->setStretchFactor(m_tree, 1);
    column->addStretch(0);
    setLayout(column);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void WordPairsView::clear()
{
    m_verdict->hide();
    m_rules->setText(tr("Choose a pair to see how its words were paired."));
    m_tree->hide();
}

void WordPairsView::showPair(const MappingResult& result, Row first, Row second)
{
    const MappingExplanation explanation = explainMapping(result, first, second);
    m_tree->clear();
    m_tree->show();
    m_verdict->show();
    m_verdict->setText(MappingWords::verdicts().at(static_cast<int>(explanation.verdict)));
    QStringList rules;
    for (const std::size_t rule : explanation.holdingRules) {
        rules << tr("rule %1").arg(rule + 1);
    }
    m_rules->setText(rules.isEmpty() ? QString() : tr("by %1").arg(locale().createSeparatedList(rules)));
    for (std::size_t index = 0; index < explanation.columns.size(); ++index) {
        m_tree->addTopLevelItem(itemOf(result.settings.columns[index], explanation.columns[index]));
    }
    m_tree->expandAll();
}

} // namespace onefold::ui
