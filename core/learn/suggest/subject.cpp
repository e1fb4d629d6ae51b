#include "core/learn/suggest/subject.h"

#include "core/base/names.h"
#include "core/fields/detect/value_sample.h"
#include "core/learn/suggest/record_columns.h"
#include "core/text/column_names.h"

namespace onefold {
namespace {

/// Amounts with a number each, or with a date each and a few names that recur. Rows that say how to reach someone
/// are taken for that someone.
bool holdsTransactions(const RecordColumns& columns)
{
    using enum FieldKind;
    const std::string amount = columns.best({Amount, Total});
    if (amount.empty() || columns.filledShare({Address, Street, Postcode, Phone, Email}) >= 0.5) {
        return false;
    }
    if (columns.filledShare({DocumentNumber}) > 0.5) {
        return true;
    }
    const std::string party = columns.mostVaried({Organisation, PersonName, Title});
    if (party.empty() || columns.filledShare({Date}) < 0.9 ||
        columns.filledShare({Brand, PartNumber, Gtin, Isbn, BirthDate}) > 0) {
        return false;
    }
    const Table& table = columns.table();
    return columns.recur({party}) && detect::dependence(table.column(requireColumn(table, party)),
                                                        table.column(requireColumn(table, amount))) < 0.5;
}

/// Many machines of one make or name, each with a number of its own.
bool holdsItems(const RecordColumns& columns)
{
    using enum FieldKind;
    const std::string name = columns.mostVaried({Product, Title});
    return columns.filledShare({Identifier}) > 0.5 && !name.empty() && columns.recur({name}) &&
           !columns.recur({columns.mostVaried({Identifier})});
}

/// The flats of some buildings, whose names recur, with nobody living in them.
bool holdsFlats(const RecordColumns& columns)
{
    using enum FieldKind;
    const std::string name = columns.mostVaried({Organisation, Title, FamilyName});
    return columns.filledShare({Unit}) > 0.5 && columns.filledShare({Street}) > 0.5 && !name.empty() &&
           columns.filledShare({PersonName, GivenName, Phone, Email, VatId}) == 0 && columns.recur({name}, 3);
}

} // namespace

const std::vector<std::string>& subjectNames()
{
    static const std::vector<std::string> names{"person", "organisation", "address",    "product",
                                                "title",  "item",         "transaction"};
    return names;
}

const std::string& nameOf(Subject subject)
{
    return subjectNames()[static_cast<std::size_t>(subject)];
}

std::optional<Subject> subjectNamed(std::string_view name)
{
    const auto found =
        std::ranges::find_if(subjectNames(), [&](const std::string& known) { return isSameName(known, name); });
    return found == subjectNames().end() ? std::nullopt
                                         : std::optional(static_cast<Subject>(found - subjectNames().begin()));
}

Subject subjectOf(const MatchTables& tables)
{
    using enum FieldKind;
    const RecordColumns first(tables.suspects);
    const RecordColumns second(tables.candidateTable());
    const auto inBoth = [&](Kinds kinds) { return std::min(first.filledShare(kinds), second.filledShare(kinds)); };
    const auto inEither = [&](Kinds kinds) { return std::max(first.filledShare(kinds), second.filledShare(kinds)); };

    const double person = inBoth({PersonName, GivenName, FamilyName});
    const double firm = inEither({Organisation}) > 0 ? inBoth({Organisation, Title}) : 0;
    const double coded = inBoth({Identifier, TaxId, VatId, BankAccount});
    // Beside a serial number, a model is only what many machines have in common.
    const double thing = std::max(inBoth({Product, Title, Gtin, Isbn}), coded > 0 ? 0 : inBoth({PartNumber}));
    const double reach = inBoth({Address, Street, Postcode, Phone, Email, BirthDate, VatId});
    const double owner = std::max(person, inBoth({Organisation}));
    const Subject ofThing = inEither({Product, PartNumber, Gtin}) > 0 ? Subject::Product : Subject::Title;
    if (holdsTransactions(first) && holdsTransactions(second)) {
        return Subject::Transaction;
    }
    if (holdsFlats(first) && holdsFlats(second)) {
        return Subject::Address;
    }
    // A book has an author and an article a maker, but the row is theirs only if it says how to reach them.
    if (thing > 0 && 2 * thing > owner && (firm == 0 || inBoth({Organisation}) > 0) &&
        (owner == 0 || 2 * reach < thing)) {
        return holdsItems(first) && holdsItems(second) ? Subject::Item : ofThing;
    }
    // To take a firm's contacts for the firm would merge different people, so that needs a sign.
    if (firm > 0 && (2 * person < firm || inBoth({VatId}) > inBoth({BirthDate}))) {
        return Subject::Organisation;
    }
    if (person > 0) {
        return Subject::Person;
    }
    if (inBoth({Organisation, Product, Title, PersonName, GivenName, FamilyName}) > 0) {
        return inEither({Organisation}) > 0 ? Subject::Organisation : ofThing;
    }
    if (inBoth({Phone, Email}) > 0) {
        return Subject::Person;
    }
    const double placed = inBoth({Address, Street, PostBox});
    if (thing == 0 && coded > 0 && 2 * coded > placed) {
        return Subject::Item;
    }
    return placed > 0 ? Subject::Address : ofThing;
}

} // namespace onefold
