#include "core/base/hash.h"
#include "core/fields/detect/table_guess.h"

namespace onefold::detect {
namespace {

using enum FieldKind;
using Basis = ColumnGuess::Basis;

/// `Nom` beside `Prénom` is the family name, and `Nombre` beside `Apellidos` the given one.
void splitName(const TableGuess& table, ColumnGuess& column)
{
    const auto isHeaded = [&](FieldKind kind) {
        return std::ranges::any_of(table.columns(), [&](const ColumnGuess& other) {
            return other.basis >= Basis::Header && other.kind == kind &&
                   other.header.role.rank == column.header.role.rank;
        });
    };
    const bool hasGiven = isHeaded(GivenName);
    if (hasGiven != isHeaded(FamilyName)) {
        column.decide(hasGiven ? FamilyName : GivenName);
    } else if (column.values.share(GivenName) >= 0.3) {
        column.decide(GivenName);
    }
}

/// A teacher or a speaker recurs beside the titles of the things that the rows are about.
bool isBehindTitles(const TableGuess& table, const ColumnGuess& column)
{
    const auto isTitle = [](const ColumnGuess& other) { return other.basis == Basis::Vague && other.kind == Title; };
    return column.values.variety() < 0.4 && std::ranges::any_of(table.columns(), isTitle) &&
           !table.has({Street, Address, Phone, Email, BirthDate});
}

/// For a column that is headed `name`, or whose header says nothing.
void findWholeName(const TableGuess& table, ColumnGuess& column)
{
    const ValueEvidence& values = column.values;
    const bool isHeaded = column.basis == Basis::Vague;
    if (values.share(Organisation) >= (isHeaded ? 0.25 : 0.35) &&
        values.share(Organisation) > values.share(PersonName) && values.meanWords < 9) {
        column.decide(Organisation);
    } else if (values.share(PersonName) >= (isHeaded ? 0.3 : 0.45) && values.share(Title) < 0.25) {
        // A few names on many rows are those of the staff who keep the records.
        const bool isStaff = !isHeaded && values.rowCount > 50 && values.areFew();
        column.decide(isStaff ? Category : !isHeaded && isBehindTitles(table, column) ? Description : PersonName);
    } else if (isHeaded && values.areShortText() && values.meanWords < 1.5) {
        splitName(table, column);
    }
}

double asGivenName(const ColumnGuess& column)
{
    const ValueEvidence& values = column.values;
    const double initials = values.distinctCount > 8 ? values.share(MiddleName) : 0;
    const double share = values.share(GivenName) + initials / 2;
    const bool areCodes = values.distinctCount <= 8 && values.filledCount > 10 * values.distinctCount;
    return !areCodes && share >= 0.3 && share > std::max(values.share(FamilyName), values.share(Town) - 0.2)
               ? share * values.fill()
               : 0;
}

double asFamilyName(const ValueEvidence& values, const ColumnGuess* given)
{
    const bool areKnown = values.share(FamilyName) >= 0.4;
    const bool isLikely =
        (areKnown && !values.areFew()) || (given != nullptr && 2 * values.distinctCount >= given->values.distinctCount);
    return values.areShortText() && isLikely && !holdsTowns(values)
               ? (values.share(FamilyName) + 0.1 / values.meanWords) * values.fill()
               : 0;
}

/// An owner is mostly the member of staff who keeps a record. But an animal, with only a given name, is known by its
/// owner's name, phone and address, as a child is by its family's.
void adoptOwner(const TableGuess& table)
{
    if (!table.has({GivenName}) || table.has({FamilyName, PersonName})) {
        return;
    }
    const auto isOwner = [](const Header::Meaning& meaning) { return meaning.sense == hashText("category/owner"); };
    for (ColumnGuess& column : table.columns()) {
        if (column.basis == Basis::Header && !column.values.areFew() &&
            std::erase_if(column.header.meanings, isOwner) > 0) {
            column.basis = Basis::None;
            guessAlone(column);
            if (column.isOpen()) {
                findWholeName(table, column);
            }
        }
    }
}

/// What the other columns say of the thing that a row stands for.
struct Subject {
    explicit Subject(const TableGuess& table)
        : hasPeople(table.hasPeople()), hasGoods(table.has({Brand, PartNumber, Gtin, Product})),
          isPersonal(table.has({BirthDate, Sex, Honorific})),
          isReachable(table.has({Street, Address, Phone, Email, Postcode, WebAddress})),
          isBusiness(table.has({VatId, WebAddress}))
    {
    }

