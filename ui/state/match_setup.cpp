#include "ui/state/match_setup.h"

#include "core/io/table_columns.h"
#include "core/match/mapping/mapper.h"
#include "core/match/problems.h"
#include "core/rules/json.h"
#include "core/workflow/tables/project_dictionaries.h"
#include "ui/shell/project_dictionaries.h"
#include "ui/widgets/text.h"

namespace onefold::ui {
namespace {

std::string choiceToJson(const TableChoice& choice)
{
    return Json().set("suspects", choice.suspects).set("candidates", choice.candidates).text();
}

TableChoice choiceFromJson(const std::string& text)
{
    TableChoice choice;
    JsonReader::parse(text, [&](JsonReader& json) {
        json.read("suspects", choice.suspects);
        json.read("candidates", choice.candidates);
    });
    return choice;
}

Job withMatch(Job job)
{
    if (!job.match()) {
        job.step.emplace<MatchSettings>();
    }
    return job;
}

} // namespace

MatchSetup::Values::Values(Workspace& workspace, const TableChoice& choice)
    : job(
          workspace, jobKey(choice.suspects, choice.candidates), jobToJson,
          [](const std::string& text) { return withMatch(jobFromJson(text)); }, withMatch({})),
      mapping(workspace, mappingKey(choice.suspects, choice.candidates), mappingChoiceToJson, mappingChoiceFromJson),
      notes(workspace, jobKey(choice.suspects, choice.candidates) + "/notes", notesToJson, notesFromJson)
{
}

MatchSetup::MatchSetup(Workspace& workspace)
    : m_workspace(workspace), m_cleaning(workspace.shared<TableCleaning>()),
      m_chosen(workspace, "match/tables", choiceToJson, choiceFromJson)
{
    connect(&m_chosen, &ProjectValueBase::changed, this, &MatchSetup::followTables);
    connect(&workspace, &Workspace::tablesChanged, this, &MatchSetup::followTables);
    connect(&m_cleaning, &TableCleaning::changed, this, &MatchSetup::followEdit);
    connect(&workspace.shared<ProjectDictionaries>(), &ProjectValueBase::changed, this, &MatchSetup::followEdit);
    followTables();
}

MatchSetup::Values& MatchSetup::valuesOf(const TableChoice& choice)
{
    const auto [place, isNew] = m_values.try_emplace(choice, m_workspace, choice);
    if (isNew) {
        connect(&place->second.job, &ProjectValueBase::changed, this, &MatchSetup::followEdit);
        connect(&place->second.mapping, &ProjectValueBase::changed, this, &MatchSetup::followEdit);
        connect(&place->second.notes, &ProjectValueBase::changed, this, &MatchSetup::notesChanged);
    }
    return place->second;
}

void MatchSetup::choose(TableChoice choice)
{
    if (choice == m_choice) {
        return;
    }
    // A rule that finds a table's own duplicates is the natural start for linking it to another, if that has its
    // columns.
    const MatchSettings& own = *valuesOf({choice.suspects}).job->match();
    const MatchTables headers{emptyTable(m_cleaning.columnsOf(choice.suspects)),
                              emptyTable(m_cleaning.columnsOf(choice.candidates))};
    if (ProjectValue<Job>& job = valuesOf(choice).job;
        job.get() == withMatch({}) && matchProblems(own, headers).empty()) {
        job.setWithoutUndo({.step = own});
    }
    m_chosen.set(choice, tr("Choose the tables to match"));
}

Job MatchSetup::editedJob() const
{
    std::vector<CleaningSteps> cleaning;
    for (const TableInfo& info : m_infos) {
        cleaning.push_back(m_cleaning.stepsOf(info.id).get());
    }
    return withCleaning(job(), std::move(cleaning));
}

Job MatchSetup::wholeJob() const
{
    return withDictionaries(jobToRun(editedJob(), m_current->mapping.get(), m_infos), m_cleaning.additions());
}

void MatchSetup::setJob(Job job, const QString& undoText, Merge merge)
{
    job.frozen.reset(); // The window goes by its own tables and decisions.
    job = withoutDictionaries(std::move(job), m_cleaning.additions());
    const std::vector<CleaningSteps> cleaning = std::exchange(job.cleaning, {});
    if (cleaning.empty()) {
        m_current->job.set(withMatch(std::move(job)), undoText, merge);
        return;
    }
    m_workspace.undoStack().beginMacro(plainCaption(undoText));
    for (std::size_t index = 0; index < std::min(cleaning.size(), m_infos.size()); ++index) {
        m_cleaning.stepsOf(m_infos[index].id).set(cleaning[index], undoText);
    }
    setJob(std::move(job), undoText);
    m_workspace.undoStack().endMacro();
}

void MatchSetup::setSettings(MatchSettings settings, const QString& undoText, Merge merge)
{
    Job changedJob = job();
    changedJob.step = std::move(settings);
    setJob(std::move(changedJob), undoText, merge);
}

Binding<MatchSettings> MatchSetup::settingsBinding()
{
    return {[this] { return settings(); },
            [this](const MatchSettings& value, const QString& undoText) { setSettings(value, undoText, Merge::Yes); }};
}

void MatchSetup::setUsesMapping(bool uses)
{
    m_current->mapping.update(uses ? tr("Match by transformation weights") : tr("Match by the rule"),
                              [uses](MappingChoice& choice) { choice.isUsed = uses; });
}

Binding<MappingSettings> MatchSetup::mappingBinding()
{
    return {[this] { return mapping(); },
            [this](const MappingSettings& value, const QString& undoText) {
                m_current->mapping.set({m_current->mapping->isUsed, value}, undoText, Merge::Yes);
            }};
}

std::optional<Job> MatchSetup::baseline() const
{
    const TuningNotes& kept = m_current->notes.get();
    const auto jobOf = [](const auto& pinned) { return pinned ? std::optional(Job{.step = *pinned}) : std::nullopt; };
    return usesMapping() ? jobOf(kept.mapping.baseline) : jobOf(kept.rule.baseline);
}

QStringList MatchSetup::problemsAt(std::string_view path, std::string_view listKey) const
{
    const std::string keyPrefix = std::string(path) + '.';
    const std::string listPrefix = keyPrefix + std::string(listKey) + '[';
    QStringList messages;
    for (const auto& [where, message] : m_problems) {
        if (where == path || (where.starts_with(keyPrefix) && !where.starts_with(listPrefix))) {
            messages << toQString(message);
        }
    }
    return messages;
}

void MatchSetup::followTables()
{
    std::vector<TableInfo> infos;
    if (const TableInfo* suspects = m_workspace.findTable(m_chosen->suspects)) {
        infos.push_back(*suspects);
        if (const TableInfo* candidates = m_workspace.findTable(m_chosen->candidates)) {
            infos.push_back(*candidates);
        }
    } else if (!m_workspace.tables().empty()) {
        infos.push_back(m_workspace.tables().front());
    }
    if (m_current != nullptr && infos == m_infos) {
        return;
    }
    const bool hadNoTable = m_current != nullptr && m_infos.empty();
    m_infos = std::move(infos);
    m_choice = {m_infos.empty() ? noTable : m_infos.front().id, m_infos.size() == 2 ? m_infos.back().id : noTable};
    m_current = &valuesOf(m_choice);
    if (hadNoTable && job() == withMatch({})) {
        // A job that was opened before any table is meant for the first to come.
        const QSignalBlocker quiet(m_current->job);
        m_current->job.setWithoutUndo(valuesOf({}).job.get());
    }
    check();
    emit tablesChanged();
    emit changed();
    emit notesChanged();
}

void MatchSetup::check()
{
    m_headers = {emptyTable(m_cleaning.columnsOf(m_choice.suspects))};
    if (isLink()) {
        m_headers.candidates = emptyTable(m_cleaning.columnsOf(m_choice.candidates));
    }
    m_problems = usesMapping() ? mappingProblems(mapping(), m_headers.suspects, m_headers.candidateTable())
                               : matchProblems(settings(), m_headers);
}

void MatchSetup::followEdit()
{
    check();
    emit changed();
}

} // namespace onefold::ui
