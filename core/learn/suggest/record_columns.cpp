#include "core/learn/suggest/record_columns.h"

#include "core/base/hash.h"
#include "core/fields/detect/header.h"
#include "core/table/distinct_values.h"
#include "core/text/column_names.h"

#include <set>
#include <unordered_set>

namespace onefold {

using enum FieldKind;

RecordColumns::RecordColumns(const Table& table)
    : m_table(table), m_fields(fieldsOf(table)), m_filledShares(table.columnCount(), -1)
{
    // A serial number that serves as the id still says that its rows are different machines.
    const bool hasOwners = std::ranges::any_of(
        m_fields, [](const Field& field) { return isNameKind(field.kind) || field.kind == Organisation; });
    for (Field& field : m_fields) {
        if (field.kind == RecordId && !hasOwners && detect::readHeader(field.column).means(Identifier)) {
            field.kind = Identifier;
        }
    }
}

FieldKind RecordColumns::kindOf(const std::string& column) const
{
    const auto found = std::ranges::find(m_fields, column, &Field::column);
    return found == m_fields.end() ? Other : found->kind;
}

double RecordColumns::filledShare(std::size_t column) const
{
    double& share = m_filledShares[column];
    if (share < 0) {
        const Column& cells = m_table.column(column);
        std::size_t filled = 0;
        for (std::size_t row = 0; row < cells.size(); ++row) {
            filled += cells[row].empty() ? 0 : 1;
        }
        share = cells.empty() ? 1 : static_cast<double>(filled) / static_cast<double>(cells.size());
    }
    return share;
}

Names RecordColumns::all(Kinds kinds, int group) const
{
    Names names;
    for (const FieldKind kind : kinds) {
        std::vector<std::size_t> columns = columnsOfKind(m_fields, kind);
        std::erase_if(columns,
                      [&](std::size_t column) { return m_fields[column].group != group || filledShare(column) == 0; });
        std::ranges::sort(columns, {},
                          [&](std::size_t column) { return std::pair(-filledShare(column), m_fields[column].column); });
        std::ranges::transform(columns, std::back_inserter(names),
                               [&](std::size_t column) { return m_fields[column].column; });
    }
    return names;
}

std::string RecordColumns::best(Kinds kinds, int group) const
{
    const Names names = all(kinds, group);
    return names.empty() ? "" : names.front();
}

double RecordColumns::filledShare(Kinds kinds) const
{
    double share = 0;
    for (const std::string& name : all(kinds)) {
        share = std::max(share, filledShare(requireColumn(m_table, name)));
    }
    return share;
}

std::string RecordColumns::mostVaried(Kinds kinds) const
{
    for (const FieldKind kind : kinds) {
        if (const Names names = all({kind}); !names.empty()) {
            std::vector<std::size_t> sizes;
            for (const std::string& name : names) {
                sizes.push_back(names.size() == 1
                                    ? 0
                                    : distinctValues(m_table.column(requireColumn(m_table, name))).vocabulary.size());
            }
            return names[static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin())];
        }
    }
    return {};
}

bool RecordColumns::recur(const Names& columns, double times) const
{
    std::vector<const Column*> cells;
    for (const std::string& name : columns) {
        cells.push_back(&m_table.column(requireColumn(m_table, name)));
    }
    std::unordered_set<std::uint64_t> distinct;
    std::size_t filled = 0;
    const double most = static_cast<double>(m_table.rowCount()) / times;
    for (Row row = 0; row < m_table.rowCount() && static_cast<double>(distinct.size()) < most; ++row) {
        if (std::ranges::any_of(cells, [&](const Column* column) { return !(*column)[row].empty(); })) {
            std::uint64_t hash = 0;
            std::ranges::for_each(cells,
                                  [&](const Column* column) { hash = combineHashes(hash, hashText((*column)[row])); });
            distinct.insert(hash);
            ++filled;
        }
    }
    return static_cast<double>(distinct.size()) < std::min(most, static_cast<double>(filled) / times);
}

const std::string& RecordColumns::use(const std::string& column)
{
    const auto place = std::ranges::lower_bound(m_used, column);
    if (std::ranges::count(m_table.names(), column) > 0 && (place == m_used.end() || *place != column)) {
        m_used.insert(place, column);
    }
    return column;
}

std::string RecordColumns::newName(std::string_view name) const
{
    Names taken = m_table.names();
    for (const CleaningStep& step : m_steps) {
        taken.insert(taken.end(), step.into.begin(), step.into.end());
    }
    return unusedName(name, taken);
}

std::string RecordColumns::joined(const Names& columns, std::string_view name, std::string_view separator,
                                  bool keepBlanks)
{
    CleaningStep step{.kind = CleaningStep::Kind::Join, .separator = std::string(separator), .keepBlanks = keepBlanks};
    for (const std::string& column : columns) {
        if (!column.empty()) {
            step.columns.push_back(use(column));
        }
    }
    if (step.columns.size() < 2) {
        return step.columns.empty() ? "" : step.columns.front();
    }
    step.into = {newName(name)};
    return m_steps.emplace_back(std::move(step)).into.front();
}

std::string RecordColumns::namePart(FieldKind part)
{
    const std::string own = best({part});
    const std::string whole = best({PersonName});
    if (!own.empty() || whole.empty()) {
        return use(own);
    }
    return parsedPart(whole, PersonName, part);
}

std::string RecordColumns::parsedPart(const std::string& column, FieldKind kind, FieldKind part)
{
    const Names parts = kind == PersonName ? Names{"given", "family", "generation"} : Names{"postcode", "town"};
    const CleaningStep step = parseStep(use(column), kind, m_table.names(), parts);
    if (std::ranges::count(m_steps, step) == 0) {
        m_steps.push_back(step);
    }
    return step.into.at(part == GivenName || part == Postcode ? 0 : part == Generation ? 2 : 1);
}

RecordColumns::Place RecordColumns::place(int group)
{
    const std::string suffix = group == 0 ? "" : " " + std::to_string(group + 1);
    Place place{.postcode = use(best({Postcode}, group)), .town = use(best({Town}, group))};
    if (const std::string line = best({Address}, group); !line.empty() && best({Street}, group).empty()) {
        place.line = line;
        place.whole = joined({line, place.town, place.postcode}, "whole address" + suffix, ", ");
        return place;
    }
    place.line = joined({best({HouseNumber}, group), best({Street, PostBox}, group)}, "street line" + suffix, " ");
    const std::string line = joined({place.line, best({Unit}, group)}, "street and unit" + suffix, " ; ", true);
    place.whole = joined({line, place.postcode, place.town}, "whole address" + suffix, " | ", true);
    return place;
}

RecordColumns::Place RecordColumns::area()
{
    Place place{.postcode = use(best({Postcode})), .town = use(best({Town}))};
    if (const std::string line = best({Address}); !line.empty() && place.postcode.empty() && place.town.empty()) {
        place.postcode = parsedPart(line, Address, Postcode);
        place.town = parsedPart(line, Address, Town);
    }
    place.whole = joined({place.postcode, place.town}, "postcode and town", " | ");
    return place;
}

std::vector<RecordColumns::Place> RecordColumns::places()
{
    std::set<int> groups;
    for (const Field& field : m_fields) {
        if (isAddressKind(field.kind) && !best({Address, Street, PostBox}, field.group).empty()) {
            groups.insert(field.group);
        }
    }
    constexpr std::size_t mostPlaces = 2;
    std::vector<Place> found;
    for (auto group = groups.begin(); group != groups.end() && found.size() < mostPlaces; ++group) {
        found.push_back(place(*group));
    }
    return found;
}

} // namespace onefold
