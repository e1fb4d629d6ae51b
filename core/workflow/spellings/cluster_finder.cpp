#include "core/workflow/spellings/cluster_finder.h"

#include "core/fields/parse/known_names.h"
#include "core/fields/parse/organisation.h"
#include "core/fields/values.h"
#include "core/table/distinct_values.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "core/text/words.h"
#include "core/workflow/spellings/spelling_keys.h"

#include <unordered_map>
#include <utility>

namespace onefold {
namespace {

/// Higher for a spelling that was typed with more care: in both letter cases, with its accents, in full.
std::tuple<bool, bool, std::size_t> careOf(std::string_view text)
{
    const auto isCapital = [](char c) { return c != lowerAscii(c); };
    const auto isSmall = [](char c) { return c >= 'a' && c <= 'z'; };
    return {std::ranges::any_of(text, isCapital) && std::ranges::any_of(text, isSmall), !isAscii(text), text.size()};
}

/// Without spaces, but two numbers stay apart.
void appendKey(std::span<const std::string_view> words, std::string& key)
{
    for (const std::string_view word : words) {
        (key += !key.empty() && !word.empty() && isDigit(key.back()) && isDigit(word.front()) ? " " : "") += word;
    }
}

/// Spellings with equal words form a family. Each family then joins the commonest one that it nearly equals.
class ClusterFinder {
public:
    ClusterFinder(const Column& cells, FieldKind kind, const CleaningStep& answers, const Dictionaries& dictionaries)
        : m_kind(kind), m_dictionaries(dictionaries)
    {
        readSpellings(cells, answers);
        formFamilies();
    }

    SpellingClusters clusters(Progress& progress)
    {
        joinEqual(
            [](std::vector<std::string_view>& words) {
                // The order of numbers tells values apart: 10 x 20.
                if (std::ranges::count_if(words, [](auto word) { return std::ranges::any_of(word, isDigit); }) < 2) {
                    std::ranges::sort(words);
                }
            },
            m_kind == FieldKind::PersonName || m_kind == FieldKind::Tags || m_kind == FieldKind::Organisation);
        if (admitsTypos(m_kind)) {
            joinNear(progress);
        }
        if (m_kind == FieldKind::Organisation) {
            joinEqual(
                [&](std::vector<std::string_view>& words) {
                    if (words.size() > 1 && isLegalForm(words.back())) {
                        words.pop_back();
                    }
                },
                false);
        }
        return gathered();
    }

private:
    enum class Answer : std::uint8_t { None, Kept, Standard };

    struct Family {
        std::vector<Row> spellings; ///< The best first.
        std::size_t rows = 0;
        Row centre = noRow; ///< The family that it joins.
        bool isSure = true;
        bool isCentre = false;
    };

    void readSpellings(const Column& cells, const CleaningStep& answers)
    {
        const Vocabulary written = distinctValues(cells).vocabulary;
        std::unordered_map<std::string, std::string_view> changes;
        for (const auto& [from, to] : answers.replacements) {
            changes.emplace(from, to);
        }
        const DistinctValues tidy = distinctValues(Column::generate(written.size(), [&](Row id, std::string& text) {
            text = isBlank(written.values[id]) ? "" : tidiedSpaces(written.values[id]);
            if (const auto changed = changes.find(text); changed != changes.end()) {
                text = changed->second;
            }
        }));
        m_spellings = tidy.vocabulary.values;
        m_rows.resize(m_spellings.size());
        for (std::size_t id = 1; id < written.size(); ++id) {
            m_rows[tidy.ids[id]] += written.counts[id];
        }
        std::unordered_map<std::string_view, Answer> given;
        for (const std::string& value : answers.values) {
            given[value] = Answer::Kept;
        }
        for (const auto& [from, to] : answers.replacements) {
            given[to] = Answer::Standard;
        }
        m_answers.resize(m_spellings.size());
        for (std::size_t id = 0; id < m_spellings.size() && !given.empty(); ++id) {
            const auto found = given.find(m_spellings[id]);
            m_answers[id] = found == given.end() ? Answer::None : found->second;
        }
    }

