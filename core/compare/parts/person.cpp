#include "core/fields/parse/person.h"

#include "core/compare/parts/parts.h"
#include "core/compare/plain_scorer.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/compare/spelling/jaro_winkler.h"
#include "core/compare/value_lists.h"
#include "core/fields/values.h"
#include "core/text/latin.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <ranges>

namespace onefold {
namespace {

enum NameGrade {
    Same = 100,
    MiddleName = 95,
    Slip = 90,
    Nickname = 85,
    DoubleName = 80,
    Initial = 70,
    NeitherHasOne = 60,
    Similar = 50,
    OtherMiddleName = 45,
    Differs = 20,
    OtherSex = 10,
};

constexpr double commonShare = 1e-4;

/// `II` and `Jr`, but not a lone `V`, which is more often an initial.
bool isGeneration(std::string_view word)
{
    return word.size() > 1 && generationNumber(word) > 0;
}

bool isTitle(std::string_view word, bool isGiven)
{
    const bool isListed = sexOfTitle(word) != Sex::Unknown || Dictionaries::builtIn()[WordList::Titles].contains(word);
    return word.size() > 1 && isListed && (isGiven ? givenNameShare(word) : surnameShare(word)) < commonShare / 5;
}

/// Ends a name that was in Chinese, Japanese or Korean. There another character is another name, however alike in
/// sound.
constexpr char fromCharacters = '.';

/// Its words in Latin letters, without a title before them or a generation after them.
template <bool isGiven>
void writeName(std::string_view value, std::string& text)
{
    std::string latin = latinText(value);
    std::erase(latin, '\'');
    if (!isAscii(value) && isEastAsian(value)) {
        appendLettersAndDigits(latin, text);
        text.append(text.empty() ? 0 : 1, fromCharacters);
        return;
    }
    const std::vector<std::string_view> all = splitWords(latin);
    std::span<const std::string_view> words = all;
    // A title may be all that a column of given names holds, but `King` and `Lord` are also family names.
    while (words.size() > (isGiven ? 0 : 1) && isTitle(words.front(), isGiven)) {
        words = words.subspan(1);
    }
    text = joinWords(words.size() > 1 && isGeneration(words.back()) ? words.first(words.size() - 1) : words);
}

/// Equal for the spellings that languages and transliterations give one name: Yuriy and Iurii, Müller and Mueller.
std::string skeletonOf(std::string_view name)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 24> spellings{
        {{"shch", "s"}, {"sch", "s"}, {"tch", "k"}, {"ph", "f"}, {"kh", "h"}, {"ck", "k"}, {"zh", "z"}, {"sh", "s"},
         {"ch", "k"},   {"th", "t"},  {"ts", "k"},  {"tz", "k"}, {"ae", "a"}, {"oe", "o"}, {"ue", "u"}, {"ou", "u"},
         {"mac", "mk"}, {"x", "ks"},  {"c", "k"},   {"q", "k"},  {"w", "v"},  {"j", "i"},  {"y", "i"},  {" ", ""}}};
    std::string skeleton;
    while (!name.empty()) {
        const auto found = std::ranges::find_if(spellings, [&](const auto& spelling) {
            return spelling.first.front() == name.front() && name.starts_with(spelling.first);
        });
        for (const char c : found == spellings.end() ? name.substr(0, 1) : found->second) {
            const bool isGlide = skeleton.ends_with('i') && (c == 'a' || c == 'e' || c == 'u');
            if (isGlide || skeleton.ends_with(c)) {
                skeleton.pop_back();
            }
            skeleton.push_back(c);
        }
        name.remove_prefix(found == spellings.end() ? 1 : found->first.size());
    }
    return skeleton;
}

struct Name {
    std::string_view text;
    std::string_view first; ///< Word.
    std::string_view rest;
    std::string skeleton;
    std::span<const std::uint32_t> nicknames;
    Sex sex = Sex::Unknown;
    bool isCommon = false; ///< Then it is seldom a slip for another name.
    bool isFromCharacters = false;
};

Name nameOf(std::string_view text)
{
    const bool isFromCharacters = text.ends_with(fromCharacters);
    text.remove_suffix(isFromCharacters ? 1 : 0);
    Name name{.text = text, .rest = text, .isFromCharacters = isFromCharacters};
    name.first = takeUpTo(' ', name.rest);
    return name;
}

bool areEqualButForSpaces(std::string_view a, std::string_view b)
{
    const auto isLetter = [](char c) { return c != ' '; };
    return (a.size() == b.size() ? a == b : false) ||
           (a.size() != b.size() &&
            std::ranges::equal(a | std::views::filter(isLetter), b | std::views::filter(isLetter)));
}

bool hasWord(std::string_view words, std::string_view word)
{
    while (!words.empty()) {
        if (takeUpTo(' ', words) == word) {
            return true;
        }
    }
    return false;
}

NameGrade gradeSpellings(const Name& a, const Name& b, std::string_view ours, std::string_view theirs)
{
    if (a.skeleton == b.skeleton) {
        return Slip;
    }
    const std::size_t longer = std::max(ours.size(), theirs.size());
    if (longer > 2 && (isOneSlipApart(ours, theirs) || (longer > 4 && isOneSlipApart(a.skeleton, b.skeleton)))) {
        return a.isCommon && b.isCommon ? Similar : Slip;
    }
    constexpr int similar = 88;
    const bool mayBeSimilar = longer > 4 && (ours[0] == theirs[0] || ours.back() == theirs.back());
    return mayBeSimilar && !(a.isCommon && b.isCommon) &&
                   (editDistance(ours, theirs, 2) <= (longer > 5 ? 2U : 1U) ||
                    jaroWinklerScore(ours, theirs) >= similar)
               ? Similar
               : Differs;
}

NameGrade gradeGivenNames(const Name& a, const Name& b)
{
    if (a.first.size() == 1 || b.first.size() == 1) {
        return a.first[0] == b.first[0] ? Initial : Differs;
    }
    if (areEqualButForSpaces(a.text, b.text)) {
        return Same;
    }
    if (a.isFromCharacters && b.isFromCharacters) {
        return Differs;
    }
    if (a.first == b.first) {
        const bool fit = a.rest.starts_with(b.rest) || b.rest.starts_with(a.rest) || isOneSlipApart(a.rest, b.rest);
        return fit && (a.rest.empty() || b.rest.empty() || a.rest[0] == b.rest[0]) ? MiddleName : OtherMiddleName;
    }
    const bool sexesDiffer = a.sex != b.sex && a.sex != Sex::Unknown && b.sex != Sex::Unknown;
    if (sexesDiffer && a.isCommon && b.isCommon) {
        return Dictionary::areLinked(a.nicknames, b.nicknames) ? Similar : OtherSex;
    }
    if (Dictionary::areLinked(a.nicknames, b.nicknames)) {
        return Nickname;
    }
    const NameGrade spelling = gradeSpellings(a, b, a.first, b.first);
    if (spelling == Slip) {
        return Slip;
    }
    if (!sexesDiffer && std::min(a.first.size(), b.first.size()) > 2 &&
        (a.first.starts_with(b.first) || b.first.starts_with(a.first))) {
        return Nickname;
    }
    if (hasWord(a.rest, b.first) || hasWord(b.rest, a.first)) {
        return Similar;
    }
    return spelling == Differs && sexesDiffer ? OtherSex : spelling;
}

NameGrade gradeFamilyNames(const Name& a, const Name& b)
{
    if (areEqualButForSpaces(a.text, b.text)) {
        return Same;
    }
    if (a.isFromCharacters && b.isFromCharacters) {
        return Differs;
    }
    // Shared particles make no two names alike.
    const std::size_t lastWord = a.text.rfind(' ') + 1;
    const std::size_t shared =
        b.text.size() > lastWord && b.text.starts_with(a.text.substr(0, lastWord)) && lastWord == b.text.rfind(' ') + 1
            ? lastWord
            : 0;
    const NameGrade spelling = gradeSpellings(a, b, a.text.substr(shared), b.text.substr(shared));
    if (spelling == Slip || (a.rest.empty() && b.rest.empty())) {
        return spelling;
    }
    // Only the last word of `van der Berg` or `de la Cruz` is the name.
    const auto isIn = [](const Name& name, const Name& other) {
        return hasWord(other.text, name.text.substr(name.text.rfind(' ') + 1));
    };
    return isIn(a, b) || isIn(b, a) ? DoubleName : spelling;
}

template <typename Describe>
std::vector<Name> namesOf(const Column& values, Describe describe)
{
    std::vector<Name> names(values.size());
    parallelRanges(names.size(), 4096, [&](std::size_t begin, std::size_t end) {
        for (std::size_t value = begin; value < end; ++value) {
            describe(names[value] = nameOf(values[value]));
        }
    });
    return names;
}

Summary noSummary(const Name& /*name*/)
{
    return {};
}

std::unique_ptr<Scorer> givenNameScorer(const Preparation& given)
{
    const auto nicknames = std::make_shared<const Dictionary>("nicknames", given.dictionaries);
    std::vector<Name> names = namesOf(given.vocabulary.values, [&](Name& name) {
        name.skeleton = skeletonOf(name.first);
        name.nicknames = nicknames->entriesOf(name.first);
        name.sex = sexOfGivenName(name.first);
        name.isCommon = givenNameShare(name.first) >= commonShare;
    });
    // The names refer to the dictionary's entries.
    const auto score = [nicknames](const Name& a, const Name& b) { return gradeGivenNames(a, b); };
    return plainScorer(std::move(names), score, Bound::None, noSummary);
}

std::unique_ptr<Scorer> familyNameScorer(const Preparation& given)
{
    std::vector<Name> names = namesOf(given.vocabulary.values, [](Name& name) {
        name.skeleton = skeletonOf(name.text);
        name.isCommon = surnameShare(name.text) >= commonShare;
    });
    return plainScorer(std::move(names), gradeFamilyNames, Bound::None, noSummary);
}

std::string skeletonOfValue(std::string_view value)
{
    std::string name;
    writeName<false>(value, name);
    return skeletonOf(nameOf(name).text);
}

void writeGeneration(std::string_view value, std::string& text)
{
    const std::vector<std::string_view> words = splitWords(value);
    const auto found = std::ranges::find_if(words.rbegin(), words.rend(), isGeneration);
    text = words.empty() ? "" : std::to_string(found == words.rend() ? 0 : generationNumber(*found));
}

int gradeGenerations(std::string_view a, std::string_view b)
{
    if (a == "0" || b == "0") {
        return a == b ? NeitherHasOne : Similar;
    }
    return a == b ? Same : Differs;
}

void writeSex(std::string_view value, std::string& text)
{
    const Sex sex = parseSex(value) != Sex::Unknown ? parseSex(value) : sexOfTitle(value);
    text = sex == Sex::Unknown ? "" : sex == Sex::Female ? "f" : "m";
}

} // namespace

