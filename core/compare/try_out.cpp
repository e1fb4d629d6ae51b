#include "core/compare/try_out.h"

#include "core/text/normalize.h"

namespace onefold {

std::optional<double> scoreValues(const Algorithm& algorithm, std::string_view a, std::string_view b,
                                  const Options& options, const DictionaryAdditions& dictionaries)
{
    const Options complete = options.withDefaults(algorithm.options);
    DistinctValues values = normalizedValues({a, b});
    if (algorithm.standardize) {
        Progress unheard;
        values = distinctValues(algorithm.standardize(values.vocabulary, complete, "", unheard).gathered(values.ids));
    }
    const ValueId first = values.ids[0];
    const ValueId second = values.ids[1];
    if (first == blankValue || second == blankValue) {
        return std::nullopt;
    }
    if (first == second && algorithm.givesEqualValues100()) {
        return 100;
    }
    return algorithm.prepare({values.vocabulary, complete, dictionaries})->score(first, second);
}

} // namespace onefold
