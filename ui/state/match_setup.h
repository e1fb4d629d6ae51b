#pragma once

#include "core/match/match_tables.h"
#include "core/rules/job.h"
#include "core/workflow/run/project_job.h"
#include "ui/shell/cleaned_table.h"
#include "ui/state/tuning_notes.h"
#include "ui/widgets/form/binding.h"

namespace onefold::ui {

struct TableChoice {
    TableId suspects = noTable;
    TableId candidates = noTable; ///< None to find duplicates within one table.

    auto operator<=>(const TableChoice&) const = default;
};

/// Which tables are being matched, and how. Each choice of tables has a job of its own, so that going to another table
/// and back loses nothing. Every edit is saved and can be undone. Get it with `workspace.shared<MatchSetup>()`.
class MatchSetup : public QObject {
    Q_OBJECT

public:
    explicit MatchSetup(Workspace& workspace);

    /// The project's first table until another is chosen.
    const TableChoice& choice() const { return m_choice; }
    void choose(TableChoice choice);
    /// The suspects', then the candidates' if there are two.
    const std::vector<TableInfo>& tables() const { return m_infos; }
    bool isLink() const { return m_choice.candidates != noTable; }
    /// The chosen tables' columns after cleaning, with no rows.
    const MatchTables& headers() const { return m_headers; }

    /// Its `match` is always set. Its `cleaning` is empty, since the steps belong to the tables. Valid until changed().
    const Job& job() const { return m_current->job.get(); }
    /// The same with the tables' cleaning steps.
    Job editedJob() const;
    /// What runs, as the command line would take it.
    Job wholeJob() const;
    /// If `job` has cleaning steps, they replace the tables'.
    void setJob(Job job, const QString& undoText, Merge merge = Merge::No);
    const MatchSettings& settings() const { return *job().match(); }
    void setSettings(MatchSettings settings, const QString& undoText, Merge merge = Merge::No);
    /// For forms, in which a drag is one step.
    Binding<MatchSettings> settingsBinding();

    /// Whether two tables are matched by transformation weights, and not by the rule.
    bool usesMapping() const { return isLink() && m_current->mapping->isUsed; }
    void setUsesMapping(bool uses);
    const MappingSettings& mapping() const { return m_current->mapping->settings; }
    Binding<MappingSettings> mappingBinding();

    ProjectValue<TuningNotes>& notes() { return m_current->notes; }

    /// The pinned rule, or the pinned weights while weights are in use.
    std::optional<Job> baseline() const;

    /// What keeps the settings in use from running.
    const std::vector<Problem>& problems() const { return m_problems; }
    /// Those at a JSON path or at one of its keys, but not those below its key `listKey`.
    QStringList problemsAt(std::string_view path, std::string_view listKey) const;

signals:
    /// Other tables are chosen, or theirs have other rows or names. changed() follows.
    void tablesChanged();
    /// Anything but the notes.
    void changed();
    void notesChanged();

private:
    struct Values {
        Values(Workspace& workspace, const TableChoice& choice);

        ProjectValue<Job> job;
        ProjectValue<MappingChoice> mapping;
        ProjectValue<TuningNotes> notes;
    };

    Values& valuesOf(const TableChoice& choice);
    void followTables();
    void followEdit();
    void check();

    Workspace& m_workspace;
    TableCleaning& m_cleaning;
    ProjectValue<TableChoice> m_chosen;
    TableChoice m_choice; ///< The same, less the tables that have gone.
    std::vector<TableInfo> m_infos;
    std::map<TableChoice, Values> m_values;
    Values* m_current = nullptr;
    MatchTables m_headers;
    std::vector<Problem> m_problems;
};

} // namespace onefold::ui
