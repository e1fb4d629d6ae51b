#include "ui/widgets/explanation_view.h"

#include "core/match/reason.h"
#include "core/rules/guard_text.h"
#include "ui/widgets/charts/waterfall_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/marked_text.h"
#include "ui/widgets/rule_words.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace onefold::ui {
namespace {

enum Section { NodeSection, FirstSection, SecondSection, ScoreSection, VerdictSection, WordsSection };

bool addedNothing(const NodeExplanation& explained)
{
    constexpr double fewestBits = 0.05;
    return std::abs(explained.bits.value_or(0)) < fewestBits;
}

/// Of groups of evidence among which the rule picks one, that one.
const NodeExplanation& decidingNode(const NodeExplanation& explained, const RuleNode& rule)
{
    const RuleNode& node = nodeAt(rule, explained.path);
    const auto picked = std::ranges::find(explained.children, explained.score, &NodeExplanation::score);
    const bool picksOne = scoresChance(node) && !usesLevels(&node) && picked != explained.children.end();
    return picksOne ? decidingNode(*picked, rule) : explained;
}

/// Marks where each of the two values differs from the other.
class ValueDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const int otherSection = index.column() == FirstSection ? SecondSection : FirstSection;
        const std::string text = index.data().toString().toStdString();
        const std::string other = index.siblingAtColumn(otherSection).data().toString().toStdString();
        // What scores 100 is another spelling of the same.
        const bool isSame = index.siblingAtColumn(ScoreSection).data() == RuleWords::number(100);
        painter->setPen(color(Tone::Text));
        paintMarkedText(*painter, option.rect.adjusted(space(1), 0, -space(1), 0), text,
                        marksAgainst(text, isSame ? text : other));
    }
};

QString detailsOf(const NodeExplanation& explained, const RuleNode& node, const RuleNode* parent)
{
    QStringList lines{RuleWords::title(node, parent) + u' ' + RuleWords::detail(node, parent)};
    if (!node.isParent()) {
        lines << toQString(node.suspectField) + QLatin1String(": ") + oneLine(explained.suspectValue)
              << toQString(explained.candidateColumn) + QLatin1String(": ") + oneLine(explained.candidateValue);
    }
    for (const auto& [algorithm, score] : explained.algorithms) {
        lines << toQString(algorithm) + QLatin1String(": ") +
                     (score ? RuleWords::number(*score) : ExplanationView::tr("blank or unreadable"));
    }
    if (explained.rarityBits != 0) {
        lines << ExplanationView::tr("For how rare the value is: %1 bits").arg(RuleWords::bits(explained.rarityBits));
    }
    return plainToolTip(lines.join(u'\n'));
}

QString rivalOf(const Explanation& explanation, const MatchTables& tables)
{
    const QString text = tables.isLink() ? ExplanationView::tr("row %1 of the first table with row %2 of the second")
                                         : ExplanationView::tr("row %1 with row %2");
    return text.arg(formatCount(explanation.rival.suspect + 1),
                    formatCount(tables.rowOf(explanation.rival.candidate) + 1));
}

} // namespace

ExplanationView::ExplanationView(QWidget* parent)
    : QWidget(parent), m_verdict(named(makeHeading({}), "verdict")), m_reason(named(makeMutedLabel(), "reason")),
      m_sentence(named(makeLabel(), "sentence")), m_arithmetic(named(new QToolButton, "showArithmetic")),
      m_tree(named(new QTreeWidget, "explanation", tr("How the rule scored this pair"))),
      m_waterfall(named(new WaterfallChart, "waterfall", tr("Evidence for and against, in bits")))
{
    m_reason->setWordWrap(true);
    m_sentence->setWordWrap(true);
    m_arithmetic->setText(tr("Arithmetic"));
    m_arithmetic->setCheckable(true);
    m_arithmetic->setAutoRaise(true);
    connect(m_arithmetic, &QToolButton::toggled, this, &ExplanationView::followArithmetic);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setHeaderLabels({tr("Rule"), tr("First"), tr("Second"), tr("Score"), QString(), QString()});
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(space(3));
    m_tree->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int section : {ScoreSection, VerdictSection, WordsSection}) {
        m_tree->header()->setSectionResizeMode(section, QHeaderView::ResizeToContents);
    }
    for (const int section : {FirstSection, SecondSection}) {
        m_tree->setItemDelegateForColumn(section, new ValueDelegate(m_tree));
    }

    QBoxLayout* headline = makeRow({m_verdict, m_reason, m_arithmetic});
    headline->setStretchFactor(m_reason, 1);
    QBoxLayout* column = makeColumn({m_sentence, m_waterfall, m_tree, nullptr}, 2, 1.5);
    column->insertLayout(0, headline);
    QWidget* content = makePanel(column);
    setLayout(makeColumn({makeScrolling(content)}));
    content->setBackgroundRole(QPalette::Base);
    content->setAutoFillBackground(true);
    clear();
}

void ExplanationView::clear(const QString& hint)
{
    m_verdict->clear();
    m_verdict->hide();
    m_reason->setText(hint);
    m_tree->clear();
    m_tree->hide();
    m_waterfall->hide();
    m_sentence->hide();
    m_arithmetic->hide();
}

void ExplanationView::setArithmeticShown(bool isShown)
{
    m_arithmetic->setChecked(isShown);
}

void ExplanationView::followArithmetic()
{
    const bool isEvidence = !m_arithmetic->isHidden();
    const bool isInWords = isEvidence && !m_arithmetic->isChecked();
    m_waterfall->setVisible(isEvidence && !isInWords);
    m_tree->setColumnHidden(ScoreSection, isInWords);
    m_tree->setColumnHidden(VerdictSection, isInWords);
    m_tree->setColumnHidden(WordsSection, !isInWords);
}

