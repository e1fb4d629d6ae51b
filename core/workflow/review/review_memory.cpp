#include "core/workflow/review/review_memory.h"

#include "core/review/hand_choices.h"
#include "core/rules/json.h"
#include "core/store/record_identity.h"
#include "core/text/normalize.h"

namespace onefold {
namespace {

constexpr std::string_view stateKind = "review";
constexpr std::string_view numbersKind = "collection-numbers";

std::string keyOf(const DecisionScope& scope)
{
    std::string key;
    for (const TableInfo& table : scope.tables) {
        key += std::to_string(table.id) + '/';
    }
    return key + ':' + normalized(scope.set);
}

} // namespace

ReviewMemory::ReviewMemory(const Project& project, DecisionLog& log) : m_log(log), m_key(keyOf(log.scope()))
{
    if (const std::optional<std::string> text = project.document(stateKind, m_key)) {
        m_saved = stateFromJson(*text);
    }
    m_present = m_saved;
    m_present.identified = log.names().identified();
    m_present.versions.clear();
    for (const TableInfo& table : log.scope().tables) {
        m_present.versions.push_back(table.version);
    }
    if (m_present.versions != m_saved.versions) {
        m_present.earlierVersions = m_saved.versions;
        m_present.lastEarlierDecision = log.position();
    }
}

ReviewMemory::State ReviewMemory::stateFromJson(std::string_view text)
{
    State state;
    JsonReader::parse(text, [&](JsonReader& json) {
        json.visitEach("tables", [&](JsonReader& table) {
            table.read("id", state.identified.emplace_back().id);
            table.read("idColumn", state.identified.back().idColumn);
            table.read("version", state.versions.emplace_back());
            if (table.has("earlierVersion")) {
                table.read("earlierVersion", state.earlierVersions.emplace_back());
            }
        });
        json.read("lastEarlierDecision", state.lastEarlierDecision);
    });
    return state;
}

std::string ReviewMemory::toJson(const State& state)
{
    Json tables = Json::array();
    for (std::size_t at = 0; at < state.versions.size(); ++at) {
        tables.add(Json()
                       .set("id", state.identified[at].id)
                       .set("idColumn", state.identified[at].idColumn)
                       .set("version", state.versions[at])
                       .setUnless("earlierVersion", state.earlierVersions.empty() ? 0 : state.earlierVersions[at]));
    }
    return Json().set("tables", tables).set("lastEarlierDecision", state.lastEarlierDecision).text();
}

CollectionNumbers ReviewMemory::numbers(const Project& project) const
{
    CollectionNumbers numbers(m_log.names().tables().recordCount());
    if (const std::optional<std::string> bytes = project.document(numbersKind, m_key)) {
        numbers.restore(*bytes, m_log.names().hashes(m_saved.identified));
    }
    return numbers;
}

Freshness ReviewMemory::freshness(const Project& project, Progress& progress) const
{
    const MatchTables& tables = m_log.names().tables();
    Freshness freshness{.lastDecision = m_present.lastEarlierDecision};
    for (std::size_t at = 0; at < m_present.earlierVersions.size(); ++at) {
        const Table earlier = project.loadRows(m_present.earlierVersions[at], progress);
        const IdLookup known(std::make_shared<const Column>(recordIdentities(earlier)));
        const Column contents = recordIdentities(at == 0 ? tables.suspects : *tables.candidates);
        for (std::size_t row = 0; row < contents.size(); ++row) {
            freshness.isFresh.push_back(known.find(contents[row]) == noRow);
        }
    }
    return freshness;
}

void ReviewMemory::save(Project& project, const CollectionNumbers& numbers, bool areRenumbered)
{
    if (project.isReadOnly() || (!areRenumbered && m_present == m_saved)) {
        return;
    }
    const std::string bytes = numbers.saved(m_log.names().hashes(m_present.identified));
    project.transaction([&] {
        project.saveDocument(numbersKind, m_key, bytes);
        project.saveDocument(stateKind, m_key, toJson(m_present));
    });
    m_saved = m_present;
}

ReviewedRows reviewedRows(const Project& project, const DecisionScope& scope, const MatchTables& originals,
                          const MatchResult& result, const MatchTables& shown, Progress& progress)
{
    DecisionLog log(scope, originals);
    const ReviewMemory memory(project, log);
    log.catchUp(project);
    HandPicks picks = log.book().entries().empty() ? HandPicks() : handPicksOf(log.book(), result);
    if (memory.isEmpty()) {
        return {resultTable(result, shown, progress), std::move(picks)};
    }
    CollectionNumbers numbers = memory.numbers(project);
    numbers.assign(result.lines, originals);
    return {numberedResultTable(result, shown, numbers, progress), std::move(picks)};
}

} // namespace onefold
