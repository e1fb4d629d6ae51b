#include "core/workflow/run/deliver.h"

#include "core/io/odbc/table_draft.h"
#include "core/io/output_file.h"
#include "core/io/paths.h"
#include "core/io/table_columns.h"
#include "core/run/kept_scans.h"
#include "core/workflow/files/file_transaction.h"
#include "core/workflow/review/review_memory.h"
#include "core/workflow/run/reimport.h"
#include "core/workflow/tables/project.h"

#include <fmt/core.h>

namespace onefold {

namespace {

std::string pathOfPart(const std::string& first, const std::string& suffix)
{
    if (DatabaseAddress::of(first)) {
        return first + suffix;
    }
    std::filesystem::path path = pathOf(first);
    return pathText(path.replace_filename(pathOf(pathText(path.stem()) + suffix + pathText(path.extension()))));
}

void refuseStaleTables(const Project& project, const RunRecipe& recipe)
{
    const std::vector<TableInfo> present = project.tables();
    for (const TableInfo& table : recipe.tables) {
        const auto now = std::ranges::find(present, table.version, &TableInfo::version);
        if (now == present.end()) {
            throw StaleRun(fmt::format(R"(The table "{}" has changed since this result was made.)", table.name));
        }
        // Last month's clean list may be matched with the newer version of the very table that it was made from.
        const auto isOtherTable = [&](TableVersion source) {
            return std::ranges::count(recipe.tables, project.version(source).id, &TableInfo::id) > 0;
        };
        if (now->isStale && (recipe.tables.size() == 1 || std::ranges::none_of(now->origin.madeFrom, isOtherTable))) {
            throw Error(fmt::format(R"(The table "{}" was made from data that has changed since. Refresh it first.)",
                                    now->name));
        }
    }
}

class Delivery {
public:
    Delivery(Project* project, const Deliverable& result, Destination to, Progress& progress)
        : m_project(project), m_result(result), m_to(std::move(to)), m_progress(progress), m_newTables(progress)
    {
        if (project != nullptr) {
            std::ranges::copy(sourceFiles(*project, result.madeFrom), std::back_inserter(m_to.output.inputs));
        }
        if (m_to.table.empty()) {
            checkPlaces();
        }
        if (isRecorded()) {
            // A locked project is found out here, before anything goes to standard output.
            project->transaction([this] { claimNumbers(); });
        } else if (project != nullptr && isRun()) {
            refuseStaleTables(*project, *result.recipe);
            progress.notice("The project is read-only, so it keeps no record of this export.");
        }
        for (std::size_t at = 0; at < m_paths.size(); ++at) {
            if (const auto address = DatabaseAddress::of(m_paths[at])) {
                m_newTables.add(*address, withOnlyColumns(result.parts[at].rows, m_to.output.options.columns));
            } else {
                m_drafts.push_back(draftTable(result.parts[at].rows, outputTo(m_paths[at]), progress));
            }
        }
    }

    const std::vector<std::string>& paths() const { return m_paths; }
    bool changesProject() const { return isRecorded() || !m_to.table.empty(); }

    /// Within commitWithFiles().
    Delivered commit()
    {
        Delivered delivered{m_result.parts.front().rows.rowCount()};
        if (!m_to.table.empty()) {
            delivered.replaced = m_project->findTable(m_to.table);
            delivered.table = keep();
            m_to.output.path = m_project->path() + ':' + m_to.table;
        } else if (!m_to.output.path.empty() && m_to.output.path != "-" && !DatabaseAddress::of(m_to.output.path)) {
            m_to.output.path = pathText(absolutePath(pathOf(m_to.output.path)));
        }
        if (isRun()) {
            delivered.run = recordRun(m_project, *m_result.recipe, m_result.outcome, m_result.lastDecision, m_to.output,
                                      delivered.rowCount, m_result.doubtfulGroups);
        }
        if (isRecorded() && m_result.recipe->form == RunRecipe::Form::Reimport) {
            rememberReimport(*m_project, *m_result.run, m_result.outcome, m_progress);
        }
        m_progress.throwIfCancelled();
        std::ranges::for_each(m_drafts, &OutputFile::setAside);
        m_newTables.commit();
        return delivered;
    }

private:
    /// A file of an imported table's rows as they are is no more than a copy.
    bool isRun() const
    {
        const std::optional<RunRecipe>& recipe = m_result.recipe;
        return recipe && (recipe->form != RunRecipe::Form::RowsInView || !m_to.table.empty() ||
                          !recipe->tables.front().origin.madeFrom.empty() || recipe->job != Job() ||
                          recipe->view.view != RowView());
    }

