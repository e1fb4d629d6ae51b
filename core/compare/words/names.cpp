#include "core/base/hash.h"
#include "core/compare/plain_scorer.h"
#include "core/compare/signature.h"
#include "core/compare/value_lists.h"
#include "core/compare/words/words.h"
#include "core/fields/parse/dictionary.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

namespace onefold {
namespace {

/// Valid until this thread's next call. A value without letters or digits is one word.
std::span<const std::string_view> wordsOf(std::string_view value)
{
    thread_local std::vector<std::string_view> words;
    splitWords(value, words);
    if (words.empty()) {
        words.push_back(value);
    }
    return words;
}

std::unique_ptr<Scorer> initialsScorer(const Preparation& given)
{
    struct Word {
        std::uint64_t whole;
        std::uint64_t initial;
    };
    const Column& values = given.vocabulary.values;
    ValueLists<Word> lists(values.size(), [&](ValueId value, std::vector<Word>& items) {
        for (const std::string_view word : wordsOf(values[value])) {
            items.push_back({hashText(word), hashText(initialOf(word).empty() ? word : initialOf(word))});
        }
    });
    const auto score = [](std::span<const Word> a, std::span<const Word> b) {
        const auto agree = [](Word x, Word y) {
            return x.whole == y.whole || x.whole == y.initial || x.initial == y.whole;
        };
        return std::ranges::equal(a, b, agree) ? 100 : 0;
    };
    return plainScorer(std::move(lists), score, Bound::Equality, [](std::span<const Word> words) {
        Summary summary;
        for (const Word& word : words) {
            summary.signature = combineHashes(summary.signature, word.initial);
        }
        return summary;
    });
}

/// Hashes of the acronyms that a value is, or has.
struct Acronyms {
    std::uint64_t ofAllWords;
    std::uint64_t ofMainWords;
    bool isShortForm; ///< One word, or single letters.
    bool isLongForm;  ///< Several words.
};

Acronyms acronymsOf(std::string_view value)
{
    static constexpr std::array<std::string_view, 20> minorWords{"a",   "an", "and", "at",  "de",  "del", "der",
                                                                 "des", "du", "et",  "for", "fur", "in",  "la",
                                                                 "of",  "on", "s",   "the", "to",  "und"};
    const std::span<const std::string_view> words = wordsOf(value);
    std::string all;
    std::string main;
    bool isSpelt = true;
    for (const std::string_view word : words) {
        const std::string_view initial = words.size() == 1 || initialOf(word).empty() ? word : initialOf(word);
        all += initial;
        main += std::ranges::find(minorWords, word) == minorWords.end() ? initial : "";
        isSpelt = isSpelt && initial == word;
    }
    return {hashText(all), hashText(isSpelt || codePointCount(main) < 2 ? all : main), isSpelt, words.size() > 1};
}

std::unique_ptr<Scorer> acronymScorer(const Preparation& given)
{
    const Column& values = given.vocabulary.values;
    const auto spells = [](const Acronyms& a, const Acronyms& b) {
        return a.isShortForm && b.isLongForm && (a.ofAllWords == b.ofAllWords || a.ofAllWords == b.ofMainWords);
    };
    return plainScorer(
        perValue(values.size(), [&](ValueId value) { return acronymsOf(values[value]); }),
        [=](const Acronyms& a, const Acronyms& b) { return spells(a, b) || spells(b, a) ? 100 : 0; }, Bound::SharedCode,
        [](const Acronyms& a) {
            return codeSummary(static_cast<std::uint32_t>(a.ofAllWords), static_cast<std::uint32_t>(a.ofMainWords));
        });
}

class NameVariantScorer final : public Scorer {
public:
    explicit NameVariantScorer(const Preparation& given)
        : m_nicknames("nicknames", given.dictionaries),
          m_names(given.vocabulary.size(), [&](ValueId value, std::vector<Name>& names) {
              const std::span<const std::string_view> words = wordsOf(given.vocabulary.values[value]);
              names.push_back(nameOf(joinWords(words)));
              for (std::size_t at = 0; words.size() > 1 && at < words.size(); ++at) {
                  names.push_back(nameOf(words[at]));
              }
          })
    {
    }

    double score(ValueId suspect, ValueId candidate) const override
    {
        const auto agree = [](const Name& a, const Name& b) {
            return a.hash == b.hash || Dictionary::areLinked(a.entries, b.entries);
        };
        const std::span<const Name> a = m_names[suspect];
        const std::span<const Name> b = m_names[candidate];
        return agree(a[0], b[0]) || (a.size() > 1 && std::ranges::equal(a.subspan(1), b.subspan(1), agree)) ? 100 : 0;
    }

    Bound bound() const override { return Bound::SharedBit; }

    Summary summary(ValueId value) const override
    {
        const std::span<const Name> names = m_names[value];
        SignatureBuilder signature;
        for (const std::uint32_t entry : names.front().entries) {
            signature.add(entry);
        }
        // Names that agree word by word agree in the last.
        for (const std::uint32_t entry : names.back().entries) {
            signature.add(entry);
        }
        if (names.back().entries.empty()) {
            signature.add(names.back().hash);
        }
        return signature.summary();
    }

private:
    struct Name {
        std::uint64_t hash;
        std::span<const std::uint32_t> entries;
    };

    Name nameOf(std::string_view text) const { return {hashText(text), m_nicknames.entriesOf(text)}; }

    Dictionary m_nicknames;
    ValueLists<Name> m_names; ///< The whole value, then its words if it has several.
};

} // namespace

std::vector<Algorithm> nameAlgorithms()
{
    constexpr auto family = Algorithm::Family::Words;
    return {
        {.name = "Initials",
         .label = "Initials",
         .description = "100 if each word equals the one in the same place or is its initial: J Smith, John Smith.",
         .family = family,
         .prepare = initialsScorer},
        {.name = "Acronym",
         .label = "Acronym",
         .description =
             "100 if one value spells the first letters of the other's words, with or without words such as \"of\".",
         .family = family,
         .prepare = acronymScorer},
        {.name = "NameVariant",
         .label = "Nicknames",
         .description = "100 if the nickname dictionary links the values, or each of their words: Bob, Robert.",
         .family = family,
         .prepare = [](const Preparation& given) { return std::make_unique<NameVariantScorer>(given); }},
    };
}

} // namespace onefold
