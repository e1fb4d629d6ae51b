#pragma once

#include "core/base/parallel.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace onefold {

/// Keeps what was made from each `Spec`, so that an edit redoes only the work that it invalidates.
template <typename Spec, typename Value>
class Memo {
public:
    using Shared = std::shared_ptr<const Value>;

    /// Makes those that are missing side by side, each by `make(spec)`.
    template <typename Make>
    std::vector<Shared> obtain(const std::vector<Spec>& specs, Make make)
    {
        std::vector<Entry> missing;
        for (const Spec& spec : specs) {
            if (find(m_entries, spec) == nullptr && find(missing, spec) == nullptr) {
                missing.push_back({spec});
            }
        }
        parallelFor(missing.size(), [&](std::size_t index) {
            missing[index].value = std::make_shared<const Value>(make(missing[index].spec));
        });
        std::ranges::move(missing, std::back_inserter(m_entries));

        std::vector<Shared> values;
        for (const Spec& spec : specs) {
            Entry* entry = find(m_entries, spec);
            entry->idleRuns = 0;
            values.push_back(entry->value);
        }
        return values;
    }

    /// Something already obtained. Safe on several threads at once.
    const Shared& at(const Spec& spec) const { return std::ranges::find(m_entries, spec, &Entry::spec)->value; }

    /// The first whose spec passes `test`; null if none does. Safe while obtain() makes others.
    template <typename Test>
    Shared findIf(Test test) const
    {
        const auto found = std::ranges::find_if(m_entries, test, &Entry::spec);
        return found == m_entries.end() ? nullptr : found->value;
    }

    /// Call once a run: forgets what the last few did not use, but still has it for an undo.
    void age()
    {
        std::erase_if(m_entries, [](const Entry& entry) { return entry.idleRuns > 2; });
        for (Entry& entry : m_entries) {
            ++entry.idleRuns;
        }
    }

private:
    struct Entry {
        Spec spec;
        Shared value;
        int idleRuns = 0;
    };

    static Entry* find(std::vector<Entry>& entries, const Spec& spec)
    {
        const auto found = std::ranges::find(entries, spec, &Entry::spec);
        return found == entries.end() ? nullptr : &*found;
    }

    std::vector<Entry> m_entries;
};

} // namespace onefold
