#pragma once

#include "core/compare/transformations/lexicon.h"
#include "core/compare/transformations/transformation.h"

namespace onefold {

class TransformationScorer final : public Scorer {
public:
    TransformationScorer(std::shared_ptr<const Lexicon> lexicon, const Options& weights);

    double score(ValueId suspect, ValueId candidate) const override;
    Bound bound() const override { return Bound::None; }
    Summary summary(ValueId /*value*/) const override { return {}; }
    std::unique_ptr<Scorer> withOptions(const Options& options) const override;

    /// In the order in which they were made.
    std::vector<WordPairing> pairings(ValueId suspect, ValueId candidate) const;

    const std::shared_ptr<const Lexicon>& lexicon() const { return m_lexicon; }

private:
    /// Calls `note(transformation, first, second)`, with id 0 for the partner of a word left over.
    template <typename Note>
    void pairWords(ValueId suspect, ValueId candidate, Note note) const;

    TransformationWeights m_weights;
    std::shared_ptr<const Lexicon> m_lexicon;
};

} // namespace onefold