void ExplanationView::showPair(const Plan& plan, RecordPair pair)
{
    const Explanation explanation = explain(plan, pair);
    const RuleNode& rule = plan.settings.rule;
    m_sentence->setText(toQString(reasonFor(explanation, rule)));
    m_sentence->setVisible(!m_sentence->text().isEmpty() && !explanation.guard); // The verdict names the guard.
    const NodeExplanation& deciding = decidingNode(explanation.rule, rule);
    showEvidence(deciding, rule);
    showVerdict(explanation, plan.tables);
    followArithmetic();

    const auto rowOf = [&](Row record) {
        const QString text = !plan.tables.isLink()             ? tr("Row %1")
                             : plan.tables.isCandidate(record) ? tr("2nd, row %1")
                                                               : tr("1st, row %1");
        return text.arg(formatCount(plan.rowOf(record) + 1));
    };
    m_tree->headerItem()->setText(FirstSection, rowOf(explanation.pair.suspect));
    m_tree->headerItem()->setText(SecondSection, rowOf(explanation.pair.candidate));
    m_tree->clear();
    m_tree->addTopLevelItem(itemOf(deciding, rule, nullptr));
    m_tree->expandAll();
    m_tree->show();
    fitTree();
}

void ExplanationView::fitTree()
{
    int height = m_tree->header()->sizeHint().height();
    for (QTreeWidgetItemIterator item(m_tree); *item != nullptr; ++item) {
        height += m_tree->sizeHintForRow(0);
    }
    m_tree->setFixedHeight(height + space(1));
}

void ExplanationView::showVerdict(const Explanation& explanation, const MatchTables& tables)
{
    const QString keys = tr("Shared keys: %1").arg(toQStrings(explanation.sharedKeys).join(QLatin1String("; ")));
    m_verdict->setToolTip(explanation.sharedKeys.empty() ? QString() : plainToolTip(keys));
    m_verdict->show();
    if (!explanation.isCompared && !explanation.guard) {
        m_verdict->setText(tr("Never compared: no shared key"));
        m_reason->setText(explanation.rule.holds ? tr("The rule would hold.") : tr("The rule would not hold."));
        return;
    }
    m_verdict->setText(explanation.isMatch() ? tr("Match") : tr("No match"));
    if (explanation.guard) {
        m_reason->setText(tr("%1, whatever the rule says.").arg(toQString(describe(*explanation.guard))));
    } else if (explanation.chance) {
        m_reason->setText(tr("The rule gives %1. Beside its rivals, chiefly %2, the chance is %3.")
                              .arg(RuleWords::number(explanation.rule.score.value_or(0)), rivalOf(explanation, tables),
                                   RuleWords::number(*explanation.chance)));
    } else if (explanation.isExpress) {
        m_reason->setText(tr("Their express keys are equal, so the rule is not asked."));
    } else if (explanation.sharedKeys.empty() || !m_arithmetic->isHidden()) {
        m_reason->clear();
    } else {
        m_reason->setText(keys);
    }
}

void ExplanationView::showEvidence(const NodeExplanation& root, const RuleNode& rule)
{
    const RuleNode& group = nodeAt(rule, root.path);
    m_arithmetic->setVisible(group.isParent() && usesLevels(&group));
    if (m_arithmetic->isHidden()) {
        return;
    }
    std::vector<WaterfallChart::Step> steps{{tr("Starting odds"), group.priorBits}};
    for (const NodeExplanation& child : root.children) {
        if (!addedNothing(child)) {
            steps.push_back({RuleWords::title(nodeAt(rule, child.path), &group), *child.bits});
        }
    }
    m_waterfall->setSteps(std::move(steps), rule.goesByScore() ? bitsOfScore(rule.threshold) : qInf());
}

QString ExplanationView::verdictOf(const NodeExplanation& explained, const RuleNode& node, const RuleNode* parent)
{
    if (!explained.score) {
        return tr("left out");
    }
    if (explained.bits) {
        return tr("%1 bits").arg(RuleWords::bits(*explained.bits));
    }
    if (parent != nullptr && parent->goesByScore()) {
        return usesWeight(parent) ? QStringLiteral("×") + RuleWords::number(node.weight) : QString();
    }
    const QString verdict = explained.holds ? tr("✓ holds") : tr("✗ fails");
    if (!usesThreshold(node, parent)) {
        return verdict;
    }
    return (node.matchWhenNotTrue ? tr("%1: not %2") : tr("%1 %2")).arg(verdict, RuleWords::condition(node));
}

QTreeWidgetItem* ExplanationView::itemOf(const NodeExplanation& explained, const RuleNode& rule, const RuleNode* parent)
{
    const RuleNode& node = nodeAt(rule, explained.path);
    auto* item = new QTreeWidgetItem(
        {RuleWords::title(node, parent), oneLine(explained.suspectValue), oneLine(explained.candidateValue),
         explained.score ? RuleWords::number(*explained.score) : QString(), verdictOf(explained, node, parent),
         explained.bits      ? RuleWords::evidence(*explained.bits)
         : usesLevels(&node) ? tr("%1% likely").arg(std::min(qRound(explained.score.value_or(0)), 99))
                             : QString()});
    item->setTextAlignment(ScoreSection, Qt::AlignRight | Qt::AlignVCenter);
    const QString details = detailsOf(explained, node, parent);
    for (int section = NodeSection; section <= WordsSection; ++section) {
        item->setToolTip(section, details);
    }
    for (const NodeExplanation& child : explained.children) {
        if (!usesLevels(&node) || !addedNothing(child)) {
            item->addChild(itemOf(child, rule, &node));
        }
    }
    return item;
}

} // namespace onefold::ui
