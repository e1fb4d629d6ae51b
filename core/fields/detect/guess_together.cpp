#include "core/fields/detect/table_guess.h"
#include "core/fields/detect/value_sample.h"

namespace onefold::detect {
namespace {

using enum FieldKind;
using Basis = ColumnGuess::Basis;

/// People are born over many decades, and few of those on a list were born lately.
void findBirthDate(const TableGuess& table)
{
    if (table.has({BirthDate}) || !table.hasPeople()) {
        return;
    }
    if (ColumnGuess* found = table.best([](const ColumnGuess& column) {
            const ValueEvidence& values = column.values;
            const bool isSpread = values.highYear - values.lowYear >= 20 && values.lowYear <= 1985;
            const bool isDate = column.basis == Basis::Values && column.kind == Date;
            return isDate && isSpread && values.highYear <= 2015 ? 3000 - values.lowYear : 0;
        })) {
        found->decide(BirthDate);
    }
}

/// A code identifies if the rows that share it also share a name, or if it is long and never shared.
bool identifies(const ColumnGuess& column, const ColumnGuess* name)
{
    const ValueEvidence& values = column.values;
    if (values.codes < 0.8 || values.meanLength < 5 || (values.numbers > 0.5 && values.integers < 0.9) ||
        values.variety() < 0.15) {
        return false;
    }
    if (values.isUnique) {
        return values.filledCount >= 50 && values.commonestLength >= 0.95 && values.meanLength >= 6.5;
    }
    return name != nullptr && dependence(*column.cells, *name->cells, 4) >= 0.4;
}

FieldKind plainestKind(const ValueEvidence& values, FieldKind prose)
{
    if (values.isEmpty) {
        return Other;
    }
    if (values.share(Year) >= 0.9) {
        return Year;
    }
    if (values.numbers >= 0.9) {
        return values.integers >= 0.9 ? Other : Amount;
    }
    if (values.lists >= 0.25 && values.meanWords < 8) {
        return Tags;
    }
    if (values.meanWords >= 3.5 || (values.meanWords >= 2.5 && !values.areFew())) {
        return prose;
    }
    return values.codes < 0.5 && (values.areFew() || values.variety() < 0.1) ? Category : Other;
}

FieldKind lastResort(const ColumnGuess& column, const ColumnGuess* name, FieldKind prose)
{
    if (column.kind == Description) {
        return prose;
    }
    // The id of something else, such as an owner.
    if (column.kind == RecordId && column.header.meanings.front().strength == Header::Strength::Weak) {
        return Other;
    }
    if (identifies(column, name)) {
        return name != nullptr && name->kind == Product ? PartNumber : Identifier;
    }
    return column.kind == RecordId ? Other : plainestKind(column.values, prose);
}

/// In a catalogue whose names mostly recur, the few columns that vary under one name tell its articles apart.
void findVariants(const TableGuess& table)
{
    const ColumnGuess* name = table.find({Product, Title});
    if (name == nullptr || table.hasPeople() || name->values.variety() > 0.5) {
        return;
    }
    std::vector<ColumnGuess*> varying;
    for (ColumnGuess& column : table.columns()) {
        const ValueEvidence& values = column.values;
        if (column.basis == Basis::None && values.areFew() && values.fill() >= 0.8 && values.meanWords < 4 &&
            dependence(*name->cells, *column.cells, 30) < 0.6) {
            varying.push_back(&column);
        }
    }
    constexpr std::size_t mostVariants = 3;
    if (varying.size() <= mostVariants) {
        std::ranges::for_each(varying, [](ColumnGuess* column) { column->decide(Variant); });
    }
}

/// Two copies of an invoice are not owed twice. Rows that say how to reach a customer are that customer's.
void keepInvoicesFromAddingUp(const TableGuess& table)
{
    if (!table.has({DocumentNumber}) || table.has({Address, Street, Postcode, Phone, Email})) {
        return;
    }
    for (ColumnGuess& column : table.columns()) {
        if (column.kind == Total && column.basis != Basis::Stated) {
            column.decide(Amount);
        }
    }
}

void settleTheRest(const TableGuess& table)
{
    // A family name would pass a household's number too.
    const ColumnGuess* name = table.find({GivenName, PersonName});
    name = name != nullptr ? name : table.find({FamilyName, Organisation, Product, Title});
    const FieldKind prose = table.hasPeople() ? Notes : Description;
    for (ColumnGuess& column : table.columns()) {
        if (column.isOpen()) {
            column.decide(lastResort(column, name, prose));
        }
    }
}

} // namespace

void guessTogether(std::span<ColumnGuess> columns)
{
    const TableGuess table(columns);
    for (const auto step : {findPeopleAndFirms, findAddresses, findId, findBirthDate, findCoordinates, nameTheThing,
                            findVariants, keepInvoicesFromAddingUp, settleTheRest}) {
        step(table);
    }
}

} // namespace onefold::detect
