#include "core/fields/parse/organisation.h"

#include "core/fields/parse/tokens.h"
#include "core/text/latin.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"

#include <unicode/utf8.h>

namespace onefold {
namespace {

bool isSetOff(const Token& token)
{
    return token.startsPart || token.isAside;
}

/// Where the branch starts in `Acme Niederlassung Köln`, `Acme - Leeds Branch` or `Acme #12`; else `end`.
int branchStart(const Tokens& tokens, int begin, int end)
{
    for (int at = begin + 1; at < end; ++at) {
        const bool isMarked = tokens[at].text == "#" || tokens.phraseFrom(WordList::Branches, at, end) > 0;
        if (!isMarked) {
            continue;
        }
        int start = tokens.partStart(at, begin);
        if (tokens[at].isAside) {
            for (start = at; start > begin && tokens[start - 1].isAside;) {
                --start;
            }
        }
        if (start > begin) {
            return start;
        }
        // The English words are also common in names: Long Branch Saloon, Acme Plant Hire.
        const bool isEnglish = tokens[at].key == "branch" || tokens[at].key == "plant" || tokens[at].key == "division";
        if (at + 1 < end && (!isEnglish || tokens[at + 1].hasDigit)) {
            return at;
        }
    }
    return end;
}

/// Where a run of legal forms that starts at `begin` ends, as in `Holding Co., Inc.`
int formsEnd(const Tokens& tokens, int begin)
{
    int end = begin;
    while (const int length = tokens.phraseFrom(WordList::LegalForms, end, tokens.size())) {
        end += length;
    }
    return end;
}

/// Forms that are words or initials too count only where the name is plainly over.
bool endsName(const Tokens& tokens, int begin, int end)
{
    if (end == tokens.size() || isSetOff(tokens[end]) || tokens[end].text == "#" ||
        tokens.phraseFrom(WordList::Branches, end, tokens.size()) > 0) {
        return true;
    }
    static constexpr auto plain =
        std::to_array<std::string_view>({"gmbh", "inc", "llc", "ltd", "plc", "sarl", "srl", "corp", "ag", "bv"});
    return std::ranges::find(plain, tokens[begin].key) != plain.end();
}

/// Japanese, Chinese and Korean join the form to either end of the name.
bool splitJoinedForm(std::string_view text, const Dictionary& forms, OrganisationName& parts)
{
    constexpr std::size_t longestForm = 18;
    for (std::size_t length = std::min(longestForm, text.size() - 1); length >= 5; --length) {
        const std::size_t rest = text.size() - length;
        const auto isForm = [&](std::string_view piece) {
            return !isAscii(piece) && forms.contains(dictionaryKey(piece));
        };
        if (!U8_IS_TRAIL(text[rest]) && isForm(text.substr(rest))) {
            parts = {trimmed(text.substr(0, rest)), trimmed(text.substr(rest)), {}};
            return true;
        }
        if (!U8_IS_TRAIL(text[length]) && isForm(text.substr(0, length))) {
            parts = {trimmed(text.substr(length)), trimmed(text.substr(0, length)), {}};
            return true;
        }
    }
    return false;
}

bool mayLead(std::string_view standardForm)
{
    static constexpr auto forms =
        std::to_array<std::string_view>({"OOO", "AO", "SARL", "EURL", "SCI", "SPRL", "BVBA", "VOF", "KK"});
    return std::ranges::find(forms, standardForm) != forms.end();
}

} // namespace

OrganisationName parseOrganisation(std::string_view text, const Dictionaries& dictionaries)
{
    const Dictionary& forms = dictionaries[WordList::LegalForms];
    text = trimmed(text);
    if (OrganisationName parts; isEastAsian(text) && splitJoinedForm(text, forms, parts)) {
        return parts;
    }
    thread_local Tokens tokens;
    tokens.read(text, dictionaries);
    const int count = tokens.size();
    for (int at = 1; at < count; ++at) {
        const int end = formsEnd(tokens, at);
        if (end > at && endsName(tokens, at, end)) {
            // In `Smith & Co. Ltd` the form is the last.
            const int form = end - std::max(1, tokens.phraseUpTo(WordList::LegalForms, at, end));
            const int start = forms.contains(tokens.key(at, end)) ? at : form;
            return {tokens.text(0, start), tokens.text(start, end), tokens.text(end, count)};
        }
    }
    const DictionaryEntry* leading = count > 1 ? forms.find(tokens[0].key) : nullptr;
    const int name = leading != nullptr && mayLead(leading->front()) ? 1 : 0;
    const int branch = branchStart(tokens, name, count);
    return {tokens.text(name, branch), tokens.text(0, name), tokens.text(branch, count)};
}

std::string_view standardLegalForm(std::string_view text, const Dictionaries& dictionaries)
{
    return dictionaries[WordList::LegalForms].firstKey(dictionaryKey(text));
}

} // namespace onefold
