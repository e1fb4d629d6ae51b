#include "core/compare/registry.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/compare/alignment/text_network.h"
#include "core/compare/letters/letters.h"
#include "core/compare/parts/parts.h"
#include "core/compare/quantity/quantity.h"
#include "core/compare/sound/sound.h"
#include "core/compare/spelling/spelling.h"
#include "core/compare/transformations/transformation.h"
#include "core/compare/words/words.h"

namespace onefold {

const std::vector<Algorithm>& algorithms()
{
    static const std::vector<Algorithm> all = [] {
        std::vector<Algorithm> entries;
        for (const auto group : {spellingAlgorithms, letterAlgorithms, wordAlgorithms, nameAlgorithms, soundAlgorithms,
                                 quantityAlgorithms, partAlgorithms}) {
            std::ranges::move(group(), std::back_inserter(entries));
        }
        entries.push_back(alignedWordsAlgorithm());
        entries.push_back(transformationsAlgorithm());
        std::ranges::stable_sort(entries, {}, &Algorithm::family);
        return entries;
    }();
    return all;
}

const Algorithm* findAlgorithm(std::string_view name)
{
    const auto found = std::ranges::find_if(
        algorithms(), [&](const Algorithm& algorithm) { return isSameName(algorithm.name, name); });
    return found == algorithms().end() ? nullptr : &*found;
}

const Algorithm& requireAlgorithm(std::string_view name)
{
    if (const Algorithm* algorithm = findAlgorithm(name)) {
        return *algorithm;
    }
    std::vector<std::string> names;
    std::ranges::transform(algorithms(), std::back_inserter(names), &Algorithm::name);
    throw Error(unknownNameMessage("algorithm", name, names));
}

} // namespace onefold
