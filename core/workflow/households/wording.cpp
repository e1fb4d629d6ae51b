#include "core/workflow/households/wording.h"

#include "core/base/error.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/fields/parse/person.h"
#include "core/rules/json.h"

#include <fmt/core.h>

namespace onefold {
namespace {

using Residents = std::span<const Resident>;

Sex sexOf(const Resident& resident, const Dictionaries& dictionaries)
{
    const Sex byTitle = sexOfTitle(resident.title, dictionaries);
    return byTitle != Sex::Unknown ? byTitle : sexOfGivenName(dictionaryKey(resident.given));
}

/// Within one home less is needed than among strangers: a letter to `Robert and Bob Lee` would be absurd.
bool isSamePerson(const Resident& a, const Resident& b, const Dictionaries& dictionaries)
{
    const std::string givenA = dictionaryKey(a.given);
    const std::string givenB = dictionaryKey(b.given);
    const std::string familyA = dictionaryKey(a.family);
    const std::string familyB = dictionaryKey(b.family);
    const int generationA = generationNumber(a.generation, dictionaries);
    const int generationB = generationNumber(b.generation, dictionaries);
    if ((generationA * generationB != 0 && generationA != generationB) ||
        (!familyA.empty() && !familyB.empty() && editDistance(familyA, familyB, 1) > 1)) {
        return false;
    }
    if (givenA == givenB) {
        return true;
    }
    const Sex sexA = sexOf(a, dictionaries);
    const Sex sexB = sexOf(b, dictionaries);
    if (sexA != Sex::Unknown && sexB != Sex::Unknown && sexA != sexB) {
        return false;
    }
    const Dictionary& nicknames = dictionaries[WordList::Nicknames];
    const bool isInitial =
        std::min(givenA.size(), givenB.size()) <= 1 && (givenA.starts_with(givenB) || givenB.starts_with(givenA));
    const bool isSlip =
        (givenNameShare(givenA) == 0 || givenNameShare(givenB) == 0) && editDistance(givenA, givenB, 1) <= 1;
    return isInitial || isSlip || Dictionary::areLinked(nicknames.entriesOf(givenA), nicknames.entriesOf(givenB));
}

std::string spaced(std::initializer_list<std::string_view> words)
{
    std::string text;
    for (const std::string_view word : words) {
        (text += text.empty() || word.empty() ? "" : " ") += word;
    }
    return text;
}

/// `a, b and c`, each once.
std::string listed(Residents residents, const std::string& conjunction,
                   const std::function<std::string(const Resident&)>& textOf)
{
    std::vector<std::string> items;
    for (const Resident& resident : residents) {
        if (std::string item = textOf(resident); !item.empty() && std::ranges::count(items, item) == 0) {
            items.push_back(std::move(item));
        }
    }
    std::string text;
    for (std::size_t at = 0; at < items.size(); ++at) {
        text += at == 0 ? "" : (at + 1 < items.size() ? ", " : ' ' + conjunction + ' ');
        text += items[at];
    }
    return text;
}

/// Whether `part` of each can be listed before one surname.
bool shareSurname(Residents residents, std::string Resident::* part)
{
    return std::ranges::all_of(residents, [&](const Resident& resident) {
        return !(resident.*part).empty() && resident.generation.empty() &&
               resident.family == residents.front().family && std::ranges::count(residents, resident.*part, part) == 1;
    });
}

std::string fullName(const Resident& resident)
{
    return spaced({resident.given.empty() ? resident.title : resident.given, resident.family, resident.generation});
}

std::string names(Residents residents, const std::string& conjunction)
{
    if (shareSurname(residents, &Resident::given)) {
        return spaced({listed(residents, conjunction, &Resident::given), residents.front().family});
    }
    return listed(residents, conjunction, fullName);
}

std::string formal(Residents residents, const std::string& conjunction)
{
    if (std::ranges::any_of(residents, &std::string::empty, &Resident::title)) {
        return names(residents, conjunction);
    }
    if (shareSurname(residents, &Resident::title)) {
        std::vector<Resident> titled(residents.begin(), residents.end());
        // Custom has Mr and Mrs.
        std::ranges::stable_partition(titled,
                                      [](const Resident& resident) { return dictionaryKey(resident.title) == "mr"; });
        return spaced({listed(titled, conjunction, &Resident::title), residents.front().family});
    }
    return listed(residents, conjunction, [](const Resident& resident) {
        return spaced({resident.title, resident.family, resident.generation});
    });
}

std::string givenNames(Residents residents, const std::string& conjunction)
{
    return listed(residents, conjunction, [&](const Resident& resident) {
        if (dictionaryKey(resident.given).size() <= 1) { // Nobody is greeted as J.
            return resident.title.empty() ? fullName(resident) : spaced({resident.title, resident.family});
        }
        const bool hasNamesake = std::ranges::count(residents, resident.given, &Resident::given) > 1;
        return spaced({resident.given, hasNamesake ? std::string_view(resident.generation) : ""});
    });
}

std::string filledIn(std::string_view placeholder, Residents residents, const LetterWording& wording)
{
    using Filler = std::string (*)(Residents, const std::string&);
    static const std::map<std::string_view, Filler> fillers{
        {"{names}", names},
        {"{given}", givenNames},
        {"{formal}", formal},
        {"{family}",
         [](Residents all, const std::string& conjunction) { return listed(all, conjunction, &Resident::family); }}};
    const auto filler = fillers.find(placeholder);
    if (filler == fillers.end()) {
        throw Error(fmt::format(
            "The wording has {}, but only {{names}}, {{given}}, {{formal}} and {{family}} are known.", placeholder));
    }
    return residents.empty() ? wording.nameless : filler->second(residents, wording.conjunction);
}

} // namespace

std::vector<Resident> distinctResidents(Residents residents, const Dictionaries& dictionaries)
{
    std::vector<Resident> sorted(residents.begin(), residents.end());
    if (sorted.size() < 2) {
        return sorted;
    }
    const auto fullness = [](const Resident& resident) {
        return std::tuple(givenNameShare(dictionaryKey(resident.given)) > 0, resident.given.size(),
                          surnameShare(dictionaryKey(resident.family)), resident.family.size(),
                          !resident.generation.empty(), std::tie(resident.given, resident.family, resident.title));
    };
    std::ranges::sort(sorted, std::greater(), fullness);
    std::vector<Resident> distinct;
    for (Resident& resident : sorted) {
        const auto same = std::ranges::find_if(
            distinct, [&](const Resident& other) { return isSamePerson(resident, other, dictionaries); });
        if (same == distinct.end()) {
            distinct.push_back(std::move(resident));
            continue;
        }
        for (const auto part : {&Resident::title, &Resident::family, &Resident::generation}) {
            (*same).*part = ((*same).*part).empty() ? resident.*part : (*same).*part;
        }
    }
    std::ranges::sort(distinct, {}, [&](const Resident& resident) {
        return std::tuple(sexOf(resident, dictionaries) != Sex::Female, resident.given,
                          generationNumber(resident.generation, dictionaries), resident.family);
    });
    return distinct;
}

std::string worded(std::string_view pattern, Residents residents, const LetterWording& wording)
{
    std::string text;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const std::size_t end = std::min(pattern.find('}', open), pattern.size() - 1) + 1;
        text.append(pattern.substr(0, open)).append(filledIn(pattern.substr(open, end - open), residents, wording));
        pattern.remove_prefix(end);
    }
    return text.append(pattern);
}

std::string wordingToJson(const LetterWording& wording)
{
    return Json()
        .set("addressee", wording.addressee)
        .set("greeting", wording.greeting)
        .set("and", wording.conjunction)
        .set("nameless", wording.nameless)
        .text(false);
}

LetterWording wordingFromJson(const std::string& text)
{
    LetterWording wording;
    JsonReader::parse(text, [&](JsonReader& json) {
        json.read("addressee", wording.addressee);
        json.read("greeting", wording.greeting);
        json.read("and", wording.conjunction);
        json.read("nameless", wording.nameless);
    });
    return wording;
}

void checkWording(const LetterWording& wording)
{
    worded(wording.addressee, {}, wording);
    worded(wording.greeting, {}, wording);
}

} // namespace onefold
