#pragma once

#include "core/workflow/run/consolidation.h"
#include "ui/shell/export_button.h"
#include "ui/state/match_state.h"

namespace onefold::ui {

/// The consolidation of the job in hand: its settings, the rows they apply to, and the latest preview.
class ConsolidationState : public QObject {
    Q_OBJECT

public:
    explicit ConsolidationState(Workspace& workspace);

    MatchSetup& setup() const { return m_match.setup(); }
    const ConsolidationSettings& settings() const { return m_settings; }
    /// Until the job has settings of its own they are the suggested ones, as in Review, so that no filled value is
    /// lost.
    bool isSuggested() const { return !setup().job().consolidation; }
    void setSettings(ConsolidationSettings settings, const QString& undoText);
    Binding<ConsolidationSettings> binding();

    /// Whether the groups are the match's collections, and not the values of a column of the table.
    bool usesMatch() const;
    /// Null until the rows are there.
    const SharedSnapshot& snapshot() const { return m_run; }
    /// Until they are loaded, only the columns.
    const Table& rows() const { return m_run ? m_run->rows : setup().headers().suspects; }

    /// Its run is null if there is none: see obstacle().
    const ConsolidationPreview& preview() const { return m_preview; }
    const QString& obstacle() const { return m_obstacle; }
    /// What the user has to settle before there can be a preview.
    const std::optional<Ambiguity>& ambiguity() const { return m_ambiguity; }
    bool needsMatch() const { return usesMatch() && m_match.snapshot() == nullptr; }
    /// Of the present settings, even if their preview is not done yet. Nothing without rows.
    std::optional<Exportable> exportable() const;
    std::optional<Exportable> droppedValues() const;

    /// Work is done only while the page is in view.
    void setActive(bool isActive);

signals:
    /// The settings or the columns.
    void changed();
    void previewChanged();

private:
    void follow();
    void load();
    /// On a large table, the first groups show before the rest is worked out.
    void run();
    void runWhole();
    void show(ConsolidationPreview preview, const QString& obstacle = {}, std::optional<Ambiguity> ambiguity = {});

    Workspace& m_workspace;
    MatchState& m_match;
    OpenTable m_table;
    TaskRunner m_runner;
    bool m_isActive = false;
    ConsolidationSettings m_settings;
    SharedSnapshot m_run;
    ConsolidationPreview m_preview;
    QString m_obstacle;
    std::optional<Ambiguity> m_ambiguity;
};

} // namespace onefold::ui
