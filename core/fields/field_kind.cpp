#include "core/fields/field_kind.h"

#include "core/base/error.h"
#include "core/base/names.h"

#include <algorithm>
#include <array>
#include <vector>

namespace onefold {
namespace {

struct KindNames {
    FieldKind kind;
    std::string_view name;
    std::string_view label;
};

constexpr std::array<KindNames, fieldKindCount> kindNames{{
    {FieldKind::Other, "other", "Other"},
    {FieldKind::RecordId, "record_id", "Record id"},
    {FieldKind::Source, "source", "Source list"},
    {FieldKind::PersonName, "person_name", "Person's name"},
    {FieldKind::Honorific, "honorific", "Honorific"},
    {FieldKind::GivenName, "given_name", "Given name"},
    {FieldKind::MiddleName, "middle_name", "Middle name"},
    {FieldKind::FamilyName, "family_name", "Family name"},
    {FieldKind::Generation, "generation", "Generation"},
    {FieldKind::Sex, "sex", "Sex"},
    {FieldKind::Organisation, "organisation", "Organisation"},
    {FieldKind::Address, "address", "Whole address"},
    {FieldKind::Street, "street", "Street"},
    {FieldKind::HouseNumber, "house_number", "House number"},
    {FieldKind::Unit, "unit", "Unit"},
    {FieldKind::PostBox, "post_box", "Post box"},
    {FieldKind::Town, "town", "Town"},
    {FieldKind::Region, "region", "Region"},
    {FieldKind::Postcode, "postcode", "Postcode"},
    {FieldKind::Country, "country", "Country"},
    {FieldKind::Longitude, "longitude", "Longitude"},
    {FieldKind::Latitude, "latitude", "Latitude"},
    {FieldKind::Coordinates, "coordinates", "Coordinates"},
    {FieldKind::Phone, "phone", "Phone"},
    {FieldKind::Email, "email", "E-mail"},
    {FieldKind::WebAddress, "web_address", "Web address"},
    {FieldKind::BankAccount, "bank_account", "Bank account"},
    {FieldKind::VatId, "vat_id", "VAT id"},
    {FieldKind::TaxId, "tax_id", "Tax id"},
    {FieldKind::Gtin, "gtin", "GTIN"},
    {FieldKind::Isbn, "isbn", "ISBN"},
    {FieldKind::PartNumber, "part_number", "Part number"},
    {FieldKind::Identifier, "identifier", "Identifier"},
    {FieldKind::DocumentNumber, "document_number", "Invoice or order number"},
    {FieldKind::BirthDate, "birth_date", "Date of birth"},
    {FieldKind::CreatedDate, "created_date", "Date created"},
    {FieldKind::ChangedDate, "changed_date", "Date changed"},
    {FieldKind::ActivityDate, "activity_date", "Last activity"},
    {FieldKind::Date, "date", "Date"},
    {FieldKind::Year, "year", "Year"},
    {FieldKind::Restriction, "restriction", "Opt-out"},
    {FieldKind::Consent, "consent", "Consent"},
    {FieldKind::Deceased, "deceased", "Deceased"},
    {FieldKind::Flag, "flag", "Yes or no"},
    {FieldKind::Total, "total", "Total"},
    {FieldKind::Amount, "amount", "Amount"},
    {FieldKind::Tags, "tags", "Tags"},
    {FieldKind::Notes, "notes", "Notes"},
    {FieldKind::Product, "product", "Product"},
    {FieldKind::Title, "title", "Title or name"},
    {FieldKind::Description, "description", "Description"},
    {FieldKind::Brand, "brand", "Brand"},
    {FieldKind::Variant, "variant", "Size, colour or edition"},
    {FieldKind::Category, "category", "Category"},
}};

constexpr auto kinds = [] {
    std::array<FieldKind, fieldKindCount> all{};
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index] = static_cast<FieldKind>(index);
    }
    return all;
}();
static_assert(std::ranges::equal(kinds, kindNames, {}, {}, &KindNames::kind));

} // namespace

std::span<const FieldKind> allFieldKinds()
{
    return kinds;
}

std::string_view kindName(FieldKind kind)
{
    return kindNames[static_cast<std::size_t>(kind)].name;
}

std::string_view kindLabel(FieldKind kind)
{
    return kindNames[static_cast<std::size_t>(kind)].label;
}

std::optional<FieldKind> findKind(std::string_view name)
{
    const auto found = std::ranges::find_if(kindNames, [&](const KindNames& entry) {
        return isSameName(name, entry.name) || isSameName(name, entry.label);
    });
    return found == kindNames.end() ? std::nullopt : std::optional(found->kind);
}

FieldKind requireKind(std::string_view name)
{
    if (const std::optional<FieldKind> kind = findKind(name)) {
        return *kind;
    }
    std::vector<std::string> known;
    known.reserve(kindNames.size());
    for (const KindNames& entry : kindNames) {
        known.emplace_back(entry.name);
    }
    throw Error(unknownNameMessage("kind", name, known));
}

} // namespace onefold
