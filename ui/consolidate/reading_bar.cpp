#include "ui/consolidate/reading_bar.h"

#include "ui/consolidate/consolidation_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace onefold::ui {
namespace {

constexpr std::array flagAnswers{Survivor::YesIfAny, Survivor::NoIfAny, Survivor::Newest};

const Dispute* firstDispute(const ConsolidationPreview& preview)
{
    return preview.run && !preview.run->disputes().empty() ? &preview.run->disputes().front() : nullptr;
}

} // namespace

ReadingBar::ReadingBar(ConsolidationState& state)
    : m_state(state), m_message(named(new MessageLabel, "reading")),
      m_buttons{makeButton({}), makeButton({}), makeButton({})},
      m_choices(makePanel(makeRow({m_buttons[0], m_buttons[1], m_buttons[2], nullptr}, 2)))
{
    setLayout(makeColumn({m_message, m_choices}, 0, 0));
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        connect(m_buttons.at(index), &QPushButton::clicked, this, [this, index] { choose(index); });
    }
    connect(m_message, &MessageLabel::actionClicked, this,
            [this] { m_state.binding().part(&ConsolidationSettings::spellings).set({}, tr("Ask again")); });
    connect(&state, &ConsolidationState::previewChanged, this, &ReadingBar::refresh);
    refresh();
}

QString ReadingBar::describe(const ColumnSpelling& reading)
{
    if (reading.scale == ValueScale::Date) {
        return QStringList{tr("Month first"), tr("Day first"), tr("Year first")}.at(
            static_cast<int>(reading.dateOrder));
    }
    return reading.decimalMark == DecimalMark::Comma ? tr("Decimal comma") : tr("Decimal point");
}

void ReadingBar::ask(const QString& question, const QStringList& answers)
{
    m_message->showMessage(Severity::Warning, question);
    for (int index = 0; QPushButton * button : m_buttons) {
        button->setText(answers.value(index));
        button->setVisible(index++ < answers.size());
    }
    m_choices->show();
}

void ReadingBar::refresh()
{
    if (const std::optional<Ambiguity>& ambiguity = m_state.ambiguity()) {
        ask(tr("The result depends on how to read values such as “%1” in %2. How are they written?")
                .arg(toQString(ambiguity->example), toQString(ambiguity->readings.front().column)),
            {describe(ambiguity->readings.front()), describe(ambiguity->readings.back())});
        return;
    }
    if (const Dispute* dispute = firstDispute(m_state.preview())) {
        QStringList answers;
        for (const Survivor survivor : flagAnswers) {
            answers << ConsolidationWords::survivors().at(static_cast<int>(survivor));
        }
        ask(tr("In %1, records say both yes and no in %2. Which survives? The export waits for your answer.")
                .arg(formatCounted(dispute->groups.size(), tr("%1 group"), tr("%1 groups")),
                     toQString(dispute->column)),
            answers);
        return;
    }
    m_choices->hide();
    QStringList answers;
    for (const ColumnSpelling& reading : m_state.settings().spellings) {
        if (reading.scale != ValueScale::Text) {
            answers << tr("%1: %2").arg(toQString(reading.column), describe(reading));
        }
    }
    m_message->showMessage(Severity::Notice, answers.join(QStringLiteral(" · ")), tr("Ask again"));
}

void ReadingBar::choose(std::size_t answer)
{
    if (const std::optional<Ambiguity> ambiguity = m_state.ambiguity()) {
        m_state.binding().edit(tr("Say how a column is written"), [&](ConsolidationSettings& settings) {
            std::erase(settings.spellings, ambiguity->readings.at(1 - answer));
            settings.spellings.push_back(ambiguity->readings.at(answer));
        });
    } else if (const Dispute* dispute = firstDispute(m_state.preview())) {
        const std::string column = dispute->column;
        m_state.binding().edit(tr("Choose the value for %1").arg(toQString(column)),
                               [&](ConsolidationSettings& settings) {
                                   chooseSurvivor(settings.survivorship.choices, column, flagAnswers.at(answer));
                               });
    }
}

} // namespace onefold::ui
