#include "ui/map/place_source.h"

#include "core/fields/fields.h"
#include "ui/widgets/text.h"

namespace onefold::ui {
namespace {

std::vector<std::size_t> namingColumns(const Table& table)
{
    using enum FieldKind;
    const Fields fields = fieldsOf(table);
    std::vector<std::size_t> columns;
    for (const FieldKind kind : {PersonName, GivenName, FamilyName, Organisation, Title, Address, Street, Town}) {
        if (const std::optional<std::size_t> column = columnOfKind(fields, kind)) {
            columns.push_back(*column);
        }
    }
    for (std::size_t column = 0; column < table.columnCount() && columns.size() < 2; ++column) {
        if (std::ranges::count(columns, column) == 0 && !isAddressKind(fields[column].kind)) {
            columns.push_back(column);
        }
    }
    return columns;
}

MappedTable mapTable(const Table& table, const PlaceColumns& chosen, const Gazetteer& gazetteer, const char* noun,
                     Progress& progress)
{
    const PlaceColumns columns = settlePlaceColumns(table, chosen, noun);
    MappedTable mapped{locate(table, columns, noun, progress, gazetteer)};
    mapped.columns = columns;
    mapped.naming = namingColumns(table);
    if (!columns.isByAddress()) {
        mapped.warnings = toQStrings(progress.notices()).mid(1); // The first only counts the rows without a place.
    }
    mapped.projected = std::make_shared<const std::vector<MapPoint>>(projectAll(mapped.located.places));
    mapped.unlocated = unlocatedTable(mapped.located, progress);
    return mapped;
}

} // namespace

QString MappedTable::describe(std::span<const Row> rows) const
{
    constexpr std::size_t mostListed = 4;
    constexpr std::size_t mostBytes = 80;
    QStringList lines;
    for (const Row row : rows.first(std::min(rows.size(), mostListed))) {
        QStringList cells;
        for (const std::size_t column : naming) {
            cells += toQString(located.rows.cell(row, column).substr(0, mostBytes)).simplified();
        }
        cells.removeAll(QString());
        lines +=
            cells.isEmpty() ? PlaceSource::tr("Row %1").arg(formatCount(row + 1)) : cells.join(PlaceSource::tr(" · "));
    }
    if (rows.size() > mostListed) {
        lines += PlaceSource::tr("and %1 more here").arg(formatCount(rows.size() - mostListed));
    }
    if (!located.precisions.empty()) {
        const Precision precision = located.precisions[rows.front()];
        lines += precision == Precision::Postcode ? PlaceSource::tr("Placed by postcode")
                 : precision == Precision::Town   ? PlaceSource::tr("Placed by town")
                                                  : PlaceSource::tr("Placed by county");
    }
    return lines.join(u'\n');
}

PlaceSource::PlaceSource(Workspace& workspace, const char* noun)
    : m_noun(noun), m_runner(workspace, tr("Placing the rows"))
{
    connect(&m_runner, &TaskRunner::failed, this, [this](const QString& text) {
        m_problem = text;
        emit ready();
    });
    connect(&m_runner, &TaskRunner::cancelled, this, [this] { m_table = {}; });
}

void PlaceSource::set(const Table& table, const PlaceColumns& columns, const Gazetteer& gazetteer)
{
    if (table.isSameAs(m_table) && columns == m_columns && gazetteer == m_gazetteer) {
        return;
    }
    m_table = table;
    m_columns = columns;
    m_gazetteer = gazetteer;
    m_mapped.reset();
    m_problem.clear();
    if (table.columnCount() == 0) {
        m_runner.cancel();
        return;
    }
    m_runner.start(
        [table, columns, gazetteer, noun = m_noun](Progress& progress) {
            return std::make_shared<const MappedTable>(mapTable(table, columns, gazetteer, noun, progress));
        },
        [this](SharedMappedTable mapped) {
            m_mapped = std::move(mapped);
            emit ready();
        });
}

} // namespace onefold::ui
