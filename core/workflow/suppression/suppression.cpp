#include "core/workflow/suppression/suppression.h"

#include "core/match/cleaned_tables.h"
#include "core/table/table_of_rows.h"
#include "core/text/column_names.h"

#include <fmt/core.h>

#include <numeric>

namespace onefold {
namespace {

using Basis = Lead::Basis;
constexpr std::string_view reasonColumn = "SuppressionReason";

DecisionScope scopeFor(DecisionScope scope)
{
    scope.tables.resize(2);
    return scope;
}

/// Merging drops old names and addresses, which may be the very ones on the list.
void refuseMergedRows(const Table& table)
{
    const std::optional<std::size_t> types = findColumn(table, "CollectionRecordType");
    const bool isSurvivors = findColumn(table, "ReviewStatus") && !findColumn(table, "MatchRecordType");
    if (types || (isSurvivors && findColumn(table, "CollectionNumber"))) {
        throw Error("These rows have been merged already, so a name or address on the list may be gone from them. "
                    "Check the original table, and merge the rows that are kept.");
    }
}

bool isThroughRow(Basis basis)
{
    return basis == Basis::SamePerson || basis == Basis::SameHousehold;
}

int weightOf(Fate fate)
{
    return fate == Fate::Removed ? 2 : fate == Fate::Held ? 1 : 0;
}

bool outweighs(const Hit& hit, const Hit& other)
{
    const bool scoresBetter = hit.lead.basis == other.lead.basis && hit.lead.score > other.lead.score;
    return weightOf(hit.fate) > weightOf(other.fate) || (hit.fate == other.fate && scoresBetter);
}

/// The rows that decisions remove, whatever the rule says today.
std::vector<Lead> decidedLeads(const FactBook& book, const MatchTables& tables)
{
    std::vector<Lead> leads;
    for (const FactId id : book.allFacts()) {
        const std::vector<Row> records = book.present(book[id].records());
        if (book[id].kind == Fact::Kind::Same && records.size() == 2) {
            if (const auto [row, entry] = std::minmax(records.front(), records.back());
                !tables.isCandidate(row) && tables.isCandidate(entry)) {
                leads.push_back({Basis::ListedHousehold, row, entry});
            }
        }
    }
    return leads;
}

std::vector<Row> keptRows(std::span<const Hit> hits, const Table& table)
{
    std::vector<Row> rows(table.rowCount());
    std::iota(rows.begin(), rows.end(), Row{0});
    for (const Hit& hit : hits) {
        rows[hit.lead.row] = hit.fate == Fate::Kept ? hit.lead.row : noRow;
    }
    std::erase(rows, noRow);
    return rows;
}

RunOutcome outcomeOf(std::span<const Hit> hits)
{
    RunOutcome outcome;
    for (const Hit& hit : hits) {
        const auto score = hit.lead.basis == Basis::Person ? std::optional(hit.lead.score) : std::nullopt;
        outcome.push_back({std::to_string(outcome.size() + 1),
                           {{hit.lead.row, hit.fate, score}, {hit.entry, Fate::Listed}},
                           {{hit.lead.row, std::string(reasonColumn), hit.reason}}});
    }
    return outcome;
}

} // namespace

RunRecipe suppressionRecipe(std::vector<TableInfo> infos, const MatchTables& tables, Job job, bool wholeHousehold,
                            Progress& progress)
{
    refuseMergedRows(tables.suspects);
    job.tableCount = 2;
    const std::optional<MatchSettings> person = fittingTemplate("person", cleanedTables(job, tables, progress));
    if (person && !job.match()) {
        job.step = *person;
    }
    const bool isTemplate = person && *job.match() == *person;
    if (!job.match()) {
        job = suggestedSuppression(tables, progress);
    }
    job.consolidation.reset();
    // Living with a listed person is not being that person, so these decisions are kept apart from any others.
    job.decisionSet = wholeHousehold ? "household suppression" : "suppression";
    return {.form = RunRecipe::Form::Suppression,
            .tables = std::move(infos),
            .job = std::move(job),
            .wholeHousehold = wholeHousehold,
            .holdsBackAlike = isTemplate};
}

Suppressor::Suppressor(const Project* project, RunRecipe recipe, const MatchTables& tables, Progress& progress)
    : m_recipe(std::move(recipe)), m_tables(tables), m_log(scopeFor(m_recipe.scope()), tables),
      m_ids(visibleIdsOfRecords(m_log.names()))
{
    Decisions known;
    if (project != nullptr) {
        m_log.catchUp(*project);
        known = decisionsOf({tables.suspects}, {project, {"", {m_recipe.tables.front()}}}, progress);
    }
    m_leads = findLeads(cleanedTables(m_recipe.job, tables, progress), std::get<MatchSettings>(m_recipe.job.step),
                        known, {m_recipe.wholeHousehold, m_recipe.holdsBackAlike}, progress);
}

Hit Suppressor::weighed(const Lead& lead, Row entry, bool isSure) const
{
    const FactBook& book = m_log.book();
    for (const FactId id : book.factsAbout({&lead.row, 1})) {
        const Fact& fact = book[id];
        if (fact.kind != Fact::Kind::About && std::ranges::count(fact.records(), entry) > 0) {
            const bool isRemoved = fact.kind == Fact::Kind::Same;
            return {lead, entry, isRemoved ? Fate::Removed : Fate::Kept,
                    fmt::format("{} by {} (decision {})", isRemoved ? "Removed" : "Kept", fact.decision().who,
                                fact.decision().number)};
        }
    }
    const std::string_view other = m_ids[lead.other];
    const std::array grounds{fmt::format("on the list (score {})", lead.score),
                             std::string("on the list, by e-mail or phone"),
                             std::string("on the list, going by all its columns"),
                             fmt::format("the same person as row {}", other),
                             std::string("in a listed household"),
                             fmt::format("in the household of row {}", other)};
    return {lead, entry, isSure ? Fate::Removed : Fate::Held,
            (isSure ? "Is " : "May be ") + grounds.at(static_cast<std::size_t>(lead.basis))};
}

std::vector<Hit> Suppressor::hits() const
{
    std::vector<Lead> leads = m_leads;
    std::ranges::copy(decidedLeads(m_log.book(), m_tables), std::back_inserter(leads));
    std::map<Row, Hit> byRow;
    for (const Lead& lead : leads) {
        const auto source = isThroughRow(lead.basis) ? byRow.find(lead.other) : byRow.end();
        const bool hasSource = source != byRow.end() && source->second.fate != Fate::Kept;
        if (isThroughRow(lead.basis) && !hasSource) {
            continue;
        }
        Hit hit = hasSource ? weighed(lead, source->second.entry, lead.isSure && source->second.fate == Fate::Removed)
                            : weighed(lead, lead.other, lead.isSure);
        if (const auto found = byRow.find(lead.row); found == byRow.end() || outweighs(hit, found->second)) {
            byRow[lead.row] = std::move(hit);
        }
    }
    std::vector<Hit> hits;
    for (auto& [row, hit] : byRow) {
        hits.push_back(std::move(hit));
    }
    return hits;
}

Table Suppressor::rowsOf(std::span<const Hit> hits, Progress& progress) const
{
    TableOfRows reasons({std::string(reasonColumn), "ListRecord"});
    std::vector<Row> rows;
    for (const Hit& hit : hits) {
        reasons.add({hit.reason, m_ids[hit.entry]});
        rows.push_back(hit.lead.row);
    }
    return withAddedColumns(reasons.take(), m_tables.suspects.gathered(rows), progress);
}

void Suppressor::decide(Project& project, const Hit& hit, bool remove)
{
    const Claims<Row> same{.same = {{hit.lead.row, hit.entry}}};
    const Claims<Row> different{.different = {{std::vector{hit.lead.row}, std::vector{hit.entry}}}};
    m_log.append(project, {.action = remove ? DecisionAction::Confirm : DecisionAction::Reject, .who = currentUser()},
                 remove ? same : different);
    m_log.catchUp(project);
}

Deliverable Suppressor::result(Progress& progress) const
{
    const std::vector<Hit> all = hits();
    std::map<Fate, std::vector<Hit>> byFate;
    std::map<Row, std::string_view> reasons;
    for (const Hit& hit : all) {
        byFate[hit.fate].push_back(hit);
        reasons[hit.lead.row] = hit.reason;
    }
    const std::vector<Row> kept = keptRows(all, m_tables.suspects);
    Table added;
    added.addColumn(std::string(reasonColumn), Column::generate(kept.size(), [&](Row at, std::string& text) {
                        const auto reason = reasons.find(kept[at]);
                        text = reason == reasons.end() ? "Not on the list" : reason->second;
                    }));
    const std::vector files{withAddedColumns(std::move(added), m_tables.suspects.gathered(kept), progress),
                            rowsOf(byFate[Fate::Removed], progress), rowsOf(byFate[Fate::Held], progress)};
    return {partsOf(m_recipe.form, files), versionsOf(m_recipe.tables), m_recipe, outcomeOf(all), m_log.position()};
}

} // namespace onefold
