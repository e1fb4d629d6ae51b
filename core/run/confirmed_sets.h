#pragma once

#include "core/run/run.h"

namespace onefold {

/// Which records of a run the decisions say are the same.
class ConfirmedSets {
public:
    explicit ConfirmedSets(const Run& run) : m_setOf(run.originals.recordCount())
    {
        for (std::size_t set = 0; set < run.decisions.together.size(); ++set) {
            for (const Row record : run.decisions.together[set]) {
                m_setOf[record] = set + 1;
            }
        }
    }

    bool together(Row record, Row other) const { return m_setOf[record] != 0 && m_setOf[record] == m_setOf[other]; }

private:
    std::vector<std::size_t> m_setOf; ///< 0 for a record in no set.
};

} // namespace onefold
