#include "core/fields/detect/column_guess.h"

namespace onefold::detect {
namespace {

using enum FieldKind;
using Basis = ColumnGuess::Basis;

bool isText(const ValueEvidence& values)
{
    return values.withLetters >= 0.6 && values.share(Flag) < 0.7 &&
           values.share(Email) + values.share(WebAddress) + values.share(Date) < 0.5;
}

bool isCode(const ValueEvidence& values)
{
    return values.withDigits >= 0.5 && values.meanWords < 8 && values.share(Flag) < 0.7 && values.share(Email) < 0.5;
}

bool isDate(const ValueEvidence& values)
{
    return values.share(Date) >= 0.4 || (values.serials >= 0.8 && values.high > 10'000);
}

/// Any other kind is text.
bool fitsPlace(FieldKind kind, const ValueEvidence& values)
{
    switch (kind) {
    case Region:
    case Country:
        return values.share(Flag) < 0.7 && values.meanWords < 4 && (isText(values) || values.meanLength < 4);
    case HouseNumber:
    case Unit:
    case PostBox:
        return values.meanWords < 5 && (kind == Unit || values.withDigits >= 0.5);
    case Postcode:
        return isCode(values) && values.meanLength < 11;
    case Longitude:
    case Latitude:
        return values.withDigits >= 0.4 && values.share(Coordinates) + values.share(Date) < 0.5;
    default:
        return isText(values);
    }
}

/// Whether the values could be what the header says. Dirty ones must pass, so this asks little.
bool fits(FieldKind kind, const ValueEvidence& values)
{
    switch (kind) {
    case RecordId:
        return values.meanWords < 1.5 && values.share(Email) < 0.5 && (values.withDigits >= 0.5 || values.isUnique);
    case Honorific:
    case Generation:
        return values.share(kind) >= 0.4;
    case Sex:
        return values.share(Sex) >= 0.4 || (values.distinctCount <= 4 && values.meanLength < 3);
    case GivenName:
    case MiddleName:
    case FamilyName:
    case Town:
        return values.words >= 0.6 && isText(values) && values.meanWords < 4;
    case Phone:
        return (values.filledCount < 10 ? values.withDigits : values.dialable) >= 0.5 && values.share(Date) < 0.5;
    case Email:
    case WebAddress:
        return values.share(kind) >= 0.3;
    case Coordinates:
        return values.share(kind) >= 0.3 || (values.withDigits >= 0.7 && values.withLetters + values.integers < 0.3);
    case Year:
        return values.withDigits >= 0.7 && values.share(Date) < 0.5 &&
               (values.numbers < 0.5 || values.share(Year) > 0.5);
    case Restriction:
    case Consent:
    case Deceased:
        return values.share(Flag) >= 0.6 || values.share(Date) >= 0.6 ||
               (values.distinctCount <= 4 && values.share(Email) + values.numbers < 0.5);
    case Total:
    case Amount:
        return values.numbers >= 0.6 && values.share(Date) < 0.8;
    case Category:
        return values.share(Email) + values.share(Date) + values.share(Flag) < 0.7 || values.distinctCount > 2;
    case Product:
        return isText(values) && values.codes < 0.9;
    case BirthDate:
        return isDate(values) || values.share(Year) >= 0.8;
    case DocumentNumber:
        return isCode(values) && values.share(Date) < 0.5 && !values.areFew();
    case Variant:
        return values.meanWords < 5 && values.share(Flag) < 0.95;
    case Source:
        return values.distinctCount <= 100;
    case Other:
    case Description:
    case Notes:
        return true;
    default:
        break;
    }
    if (isIdentifierKind(kind)) {
        return isCode(values) && (kind == PartNumber || values.meanLength > 3.5) &&
               (values.integers >= 0.5 || values.numbers < 0.8 || values.meanLength >= 9);
    }
    return isDateKind(kind) ? isDate(values) : fitsPlace(kind, values);
}

/// The kinds that values show beyond doubt, whatever the other columns are.
std::optional<FieldKind> plainKind(const ValueEvidence& values)
{
    static constexpr std::array<std::pair<FieldKind, double>, 9> leastShares{{{Email, 0.6},
                                                                              {WebAddress, 0.6},
                                                                              {BankAccount, 0.5},
                                                                              {Coordinates, 0.7},
                                                                              {Date, 0.7},
                                                                              {Isbn, 0.8},
                                                                              {Gtin, 0.8},
                                                                              {TaxId, 0.8},
                                                                              {Phone, 0.7}}};
    // A list of suppliers mixes the VAT ids of some countries with the tax ids of others.
    if (values.share(VatId) >= 0.25 && values.share(VatId) + values.share(TaxId) >= 0.7) {
        return VatId;
    }
    for (const auto& [kind, least] : leastShares) {
        // One number in ten passes a check digit by chance, and two in three could be a phone.
        const bool isChance = values.integers > 0.9 && kind != Date &&
                              (values.distinctCount < 4 || (kind == Phone && values.share(Phone) < 0.95));
        if (values.share(kind) >= least && !isChance) {
            return kind;
        }
    }
    return std::nullopt;
}

std::optional<FieldKind> listedKind(const ValueEvidence& values)
{
    if (values.share(Sex) >= 0.8 && values.share(Sex) > values.share(Flag)) {
        return Sex;
    }
    for (const FieldKind kind : {Flag, Generation, Honorific}) {
        if (values.share(kind) >= (kind == Flag ? 0.95 : 0.7)) {
            return kind;
        }
    }
    if (std::max(values.share(Country), values.share(Region)) >= 0.6 && values.share(Town) < 0.5) {
        return values.share(Country) >= values.share(Region) ? Country : Region;
    }
    for (const FieldKind kind : {PostBox, Unit}) {
        if (values.share(kind) >= 0.6) {
            return kind;
        }
    }
    if (values.share(Street) >= 0.5 && values.share(Street) > values.share(Organisation)) {
        return values.share(Address) >= 0.5 ? Address : Street;
    }
    return std::nullopt;
}

/// What a header's meaning comes to, given the values.
FieldKind refined(FieldKind kind, const ValueEvidence& values)
{
    if (kind == Street && values.share(Address) >= 0.5) {
        return Address;
    }
    if (kind == TaxId && values.share(VatId) >= 0.25) {
        return VatId;
    }
    if ((kind == Gtin || kind == PartNumber) && values.share(Isbn) >= 0.8) {
        return Isbn;
    }
    return kind;
}

bool isVague(const Header::Meaning& meaning, const Header& header)
{
    const bool isWeak = meaning.strength == Header::Strength::Weak;
    switch (meaning.kind) {
    case RecordId:
    case Title:
    case Description:
        return true;
    case PersonName:
        return isWeak ? !header.means(Organisation) && !header.means(Product) : false;
    default:
        return false;
    }
}

} // namespace

void guessAlone(ColumnGuess& column)
{
    const ValueEvidence& values = column.values;
    const std::optional<FieldKind> plain = values.isEmpty ? std::nullopt : plainKind(values);
    for (const Header::Meaning& meaning : column.header.meanings) {
        const bool isWeak = meaning.strength == Header::Strength::Weak;
        // In `name of company`, the name is the company's.
        const bool isOwned = meaning.kind == PersonName && isWeak && !isVague(meaning, column.header);
        const bool isOutdone = plain && *plain != meaning.kind && isWeak && meaning.kind != RecordId;
        if (isOwned || isOutdone || !(values.isEmpty || fits(meaning.kind, values))) {
            continue;
        }
        column.kind = refined(meaning.kind, values);
        column.basis = isVague(meaning, column.header) ? Basis::Vague : Basis::Header;
        return;
    }
    if (const std::optional<FieldKind> kind = plain ? plain : listedKind(values)) {
        column.kind = *kind;
        column.basis = Basis::Values;
    }
}

} // namespace onefold::detect