    bool hasPeople;
    bool hasGoods;
    bool isPersonal;
    bool isReachable;
    bool isBusiness;
};

bool couldBePeople(const ValueEvidence& values)
{
    const double known = values.share(PersonName) + values.share(FamilyName) + values.share(GivenName);
    return values.isEmpty || (values.words >= 0.9 && values.meanWords < 4 && values.share(Title) < 0.12 &&
                              values.share(Product) < 0.2 && (values.distinctCount < 30 || known >= 0.15));
}

FieldKind kindOfHeadedName(const ColumnGuess& column, const Subject& subject)
{
    if (column.kind == Title && subject.hasPeople) {
        return Category;
    }
    if (subject.hasGoods || column.values.share(Product) >= 0.4) {
        return Product;
    }
    if (column.kind == Title) {
        return Title;
    }
    if (subject.isPersonal || (couldBePeople(column.values) && !subject.isBusiness)) {
        return PersonName;
    }
    return subject.isReachable || subject.isBusiness ? Organisation : Title;
}

double asName(const ColumnGuess& column, const Subject& subject)
{
    const ValueEvidence& values = column.values;
    const bool mayName = column.basis == Basis::None ||
                         (column.isOpen() && column.kind == Description && (subject.hasGoods || !subject.isReachable));
    const bool isText = values.distinctCount >= 3 && values.fill() >= 0.7 && values.withLetters >= 0.9 &&
                        values.codes < 0.5 && values.meanWords < 25;
    return mayName && isText && !values.areFew() ? values.variety() * values.fill() - values.meanWords / 200 : 0;
}

} // namespace

void findPeopleAndFirms(const TableGuess& table)
{
    for (ColumnGuess& column : table.columns()) {
        if (column.basis == Basis::None || (column.basis == Basis::Vague && column.kind == PersonName)) {
            findWholeName(table, column);
        } else if (column.basis == Basis::Header && column.kind == PersonName &&
                   column.values.share(Organisation) >= 0.4) {
            column.decide(Organisation);
        }
    }
    table.assign(GivenName, asGivenName);
    adoptOwner(table);
    const ColumnGuess* given = table.find({GivenName});
    table.assign(FamilyName, [&](const ColumnGuess& column) { return asFamilyName(column.values, given); });
    table.assign(MiddleName, [&](const ColumnGuess& column) {
        const double share = column.values.share(GivenName) + column.values.share(MiddleName);
        return given != nullptr && share >= 0.5 && column.values.distinctCount > 8 ? share : 0;
    });
}

void nameTheThing(const TableGuess& table)
{
    const Subject subject(table);
    for (ColumnGuess& column : table.columns()) {
        if (column.basis == Basis::Vague && (column.kind == PersonName || column.kind == Title)) {
            column.decide(kindOfHeadedName(column, subject));
        }
    }
    if (table.hasPeople() || table.has({Organisation, Product, Title})) {
        return;
    }
    ColumnGuess* name = table.best([&](const ColumnGuess& column) { return asName(column, subject); });
    if (name == nullptr) {
        return;
    }
    if (subject.hasGoods || name->values.share(Product) >= 0.4) {
        name->decide(Product);
    } else if (subject.isPersonal && name->values.words >= 0.9) {
        name->decide(PersonName);
    } else {
        name->decide(subject.isReachable ? Organisation : Title);
    }
}

} // namespace onefold::detect
