#include "tests/support/reference_matcher.h"

#include "core/fields/placeholders.h"
#include "core/fields/values.h"
#include "core/match/group/tie_order.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "tests/support/reference_rivals.h"

#include <numeric>

namespace onefold::test {
namespace {

std::vector<RecordPair> pairsBetween(const std::vector<Row>& leaders, Row a, Row b)
{
    std::vector<RecordPair> pairs;
    for (Row ours = 0; ours < leaders.size(); ++ours) {
        for (Row theirs = 0; theirs < leaders.size() && leaders[ours] == a; ++theirs) {
            if (leaders[theirs] == b) {
                pairs.push_back({ours, theirs});
            }
        }
    }
    return pairs;
}

} // namespace

ReferenceMatcher::ReferenceMatcher(const MatchTables& tables, const MatchSettings& settings, const Plan* plan)
    : m_tables(tables), m_settings(settings), m_plan(plan), m_rule(tables, settings.rule)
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
            const RecordPair pair{suspect, other};
            const auto score = isDemanded(pair) ? 100 : isCompared(pair) ? matchScore(pair) : std::nullopt;
            if (score && !isForbidden(pair)) {
                m_links.push_back({suspect, other, *score});
            }
        }
    }
    if (hasRivals()) {
        weighRivals();
    }
}

bool ReferenceMatcher::hasRivals() const
{
    return m_settings.weighRivals && m_settings.rule.holdsFromThreshold() &&
           (!m_tables.isLink() || m_settings.linkMode != LinkMode::AllPartners);
}

