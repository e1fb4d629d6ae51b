#include "core/geo/place_columns.h"

#include "core/base/error.h"
#include "core/fields/fields.h"
#include "core/text/characters.h"
#include "core/text/column_names.h"

#include <fmt/core.h>

namespace onefold {
namespace {

/// The column of that kind in that address; empty if there is none.
std::string columnOf(const Fields& fields, FieldKind kind, int group)
{
    const auto found =
        std::ranges::find_if(fields, [&](const Field& field) { return field.kind == kind && field.group == group; });
    return found == fields.end() ? std::string() : found->column;
}

/// The first address that has any of these kinds.
int groupWith(const Fields& fields, std::initializer_list<FieldKind> kinds)
{
    int group = std::numeric_limits<int>::max();
    for (const Field& field : fields) {
        group = std::ranges::count(kinds, field.kind) > 0 ? std::min(group, field.group) : group;
    }
    return group;
}

PostalColumns completed(PostalColumns columns, const Fields& fields, int group)
{
    const std::vector<std::string> taken = columns.names();
    const auto fill = [&](std::string& column, FieldKind kind) {
        if (const std::string found = columnOf(fields, kind, group);
            column.empty() && std::ranges::count(taken, found) == 0) {
            column = found;
        }
    };
    fill(columns.postcode, FieldKind::Postcode);
    fill(columns.town, FieldKind::Town);
    fill(columns.region, FieldKind::Region);
    fill(columns.country, FieldKind::Country);
    if (columns.postcode.empty() || columns.town.empty()) {
        fill(columns.address, FieldKind::Address);
    }
    return columns;
}

PostalColumns mainAddressOf(const Fields& fields, const PostalColumns& chosen = {})
{
    return completed(chosen, fields, groupWith(fields, {FieldKind::Postcode, FieldKind::Town, FieldKind::Address}));
}

/// The only one of that kind, or the only one with a plain name: `lat` beside `centre_lat`, but neither `from_lat` nor
/// `to_lat`.
std::string evidentColumn(const Fields& fields, FieldKind kind)
{
    std::vector<std::size_t> columns = columnsOfKind(fields, kind);
    if (columns.size() > 1) {
        std::erase_if(columns, [&](std::size_t index) {
            const std::string words = spacedName(fields[index].column);
            return !std::ranges::all_of(words, isAsciiLetter) || words.size() != fields[index].column.size();
        });
    }
    return columns.size() == 1 ? fields[columns.front()].column : std::string();
}

PlaceColumns placeColumnsOf(const Fields& fields)
{
    using enum FieldKind;
    PlaceColumns pair{evidentColumn(fields, Longitude), evidentColumn(fields, Latitude)};
    if (!pair.longitude.empty() && !pair.latitude.empty()) {
        return pair;
    }
    const std::string whole = evidentColumn(fields, Coordinates);
    return {whole, "", whole.empty() ? mainAddressOf(fields) : PostalColumns()};
}

bool isMostlyEmpty(const Column& cells)
{
    std::size_t empty = 0;
    for (Row row = 0; row < cells.size(); ++row) {
        empty += cells[row].empty() ? 1 : 0;
    }
    return 2 * empty > cells.size();
}

} // namespace

std::vector<std::string> PlaceColumns::names() const
{
    if (isByAddress()) {
        return postal.names();
    }
    return latitude.empty() ? std::vector{longitude} : std::vector{longitude, latitude};
}

Table headerOf(std::span<const std::string> names)
{
    Table header;
    for (const std::string& name : names) {
        header.addColumn(name, Column());
    }
    return header;
}

std::optional<PlaceColumns> findPlaceColumns(std::span<const std::string> names)
{
    const PlaceColumns found = placeColumnsOf(fieldsOf(headerOf(names)));
    return found.isChosen() ? std::optional(found) : std::nullopt;
}

PostalColumns completedPostalColumns(const Table& table, const PostalColumns& chosen)
{
    const Fields fields = fieldsOf(table);
    return chosen.canPlace() ? completed(chosen, fields, fields[requireColumn(table, chosen.names().front())].group)
                             : mainAddressOf(fields, chosen);
}

PlaceColumns settlePlaceColumns(const Table& table, const PlaceColumns& chosen, std::string_view noun)
{
    if (chosen.isChosen()) {
        return chosen;
    }
    // A header that names a longitude and a latitude needs no second opinion, and gives one answer for every batch.
    PlaceColumns found = placeColumnsOf(fieldsOf(table.gathered({})));
    if (found.latitude.empty()) {
        found = placeColumnsOf(fieldsOf(table));
    }
    // Some CRMs export columns for coordinates whether or not they fill them.
    if (!found.longitude.empty() && isMostlyEmpty(table.column(requireColumn(table, found.longitude)))) {
        const PostalColumns postal = mainAddressOf(fieldsOf(table));
        found = postal.canPlace() ? PlaceColumns{.postal = postal} : found;
    }
    if (!found.isChosen()) {
        throw Error(fmt::format("The {}s seem to have no coordinates, postcodes or towns. Choose the columns that say "
                                "where they are.",
                                noun));
    }
    found.postal.assumedCountry = chosen.postal.assumedCountry;
    return found;
}

} // namespace onefold
