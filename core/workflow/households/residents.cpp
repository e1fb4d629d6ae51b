#include "core/workflow/households/residents.h"

#include "core/base/error.h"
#include "core/fields/parse/address.h"
#include "core/fields/parse/person.h"
#include "core/fields/placeholders.h"
#include "core/fields/standard/name_case.h"
#include "core/fields/values.h"
#include "core/table/distinct_values.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

#include <fmt/format.h>

#include <ranges>

namespace onefold {
namespace {

/// Whether a flag's header can be about letters: it names them, or no way of getting in touch at all.
bool concernsPost(std::string_view header)
{
    static constexpr auto post = std::to_array<std::string_view>(
        {"post", "postal", "postale", "letter", "letters", "brief", "courrier", "direct", "away", "npai"});
    static constexpr auto others = std::to_array<std::string_view>(
        {"e",           "email",    "emails",      "courriel",     "electronico", "call",    "calls",   "dnc",
         "phone",       "tel",      "telephone",   "telefon",      "anruf",       "anrufen", "appeler", "llamar",
         "ligar",       "chiamare", "bellen",      "mailen",       "sms",         "text",    "fax",     "newsletter",
         "nieuwsbrief", "bounced",  "unsubscribe", "unsubscribed", "subscribed",  "track",   "share"});
    const std::string name = latinText(spacedName(header));
    const std::vector<std::string_view> words = splitWords(name);
    return std::ranges::find_first_of(words, post) != words.end() ||
           std::ranges::find_first_of(words, others) == words.end();
}

/// A bar on calls or e-mail is none on letters.
Bar postalBarIn(std::string_view text, const std::string& header, const Dictionaries& dictionaries)
{
    const Bar bar = barIn(text, dictionaries);
    return bar == Bar::Contact && !(concernsPost(header) && concernsPost(text)) ? Bar::None : bar;
}

bool holdsBars(const Column& cells, const std::string& header, const Dictionaries& dictionaries)
{
    const DistinctValues values = distinctValues(cells);
    return std::ranges::any_of(std::views::iota(std::size_t{0}, values.vocabulary.size()), [&](std::size_t id) {
        return postalBarIn(values.vocabulary.values[id], header, dictionaries) != Bar::None;
    });
}

/// The group of the address to write to: the record's main one, if it has a street.
int postalGroup(const Fields& fields)
{
    std::optional<int> group;
    for (const Field& field : fields) {
        if (field.kind == FieldKind::Address || field.kind == FieldKind::Street || field.kind == FieldKind::PostBox) {
            group = std::min(group.value_or(field.group), field.group);
        }
    }
    if (!group) {
        throw Error(
            "Households need a street or an address, and no column seems to hold one. State its kind, then try again.");
    }
    return *group;
}

} // namespace

ResidentColumns::ResidentColumns(const Table& table, const Dictionaries& dictionaries, Progress& progress)
    : m_table(table), m_dictionaries(dictionaries), m_fields(fieldsOf(table))
{
    const int group = postalGroup(m_fields);
    std::vector<std::string> heeded;
    for (std::size_t column = 0; column < m_fields.size(); ++column) {
        const auto& [name, kind, ownGroup] = m_fields[column];
        if (ownGroup != (isAddressKind(kind) ? group : 0)) {
            continue;
        }
        std::optional<std::size_t>& first = m_columns.at(static_cast<std::size_t>(kind));
        first = first.value_or(column);
        if (isAddressKind(kind)) {
            m_addressColumns.push_back(column);
        } else if (kind == FieldKind::Deceased) {
            m_deaths.push_back(column);
            heeded.push_back(name);
        } else if ((kind == FieldKind::Restriction || kind == FieldKind::Consent) && concernsPost(name)) {
            m_postalFlags.push_back(column);
            heeded.push_back(name);
        } else if (kind == FieldKind::Category && holdsBars(table.column(column), name, dictionaries)) {
            m_statuses.push_back(column);
            heeded.push_back(name);
        } else if (kind == FieldKind::ChangedDate || kind == FieldKind::CreatedDate ||
                   kind == FieldKind::ActivityDate) {
            m_dates.emplace_back(column, settleDateOrder(table.column(column)).spelling);
        }
    }
    progress.notice(heeded.empty() ? "No column seems to say who has died or refuses post."
                                   : fmt::format("People are left out by {}.", fmt::join(heeded, ", ")));
    readHomes(progress);
}

std::string_view ResidentColumns::cell(Row row, FieldKind kind) const
{
    const auto& column = m_columns.at(static_cast<std::size_t>(kind));
    if (!column) {
        return {};
    }
    const std::string_view text = trimmed(m_table.cell(row, *column));
    return text.empty() || isPlaceholder(kind, normalized(text)) ? std::string_view() : text;
}

void ResidentColumns::readHomes(Progress& progress)
{
    using enum FieldKind;
    constexpr char between = '\n';
    const Column all = Column::generate(m_table.rowCount(), [&](Row row, std::string& text) {
        progress.throwIfCancelled();
        const std::string_view line = cell(row, Address);
        const std::string_view street = cell(row, Street);
        onefold::Address parts =
            street.empty() ? parseAddress(line, m_dictionaries) : parseStreetLine(street, m_dictionaries);
        const auto part = [&](FieldKind kind, std::string_view parsed) {
            const std::string_view own = cell(row, kind);
            return own.empty() && parsed.empty() ? std::string()
                                                 : comparableValue(kind, own.empty() ? parsed : own, m_dictionaries);
        };
        std::string number = part(HouseNumber, parts.number);
        if (const std::string box = part(PostBox, parts.box); !box.empty()) {
            text = "box " + box;
        } else if (!parts.street.empty()) {
            // With no number, what else the line says, such as the name of a house, is all that tells homes apart.
            text = number.empty() ? comparableValue(Town, street.empty() ? line : street, m_dictionaries)
                                  : number + ' ' + comparableValue(Town, parts.street, m_dictionaries);
        }
        std::string unit = part(Unit, {});
        if (const std::string inLine = comparableValue(Unit, parts.unit, m_dictionaries); inLine != unit) {
            unit.insert(0, inLine);
        }
        for (const std::string& more : {unit, part(Postcode, parts.postcode), part(Town, parts.town)}) {
            (text += between) += more;
        }
    });
    for (std::size_t index = 0; Column * column : {&m_homes.street, &m_homes.unit, &m_homes.postcode, &m_homes.town}) {
        *column = Column::generate(all.size(), [&](Row row, std::string& text) {
            std::string_view rest = all[row];
            for (std::size_t passed = 0; passed < index; ++passed) {
                rest.remove_prefix(rest.find(between) + 1);
            }
            text = rest.substr(0, rest.find(between));
        });
        ++index;
    }
}

std::vector<Resident> ResidentColumns::residents(Row row) const
{
    using enum FieldKind;
    const std::string_view family = cell(row, FamilyName);
    const std::string_view given = cell(row, GivenName);
    const bool isInParts = !family.empty() || !given.empty();
    const std::string whole =
        isInParts ? fmt::format("{}, {}", family.empty() ? "?" : family, given) : std::string(cell(row, PersonName));
    onefold::PersonName name = parsePerson(whole, m_dictionaries);
    if (isInParts && name.partnerGiven.empty()) {
        // The columns are trusted, but for a title or a generation that has strayed into one of them.
        const bool isWhole = name.title.empty() && name.generation.empty() && (name.middle.size() > 2 || given.empty());
        name.given = isWhole ? given : name.given;
        name.family = isWhole || family.empty() ? family : name.family;
    }
    const auto shown = [&](std::string_view own, std::string_view parsed, bool isSurname) {
        return inNameCase(tidiedSpaces(own.empty() ? parsed : own), isSurname, m_dictionaries);
    };
    std::vector<Resident> found;
    if (!name.given.empty() || !name.family.empty()) {
        const std::string_view generation = cell(row, Generation).empty() ? name.generation : cell(row, Generation);
        found.push_back({shown(cell(row, Honorific), name.title, false), shown({}, name.given, false),
                         shown({}, name.family, true),
                         std::string(generationNumber(generation, m_dictionaries) > 0 ? generation : "")});
    } else if (const std::string_view firm = cell(row, Organisation); !firm.empty()) {
        found.push_back({.family = tidiedSpaces(firm)});
    }
    if (!name.partnerGiven.empty()) {
        found.push_back({.given = shown({}, name.partnerGiven, false), .family = shown({}, name.partnerFamily, true)});
    }
    return found;
}

bool ResidentColumns::hasStatus(Row row, Bar bar) const
{
    return std::ranges::any_of(m_statuses, [&](std::size_t column) {
        return postalBarIn(m_table.cell(row, column), m_fields[column].column, m_dictionaries) == bar;
    });
}

bool ResidentColumns::isDeceased(Row row) const
{
    return hasStatus(row, Bar::Death) || std::ranges::any_of(m_deaths, [&](std::size_t column) {
               const std::string_view text = m_table.cell(row, column);
               return !text.empty() &&
                      parseFlag(FieldKind::Deceased, text, m_dictionaries)
                          .value_or(!isPlaceholder(FieldKind::Date, normalized(text)) && !isBlank(text));
           });
}

bool ResidentColumns::refusesPost(Row row) const
{
    return hasStatus(row, Bar::Contact) || std::ranges::any_of(m_postalFlags, [&](std::size_t column) {
               const std::string_view text = m_table.cell(row, column);
               const std::optional<bool> answer = parseFlag(m_fields[column].kind, text, m_dictionaries);
               // A date or a remark under a restriction is a refusal too.
               return m_fields[column].kind == FieldKind::Restriction ? answer.value_or(!saysUnknown(normalized(text)))
                                                                      : answer == false;
           });
}

std::int64_t ResidentColumns::recency(Row row) const
{
    std::int64_t newest = std::numeric_limits<std::int64_t>::min();
    for (const auto& [column, order] : m_dates) {
        if (const auto date = parseDateOrSerial(m_table.cell(row, column), order)) {
            newest = std::max(newest, date->instant());
        }
    }
    return newest;
}

} // namespace onefold
