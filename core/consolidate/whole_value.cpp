#include "core/consolidate/whole_value.h"

#include "core/base/hash.h"
#include "core/consolidate/choices.h"
#include "core/fields/parse/known_names.h"
#include "core/fields/parse/organisation.h"
#include "core/fields/parse/person.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

namespace onefold {
namespace {

using Kind = FieldKind;

bool isHeart(Kind kind)
{
    return kind == Kind::Address || kind == Kind::Street || kind == Kind::PostBox || kind == Kind::PersonName ||
           kind == Kind::GivenName || kind == Kind::FamilyName;
}

/// Two geocoders never quite agree, so these cannot show that addresses differ.
bool isCoordinate(Kind kind)
{
    return kind == Kind::Longitude || kind == Kind::Latitude || kind == Kind::Coordinates;
}

void countWords(std::string_view text, std::pair<int, int>& counts)
{
    thread_local std::vector<std::string_view> words;
    splitWords(text, words);
    for (const std::string_view word : words) {
        counts.first += word == initialOf(word) ? 0 : 1;
        ++counts.second;
    }
}

std::string firstWordOf(std::string_view text)
{
    const std::vector<std::string_view> words = splitWords(text);
    return words.empty() ? std::string() : normalized(words.front());
}

/// The lists hold some slips too, but only as very rare names.
int familiarityOf(double share)
{
    constexpr double rare = 4e-6;
    return share >= rare ? 2 : share > 0 ? 1 : 0;
}

} // namespace

WholeValue::WholeValue(const FieldValues& values, std::vector<std::size_t> columns)
    : m_values(values), m_columns(std::move(columns))
{
    const std::span parts = partsWith(values.kind(m_columns.front()));
    m_isAddress = !parts.empty() && parts.front() == Kind::Address;
    std::ranges::copy_if(m_columns, std::back_inserter(m_heart),
                         [&](std::size_t column) { return isHeart(values.kind(column)); });
    if (m_heart.empty() || parts.empty()) {
        m_heart = {m_columns.front()};
    }
}

bool WholeValue::addsNothing(Row row, Row other) const
{
    return std::ranges::all_of(m_columns, [&](std::size_t column) {
        const std::string_view cell = m_values.table().cell(row, column);
        return cell == m_values.table().cell(other, column) || (cell.empty() && m_columns.size() == 1);
    });
}

int WholeValue::presenceIn(Row row) const
{
    const auto isFilled = [&](std::size_t column) { return !m_values.text(row, column).empty(); };
    return std::ranges::any_of(m_heart, isFilled) ? 2 : std::ranges::any_of(m_columns, isFilled) ? 1 : 0;
}

int WholeValue::mainPartsIn(Row row) const
{
    return static_cast<int>(std::ranges::count_if(m_columns, [&](std::size_t column) {
        const Kind kind = m_values.kind(column);
        return (isHeart(kind) || kind == Kind::Postcode || kind == Kind::Town) && !m_values.text(row, column).empty();
    }));
}

std::size_t WholeValue::lengthIn(Row row) const
{
    std::size_t length = 0;
    for (const std::size_t column : m_columns) {
        length += codePointCount(m_values.text(row, column));
    }
    return length;
}

std::uint64_t WholeValue::keyOf(Row row) const
{
    std::uint64_t key = 0;
    for (const std::size_t column : m_heart) {
        key = combineHashes(key, m_values.key(row, column));
    }
    return key;
}

WholeValue::Name WholeValue::nameIn(Row row) const
{
    Name name;
    for (const std::size_t column : m_columns) {
        const std::string_view text = m_values.text(row, column);
        const Kind kind = m_values.kind(column);
        if (kind == Kind::PersonName) {
            const PersonName person = parsePerson(text);
            name.given = person.given;
            name.family = person.family;
            for (const std::string_view part : {person.given, person.middle, person.family, person.partnerGiven}) {
                countWords(part, name.words);
            }
        } else if (kind == Kind::Organisation) {
            // However it is spelt, a legal form is one word.
            const OrganisationName firm = parseOrganisation(text);
            name.family = text;
            name.isBranch = !firm.branch.empty();
            countWords(firm.name, name.words);
            countWords(firm.legalForm.empty() ? "" : "form", name.words);
        } else if (kind != Kind::Honorific && kind != Kind::Generation && !text.empty()) {
            name.given = kind == Kind::GivenName ? text : name.given;
            name.family = kind == Kind::FamilyName ? text : name.family;
            countWords(text, name.words);
        }
    }
    return name;
}

void WholeValue::keepFullest(Shortlist& list) const
{
    if (list.rows().size() < 2) {
        return;
    }
    list.keepBest(Reason::Fullest, [this](Row row) {
        const Name name = nameIn(row);
        return std::pair(!name.isBranch, name.words);
    });
    if (m_values.kind(m_columns.front()) == Kind::Organisation) {
        // Systems that write only capitals also cut names short and spell umlauts out.
        list.keepBest(Reason::Fullest, [this](Row row) {
            return std::ranges::any_of(m_values.text(row, m_columns.front()),
                                       [](char c) { return isAsciiLetter(c) && lowerAscii(c) == c; });
        });
    }
    // `Robert` beats any number of `Bob`s, but one letter more may be a slip, which the majority outvotes.
    const auto givenLength = [this](Row row) { return codePointCount(nameIn(row).given); };
    std::size_t longest = 0;
    for (const Row row : list.rows()) {
        longest = std::max(longest, givenLength(row));
    }
    list.keepBest(Reason::Fullest, [&](Row row) { return givenLength(row) + 1 >= longest; });
    list.keepCommonest([this](Row row) { return keyOf(row); });
    list.keepBest(Reason::Fullest,
                  [this](Row row) { return familiarityOf(givenNameShare(firstWordOf(nameIn(row).given))); });
    list.keepBest(Reason::Fullest, givenLength);
}

int WholeValue::surnameFamiliarityIn(Row row) const
{
    const bool isPerson = isNameKind(m_values.kind(m_columns.front()));
    return isPerson ? familiarityOf(surnameShare(normalized(nameIn(row).family))) : 0;
}

std::string WholeValue::familyInitialIn(Row row) const
{
    return normalized(initialOf(nameIn(row).family));
}

std::size_t WholeValue::heartLengthIn(Row row) const
{
    std::size_t length = 0;
    for (const std::size_t column : m_heart) {
        length += codePointCount(m_values.text(row, column));
    }
    return length;
}

WholeValue::Likeness WholeValue::likenessOf(std::span<const Row> sources, Row other) const
{
    bool sharesHeart = false;
    bool sharesTown = false;
    bool hasHeart = false;
    Likeness likeness = Likeness::Same;
    for (std::size_t at = 0; at < m_columns.size(); ++at) {
        const std::size_t column = m_columns[at];
        const Kind kind = m_values.kind(column);
        const std::string_view own = m_values.text(sources[at], column);
        const std::string_view others = m_values.text(other, column);
        const bool isOfHeart = std::ranges::count(m_heart, column) > 0;
        hasHeart = hasHeart || (isOfHeart && !(own.empty() && others.empty()));
        if (own.empty() || others.empty() || (isCoordinate(kind) && !isOfHeart) || kind == Kind::Honorific) {
            continue;
        }
        if (own != others && m_values.keyOf(own, column) != m_values.keyOf(others, column)) {
            if (!isShortFor(kind, own, others) && !isShortFor(kind, others, own)) {
                return Likeness::Differs;
            }
            likeness = isOfHeart ? Likeness::Close : likeness;
        }
        sharesHeart = sharesHeart || isOfHeart;
        sharesTown = sharesTown || kind == Kind::Town || kind == Kind::Postcode;
    }
    return sharesHeart || (sharesTown && !hasHeart) ? likeness : Likeness::Differs;
}

bool WholeValue::mayFill(std::size_t column, Row chosen, Row other, Likeness likeness) const
{
    const Kind kind = m_values.kind(column);
    if (kind == Kind::Honorific) {
        // `Mr. L. Clark` may be Linda's husband, and `Mr. Clark` anyone.
        const Sex ofTitle = sexOfTitle(firstWordOf(m_values.text(other, column)));
        const std::string_view given = nameIn(chosen).given;
        const Sex ofName = sexOfGivenName(firstWordOf(given));
        return given.empty() == nameIn(other).given.empty() &&
               (ofTitle == Sex::Unknown || ofTitle == ofName || (ofName == Sex::Unknown && likeness == Likeness::Same));
    }
    // Where one street line says more than the other, it may name a flat of its own.
    return likeness == Likeness::Same || (kind != Kind::Unit && kind != Kind::HouseNumber && kind != Kind::PostBox);
}

void WholeValue::assemble(Row chosen, std::span<const Row> group, std::span<Row> sources) const
{
    std::ranges::fill(sources, chosen);
    for (const Row other : group) {
        std::optional<Likeness> likeness;
        for (std::size_t at = 0; at < m_columns.size() && other != chosen && likeness != Likeness::Differs; ++at) {
            const std::size_t column = m_columns[at];
            const std::string_view own = m_values.text(sources[at], column);
            const std::string_view others = m_values.text(other, column);
            const bool mayHelp =
                !others.empty() && (own.empty() || (isBetterWritten(m_values.kind(column), others, own) &&
                                                    m_values.keyOf(own, column) == m_values.keyOf(others, column)));
            if (mayHelp && !likeness) {
                likeness = m_columns.size() == 1 ? Likeness::Same : likenessOf(sources, other);
            }
            if (mayHelp && likeness != Likeness::Differs &&
                (!own.empty() || mayFill(column, chosen, other, *likeness))) {
                sources[at] = other;
            }
        }
    }
}

} // namespace onefold
