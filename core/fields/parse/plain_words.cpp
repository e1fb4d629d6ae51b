#include "core/fields/parse/plain_words.h"

#include "core/text/characters.h"
#include "core/text/latin.h"
#include "core/text/words.h"

#include <algorithm>

namespace onefold {

void appendWord(std::string_view word, std::string& text)
{
    if (!word.empty()) {
        (text += text.empty() ? "" : " ") += word;
    }
}

void forEachWord(std::string_view text, const std::function<void(std::string_view)>& visit)
{
    std::string plain = latinText(text);
    for (std::size_t at = 2; at + 2 < plain.size(); ++at) {
        if (plain[at] == '.' && isAsciiLetter(plain[at - 2]) && isAsciiLetter(plain[at - 1])) {
            plain[at] = ' ';
        }
    }
    std::erase_if(plain, [](char c) { return c == '.' || c == '\''; });
    thread_local std::vector<std::string_view> words;
    splitWords(plain, words);
    std::ranges::for_each(words, std::cref(visit));
}

void appendPlainWords(std::string_view text, std::string& result)
{
    forEachWord(text, [&](std::string_view word) { appendWord(word, result); });
}

std::string withoutLeadingZeros(std::string text)
{
    if (!text.empty()) {
        text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
    }
    return text;
}

} // namespace onefold
