#include "core/fields/parse/known_names.h"

#include "core/fields/parse/street_words.h"
#include "core/fields/parse/tokens.h"
#include "core/text/latin.h"
#include "core/text/words.h"

#include <charconv>

namespace onefold {
namespace {

std::vector<std::string_view> linesOf(std::string_view list)
{
    static const std::map<std::string_view, std::string_view> texts{
#include "embedded/lists.inc"
    };
    std::vector<std::string_view> lines = split(texts.at(list), '\n');
    std::erase_if(lines, [](std::string_view line) { return line.empty() || line.front() == '#'; });
    return lines;
}

struct NameFacts {
    float share = 0;
    Sex sex = Sex::Unknown;
};

Sex sexOfMark(std::string_view mark)
{
    if (mark == "?") {
        return Sex::Unknown;
    }
    return mark == "F" ? Sex::Female : Sex::Male;
}

class NameList {
public:
    explicit NameList(std::string_view list)
    {
        for (const std::string_view line : linesOf(list)) {
            const std::vector<std::string_view> words = split(line, ' ');
            int perBillion = 0;
            std::from_chars(words[1].data(), words[1].data() + words[1].size(), perBillion);
            for (const std::string_view name : std::span(words).subspan(2)) {
                factsOf(name) = {static_cast<float>(perBillion) * 1e-9F, sexOfMark(words[0])};
            }
        }
    }

    NameFacts& factsOf(std::string_view key)
    {
        const std::uint32_t number = m_names.add(key);
        m_facts.resize(m_names.size());
        return m_facts[number];
    }

    NameFacts find(std::string_view name) const
    {
        const bool isKey = std::ranges::all_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
        const auto number = isKey ? m_names.find(name) : m_names.find(dictionaryKey(latinText(name)));
        return number ? m_facts[*number] : NameFacts{};
    }

private:
    KeySet m_names;
    std::vector<NameFacts> m_facts;
};

NameList readGivenNames()
{
    // No counts are at hand for these. It is the share of a country's hundredth commonest name.
    constexpr float europeanShare = 0.001F;
    NameList names("given_names");
    for (const std::string_view line : linesOf("european_given_names")) {
        const std::vector<std::string_view> words = split(line, ' ');
        for (const std::string_view name : std::span(words).subspan(1)) {
            NameFacts& facts = names.factsOf(dictionaryKey(name));
            facts = {std::max(facts.share, europeanShare), sexOfMark(words[0])};
        }
    }
    return names;
}

const NameList& givenNames()
{
    static const NameList names = readGivenNames();
    return names;
}

/// `stlouis` for `Saint Louis` and `St. Louis`.
std::string_view townKey(const Tokens& tokens, int begin, int end)
{
    thread_local std::string key;
    key.clear();
    for (int at = begin; at < end; ++at) {
        key += standardStreetWord(tokens[at].key);
    }
    return key;
}

KeySet readTowns()
{
    KeySet towns;
    std::string key;
    for (const std::string_view town : linesOf("towns")) {
        key.clear();
        for (const std::string_view word : split(town, ' ')) {
            key += standardStreetWord(dictionaryKey(word));
        }
        towns.add(key);
    }
    return towns;
}

} // namespace

double givenNameShare(std::string_view name)
{
    return givenNames().find(name).share;
}

double surnameShare(std::string_view name)
{
    static const NameList names("surnames");
    return names.find(name).share;
}

Sex sexOfGivenName(std::string_view name)
{
    if (const NameFacts facts = givenNames().find(name); facts.share > 0) {
        return facts.sex;
    }
    const std::size_t hyphen = name.find('-');
    return hyphen == std::string_view::npos ? Sex::Unknown : givenNames().find(name.substr(0, hyphen)).sex;
}

bool isIberianSurname(std::string_view name)
{
    static const KeySet names = [] {
        KeySet index;
        for (const std::string_view word : split(linesOf("iberian_surnames").front(), ' ')) {
            index.add(word);
        }
        return index;
    }();
    return names.find(name) || (name.size() > 4 && name.ends_with("ez"));
}

bool isKnownTown(const Tokens& tokens, int begin, int end)
{
    static const KeySet towns = readTowns();
    return towns.find(townKey(tokens, begin, end)).has_value();
}

bool isKnownTown(std::string_view name)
{
    thread_local Tokens tokens;
    tokens.read(name, Dictionaries::builtIn());
    return isKnownTown(tokens, 0, tokens.size());
}

} // namespace onefold