    bool isBetter(Row a, Row b) const
    {
        if (std::pair(m_answers[a], m_rows[a]) != std::pair(m_answers[b], m_rows[b])) {
            return std::pair(m_answers[a], m_rows[a]) > std::pair(m_answers[b], m_rows[b]);
        }
        return std::pair(careOf(m_spellings[a]), m_spellings[b]) > std::pair(careOf(m_spellings[b]), m_spellings[a]);
    }

    void formFamilies()
    {
        m_words = Column::generate(m_spellings.size(), [&](Row id, std::string& words) {
            words = spellingWords(m_kind, m_spellings[id], m_dictionaries);
        });
        const DistinctValues keys = distinctValues(Column::generate(
            m_spellings.size(), [&](Row id, std::string& key) { appendKey(split(m_words[id], ' '), key); }));
        m_families.resize(keys.vocabulary.size());
        for (Row id = 1; id < m_spellings.size(); ++id) {
            m_families[keys.ids[id]].spellings.push_back(id);
            m_families[keys.ids[id]].rows += m_rows[id];
        }
        m_families.erase(m_families.begin());
        for (Family& family : m_families) {
            std::ranges::sort(family.spellings, [&](Row a, Row b) { return isBetter(a, b); });
        }
        std::ranges::sort(m_families, [&](const Family& a, const Family& b) {
            const auto rankOf = [&](const Family& family) {
                return std::pair(m_answers[family.spellings.front()], family.rows);
            };
            return rankOf(a) != rankOf(b) ? rankOf(a) > rankOf(b)
                                          : m_spellings[a.spellings.front()] < m_spellings[b.spellings.front()];
        });
    }

    std::vector<std::string_view> wordsOf(Row family) const
    {
        return split(m_words[m_families[family].spellings.front()], ' ');
    }
    bool isFree(Row family) const { return m_families[family].centre == noRow && !m_families[family].isCentre; }

    bool isLegalForm(std::string_view word) const
    {
        return word == "company" || word == "limited" || !standardLegalForm(word, m_dictionaries).empty();
    }

    void join(Row family, Row centre, bool isSure)
    {
        m_families[family].centre = centre;
        m_families[family].isSure = isSure;
        m_families[centre].isCentre = true;
    }

    /// Joins the families whose words are equal once `change` has been at them.
    template <typename Change>
    void joinEqual(Change change, bool isSure)
    {
        const DistinctValues keys =
            distinctValues(Column::generate(m_families.size(), [&](Row family, std::string& key) {
                std::vector<std::string_view> words = wordsOf(family);
                change(words);
                key = joinWords(words);
            }));
        std::vector<Row> firsts(keys.vocabulary.size(), noRow);
        for (Row family = 0; family < m_families.size(); ++family) {
            if (Row& first = firsts[keys.ids[family]]; first == noRow) {
                first = m_families[family].centre == noRow ? family : m_families[family].centre;
            } else if (first != family && isFree(family)) {
                join(family, first, isSure);
            } else if (first != family && m_families[family].centre == noRow && isFree(first)) {
                join(std::exchange(first, family), family, isSure);
            }
        }
    }

    void joinNear(Progress& progress)
    {
        std::vector<std::pair<Row, Row>> pairs = nearKeys(
            Column::generate(m_families.size(), [&](Row family, std::string& key) { appendKey(wordsOf(family), key); }),
            progress);
        if (pairs.empty()) {
            return;
        }
        countWords();
        m_isCrowded = isNameKind(m_kind) || areCrowded(pairs);
        std::vector<std::uint32_t> neighbours(m_families.size());
        for (const auto& [a, b] : pairs) {
            ++neighbours[a];
            ++neighbours[b];
        }
        // Of two that are as common, the more central leads, or else the one whose words are the commoner.
        const auto rankOf = [&](Row family) {
            return std::tuple(m_answers[m_families[family].spellings.front()], m_families[family].rows,
                              m_rarestWordRows[family], neighbours[family], ~family);
        };
        for (auto& [a, b] : pairs) {
            if (rankOf(b) > rankOf(a)) {
                std::swap(a, b);
            }
        }
        std::ranges::stable_sort(pairs, std::greater(), [&](const auto& pair) { return rankOf(pair.first); });
        for (const auto& [centre, family] : pairs) {
            progress.throwIfCancelled();
            if (m_families[centre].centre == noRow && isFree(family)) {
                if (const auto isSure = judgeSlip(family, centre, neighbours[centre])) {
                    join(family, centre, *isSure);
                }
            }
        }
    }

