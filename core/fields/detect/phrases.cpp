#include "core/fields/detect/phrases.h"

#include "core/text/normalize.h"
#include "core/text/words.h"

#include <map>

namespace onefold::detect {

void readPhrases(const std::string& file, const std::function<void(std::string_view, std::string_view)>& take)
{
    static const std::map<std::string, std::string_view> texts{
#include "embedded/fields.inc"
    };
    for (const std::string_view line : split(texts.at(file), '\n')) {
        const std::size_t colon = line.find(':');
        if (line.starts_with('#') || colon == std::string_view::npos) {
            continue;
        }
        for (const std::string_view phrase : split(line.substr(colon + 1), ',')) {
            take(line.substr(0, colon), trimmed(phrase));
        }
    }
}

} // namespace onefold::detect
