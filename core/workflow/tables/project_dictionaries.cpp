#include "core/workflow/tables/project_dictionaries.h"

namespace onefold {
namespace {

DictionaryAdditions* additionsOf(Job& job)
{
    if (job.match()) {
        return &job.match()->dictionaries;
    }
    return job.mapping() ? &job.mapping()->dictionaries : nullptr;
}

} // namespace

Job withDictionaries(Job job, const DictionaryAdditions& additions)
{
    job = withoutDictionaries(std::move(job), additions);
    if (DictionaryAdditions* own = additionsOf(job)) {
        for (const auto& [name, entries] : additions) {
            (*own)[name].insert((*own)[name].end(), entries.begin(), entries.end());
        }
    }
    return job;
}

Job withoutDictionaries(Job job, const DictionaryAdditions& additions)
{
    if (DictionaryAdditions* own = additionsOf(job)) {
        for (const auto& added : additions) {
            std::erase_if((*own)[added.first],
                          [&](const DictionaryEntry& entry) { return std::ranges::count(added.second, entry) > 0; });
        }
        std::erase_if(*own, [](const auto& dictionary) { return dictionary.second.empty(); });
    }
    return job;
}

} // namespace onefold
