#include "core/fields/parse/street_words.h"

namespace onefold {

std::string_view standardStreetWord(std::string_view word, const Dictionaries& dictionaries)
{
    if (word == "avenida" || word == "avda") {
        word = "av"; // It is short for both, so they must be one word.
    }
    for (const Words words : {Words::StreetTypes, Words::Directions, Words::PlaceWords, Words::LeadingStreetTypes}) {
        if (const std::string_view standard = dictionaries[words].shortKey(word); !standard.empty()) {
            return standard;
        }
    }
    return word;
}

std::size_t streetEndingLength(std::string_view word, const Dictionaries& dictionaries)
{
    constexpr std::size_t shortestStem = 3;
    constexpr std::size_t longestEnding = 9;
    const Dictionary& endings = dictionaries[Words::StreetEndings];
    for (std::size_t length = longestEnding; length >= 3; --length) {
        if (length + shortestStem <= word.size() && endings.contains(word.substr(word.size() - length))) {
            return length;
        }
    }
    return 0;
}

bool isStreetType(std::string_view word, const Dictionaries& dictionaries)
{
    return dictionaries[Words::StreetTypes].contains(word) || dictionaries[Words::LeadingStreetTypes].contains(word) ||
           dictionaries[Words::StreetEndings].contains(word) || streetEndingLength(word, dictionaries) > 0;
}

} // namespace onefold
