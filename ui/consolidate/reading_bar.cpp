#include "ui/consolidate/reading_bar.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace onefold::ui {

ReadingBar::ReadingBar(ConsolidationState& state)
    : m_state(state), m_message(named(new MessageLabel, "reading")),
      m_buttons{named(makeButton({}), "likelierReading"), named(makeButton({}), "otherReading")},
      m_choices(makePanel(makeRow({m_buttons.front(), m_buttons.back(), nullptr}, 2)))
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

void ReadingBar::refresh()
{
    const std::optional<Ambiguity>& ambiguity = m_state.ambiguity();
    m_choices->setVisible(ambiguity.has_value());
    if (ambiguity) {
        m_message->showMessage(Severity::Warning,
                               tr("The result depends on how to read values such as “%1” in %2. How are they written?")
                                   .arg(toQString(ambiguity->example), toQString(ambiguity->readings.front().column)));
        m_buttons.front()->setText(describe(ambiguity->readings.front()));
        m_buttons.back()->setText(describe(ambiguity->readings.back()));
        return;
    }
    QStringList answers;
    for (const ColumnSpelling& reading : m_state.settings().spellings) {
        if (reading.scale != ValueScale::Text) {
            answers << tr("%1: %2").arg(toQString(reading.column), describe(reading));
        }
    }
    m_message->showMessage(Severity::Notice, answers.join(QStringLiteral(" · ")), tr("Ask again"));
}

void ReadingBar::choose(std::size_t reading)
{
    if (const std::optional<Ambiguity> ambiguity = m_state.ambiguity()) {
        m_state.binding().edit(tr("Say how a column is written"), [&](ConsolidationSettings& settings) {
            std::erase(settings.spellings, ambiguity->readings.at(1 - reading));
            settings.spellings.push_back(ambiguity->readings.at(reading));
        });
    }
}

} // namespace onefold::ui
