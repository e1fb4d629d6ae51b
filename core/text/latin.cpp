#include "core/text/latin.h"

#include "core/base/error.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <unicode/translit.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <memory>
#include <unordered_map>
#include <utility>

namespace onefold {
namespace {

std::unique_ptr<icu::Transliterator> transliterator(const char* id)
{
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Transliterator> made(icu::Transliterator::createInstance(id, UTRANS_FORWARD, status));
    if (!made) {
        throw Error(std::string("ICU's transliteration data is missing: ") + u_errorName(status));
    }
    return made;
}

/// BGN spells as passports and newspapers do (zh, shch); ICU's default, ISO 9, would leave z and s.
const icu::Transliterator& transliteratorFor(const icu::UnicodeString& word)
{
    const auto has = [&](std::u16string_view letters) {
        return std::ranges::any_of(letters, [&](char16_t letter) { return word.indexOf(letter) >= 0; });
    };
    if (has(u"іїєґ")) {
        thread_local const auto ukrainian = transliterator("Ukrainian-Latin/BGN; Any-Latin; Latin-ASCII; Lower");
        return *ukrainian;
    }
    if (has(u"αεηιουω")) {
        thread_local const auto greek = transliterator("Greek-Latin/UNGEGN; Any-Latin; Latin-ASCII; Lower");
        return *greek;
    }
    thread_local const auto other = transliterator("Russian-Latin/BGN; Any-Latin; Latin-ASCII; Lower");
    return *other;
}

/// ICU takes tens of microseconds a word, and names repeat.
const std::string& latinWord(std::string_view word)
{
    constexpr std::size_t mostRemembered = 200'000;
    thread_local std::unordered_map<std::string, std::string> remembered;
    if (remembered.size() > mostRemembered) {
        remembered.clear();
    }
    const auto [entry, isNew] = remembered.try_emplace(std::string(word));
    if (isNew) {
        auto letters = icu::UnicodeString::fromUTF8({word.data(), static_cast<std::int32_t>(word.size())});
        transliteratorFor(letters).transliterate(letters);
        letters.findAndReplace(u"·", u"").toUTF8String(entry->second);
        // These stand for the soft and hard signs, which names in Latin letters leave out.
        std::erase_if(entry->second, [](char c) { return c == '\'' || c == '"'; });
    }
    return entry->second;
}

} // namespace

std::string latinText(std::string_view text)
{
    std::string plain = normalized(text);
    if (isAscii(plain)) {
        return plain;
    }
    constexpr std::string_view apostrophe = "’";
    for (std::size_t at = plain.find(apostrophe); at != std::string::npos; at = plain.find(apostrophe, at)) {
        plain.replace(at, apostrophe.size(), "'");
    }
    std::string result;
    const char* done = plain.data();
    for (const std::string_view word : splitWords(plain)) {
        result.append(done, word.data());
        result += isAscii(word) ? word : latinWord(word);
        done = word.data() + word.size();
    }
    return result.append(done, std::as_const(plain).data() + plain.size());
}

bool isEastAsian(std::string_view text)
{
    // Their characters all start with such a byte, so other text needs no decoding.
    if (std::ranges::none_of(text, [](char c) { return static_cast<unsigned char>(c) >= 0xE3; })) {
        return false;
    }
    return std::ranges::any_of(decodeUtf8(text), [](char32_t point) {
        UErrorCode status = U_ZERO_ERROR;
        const UScriptCode script = uscript_getScript(static_cast<UChar32>(point), &status);
        return script == USCRIPT_HAN || script == USCRIPT_HANGUL || script == USCRIPT_HIRAGANA ||
               script == USCRIPT_KATAKANA;
    });
}

} // namespace onefold
