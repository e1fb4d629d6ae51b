#include "core/match/mapping/word_index.h"

#include "core/base/hash.h"

namespace onefold {
namespace {

using Word = Lexicon::Word;
using Key = WordIndex::Key;
using enum Transformation;

/// Gives each word the keys under which it is filed and those that it seeks, so that a word seeks a key of every word
/// that it may pair with.
class Keys {
public:
    Keys(std::span<const Word> words, TransformationSet ways) : m_words(words), m_ways(ways)
    {
        const bool hasParts = has(Prefix) || has(Suffix) || has(Substring);
        for (const Word& word : words.subspan(1)) {
            if (hasParts || (has(Abbreviation) && word.length == 1)) {
                m_heads.try_emplace(headOf(word.text), static_cast<Key>(m_heads.size()));
            }
        }
    }

    enum class Side { Filed, Sought };

    void write(TermId id, Side side, std::vector<Key>& keys) const
    {
        const Word& word = m_words[id];
        const auto first = static_cast<std::ptrdiff_t>(keys.size());
        if (has(Soundex) && word.sound != 0) {
            keys.push_back(firstSound() + word.sound);
        } else if (has(Equality)) {
            keys.push_back(id);
        }
        if (has(Abbreviation)) {
            std::ranges::transform(word.entries, std::back_inserter(keys),
                                   [&](Key entry) { return firstEntry() + entry; });
        }
        // A head has two keys: one for where the shorter word is sought and the longer filed, one for the reverse.
        const auto addHead = [&](std::string_view text, bool isLonger) {
            if (const auto head = m_heads.find(headOf(text)); head != m_heads.end()) {
                keys.push_back(firstHead() + 2 * head->second + (isLonger == (side == Side::Filed) ? 1 : 0));
            }
        };
        addHead(word.text, false);
        forEachPart(word, [&](std::string_view part) { addHead(part, true); });
        std::sort(keys.begin() + first, keys.end());
        keys.erase(std::unique(keys.begin() + first, keys.end()), keys.end());
    }

private:
    /// A word inside another is known by its first bytes, which keeps the work on a long word linear.
    static constexpr std::size_t headSize = 12;
    static std::string_view headOf(std::string_view text) { return text.substr(0, headSize); }

    bool has(Transformation way) const { return m_ways[indexOf(way)]; }
    Key firstSound() const { return static_cast<Key>(m_words.size()); }
    Key firstHead() const { return firstSound() + Lexicon::soundCount; }
    Key firstEntry() const { return firstHead() + 2 * static_cast<Key>(m_heads.size()); }

    /// Visits the head of each shorter text that would pair with `word`. A character takes at least one byte.
    template <typename Visit>
    void forEachPart(const Word& word, Visit visit) const
    {
        const std::string_view text = word.text;
        if (has(Abbreviation) && word.length > 1) {
            visit(text.substr(0, word.initialSize));
        }
        for (std::size_t start = 0; start < text.size() && (has(Prefix) || has(Suffix) || has(Substring)); ++start) {
            const std::size_t rest = text.size() - start;
            if (has(Suffix) && start > 0 && rest >= Lexicon::shortestAffix) {
                visit(text.substr(start));
            }
            const bool isPrefix = has(Prefix) && start == 0;
            if (isPrefix || (has(Substring) && start > 0)) {
                const std::size_t shortest = isPrefix ? Lexicon::shortestAffix : Lexicon::shortestSubstring;
                for (std::size_t size = shortest; size <= std::min(rest - 1, headSize); ++size) {
                    visit(text.substr(start, size));
                }
            }
        }
    }

    std::span<const Word> m_words;
    TransformationSet m_ways;
    std::unordered_map<std::string_view, Key> m_heads;
};

std::uint64_t bitOf(Key key)
{
    return std::uint64_t{1} << (mixBits(key) >> 58);
}

} // namespace

const TransformationScorer& transformationScorerOf(const PreparedComparison& comparison)
{
    return dynamic_cast<const TransformationScorer&>(*comparison.scorer);
}

WordIndex::WordIndex(const WordIndexSpec& spec) : m_spec(spec)
{
    const Lexicon& lexicon = *spec.lexicon;
    const std::size_t wordCount = lexicon.words().size();
    const Keys keys(lexicon.words(), spec.ways);
    const auto keysOf = [&](Keys::Side side) {
        return ValueLists<Key>(wordCount, [&](ValueId word, std::vector<Key>& list) { keys.write(word, side, list); });
    };
    m_sought = keysOf(Keys::Side::Sought);
    m_filed = keysOf(Keys::Side::Filed);

    Key keyCount = 0;
    for (const Key key : m_sought.items()) {
        keyCount = std::max(keyCount, key + 1);
    }
    Buffer<Key> keyOfEntry;
    const std::span<const ValueId> values = std::span(spec.values->ids).last(spec.rowCount);
    m_rowSignatures.assign(values.size(), 0);
    for (Row row = 0; row < values.size(); ++row) {
        for (const TermId word : lexicon.wordsOf(values[row])) {
            for (const Key key : m_filed[word]) {
                if (key < keyCount) {
                    keyOfEntry.push_back(key);
                    m_rowOfEntry.push_back(row);
                    m_rowSignatures[row] |= bitOf(key);
                }
            }
        }
    }
    m_entries = RowGroups(keyOfEntry, keyCount);
    m_partnerCounts = perValue(wordCount, [&](ValueId word) {
        std::uint64_t count = 0;
        for (const Key key : m_sought[word]) {
            count += m_entries[key].size();
        }
        return count;
    });
    m_wordSignatures = perValue(wordCount, [&](ValueId word) {
        std::uint64_t bits = 0;
        for (const Key key : m_sought[word]) {
            bits |= m_entries[key].empty() ? 0 : bitOf(key);
        }
        return bits;
    });
}

void WordIndex::addPartners(TermId word, std::vector<Row>& rows) const
{
    for (const Key key : m_sought[word]) {
        for (const Row entry : m_entries[key]) {
            rows.push_back(m_rowOfEntry[entry]);
        }
    }
}

} // namespace onefold
