#include "tests/support/reference_matcher.h"

#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"

#include <numeric>
#include <set>

namespace onefold::test {

ReferenceMatcher::ReferenceMatcher(const MatchTables& tables, const MatchSettings& settings)
    : m_tables(tables), m_settings(settings), m_rule(tables, settings.rule)
{
    for (const MatchKey& key : blockKeysOf(settings)) {
        std::vector<Row>& order = m_keyOrders.emplace_back();
        for (Row record = 0; record < tables.recordCount(); ++record) {
            if (sharesKey({record, record}, key)) {
                order.push_back(record);
            }
        }
        std::ranges::stable_sort(order, {}, [&](Row record) { return keyOf(record, key); });
    }
    for (Row suspect = 0; suspect < tables.suspects.rowCount(); ++suspect) {
        for (Row other = std::max(suspect + 1, tables.firstCandidate()); other < tables.recordCount(); ++other) {
            if (const auto score = isCompared({suspect, other}) ? matchScore({suspect, other}) : std::nullopt) {
                m_links.push_back({suspect, other, *score});
            }
        }
    }
}

std::vector<std::string> ReferenceMatcher::keyOf(Row record, const MatchKey& key) const
{
    const Table& table = m_tables.tableOf(record);
    std::vector<std::string> parts;
    for (const KeyPart& part : key.parts) {
        const std::u32string value =
            decodeUtf8(normalized(table.cell(m_tables.rowOf(record), requireColumn(table, part.column))));
        parts.push_back(encodeUtf8(part.length > 0 ? value.substr(0, static_cast<std::size_t>(part.length)) : value));
    }
    return parts;
}

bool ReferenceMatcher::sharesKey(RecordPair pair, const MatchKey& key) const
{
    const std::vector<std::string> parts = keyOf(pair.suspect, key);
    return std::ranges::count(parts, "") == 0 && parts == keyOf(pair.candidate, key);
}

bool ReferenceMatcher::isCompared(RecordPair pair) const
{
    if (m_settings.window == 0) {
        return std::ranges::any_of(blockKeysOf(m_settings), [&](const MatchKey& key) { return sharesKey(pair, key); });
    }
    return std::ranges::any_of(m_keyOrders, [&](const std::vector<Row>& order) {
        const auto a = std::ranges::find(order, pair.suspect);
        const auto b = std::ranges::find(order, pair.candidate);
        return a != order.end() && b != order.end() && std::abs(a - b) < m_settings.window;
    });
}

std::optional<double> ReferenceMatcher::matchScore(RecordPair pair)
{
    if (std::ranges::any_of(expressKeysOf(m_settings), [&](const MatchKey& key) { return sharesKey(pair, key); })) {
        return 100;
    }
    const auto scoreOf = [&](RecordPair ordered) {
        const ReferenceRule::Outcome outcome = m_rule.judge(ordered);
        return outcome.holds ? outcome.score : std::nullopt;
    };
    const bool isOneWay = m_tables.isLink() || m_settings.grouping == Grouping::Suspect;
    return isOneWay ? scoreOf(pair) : std::max(scoreOf(pair), scoreOf({pair.candidate, pair.suspect}));
}

bool ReferenceMatcher::cohere(const std::vector<Row>& leaders, Row a, Row b)
{
    double pairs = 0;
    double holding = 0;
    for (Row ours = 0; ours < leaders.size(); ++ours) {
        for (Row theirs = 0; theirs < leaders.size() && leaders[ours] == a; ++theirs) {
            pairs += leaders[theirs] == b ? 1 : 0;
            holding += leaders[theirs] == b && matchScore({ours, theirs}) ? 1 : 0;
        }
    }
    return holding > m_settings.cohesion * pairs;
}

std::vector<Row> ReferenceMatcher::leaders(const std::function<std::uint64_t(Row)>& tieOrder)
{
    std::vector<Row> leaders(m_tables.recordCount());
    std::iota(leaders.begin(), leaders.end(), Row{0});
    std::vector<Link> links = m_links;
    if (m_settings.grouping == Grouping::Suspect) {
        std::ranges::stable_sort(links, {}, &Link::candidate);
    } else {
        std::ranges::stable_sort(links, {}, [&](const Link& link) {
            const std::uint64_t a = tieOrder(link.suspect);
            const std::uint64_t b = tieOrder(link.candidate);
            return std::tuple(a != b, -static_cast<float>(link.score), std::min(a, b), std::max(a, b));
        });
    }
    for (const Link& link : links) {
        const Row a = leaders[link.suspect];
        const Row b = leaders[link.candidate];
        const bool joins = m_settings.grouping == Grouping::Suspect
                               ? a == link.suspect && b == link.candidate
                               : a != b && (m_settings.grouping == Grouping::Connected || cohere(leaders, a, b));
        if (joins) {
            std::ranges::replace(leaders, std::max(a, b), std::min(a, b));
        }
    }
    return leaders;
}

std::vector<RecordPair> ReferenceMatcher::linkedPairs() const
{
    std::vector<Link> links = m_links;
    if (m_settings.linkMode == LinkMode::OneToOne) {
        std::ranges::stable_sort(links, std::greater(),
                                 [](const Link& link) { return static_cast<float>(link.score); });
    }
    std::multiset<Row> used;
    std::vector<RecordPair> pairs;
    for (const Link& link : links) {
        const auto found = static_cast<int>(used.count(link.suspect));
        if (m_settings.linkMode == LinkMode::OneToOne
                ? found == 0 && !used.contains(link.candidate)
                : m_settings.maxDuplicates == 0 || found < m_settings.maxDuplicates) {
            used.insert({link.suspect, link.candidate});
            pairs.push_back(link.pair());
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace onefold::test
