#include "ui/sketches/item_bars.h"

#include "core/text/column_names.h"
#include "core/text/numbers.h"

#include <QHeaderView>
#include <QLocale>
#include <QPainter>
#include <QStyledItemDelegate>

namespace onefold::ui {
namespace {

/// The columns that follow the item.
enum Figure : std::size_t { Estimate = 1, LowerBound, UpperBound, Exact };

/// Columns that would say the same thing three times are shown once.
std::vector<std::pair<Figure, QString>> figuresToShow(bool isExact, bool isChecked, const QString& measure)
{
    std::vector<std::pair<Figure, QString>> figures{{Estimate, measure}};
    if (!isExact) {
        figures = {{Estimate, ItemBars::tr("Estimate")},
                   {LowerBound, ItemBars::tr("At least")},
                   {UpperBound, ItemBars::tr("At most")}};
    }
    if (isChecked) {
        figures.emplace_back(Exact, ItemBars::tr("Exact"));
    }
    return figures;
}

} // namespace

QString formatWeight(double weight, int decimals)
{
    return QLocale().toString(weight, 'f', decimals == 1 ? 2 : decimals); // Money has two.
}

ItemChart ItemChart::of(const Table& items, const QString& measure, int decimals)
{
    ItemChart chart;
    chart.itemColumn = requireColumn(items, "item");
    const bool isChecked = items.columnCount() > chart.itemColumn + Exact;
    const auto figure = [&](Row row, Figure which) {
        return parseNumber(items.cell(row, chart.itemColumn + which)).value_or(0);
    };
    const bool isExact = items.column(chart.itemColumn + LowerBound) == items.column(chart.itemColumn + UpperBound);

    double longest = 1;
    for (Row row = 0; row < items.rowCount(); ++row) {
        const bool startsGroup = row == 0 || (chart.itemColumn > 0 && items.cell(row, 0) != items.cell(row - 1, 0));
        longest = startsGroup ? figure(row, UpperBound) : longest;
        const auto share = [&](Figure which) { return static_cast<float>(figure(row, which) / longest); };
        chart.bars.push_back({share(LowerBound), share(UpperBound), isChecked ? share(Exact) : -1, startsGroup});
    }

    if (chart.itemColumn > 0) {
        chart.shown.addColumn(items.names()[0], items.sharedColumn(0));
    }
    chart.shown.addColumn(ItemBars::tr("Value").toStdString(), items.sharedColumn(chart.itemColumn));
    chart.shown.addColumn(isExact ? std::string() : ItemBars::tr("Bounds").toStdString(),
                          Column::generate(items.rowCount(), [](Row, std::string&) {}));
    for (const auto& [which, name] : figuresToShow(isExact, isChecked, measure)) {
        chart.shown.addColumn(name.toStdString(),
                              Column::generate(items.rowCount(), [&, wanted = which](Row row, std::string& text) {
                                  text = formatWeight(figure(row, wanted), decimals).toStdString();
                              }));
    }
    return chart;
}

class ItemBars::BarDelegate : public QStyledItemDelegate {
public:
    explicit BarDelegate(ItemBars& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        m_grid.itemDelegate()->paint(painter, option, index);
        const ItemChart::Bar& bar = m_grid.chart().bars[static_cast<std::size_t>(index.row())];
        const QRect track = option.rect.adjusted(space(2), space(1.4), -space(2), -space(1.4));
        const auto upTo = [&](float share) {
            return QRect(track.topLeft(), QSize(qRound(share * track.width()), track.height()));
        };
        const auto tick = [&](float share, int overhang) {
            return QRect(upTo(share).right() - 1, track.top() - overhang, 2, track.height() + 2 * overhang);
        };
        QColor pale = color(Tone::Accent);
        pale.setAlpha(70);
        painter->fillRect(upTo(bar.upper), pale);
        painter->fillRect(upTo(bar.lower), color(Tone::Accent));
        painter->fillRect(tick(bar.upper, 0), color(Tone::Accent));
        if (bar.exact >= 0) {
            painter->fillRect(tick(bar.exact, space(0.8)), color(Tone::Text));
        }
    }

private:
    ItemBars& m_grid;
};

ItemBars::ItemBars() : TableGrid(tr("Frequent values")), m_barDelegate(new BarDelegate(*this))
{
    setObjectName(QStringLiteral("bars"));
    setSelectionBehavior(SelectRows);
    verticalHeader()->hide();
    horizontalHeader()->setStretchLastSection(false);
}

void ItemBars::setChart(std::shared_ptr<const ItemChart> chart)
{
    setItemDelegateForColumn(static_cast<int>(m_chart->itemColumn) + 1, nullptr);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    m_chart = std::move(chart);
    setTable(m_chart->shown, RowList(), [this](Row row, std::size_t column, int /*position*/) {
        const bool startsGroup = m_chart->bars[row].startsGroup;
        const bool isGroup = column < m_chart->itemColumn;
        return CellLook{.text = isGroup && !startsGroup ? Tone::Muted : Tone::Text,
                        .bold = isGroup && startsGroup,
                        .lineAbove = startsGroup && row > 0};
    });
    if (m_chart->shown.columnCount() > 0) {
        const int barColumn = static_cast<int>(m_chart->itemColumn) + 1;
        resizeColumnsToContents();
        setItemDelegateForColumn(barColumn, m_barDelegate);
        horizontalHeader()->setSectionResizeMode(barColumn, QHeaderView::Stretch);
    }
}

void ItemBars::showGroup(std::string_view group)
{
    for (Row row = 0; m_chart->itemColumn > 0 && row < m_chart->bars.size(); ++row) {
        if (m_chart->bars[row].startsGroup && m_chart->shown.cell(row, 0) == group) {
            scrollTo(model()->index(static_cast<int>(row), 0), PositionAtTop);
            return;
        }
    }
}

} // namespace onefold::ui
