#include "core/workflow/review/decisions.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/io/paths.h"
#include "core/review/log_table.h"
#include "core/rules/decision_json.h"
#include "core/text/normalize.h"
#include "core/workflow/files/location.h"
#include "core/workflow/review/review_memory.h"

#include <fmt/core.h>

#include <cstdlib>

namespace onefold {
namespace {

constexpr std::string_view setKind = "decision-set";
constexpr std::size_t mostContradictionsTold = 5;

std::string streamOf(const std::string& set)
{
    return "decisions/" + normalized(set);
}

std::vector<DecidedTable> decidedTables(const DecisionScope& scope)
{
    std::vector<DecidedTable> tables;
    for (const TableInfo& table : scope.tables) {
        tables.push_back({table.id, table.idColumn});
    }
    return tables;
}

std::int64_t commit(Project& project, const DecisionScope& scope, Decision decision)
{
    decision.tables = decidedTables(scope);
    const std::string key = normalized(scope.set);
    if (!key.empty() && !project.document(setKind, key)) {
        project.saveDocument(setKind, key, scope.set);
    }
    return project.appendToLog(streamOf(scope.set), decision.who, decisionToJson(decision)).sequence;
}

std::string nameOf(const Decision& decision)
{
    return decision.time.empty() ? "the labels" : fmt::format("decision {}", decision.number);
}

void tellContradictions(std::span<const Contradiction> all, const FactBook& book, const Column& ids, Progress& progress)
{
    const auto idOf = [&](Row record) { return book.isPresent(record) ? ids[record] : "a record that has left"; };
    for (const Contradiction& one : all.first(std::min(all.size(), mostContradictionsTold))) {
        const bool wereSame = book[one.earlier].kind == Fact::Kind::Same;
        progress.notice(fmt::format("Contradiction: {} and {} are {} by {}, but are kept {} because of {}.",
                                    idOf(one.record), idOf(one.other), wereSame ? "the same" : "different",
                                    nameOf(book[one.earlier].decision()), wereSame ? "apart" : "together",
                                    nameOf(book[one.later].decision())));
    }
    if (all.size() > mostContradictionsTold) {
        progress.notice(fmt::format("There are {} in all.", counted(all.size(), "contradiction")));
    }
}

void tellDeparted(const FactBook& book, Progress& progress)
{
    const auto count = std::ranges::count_if(book.entries(), [&](const BookEntry& entry) {
        return !entry.isUndone &&
               !std::ranges::all_of(recordsOf(entry.claims), [&](Row record) { return book.isPresent(record); });
    });
    if (count > 0) {
        progress.notice(
            fmt::format("Some records of {} are no longer in the table. What was decided about the rest holds.",
                        counted(static_cast<std::uint64_t>(count), "decision")));
    }
}

} // namespace

ProjectInputs projectInputs(std::span<const std::string> locations)
{
    ProjectInputs inputs;
    const Location first(locations.front());
    const auto isInSameFile = [&](const std::string& other) {
        std::error_code missing;
        return std::filesystem::equivalent(pathOf(Location(other).file), pathOf(first.file), missing);
    };
    if (first.isProject() && std::ranges::all_of(locations, isInSameFile)) {
        inputs.project = std::make_shared<Project>(first.file);
        for (const std::string& location : locations) {
            const std::string name = Location(location).part;
            inputs.scope.tables.push_back(name.empty() ? inputs.project->tables().at(0) : inputs.project->table(name));
        }
    }
    return inputs;
}

Decisions decisionsOf(const MatchTables& tables, const DecisionSources& sources, Progress& progress)
{
    DecisionScope scope = sources.scope;
    scope.tables.resize(tables.isLink() ? 2 : 1);
    const auto log = std::make_shared<DecisionLog>(scope, tables);
    Decisions decisions{{}, 0, {log, &log->book()}, {log, &log->names()}, sources.project != nullptr};
    if (const Project* project = sources.project) {
        log->catchUp(*project);
        if (log->book().entries().empty() && !isBlank(scope.set)) {
            progress.notice(fmt::format("The set \"{}\" holds no decisions about this table.", scope.set));
        }
        const ReviewMemory memory(*project, scope, log->names());
        decisions.position = log->position();
        decisions.numbers = std::make_shared<CollectionNumbers>(memory.numbers(*project));
        decisions.numbersRevision = memory.revision();
        decisions.seniority = std::make_shared<std::vector<Row>>(seniorityOf(*project, scope, tables));
    }
    if (sources.labels) {
        log->assume(*sources.labels, sources.idColumn, progress);
    }
    static_cast<Constraints&>(decisions) = log->standing(progress);
    return decisions;
}

bool isNewestPosition(const Project& project, const std::string& set, std::int64_t position)
{
    return project.log(streamOf(set), position).empty();
}

std::vector<std::string> decisionSets(const Project& project)
{
    std::vector<std::string> names;
    for (const Document& document : project.documents(setKind)) {
        names.push_back(document.content);
    }
    return names;
}

std::string currentUser()
{
    for (const char* variable : {"USER", "USERNAME", "LOGNAME"}) {
        if (const char* name = std::getenv(variable)) {
            return name;
        }
    }
    return "unknown";
}

std::int64_t logReversal(Project& project, const DecisionScope& scope, DecisionAction undoOrRedo, std::int64_t target,
                         const std::string& who)
{
    return commit(project, scope, {.action = undoOrRedo, .target = target, .who = who});
}

DecisionLog::DecisionLog(DecisionScope scope, MatchTables tables)
    : m_scope(std::move(scope)), m_names(std::move(tables), decidedTables(m_scope)),
      m_book(m_names.tables().recordCount())
{
}

void DecisionLog::identify(const Project& project)
{
    for (std::size_t index = 0; !m_isIdentified && index < m_scope.tables.size(); ++index) {
        if (const TableInfo& table = m_scope.tables[index]; table.lastFix != 0 && table.idColumn.empty()) {
            Progress unwatched;
            m_names.identifyBy(index, project.loadStoredRows(table.version, unwatched));
        }
    }
    m_isIdentified = true;
}

std::vector<const BookEntry*> DecisionLog::catchUp(const Project& project)
{
    identify(project);
    std::vector<const BookEntry*> affected;
    for (LogEntry& entry : project.log(streamOf(m_scope.set), m_position)) {
        Decision decision = decisionFromJson(entry.json);
        decision.number = entry.sequence;
        decision.who = std::move(entry.who);
        decision.time = std::move(entry.time);
        if (std::optional<Claims<Row>> claims = m_names.located(decision)) {
            affected.push_back(&m_book.add(std::move(decision), std::move(*claims)));
        }
        m_position = entry.sequence;
    }
    return affected;
}

std::int64_t DecisionLog::append(Project& project, Decision decision, const Claims<Row>& claims)
{
    identify(project);
    decision.claims = m_names.named(claims);
    return commit(project, m_scope, std::move(decision));
}

std::int64_t DecisionLog::appendLabels(Project& project, Decision decision, const Table& labels,
                                       std::string_view idColumn, Progress& progress)
{
    const std::vector<LabelledPair> read = readLabels(labels, m_names, idColumn, progress);
    if (read.empty()) {
        throw Error("The file holds no labels.");
    }
    decision.action = DecisionAction::ImportLabels;
    return append(project, std::move(decision), claimsOf(read));
}

void DecisionLog::assume(const Table& labels, std::string_view idColumn, Progress& progress)
{
    m_book.add({.action = DecisionAction::ImportLabels, .number = m_position + 1},
               claimsOf(readLabels(labels, m_names, idColumn, progress)));
}

void DecisionLog::undo(Project& project, std::int64_t number, const std::string& who)
{
    const BookEntry* entry = number == 0 ? m_book.lastStanding() : m_book.findEntry(number);
    if (entry == nullptr || entry->isUndone || entry->decision.target != 0) {
        throw Error(number == 0 ? "There is no decision to undo."
                                : fmt::format("Entry {} is not a standing decision about this table.", number));
    }
    logReversal(project, m_scope, DecisionAction::Undo, entry->decision.number, who);
}

Constraints DecisionLog::standing(Progress& progress)
{
    Resolution resolution = resolveAll(m_book);
    if (!resolution.contradictions.empty()) {
        tellContradictions(resolution.contradictions, m_book, visibleIdsOfRecords(m_names), progress);
    }
    tellDeparted(m_book, progress);
    return std::move(resolution.constraints);
}

Table DecisionLog::labels(std::string_view idColumn)
{
    return labelsTable(resolveAll(m_book).constraints, m_names, idColumn);
}

Table DecisionLog::table()
{
    return logTable(m_book, visibleIdsOfRecords(m_names));
}

} // namespace onefold
