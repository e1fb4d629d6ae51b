#include "ui/shell/cleaned_table.h"

#include "core/rules/cleaning_json.h"
#include "core/workflow/run/project_job.h"

namespace onefold::ui {

ProjectValue<CleaningSteps>& TableCleaning::stepsOf(TableId table)
{
    const auto [entry, isNew] =
        m_steps.try_emplace(table, m_workspace, cleaningKey(table), cleaningToJson, cleaningFromJson);
    if (isNew) {
        connect(&entry->second, &ProjectValueBase::changed, this, [this, table] { emit changed(table); });
    }
    return entry->second;
}

std::vector<std::string> TableCleaning::columnsOf(TableId table, std::size_t stepCount)
{
    const TableInfo* info = m_workspace.findTable(table);
    if (info == nullptr) {
        return {};
    }
    Table header;
    for (const std::string& name : info->columns) {
        header.addColumn(name, Column());
    }
    const CleaningSteps& steps = stepsOf(table).get();
    try {
        Progress progress;
        for (const CleaningStep& step : std::span(steps).first(std::min(stepCount, steps.size()))) {
            header = cleaned(header, {step}, progress);
        }
    } catch (const Error&) {
        return header.names(); // CleanedTable reports the problem.
    }
    return header.names();
}

CleanedTable::CleanedTable(Workspace& workspace)
    : m_cleaning(workspace.shared<TableCleaning>()), m_stored(workspace), m_cleaner(workspace, tr("Cleaning"))
{
    connect(&m_stored, &OpenTable::changed, this, &CleanedTable::clean);
    connect(&m_cleaning, &TableCleaning::changed, this, [this](TableId table) {
        if (table == m_stored.id()) {
            clean();
        }
    });
    connect(&m_cleaner, &TaskRunner::failed, this, [this](const QString& problem) {
        m_problem = problem;
        emit changed();
    });
    connect(&m_cleaner, &TaskRunner::cancelled, this, &CleanedTable::changed);
}

void CleanedTable::open(TableId id)
{
    m_stored.open(id);
    if (m_stored.isReady() && !isReady() && !isLoading() && m_problem.isEmpty()) {
        clean();
    }
}

void CleanedTable::clean()
{
    m_cleaner.cancel();
    m_rows.reset();
    m_problem.clear();
    if (m_stored.isReady()) {
        const auto steps = m_cleaning.stepsOf(m_stored.id()).snapshot();
        if (steps->empty()) {
            m_rows = m_stored.rows();
        } else {
            m_cleaner.start(
                [rows = m_stored.rows(), steps](Progress& progress) { return cleaned(rows, *steps, progress); },
                [this](Table rows) {
                    m_rows = std::move(rows);
                    emit changed();
                });
        }
    }
    emit changed();
}

} // namespace onefold::ui
