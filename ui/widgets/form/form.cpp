#include "ui/widgets/form/form.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace onefold::ui {

Form::Form(double labelWidth, QWidget* parent)
    : QWidget(parent), m_labelWidth(labelWidth), m_rows(makeColumn({}, 0, 1.5))
{
    // Aligning the rows to the top would hold them to their hinted height, and cut off a note that wraps.
    QBoxLayout* column = makeColumn({nullptr}, 0, 0);
    column->insertLayout(0, m_rows);
    setLayout(column);
}

void Form::refresh()
{
    for (const auto& update : m_updates) {
        update();
    }
}

void Form::onRefresh(std::function<void()> update)
{
    m_updates.push_back(std::move(update));
}

Form* Form::newPart() const
{
    auto* part = new Form(m_labelWidth);
    part->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return part;
}

Form& Form::when(Condition condition)
{
    Form* part = newPart();
    addWidget(part);
    onRefresh([part, condition = std::move(condition)] {
        const bool holds = condition();
        if (holds) {
            part->refresh();
        }
        part->setVisible(holds);
    });
    return *part;
}

Form& Form::folded(const char* name, const QString& title)
{
    auto* button = named(new QToolButton, name, title);
    button->setText(title);
    button->setIcon(icon("right", Tone::Muted));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    m_rows->addWidget(button, 0, Qt::AlignLeft);
    auto isOpen = std::make_shared<bool>(false);
    connect(button, &QToolButton::clicked, this, [this, button, isOpen] {
        *isOpen = !*isOpen;
        button->setIcon(icon(*isOpen ? "down" : "right", Tone::Muted));
        refresh();
    });
    return when([isOpen] { return *isOpen; });
}

void Form::repeat(std::function<std::size_t()> count, std::function<void(Form&, std::size_t)> build)
{
    Form* list = newPart();
    addWidget(list);
    // Parts are hidden and never deleted, so that a button may remove the very item it belongs to.
    onRefresh([list, count = std::move(count), build = std::move(build), built = std::size_t{0}]() mutable {
        for (; built < count(); ++built) {
            build(list->when([count, index = built] { return index < count(); }), built);
        }
        list->refresh();
        list->setVisible(count() > 0);
    });
}

Form& Form::sameRow()
{
    m_continuesRow = true;
    return *this;
}

QBoxLayout* Form::newRow()
{
    m_lastRow = makeRow();
    m_rows->addLayout(m_lastRow);
    return m_lastRow;
}

void Form::addRow(const char* name, const QString& label, QWidget* input)
{
    setNames(input, name, label);
    if (!std::exchange(m_continuesRow, false)) {
        QLabel* caption = makeMutedLabel(label);
        caption->setFixedWidth(space(m_labelWidth));
        caption->setWordWrap(true);
        newRow()->addWidget(caption);
    }
    m_lastRow->addWidget(input, 1);
}

void Form::addWidget(QWidget* widget)
{
    newRow()->addWidget(widget, 1);
}

void Form::addNote(std::function<QString()> text)
{
    QLabel* note = makeMutedLabel();
    note->setWordWrap(true);
    addWidget(note);
    onRefresh([note, text = std::move(text)] {
        note->setText(text());
        note->setVisible(!note->text().isEmpty());
    });
}

void Form::addButton(const char* name, const QString& text, std::function<void()> action)
{
    QPushButton* button = named(makeButton(text, "add"), name, text);
    button->setFlat(true);
    (std::exchange(m_continuesRow, false) ? m_lastRow : m_rows)->addWidget(button, 0, Qt::AlignLeft);
    connect(button, &QPushButton::clicked, this, std::move(action));
}

QToolButton* Form::addRemoveButton(const char* name, const QString& text, std::function<void()> action)
{
    auto* remove = new QAction(icon("close", Tone::Muted), text, this);
    connect(remove, &QAction::triggered, this, std::move(action));
    QToolButton* button = named(makeToolButton(remove), name, text);
    m_lastRow->addWidget(button);
    return button;
}

} // namespace onefold::ui
