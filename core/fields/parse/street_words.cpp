#include "core/fields/parse/street_words.h"

namespace onefold {

std::string_view standardStreetWord(std::string_view word, const Dictionaries& dictionaries)
{
    if (word == "avenida" || word == "avda") {
        word = "av"; // It is short for both, so they must be one word.
    }
    for (const WordList list :
         {WordList::StreetTypes, WordList::Directions, WordList::PlaceWords, WordList::LeadingStreetTypes}) {
        if (const std::string_view standard = dictionaries[list].shortKey(word); !standard.empty()) {
            return standard;
        }
    }
    return word;
}

std::size_t streetEndingLength(std::string_view word, const Dictionaries& dictionaries)
{
    constexpr std::size_t shortestStem = 3;
    constexpr std::size_t longestEnding = 9;
    const Dictionary& endings = dictionaries[WordList::StreetEndings];
    for (std::size_t length = longestEnding; length >= 3; --length) {
        if (length + shortestStem <= word.size() && endings.contains(word.substr(word.size() - length))) {
            return length;
        }
    }
    return 0;
}

bool isStreetType(std::string_view word, const Dictionaries& dictionaries)
{
    return dictionaries[WordList::StreetTypes].contains(word) ||
           dictionaries[WordList::LeadingStreetTypes].contains(word) ||
           dictionaries[WordList::StreetEndings].contains(word) || streetEndingLength(word, dictionaries) > 0;
}

} // namespace onefold