    bool isRecorded() const { return m_project != nullptr && isRun() && !m_project->isReadOnly(); }

    Output outputTo(const std::string& path) const { return {path, m_to.output.options, m_to.output.inputs}; }

    /// None may replace an input, or a file that is not of an earlier set of the same name.
    void checkPlaces()
    {
        const std::string& first = m_to.output.path;
        const bool replacesSet = DatabaseAddress::of(first) || std::filesystem::exists(pathOf(first));
        for (const OutputPart& part : m_result.parts) {
            const std::string path = part.path.value_or(pathOfPart(first, part.suffix));
            if (!part.suffix.empty() && (first.empty() || first == "-")) {
                throw Error("This export is several files, so it needs a file name.");
            }
            checkOutput(outputTo(path));
            if (!part.suffix.empty() && !replacesSet && std::filesystem::exists(pathOf(path))) {
                throw Error(fmt::format("This export would also replace {}. Choose another name.", path));
            }
            if (std::ranges::any_of(m_paths, [&](const std::string& other) { return isSameOutput(path, other); })) {
                throw Error(fmt::format("Two results would be written to {}. Each needs a file of its own.", path));
            }
            m_paths.push_back(path);
        }
    }

    /// The numbers are saved before any file shows them, so that none is ever given to another group.
    void claimNumbers() const
    {
        const RunRecipe& recipe = *m_result.recipe;
        refuseStaleTables(*m_project, recipe);
        if ((recipe.job.links()) && !isNewestPosition(*m_project, recipe.job.decisionSet, m_result.lastDecision)) {
            throw StaleRun("More has been decided since this result was made.");
        }
        if (const std::shared_ptr<const Run>& run = m_result.run; run && run->numbers) {
            RecordNames names = *run->decisions.names;
            ReviewMemory memory(*m_project, recipe.scope(), names);
            if (memory.revision() == run->decisions.numbersRevision) {
                memory.save(*m_project, *run->numbers, run->isRenumbered);
            } else if (run->isRenumbered) {
                throw StaleRun("The collections have been numbered anew since this result was made.");
            }
        }
    }

    TableInfo keep() const
    {
        const Table& all = m_result.parts.front().rows;
        // Those that a suppression keeps are still their table's records, with their ids and without a reason.
        const bool areOriginals = m_result.recipe && m_result.recipe->form == RunRecipe::Form::Suppression;
        const Table rows = withOnlyColumns(all, areOriginals ? std::span(all.names()).subspan(1)
                                                             : std::span(m_to.output.options.columns));
        const TableInfo kept = keepTable(*m_project, m_to.table, rows,
                                         {.description = m_to.description, .madeFrom = m_result.madeFrom}, m_progress);
        return areOriginals ? m_project->setIdColumn(kept.name, m_result.recipe->tables.front().idColumn, m_progress)
                            : kept;
    }

    Project* m_project;
    const Deliverable& m_result;
    Destination m_to;
    Progress& m_progress;
    TableDrafts m_newTables;
    std::vector<std::string> m_paths;
    std::vector<std::unique_ptr<OutputFile>> m_drafts;
};

} // namespace

std::vector<OutputPart> partsOf(RunRecipe::Form form, const std::vector<Table>& tables)
{
    std::vector<OutputPart> parts;
    for (const std::string& suffix : suffixesOf(form)) {
        parts.push_back({suffix, tables.at(parts.size())});
    }
    return parts;
}

Delivered deliver(Project* project, const Deliverable& result, Destination to, Progress& progress)
{
    Delivery delivery(project, result, std::move(to), progress);
    Delivered delivered;
    commitWithFiles(delivery.changesProject() ? project : nullptr, delivery.paths(),
                    [&] { delivered = delivery.commit(); });
    if (project != nullptr && result.run) {
        keepScan(*project, result.run->tables, result.run->result.matches);
    }
    return delivered;
}

Delivered deliverAfter(Project& project, RunRecipe::Form form, const std::function<Deliverable()>& change,
                       const Destination& to, Progress& progress)
{
    std::vector<std::string> paths;
    for (const std::string& suffix : suffixesOf(form)) {
        paths.push_back(pathOfPart(to.output.path, suffix));
    }
    Delivered delivered;
    commitWithFiles(&project, paths, [&] {
        const Deliverable result = change();
        delivered = Delivery(&project, result, to, progress).commit();
    });
    return delivered;
}

} // namespace onefold