std::vector<Algorithm> personAlgorithms()
{
    return {
        graded({.name = "GivenName",
                .label = "Given name",
                .description = "Knows nicknames, initials, middle names, other scripts, and which sex bears a name.",
                .prepare = givenNameScorer,
                .code = [](std::string_view value) { return skeletonOfValue(value).substr(0, 3); },
                .judgesEqualValues = true,
                .grades = {{Same, "same"},
                           {MiddleName, "one has more names"},
                           {Slip, "one slip"},
                           {Nickname, "nickname"},
                           {Initial, "initial"},
                           {Similar, "a like name"},
                           {OtherMiddleName, "other middle name"},
                           {Differs, "differs"},
                           {OtherSex, "differs"}}},
               writeName<true>, nullptr),
        graded({.name = "FamilyName",
                .label = "Family name",
                .description = "Knows double names and other scripts, and that two common names are no slip.",
                .prepare = familyNameScorer,
                .code = skeletonOfValue,
                .grades = {{Same, "same"},
                           {Slip, "one slip"},
                           {DoubleName, "a double name"},
                           {Similar, "a like name"},
                           {Differs, "differs"}}},
               writeName<false>, nullptr),
        graded({.name = "Generation",
                .label = "Generation",
                .description = "Compares the Jr, Sr or III in two names.",
                .judgesEqualValues = true,
                .grades = {{Same, "same"},
                           {NeitherHasOne, "neither has one"},
                           {Similar, "only one has one"},
                           {Differs, "differs"}}},
               writeGeneration, gradeGenerations),
        graded({.name = "Sex",
                .label = "Sex",
                .description = "Compares the sex that two titles or words say: Mrs, F, female.",
                .grades = {{Same, "same"}, {0, "differs"}}},
               writeSex, [](std::string_view, std::string_view) { return 0; }),
    };
}

} // namespace onefold
