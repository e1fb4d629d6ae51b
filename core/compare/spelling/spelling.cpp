#include "core/compare/spelling/spelling.h"

#include "core/compare/plain_scorer.h"
#include "core/compare/signature.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/compare/spelling/jaro_winkler.h"
#include "core/compare/spelling/keyboard.h"

namespace onefold {
namespace {

class ExactScorer final : public Scorer {
public:
    double score(ValueId /*suspect*/, ValueId /*candidate*/) const override { return 0; }
    Bound bound() const override { return Bound::Equality; }
    Summary summary(ValueId value) const override { return {.signature = value}; }
};

template <typename Score>
std::unique_ptr<Scorer> characterScorer(const Preparation& given, Bound formula, Score kernel)
{
    return plainScorer(given.vocabulary.values, std::move(kernel), formula, characterSummary);
}

} // namespace

std::vector<Algorithm> spellingAlgorithms()
{
    return {
        {.name = "ExactMatch",
         .label = "Exact",
         .description = "100 if the values are equal, else 0.",
         .prepare = [](const Preparation&) { return std::make_unique<ExactScorer>(); }},
        {.name = "EditDistance",
         .label = "Edit distance",
         .description = "Takes off the share of the longer value that must be inserted, deleted or replaced.",
         .prepare = [](const Preparation& given) { return characterScorer(given, Bound::ShareOfLonger, editScore); }},
        {.name = "DamerauLevenshtein",
         .label = "Edit distance with swaps",
         .description = "Edit distance in which swapping two neighbouring characters is one edit.",
         .prepare =
             [](const Preparation& given) { return characterScorer(given, Bound::ShareOfLonger, swapEditScore); }},
        {.name = "KeyboardDistance",
         .label = "Keyboard distance",
         .description = "Edit distance in which typing a touching key is half an edit.",
         .options = {{.name = "layout",
                      .label = "Keyboard",
                      .kind = OptionSpec::Kind::Choice,
                      .defaultValue = std::string("QWERTY"),
                      .choices = {"QWERTY", "QWERTZ", "AZERTY"}}},
         .prepare =
             [](const Preparation& given) {
                 return characterScorer(given, Bound::HalfCostEdits, KeyboardScore(given.options.text("layout")));
             }},
        {.name = "JaroWinklerDistance",
         .label = "Jaro-Winkler",
         .description = "Counts shared characters in about the same place, and favours a shared start. Good for names.",
         .prepare =
             [](const Preparation& given) { return characterScorer(given, Bound::JaroWinkler, jaroWinklerScore); }},
    };
}

} // namespace onefold
