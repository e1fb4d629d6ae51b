#include "core/match/cleaned_tables.h"

namespace onefold {

MatchTables withJobKinds(const Job& job, MatchTables tables)
{
    if (!job.kinds.empty()) {
        addStatedKinds(tables.suspects, job.kinds.front());
    }
    if (job.kinds.size() > 1 && tables.candidates) {
        addStatedKinds(*tables.candidates, job.kinds[1]);
    }
    return tables;
}

MatchTables cleanedTables(const Job& job, const MatchTables& tables, Progress& progress)
{
    MatchTables result = withJobKinds(job, tables);
    const DictionaryAdditions additions = job.match()     ? job.match()->dictionaries
                                          : job.mapping() ? job.mapping()->dictionaries
                                                          : DictionaryAdditions();
    if (!job.cleaning.empty()) {
        result.suspects = cleaned(result.suspects, job.cleaning.front(), progress, additions);
    }
    if (job.cleaning.size() > 1 && result.candidates) {
        result.candidates = cleaned(*result.candidates, job.cleaning[1], progress, additions);
    }
    return result;
}

} // namespace onefold