    /// Whether values in their own right often nearly equal each other here, as surnames do.
    bool areCrowded(std::span<const std::pair<Row, Row>> pairs) const
    {
        std::vector<bool> isEstablished(m_families.size());
        for (Row family = 0; family < m_families.size(); ++family) {
            isEstablished[family] = m_families[family].rows > 1;
        }
        for (const auto& [commoner, rarer] : pairs) {
            isEstablished[rarer] = isEstablished[rarer] && m_families[commoner].rows < 3 * m_families[rarer].rows;
        }
        std::vector<bool> hasRival(m_families.size());
        for (const auto& [a, b] : pairs) {
            if (isEstablished[a] && isEstablished[b]) {
                hasRival[a] = hasRival[b] = true;
            }
        }
        const auto rivals = std::count(hasRival.begin(), hasRival.end(), true);
        return rivals >= 6 && 4 * rivals > std::count(isEstablished.begin(), isEstablished.end(), true);
    }

    void countWords()
    {
        for (Row family = 0; family < m_families.size(); ++family) {
            for (const std::string_view word : wordsOf(family)) {
                const std::uint32_t number = m_knownWords.add(word);
                m_wordRows.resize(m_knownWords.size());
                m_wordRows[number] += m_families[family].rows;
            }
        }
        for (Row family = 0; family < m_families.size(); ++family) {
            m_rarestWordRows.push_back(rarestRows(wordsOf(family)));
        }
    }

    std::size_t rarestRows(std::span<const std::string_view> words) const
    {
        std::size_t rows = SIZE_MAX;
        for (const std::string_view word : words) {
            rows = std::min(rows, m_wordRows[m_knownWords.find(word).value_or(0)]);
        }
        return rows;
    }

    /// Nothing if `family` is plainly a value of its own, and otherwise whether it is surely a slip for `centre`.
    std::optional<bool> judgeSlip(Row family, Row centre, std::size_t centresNeighbours) const
    {
        const auto wordsOnlyIn = [&](Row one, Row other) {
            std::vector<std::string_view> words = wordsOf(one);
            const std::vector<std::string_view> others = wordsOf(other);
            std::erase_if(words, [&](std::string_view word) { return std::ranges::count(others, word) > 0; });
            return words;
        };
        const auto odd = wordsOnlyIn(family, centre);
        const auto usual = wordsOnlyIn(centre, family);
        const auto isShort = [](std::string_view word) { return word.size() <= 2; };
        if (std::ranges::all_of(usual, isShort) && std::ranges::all_of(odd, isShort)) {
            return std::nullopt; // Plan A, Plan B
        }
        if (m_kind == FieldKind::Town && isKnownTown(m_spellings[m_families[family].spellings.front()])) {
            return std::nullopt;
        }
        const auto isForm = [&](std::string_view word) {
            return m_kind == FieldKind::Organisation && isLegalForm(word);
        };
        if (odd.empty() || usual.empty() || std::ranges::all_of(odd, isForm) || std::ranges::any_of(usual, isShort)) {
            return false;
        }
        return weighSlip(m_families[family].rows, m_families[centre].rows, odd, usual, centresNeighbours);
    }

