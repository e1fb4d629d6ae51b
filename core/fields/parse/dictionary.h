#pragma once

#include "core/fields/parse/key_set.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <span>

namespace onefold {

/// Words or phrases that stand for one another.
using DictionaryEntry = std::vector<std::string>;

/// Entries that a steward adds to the built-in dictionaries, by the dictionary's name.
using DictionaryAdditions = std::map<std::string, std::vector<DictionaryEntry>>;

/// What a dictionary knows a word or a phrase by: normalised, without ASCII spaces and punctuation but `&`.
std::string dictionaryKey(std::string_view text);
void appendDictionaryKey(std::string_view text, std::string& key);

/// A file of resources/dictionaries with a steward's additions.
class Dictionary {
public:
    Dictionary(const std::string& name, const DictionaryAdditions& additions);

    /// The numbers of the entries that hold a normalised word, or several with single spaces; ascending.
    std::span<const std::uint32_t> entriesOf(std::string_view word) const;

    /// Whether two results of entriesOf have an entry in common.
    static bool areLinked(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b)
    {
        return std::ranges::find_first_of(a, b) != a.end();
    }

    bool contains(std::string_view key) const { return m_keys.find(key).has_value(); }

    /// An added entry that shares a word with an earlier one only gives that one more spellings.
    const DictionaryEntry& standardEntry(std::uint32_t entry) const { return m_entries[m_standards[entry]]; }

    /// The standard entry of a key, or null.
    const DictionaryEntry* find(std::string_view key) const;

    /// The keys of that entry's first spelling, and of its second if it has one. Empty for an unknown key.
    std::string_view firstKey(std::string_view key) const { return standardKey(key, 0); }
    std::string_view shortKey(std::string_view key) const { return standardKey(key, 1); }

private:
    void add(DictionaryEntry entry, bool extendsEarlier);
    std::string_view standardKey(std::string_view key, std::size_t which) const;

    KeySet m_keys;
    std::vector<std::vector<std::uint32_t>> m_entriesOfKeys;
    std::vector<DictionaryEntry> m_entries;
    std::vector<std::uint32_t> m_standards;
    std::vector<std::array<std::string, 2>> m_standardKeys;
};

enum class WordList : std::uint8_t {
    Nicknames,
    Abbreviations,
    Titles,
    FemaleTitles,
    MaleTitles,
    Credentials,
    Generations,
    Particles,
    Sexes,
    LegalForms,
    Branches,
    StreetTypes,
    LeadingStreetTypes,
    StreetEndings,
    PlaceWords,
    Directions,
    Routes,
    Units,
    Floors,
    UnnumberedUnits,
    Boxes,
    Regions,
    Countries,
    Measures,
    MinorWords,
    Answers,
};

/// In the order of `WordList`.
inline constexpr auto dictionaryNames = std::to_array<std::string_view>({"nicknames",
                                                                         "abbreviations",
                                                                         "titles",
                                                                         "female_titles",
                                                                         "male_titles",
                                                                         "credentials",
                                                                         "generations",
                                                                         "particles",
                                                                         "sexes",
                                                                         "legal_forms",
                                                                         "branches",
                                                                         "street_types",
                                                                         "leading_street_types",
                                                                         "street_endings",
                                                                         "place_words",
                                                                         "directions",
                                                                         "routes",
                                                                         "units",
                                                                         "floors",
                                                                         "unnumbered_units",
                                                                         "boxes",
                                                                         "regions",
                                                                         "countries",
                                                                         "measures",
                                                                         "minor_words",
                                                                         "answers"});

std::vector<DictionaryEntry> builtInEntries(std::string_view name);

/// The comment on a built-in dictionary's first line.
std::string_view dictionaryPurpose(std::string_view name);

/// All dictionaries, each read when it is first asked for, by any thread.
class Dictionaries {
public:
    explicit Dictionaries(DictionaryAdditions additions = {});

    static const Dictionaries& builtIn();

    const Dictionary& operator[](WordList list) const
    {
        const Dictionary* ready = m_ready[static_cast<std::size_t>(list)].load(std::memory_order_acquire);
        return ready != nullptr ? *ready : read(list);
    }

private:
    const Dictionary& read(WordList list) const;

    DictionaryAdditions m_additions;
    mutable std::mutex m_reading;
    mutable std::map<WordList, Dictionary> m_read;
    mutable std::array<std::atomic<const Dictionary*>, dictionaryNames.size()> m_ready{};
};

} // namespace onefold
