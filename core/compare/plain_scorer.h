#pragma once

#include "core/compare/scorer.h"

namespace onefold {

/// A Scorer that needs no more than one prepared item a value: it gives `score(items[a], items[b])` and
/// `summarize(items[a])`. It keeps `items` if they are a temporary, and refers to them otherwise. If `score`
/// takes a third argument, that is the floor of Scorer::scoreFrom().
template <typename Items, typename Score, typename Summarize>
std::unique_ptr<Scorer> plainScorer(Items&& items, Score score, Bound formula, Summarize summarize)
{
    class PlainScorer final : public Scorer {
    public:
        PlainScorer(Items&& kept, Score kernel, Bound boundKind, Summarize summarizer)
            : m_items(std::forward<Items>(kept)), m_score(std::move(kernel)), m_bound(boundKind),
              m_summarize(std::move(summarizer))
        {
        }

        double score(ValueId suspect, ValueId candidate) const override { return scoreFrom(suspect, candidate, 0); }
        double scoreFrom(ValueId suspect, ValueId candidate, double floor) const override
        {
            if constexpr (requires { m_score(m_items[suspect], m_items[candidate], floor); }) {
                return m_score(m_items[suspect], m_items[candidate], floor);
            } else {
                return m_score(m_items[suspect], m_items[candidate]);
            }
        }
        Bound bound() const override { return m_bound; }
        Summary summary(ValueId value) const override { return m_summarize(m_items[value]); }

    private:
        Items m_items;
        Score m_score;
        Bound m_bound;
        Summarize m_summarize;
    };
    return std::make_unique<PlainScorer>(std::forward<Items>(items), std::move(score), formula, std::move(summarize));
}

} // namespace onefold