    /// `odd` are the rarer value's words that the commoner lacks, and `usual` the commoner's own.
    std::optional<bool> weighSlip(std::size_t rows, std::size_t centresRows, std::span<const std::string_view> odd,
                                  std::span<const std::string_view> usual, std::size_t centresNeighbours) const
    {
        const std::size_t oddRows = rarestRows(odd);
        const std::size_t usualRows = rarestRows(usual);
        const bool isOneSlip = areWithin(joinWords(odd), joinWords(usual), 1);
        const bool isListed = std::ranges::all_of(odd, [&](std::string_view word) { return isKnownWord(word); });
        constexpr std::size_t shortestWithTwoSlips = 9;
        if (!isOneSlip && joinWords(usual).size() < shortestWithTwoSlips) {
            return std::nullopt; // Martin Ltd, Carton Ltd
        }
        if (m_isCrowded) {
            return isListed || !isOneSlip || usualRows < 3 * oddRows ? std::nullopt
                                                                     : std::optional(usualRows >= 10 * oddRows);
        }
        if (isListed || (oddRows > rows && usualRows < 5 * oddRows)) {
            return false;
        }
        // Few slips touch the first letter.
        if (!isOneSlip || odd.front().substr(0, 1) != usual.front().substr(0, 1)) {
            return centresRows >= 5 * rows;
        }
        if (joinWords(usual).size() <= 5) {
            return centresRows >= 5 * rows || usualRows >= 10 * oddRows;
        }
        return centresRows >= 2 * rows || usualRows >= 3 * oddRows || (oddRows == 1 && centresNeighbours >= 2);
    }

    bool isKnownWord(std::string_view word) const
    {
        constexpr double commonName = 1e-5;
        return surnameShare(word) + givenNameShare(word) > (isNameKind(m_kind) ? 0 : commonName) ||
               (word.size() > 3 && !countryCode(word, m_dictionaries).empty()) ||
               (word.size() > 3 && !regionCode(word, m_dictionaries).empty());
    }

    SpellingClusters gathered() const
    {
        std::vector<Row> centres(m_families.size());
        for (Row family = 0; family < m_families.size(); ++family) {
            centres[family] = m_families[family].centre == noRow ? family : m_families[family].centre;
        }
        const RowGroups members(centres, centres.size());
        std::vector<std::pair<std::pair<bool, std::size_t>, SpellingCluster>> ranked;
        for (Row centre = 0; centre < m_families.size(); ++centre) {
            const std::vector<Row>& own = m_families[centre].spellings;
            if (centres[centre] != centre || (members[centre].size() == 1 && own.size() == 1)) {
                continue;
            }
            SpellingCluster cluster{std::string(m_spellings[own.front()])};
            cluster.spellings.push_back({cluster.standard, m_rows[own.front()], true});
            for (const Row family : members[centre]) {
                for (const Row id : m_families[family].spellings) {
                    if (id != own.front() && m_answers[id] == Answer::None) {
                        cluster.spellings.push_back(
                            {std::string(m_spellings[id]), m_rows[id], m_families[family].isSure});
                    }
                }
            }
            if (cluster.spellings.size() > 1) {
                std::stable_sort(cluster.spellings.begin() + 1, cluster.spellings.end(),
                                 [](const Spelling& a, const Spelling& b) {
                                     return std::pair(a.isTaken, a.rows) > std::pair(b.isTaken, b.rows);
                                 });
                const bool hasTaken = cluster.spellings[1].isTaken;
                cluster.spellings.front().isTaken = hasTaken;
                const std::size_t others = cluster.rows() - m_rows[own.front()];
                ranked.emplace_back(std::pair(hasTaken, others), std::move(cluster));
            }
        }
        std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
        SpellingClusters clusters;
        for (auto& [rank, cluster] : ranked) {
            clusters.push_back(std::move(cluster));
        }
        return clusters;
    }

    FieldKind m_kind;
    const Dictionaries& m_dictionaries;

    // By spelling; the first is the blank.
    Column m_spellings;
    Column m_words;
    std::vector<std::size_t> m_rows;
    std::vector<Answer> m_answers;

    std::vector<Family> m_families; ///< The commonest first.
    std::vector<std::size_t> m_rarestWordRows;
    bool m_isCrowded = false;
    KeySet m_knownWords;
    std::vector<std::size_t> m_wordRows;
};

} // namespace

SpellingClusters findClusters(const Column& cells, FieldKind kind, const CleaningStep& answers,
                              const Dictionaries& dictionaries, Progress& progress)
{
    return ClusterFinder(cells, kind, answers, dictionaries).clusters(progress);
}

} // namespace onefold
