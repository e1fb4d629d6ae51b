#include "core/fields/parse/dictionary.h"

#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <unicode/locid.h>

namespace onefold {
namespace {

bool isInKey(char c)
{
    return isAsciiLetter(c) || isDigit(c) || c == '&' || static_cast<unsigned char>(c) >= 0x80;
}

std::string_view builtInText(std::string_view name)
{
    static const std::map<std::string_view, std::string_view> texts{
#include "embedded/dictionaries.inc"
    };
    return texts.at(name);
}

/// Each country's two-letter code, English name, three-letter code, other names, and any `spellings` under its code.
std::vector<DictionaryEntry> countryEntries(const std::vector<DictionaryEntry>& spellings)
{
    const std::array<icu::Locale, 7> languages{"en", "de", "fr", "es", "pt", "it", "nl"};
    std::vector<DictionaryEntry> entries;
    for (const char* const* code = icu::Locale::getISOCountries(); *code != nullptr; ++code) {
        const icu::Locale country("", *code);
        DictionaryEntry& entry = entries.emplace_back(DictionaryEntry{*code});
        for (const icu::Locale& language : languages) {
            icu::UnicodeString name;
            std::string text;
            country.getDisplayCountry(language, name).toUTF8String(text);
            if (std::ranges::find(entry, text) == entry.end()) {
                entry.push_back(std::move(text));
            }
        }
        entry.emplace_back(country.getISO3Country());
        for (const DictionaryEntry& more : spellings) {
            if (more.front() == *code) {
                entry.insert(entry.end(), more.begin() + 1, more.end());
            }
        }
    }
    return entries;
}

} // namespace

void appendDictionaryKey(std::string_view text, std::string& key)
{
    if (isAscii(text)) {
        for (const char c : text) {
            if (isInKey(c)) {
                key += lowerAscii(c);
            }
        }
        return;
    }
    const std::size_t start = key.size();
    appendNormalized(text, key);
    constexpr std::string_view apostrophe = "’";
    for (std::size_t at = key.find(apostrophe, start); at != std::string::npos; at = key.find(apostrophe, at)) {
        key.erase(at, apostrophe.size());
    }
    key.erase(
        std::remove_if(key.begin() + static_cast<std::ptrdiff_t>(start), key.end(), [](char c) { return !isInKey(c); }),
        key.end());
}

std::string dictionaryKey(std::string_view text)
{
    std::string key;
    appendDictionaryKey(text, key);
    return key;
}

std::vector<DictionaryEntry> builtInEntries(std::string_view name)
{
    std::vector<DictionaryEntry> entries;
    for (const std::string_view line : split(builtInText(name), '\n')) {
        if (!line.empty() && line.front() != '#') {
            DictionaryEntry& entry = entries.emplace_back();
            for (const std::string_view spelling : split(line, ',')) {
                entry.emplace_back(trimmed(spelling));
            }
        }
    }
    return name == "countries" ? countryEntries(entries) : entries;
}

std::string_view dictionaryPurpose(std::string_view name)
{
    const std::string_view text = builtInText(name);
    return trimmed(text.substr(1, text.find('\n')));
}

Dictionary::Dictionary(const std::string& name, const DictionaryAdditions& additions)
{
    for (DictionaryEntry& entry : builtInEntries(name)) {
        add(std::move(entry), false);
    }
    if (const auto added = additions.find(name); added != additions.end()) {
        for (const DictionaryEntry& entry : added->second) {
            if (!entry.empty()) {
                add(entry, true);
            }
        }
    }
}

void Dictionary::add(DictionaryEntry entry, bool extendsEarlier)
{
    const auto number = static_cast<std::uint32_t>(m_entries.size());
    std::uint32_t standard = number;
    for (const std::string& spelling : entry) {
        const std::uint32_t key = m_keys.add(dictionaryKey(spelling));
        m_entriesOfKeys.resize(m_keys.size());
        std::vector<std::uint32_t>& entries = m_entriesOfKeys[key];
        if (extendsEarlier && standard == number && !entries.empty() && entries.front() != number) {
            standard = m_standards[entries.front()];
        }
        if (entries.empty() || entries.back() != number) {
            entries.push_back(number);
        }
    }
    m_standards.push_back(standard);
    m_standardKeys.push_back({dictionaryKey(entry.front()), dictionaryKey(entry[entry.size() > 1 ? 1 : 0])});
    m_entries.push_back(std::move(entry));
}

std::span<const std::uint32_t> Dictionary::entriesOf(std::string_view word) const
{
    const auto key = word.find(' ') == std::string_view::npos ? m_keys.find(word) : m_keys.find(dictionaryKey(word));
    return key ? m_entriesOfKeys[*key] : std::span<const std::uint32_t>();
}

const DictionaryEntry* Dictionary::find(std::string_view key) const
{
    const auto found = m_keys.find(key);
    return found ? &standardEntry(m_entriesOfKeys[*found].front()) : nullptr;
}

std::string_view Dictionary::standardKey(std::string_view key, std::size_t which) const
{
    const auto found = m_keys.find(key);
    return found ? m_standardKeys[m_standards[m_entriesOfKeys[*found].front()]][which] : std::string_view();
}

Dictionaries::Dictionaries(DictionaryAdditions additions) : m_additions(std::move(additions)) {}

const Dictionaries& Dictionaries::builtIn()
{
    static const Dictionaries dictionaries;
    return dictionaries;
}

const Dictionary& Dictionaries::read(WordList list) const
{
    const auto index = static_cast<std::size_t>(list);
    const std::scoped_lock lock(m_reading);
    const Dictionary& dictionary =
        m_read.try_emplace(list, std::string(dictionaryNames[index]), m_additions).first->second;
    m_ready[index].store(&dictionary, std::memory_order_release);
    return dictionary;
}

} // namespace onefold
