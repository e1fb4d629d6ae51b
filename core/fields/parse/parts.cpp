#include "core/fields/parse/parts.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/fields/parse/contacts.h"
#include "core/fields/parse/measures.h"
#include "core/fields/parse/organisation.h"
#include "core/fields/parse/person.h"
#include "core/fields/parse/street_line.h"

#include <fmt/format.h>

#include <utility>

namespace onefold {
namespace {

/// Parses one value after another. The parts are in the order of partNames, and last until the next call.
class PartReader {
public:
    using Parts = std::array<std::string_view, 8>;

    PartReader(FieldKind kind, const Dictionaries& dictionaries) : m_kind(kind), m_dictionaries(dictionaries) {}

    Parts read(std::string_view text, std::string_view country)
    {
        switch (m_kind) {
        case FieldKind::PersonName: {
            const PersonName n = parsePerson(text, m_dictionaries);
            return {n.title, n.given, n.middle, n.family, n.generation, n.partnerGiven, n.partnerFamily};
        }
        case FieldKind::Organisation: {
            const OrganisationName firm = parseOrganisation(text, m_dictionaries);
            return {firm.name, firm.legalForm, firm.branch};
        }
        case FieldKind::Address:
            return partsOf(parseAddress(text, m_dictionaries));
        case FieldKind::Street:
            return partsOf(parseStreetLine(text, m_dictionaries));
        case FieldKind::Phone:
            return partsOf(parsePhone(text, country));
        case FieldKind::Email: {
            const Email email = parseEmail(text).value_or(Email());
            return {email.user, email.domain};
        }
        default: {
            const ProductDetails details = parseProduct(text, m_dictionaries);
            m_made = {fmt::format("{}", fmt::join(details.sizes, "; ")),
                      fmt::format("{}", fmt::join(details.models, "; "))};
            return {m_made[0], m_made[1]};
        }
        }
    }

private:
    Parts partsOf(const Address& a)
    {
        return {a.number,   a.street, bare(a.unit, m_made[0]), bare(a.box, m_made[1]), a.town, a.region,
                a.postcode, a.country};
    }

    Parts partsOf(const std::optional<Phone>& phone)
    {
        if (!phone) {
            return {};
        }
        m_made = {std::to_string(phone->callingCode), phone->number, phone->extension, phone->e164()};
        return {m_made[0], m_made[1], m_made[2], m_made[3]};
    }

    /// `14th 2` for `14th Floor, Room 2`.
    std::string_view bare(std::string_view text, std::string& made)
    {
        if (text.find(' ') == std::string_view::npos) {
            return text;
        }
        made.clear();
        m_tokens.read(text, m_dictionaries);
        for (int at = 0; at < m_tokens.size(); ++at) {
            if (const int box = m_tokens.phraseFrom(WordList::Boxes, at, m_tokens.size()); box > 0) {
                at += box - 1;
            } else if (!isUnitWord(m_tokens, at) && !isNumberSign(m_tokens[at])) {
                (made += made.empty() ? "" : " ") += m_tokens[at].text;
            }
        }
        return made;
    }

    FieldKind m_kind;
    const Dictionaries& m_dictionaries;
    Tokens m_tokens;
    std::array<std::string, 4> m_made;
};

} // namespace

std::vector<std::string> partNames(FieldKind kind)
{
    switch (kind) {
    case FieldKind::PersonName:
        return {"title", "given", "middle", "family", "generation", "partner_given", "partner_family"};
    case FieldKind::Organisation:
        return {"name", "legal_form", "branch"};
    case FieldKind::Address:
        return {"number", "street", "unit", "box", "town", "region", "postcode", "country"};
    case FieldKind::Street:
        return {"number", "street", "unit", "box"};
    case FieldKind::Phone:
        return {"country_code", "number", "extension", "e164"};
    case FieldKind::Email:
        return {"user", "domain"};
    case FieldKind::Product:
        return {"size", "model"};
    default:
        return {};
    }
}

std::vector<Column> parsedColumns(const ValuesInCountries& values, FieldKind kind, std::span<const std::string> parts,
                                  const Dictionaries& dictionaries, Progress& progress)
{
    const std::vector<std::string> names = partNames(kind);
    std::vector<std::size_t> wanted;
    for (const std::string& part : parts) {
        wanted.push_back(static_cast<std::size_t>(std::ranges::find(names, part) - names.begin()));
        if (wanted.back() == names.size()) {
            throw Error(unknownNameMessage("part", part, names));
        }
    }
    constexpr std::size_t batch = 8192;
    std::vector<std::vector<Column>> batches(wanted.size(), std::vector<Column>(values.size() / batch + 1));
    parallelRanges(values.size(), batch, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        PartReader reader(kind, dictionaries);
        std::vector<Column> made(wanted.size());
        for (std::size_t id = begin; id < end; ++id) {
            const PartReader::Parts found = reader.read(values.value(id), values.country(id));
            for (std::size_t part = 0; part < wanted.size(); ++part) {
                made[part].append(found[wanted[part]]);
            }
        }
        for (std::size_t part = 0; part < wanted.size(); ++part) {
            batches[part][begin / batch] = std::move(made[part]);
        }
    });
    std::vector<Column> columns;
    for (std::vector<Column>& ofPart : batches) {
        columns.push_back(Column::concatenate(std::exchange(ofPart, {})).gathered(values.idOfRow()));
    }
    return columns;
}

} // namespace onefold
