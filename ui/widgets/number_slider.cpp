#include "ui/widgets/number_slider.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_box.h"

#include <QBoxLayout>
#include <QSlider>

namespace onefold::ui {

NumberSlider::NumberSlider(const QString& accessibleName, double minimum, double maximum, double step, QWidget* parent)
    : QWidget(parent), m_step(step), m_slider(new QSlider(Qt::Horizontal)), m_box(new NumberBox)
{
    m_slider->setRange(qRound(minimum / step), qRound(maximum / step));
    m_slider->setAccessibleName(accessibleName);
    m_box->setRange(minimum, maximum);
    m_box->setSingleStep(step);
    m_box->setAlignment(Qt::AlignRight);
    m_box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_box->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("0.000")) + space(6));
    m_box->setAccessibleName(accessibleName);
    setLayout(makeRow({m_slider, m_box}));
    setFocusProxy(m_slider);

    connect(m_slider, &QSlider::valueChanged, this, [this](int position) { m_box->setValue(position * m_step); });
    connect(m_box, &QDoubleSpinBox::valueChanged, this, [this](double number) {
        placeSlider();
        emit edited(number);
    });
}

double NumberSlider::value() const
{
    return m_box->value();
}

void NumberSlider::setValue(double value)
{
    const QSignalBlocker quiet(m_box);
    m_box->setValue(value);
    placeSlider();
}

void NumberSlider::placeSlider()
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(value() / m_step));
}

} // namespace onefold::ui
