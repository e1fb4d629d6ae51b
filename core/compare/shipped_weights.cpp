#include "core/compare/shipped_weights.h"

#include <map>

namespace onefold {

std::string_view shippedWeights(const std::string& name)
{
    static const std::map<std::string, std::string_view> texts{
#include "embedded/weights.inc"
    };
    return texts.at(name);
}

} // namespace onefold