void ReferenceMatcher::weighRivals()
{
    const Twins& twins = m_plan->twins();
    std::map<RecordPair, ReferenceClaim> claims;
    for (const Link& link : m_links) {
        claims[twins.standIn(link.pair())] = {link.score, isExpress(link.pair()) || isDemanded(link.pair())};
    }
    const auto chances =
        m_tables.isLink()
            ? referenceChances(claims, m_settings.linkMode)
            : referenceChances(claims, twins, [&](RecordPair pair) { return isForbidden(pair) || isBelowFloor(pair); });
    for (Link& link : m_links) {
        link.score = chances.at(twins.standIn(link.pair()));
    }
    std::erase_if(m_links, [&](const Link& link) {
        return !satisfies(link.score, Comparison::AtLeast, m_settings.rule.threshold);
    });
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

bool ReferenceMatcher::isExpress(RecordPair pair) const
{
    return std::ranges::any_of(expressKeysOf(m_settings), [&](const MatchKey& key) { return sharesKey(pair, key); });
}

std::string ReferenceMatcher::guardedValue(Row record, const GuardColumn& column) const
{
    const Table& table = m_tables.tableOf(record);
    const bool isRenamed = m_tables.isCandidate(record) && !column.candidateColumn.empty();
    const std::string text = normalized(
        table.cell(m_tables.rowOf(record), requireColumn(table, isRenamed ? column.candidateColumn : column.column)));
    return text.empty() || isPlaceholder(column.kind.value(), text) ? "" : comparableValue(column.kind.value(), text);
}

bool ReferenceMatcher::isForbidden(RecordPair pair) const
{
    return std::ranges::any_of(m_settings.guards, [&](const Guard& guard) {
        return guard.type == Guard::Type::NeverMerge && std::ranges::any_of(guard.columns, [&](const auto& column) {
                   const std::string a = guardedValue(pair.suspect, column);
                   const std::string b = guardedValue(pair.candidate, column);
                   return !a.empty() && !b.empty() && a != b;
               });
    });
}

bool ReferenceMatcher::isDemanded(RecordPair pair) const
{
    return std::ranges::any_of(m_settings.guards, [&](const Guard& guard) {
        return guard.type == Guard::Type::AlwaysMerge && std::ranges::all_of(guard.columns, [&](const auto& column) {
                   const std::string value = guardedValue(pair.suspect, column);
                   return !value.empty() && value == guardedValue(pair.candidate, column);
               });
    });
}

bool ReferenceMatcher::isBelowFloor(RecordPair pair)
{
    if (m_settings.grouping != Grouping::Cohesive || m_settings.pairFloor == 0 || isDemanded(pair) ||
        matchScore(pair)) {
        return false;
    }
    const auto rankOfWay = [&](RecordPair ordered) {
        const ReferenceRule::Outcome outcome = m_rule.judge(ordered);
        return std::pair(outcome.score.value_or(0), outcome.score && !outcome.isFilledIn);
    };
    const auto [score, hasValues] = std::max(rankOfWay(pair), rankOfWay({pair.candidate, pair.suspect}));
    return hasValues && score < m_settings.pairFloor;
}

std::optional<double> ReferenceMatcher::matchScore(RecordPair pair)
{
    if (isExpress(pair)) {
        return 100;
    }
    const auto scoreOf = [&](RecordPair ordered) {
        const ReferenceRule::Outcome outcome = m_rule.judge(ordered);
        const bool isWeakRival = m_tables.isLink() && hasRivals() && outcome.score >= 3 - scoreTolerance;
        return outcome.holds || isWeakRival ? outcome.score : std::nullopt;
    };
    const bool isOneWay = m_tables.isLink() || m_settings.grouping == Grouping::Suspect;
    return isOneWay ? scoreOf(pair) : std::max(scoreOf(pair), scoreOf({pair.candidate, pair.suspect}));
}

float ReferenceMatcher::rankOf(const Link& link) const
{
    return isDemanded(link.pair()) ? 0 : -strengthOf(link.score);
}

bool ReferenceMatcher::mayJoin(const std::vector<Row>& leaders, Row a, Row b) const
{
    return a != b &&
           std::ranges::none_of(pairsBetween(leaders, a, b), [&](RecordPair pair) { return isForbidden(pair); });
}

bool ReferenceMatcher::cohere(const std::vector<Row>& leaders, const std::vector<Row>& bonds, Row a, Row b)
{
    const std::vector<RecordPair> pairs = pairsBetween(leaders, a, b);
    const auto holds = [&](RecordPair pair) {
        const auto joinsTheirBonds = [&](const Link& link) {
            return std::minmax(bonds[link.suspect], bonds[link.candidate]) ==
                   std::minmax(bonds[pair.suspect], bonds[pair.candidate]);
        };
        return std::ranges::any_of(m_links, joinsTheirBonds) || (!isCompared(pair) && matchScore(pair));
    };
    return static_cast<double>(std::ranges::count_if(pairs, holds)) >
               m_settings.cohesion * static_cast<double>(pairs.size()) &&
           std::ranges::none_of(pairs, [&](RecordPair pair) { return isBelowFloor(pair); });
}

std::vector<Row> ReferenceMatcher::leaders()
{
    std::vector<Row> leaders(m_tables.recordCount());
    std::iota(leaders.begin(), leaders.end(), Row{0});
    std::vector<Link> links = m_links;
    std::ranges::stable_sort(links, {}, [&](const Link& link) {
        const std::uint64_t a = m_plan->twins().contentHash(link.suspect);
        const std::uint64_t b = m_plan->twins().contentHash(link.candidate);
        return std::tuple(a != b, -strengthOf(link.score), std::min(a, b), std::max(a, b));
    });
    for (const Link& link : links) {
        if (const auto [a, b] = std::minmax({leaders[link.suspect], leaders[link.candidate]});
            isDemanded(link.pair()) && mayJoin(leaders, a, b)) {
            std::ranges::replace(leaders, b, a);
        }
    }
    const std::vector<Row> bonds = leaders;
    if (m_settings.grouping == Grouping::Suspect) {
        std::ranges::sort(links, {}, [](const Link& link) { return std::pair(link.candidate, link.suspect); });
    }
    for (const Link& link : links) {
        const Row a = leaders[link.suspect];
        const Row b = leaders[link.candidate];
        const bool joins = mayJoin(leaders, a, b) &&
                           (m_settings.grouping == Grouping::Suspect
                                ? a == link.suspect && b == link.candidate
                                : m_settings.grouping == Grouping::Connected || cohere(leaders, bonds, a, b));
        if (joins) {
            std::ranges::replace(leaders, std::max(a, b), std::min(a, b));
        }
    }
    return leaders;
}

std::vector<RecordPair> ReferenceMatcher::linkedPairs() const
{
    const LinkMode mode = m_settings.linkMode;
    std::vector<Link> links = m_links;
    std::ranges::sort(links, {}, [&](const Link& link) {
        const auto tieOf = [&](Row record) {
            return mode == LinkMode::OneToOne && !m_settings.weighRivals ? TieRank{0, 0, record}
                                                                         : tieRankOf(*m_plan, record);
        };
        return mode == LinkMode::BestForSecond ? std::tuple(rankOf(link), tieOf(link.candidate), tieOf(link.suspect))
                                               : std::tuple(rankOf(link), tieOf(link.suspect), tieOf(link.candidate));
    });
    std::vector<RecordPair> pairs;
    for (const Link& link : links) {
        const auto standsInTheWay = [&](RecordPair other) {
            if (other.suspect == link.suspect) {
                return mode == LinkMode::OneToOne || mode == LinkMode::BestForFirst ||
                       isForbidden({other.candidate, link.candidate});
            }
            return other.candidate == link.candidate && (mode == LinkMode::OneToOne || mode == LinkMode::BestForSecond);
        };
        if (std::ranges::none_of(pairs, standsInTheWay)) {
            pairs.push_back(link.pair());
        }
    }
    std::ranges::sort(pairs);
    std::map<Row, int> counts;
    std::vector<RecordPair> written;
    std::ranges::copy_if(pairs, std::back_inserter(written), [&](RecordPair pair) {
        return mode != LinkMode::AllPartners || m_settings.maxDuplicates == 0 ||
               ++counts[pair.suspect] <= m_settings.maxDuplicates;
    });
    return written;
}

} // namespace onefold::test
