#include "core/fields/detect/table_guess.h"
#include "core/fields/detect/value_sample.h"

namespace onefold::detect {
namespace {

using enum FieldKind;
using Basis = ColumnGuess::Basis;

/// Plain digits are a postcode only if they go with a town or a region.
double asPostcode(const ColumnGuess& column, const ColumnGuess* place, bool hasStreet)
{
    const ValueEvidence& values = column.values;
    if (values.share(Postcode) < 0.6 || values.share(Year) > 0.9) {
        return 0;
    }
    if (values.integers < 0.5) {
        return 1 + values.share(Postcode);
    }
    const double settled = place != nullptr ? dependence(*place->cells, *column.cells, 1) : 0;
    if (settled >= 0.5 && (!values.isUnique || values.rowCount < 30)) {
        return settled;
    }
    return hasStreet && values.commonestLength >= 0.95 && !values.isUnique ? 0.1 : 0;
}

double asTownOf(const ColumnGuess& column, const ColumnGuess& postcode)
{
    const ValueEvidence& values = column.values;
    if (!values.areShortText() || values.meanLength < 4) {
        return 0;
    }
    const double settled = dependence(*column.cells, *postcode.cells, 2);
    return settled >= 0.4 ? (settled + values.share(Town)) * values.fill() + values.variety() / 4 : 0;
}

/// For a table whose streets have no numbers.
void findHouseNumbers(const TableGuess& table)
{
    for (ColumnGuess& column : table.columns()) {
        const std::vector<std::string>& words = column.header.words;
        const bool isHeadedNumber = column.basis == Basis::Vague && words.size() == 1 && words.front().starts_with('n');
        const bool couldBeId = column.values.isUnique && column.values.filledCount == column.values.rowCount;
        if (isHeadedNumber && column.values.share(HouseNumber) >= 0.7 && !couldBeId) {
            column.decide(HouseNumber);
        }
    }
    table.assign(HouseNumber, [](const ColumnGuess& column) {
        const ValueEvidence& values = column.values;
        const bool isLikely = values.share(HouseNumber) >= 0.85 && !values.isUnique && values.commonestLength < 0.85 &&
                              values.distinctCount > 20 && values.low < 100;
        return isLikely ? values.fill() : 0;
    });
}

/// A `state` of Open and Closed, in a table without addresses.
void dropFalseRegions(const TableGuess& table)
{
    if (table.has({Address, Street, Town, Postcode, Country})) {
        return;
    }
    for (ColumnGuess& column : table.columns()) {
        const ValueEvidence& values = column.values;
        if (column.basis == Basis::Header && column.kind == Region && !values.isEmpty && values.areFew() &&
            values.distinctCount <= 8 && values.share(Region) + values.share(Town) < 0.1) {
            column.decide(Category);
        }
    }
}

ColumnGuess* findAxis(const TableGuess& table, std::string_view letter, double limit)
{
    return table.best([&](const ColumnGuess& column) {
        const ValueEvidence& values = column.values;
        const std::vector<std::string>& words = column.header.words;
        const bool mayBeDegrees = values.filledCount == 0
                                      ? words.size() == 1
                                      : values.numbers >= 0.7 && std::max(-values.low, values.high) <= limit;
        return column.isOpen() && !words.empty() && words.back() == letter && mayBeDegrees ? 1 : 0;
    });
}

/// Most people live north of 24 degrees, and nobody beyond 72.
int asLatitude(const ColumnGuess* column)
{
    if (column->values.low < -56 || column->values.high > 72) {
        return -1;
    }
    return column->values.low > 24 ? 1 : 0;
}

} // namespace

bool holdsTowns(const ValueEvidence& values)
{
    const double asName = values.share(FamilyName) + values.share(GivenName);
    return values.largeTowns >= 0.3 || (values.share(Town) >= 0.6 && values.share(Town) > asName + 0.1);
}

void findAddresses(const TableGuess& table)
{
    const ColumnGuess* street = table.find({Street});
    table.assign(Town, [&](const ColumnGuess& column) {
        const ValueEvidence& values = column.values;
        const bool isLikely = holdsTowns(values) || (street != nullptr && values.largeTowns >= 0.1);
        return values.areShortText() && isLikely ? values.share(Town) * values.fill() : 0;
    });
    const ColumnGuess* place = table.has({Town}) ? table.find({Town}) : table.find({Region});
    table.assign(Postcode, [&](const ColumnGuess& column) { return asPostcode(column, place, street != nullptr); });
    if (const ColumnGuess* postcode = table.find({Postcode})) {
        table.assign(Town, [&](const ColumnGuess& column) { return asTownOf(column, *postcode); });
    }
    if (street != nullptr && street->values.withDigits < 0.3) {
        findHouseNumbers(table);
    }
    dropFalseRegions(table);
}

void findCoordinates(const TableGuess& table)
{
    ColumnGuess* x = findAxis(table, "x", 180);
    ColumnGuess* y = findAxis(table, "y", 90);
    if (x != nullptr && y != nullptr && !table.has({Longitude})) {
        x->decide(Longitude);
        y->decide(Latitude);
    }
    std::vector<ColumnGuess*> degrees;
    for (ColumnGuess& column : table.columns()) {
        const ValueEvidence& values = column.values;
        const double largest = std::max(-values.low, values.high);
        if (column.basis == Basis::None && values.fineDecimals >= 0.8 && largest > 1 && largest <= 180) {
            degrees.push_back(&column);
        }
    }
    if (degrees.size() == 2 && asLatitude(degrees[0]) != asLatitude(degrees[1])) {
        std::ranges::sort(degrees, {}, asLatitude);
        degrees[0]->decide(Longitude);
        degrees[1]->decide(Latitude);
    }
}

} // namespace onefold::detect
