#include "core/workflow/review/review_memory.h"

#include "core/rules/json.h"
#include "core/store/record_identity.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

namespace onefold {
namespace {

constexpr std::string_view stateKind = "review";
constexpr std::string_view mastersKind = "masters";
constexpr std::string_view numbersKind = "collection-numbers";

std::string mastersKeyOf(const TableInfo& table)
{
    return std::to_string(table.id) + ':' + table.idColumn;
}

std::string keyOf(const DecisionScope& scope)
{
    std::string key;
    for (const TableInfo& table : scope.tables) {
        key += std::to_string(table.id) + '/';
    }
    return key + ':' + normalized(scope.set);
}

} // namespace

ReviewMemory::ReviewMemory(const Project& project, const DecisionScope& scope, RecordNames& names,
                           std::optional<std::int64_t> reviewedAt)
    : m_names(names), m_key(keyOf(scope)), m_saved(read(project)), m_present(m_saved)
{
    m_present.identified = names.identified();
    std::vector<TableVersion> versions;
    std::ranges::transform(scope.tables, std::back_inserter(versions), &TableInfo::version);
    if (reviewedAt && versions != m_saved.versions) {
        m_present.earlierVersions = std::exchange(m_present.versions, versions);
        m_present.lastEarlierDecision = *reviewedAt;
    }
}

ReviewMemory::State ReviewMemory::read(const Project& project) const
{
    State state;
    JsonReader::parse(project.document(stateKind, m_key).value_or("{}"), [&](JsonReader& json) {
        json.visitEach("tables", [&](JsonReader& table) {
            table.read("id", state.identified.emplace_back().id);
            table.read("idColumn", state.identified.back().idColumn);
            if (table.has("version")) {
                table.read("version", state.versions.emplace_back());
            }
            if (table.has("earlierVersion")) {
                table.read("earlierVersion", state.earlierVersions.emplace_back());
            }
        });
        json.read("lastEarlierDecision", state.lastEarlierDecision);
        json.read("revision", state.revision);
    });
    return state;
}

std::string ReviewMemory::toJson(const State& state)
{
    Json tables = Json::array();
    for (std::size_t at = 0; at < state.identified.size(); ++at) {
        tables.add(Json()
                       .set("id", state.identified[at].id)
                       .set("idColumn", state.identified[at].idColumn)
                       .setUnless("version", state.versions.empty() ? 0 : state.versions[at])
                       .setUnless("earlierVersion", state.earlierVersions.empty() ? 0 : state.earlierVersions[at]));
    }
    return Json()
        .set("tables", tables)
        .set("lastEarlierDecision", state.lastEarlierDecision)
        .set("revision", state.revision)
        .text();
}

CollectionNumbers ReviewMemory::numbers(const Project& project) const
{
    CollectionNumbers numbers(m_names.tables().recordCount());
    if (const std::optional<std::string> bytes = project.document(numbersKind, m_key)) {
        numbers.restore(*bytes, m_names.hashes(m_saved.identified));
    }
    return numbers;
}

Freshness ReviewMemory::freshness(const Project& project, Progress& progress) const
{
    const MatchTables& tables = m_names.tables();
    Freshness freshness{.lastDecision = m_present.lastEarlierDecision};
    for (std::size_t at = 0; at < m_present.earlierVersions.size(); ++at) {
        const Table earlier = project.loadRows(m_present.earlierVersions[at], progress);
        const IdLookup known(std::make_shared<const Column>(recordIdentities(earlier)));
        const Column contents = recordIdentities(at == 0 ? tables.suspects : *tables.candidates);
        for (const Row row : known.findAll(contents)) {
            freshness.isFresh.push_back(row == noRow);
        }
    }
    return freshness;
}

bool ReviewMemory::catchUp(const Project& project)
{
    State now = read(project);
    m_present.revision = now.revision;
    return std::exchange(m_saved, std::move(now)).revision != m_present.revision;
}

void ReviewMemory::save(Project& project, const CollectionNumbers& numbers, bool areRenumbered)
{
    if (project.isReadOnly() || (!areRenumbered && m_present == m_saved)) {
        return;
    }
    const std::string bytes = numbers.saved(m_names.hashes(m_present.identified));
    State next = m_present;
    project.transaction([&] {
        if (read(project).revision == m_saved.revision) {
            ++next.revision;
            project.saveDocument(numbersKind, m_key, bytes);
            project.saveDocument(stateKind, m_key, toJson(next));
        }
    });
    m_saved = m_present = next;
}

std::vector<std::string> formerMasters(const Project& project, const TableInfo& table)
{
    std::vector<std::string> ids;
    JsonReader::parse(project.document(mastersKind, mastersKeyOf(table)).value_or("{}"),
                      [&](JsonReader& json) { json.read("ids", ids); });
    return ids;
}

void saveFormerMasters(Project& project, const TableInfo& table, const std::vector<std::string>& ids)
{
    project.saveDocument(mastersKind, mastersKeyOf(table), Json().set("ids", ids).text(false));
}

std::vector<Row> seniorityOf(const Project& project, const DecisionScope& scope, const MatchTables& tables)
{
    const std::vector<std::string> masters = formerMasters(project, scope.tables.front());
    if (masters.empty() || tables.isLink()) {
        return {};
    }
    const Table& rows = tables.suspects;
    const IdLookup lookup(rows.sharedColumn(requireColumn(rows, scope.tables.front().idColumn)));
    std::vector<Row> ranks(rows.rowCount(), noRow);
    for (Row rank = 0; rank < masters.size(); ++rank) {
        if (const Row row = lookup.find(masters[rank]); row != noRow) {
            ranks[row] = rank;
        }
    }
    return ranks;
}

} // namespace onefold
