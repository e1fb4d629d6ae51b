#pragma once

#include "ui/match/mapping/mapping_insights.h"
#include "ui/match/results/result_panel.h"

namespace onefold::ui {

class PairGrid;

/// One list of a mapping's pairs.
class MappingPairs : public ResultPanel {
    Q_OBJECT

public:
    enum class List { Mapped, Undecided, NearLine, Changes };

    MappingPairs(Workspace& workspace, MappingInsights& insights, List list);

private:
    void fill() override;
    void listNearLine();

    MatchState& m_state;
    MappingInsights& m_insights;
    List m_list;
    TaskRunner m_lister;
    PairGrid* m_grid;
};

} // namespace onefold::ui
