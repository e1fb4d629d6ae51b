#include "core/fields/flags.h"

#include "core/base/one_of.h"
#include "core/fields/values.h"
#include "core/text/words.h"

namespace onefold {
namespace {

/// Takes the longest known phrase off the start of `words`, and names its sense in the dictionary of answers.
std::string_view takeSense(std::span<const std::string_view>& words, const Dictionary& answers)
{
    constexpr std::size_t mostWords = 3;
    for (std::size_t count = std::min(words.size(), mostWords); count > 0; --count) {
        if (const auto sense = answers.firstKey(dictionaryKey(joinWords(words.first(count)))); !sense.empty()) {
            words = words.subspan(count);
            return sense;
        }
    }
    return {};
}

struct Statement {
    std::string_view sense;
    bool isWhole = false; ///< No other word follows, though a date may.
};

Statement statementIn(std::string_view text, const Dictionaries& dictionaries)
{
    const std::vector<std::string_view> all = splitWords(text);
    std::span<const std::string_view> words = all;
    const Dictionary& answers = dictionaries[WordList::Answers];
    std::string_view sense = takeSense(words, answers);
    if (sense == "no" || sense == "not") {
        // `No, unsubscribed` denies nothing, but `not blocked` does.
        const bool denies = sense == "not" || text.find_first_of(",;:(") == std::string_view::npos;
        const std::string_view denied = takeSense(words, answers);
        if (denied == "contact") {
            return {"barred", true};
        }
        if (denies && isOneOf(denied, {"barred", "ended", "deceased", "allowed"})) {
            sense = denied == "allowed" ? "ended" : "allowed";
        }
    }
    return {sense, std::ranges::all_of(words, [](std::string_view word) { return initialOf(word).empty(); })};
}

} // namespace

Bar barIn(std::string_view text, const Dictionaries& dictionaries)
{
    const auto [sense, isWhole] = statementIn(text, dictionaries);
    // `Dead Sea` and `Blocked drain` forbid nothing, but a remark may follow after a mark.
    if (!isWhole && text.find_first_of(",;:(-") == std::string_view::npos) {
        return Bar::None;
    }
    return sense == "deceased" ? Bar::Death : sense == "barred" ? Bar::Contact : Bar::None;
}

std::optional<bool> parseFlag(FieldKind kind, std::string_view text, const Dictionaries& dictionaries)
{
    if (const std::optional<bool> answer = parseYesNo(text, dictionaries)) {
        return answer;
    }
    const auto [sense, isWhole] = statementIn(text, dictionaries);
    const bool forbids = isOneOf(sense, {"barred", "ended", "deceased"});
    // More words may qualify a permission, as in `OK by post only`, but take nothing from a refusal.
    const bool allows = isWhole && isOneOf(sense, {"allowed", "alive"});
    if (forbids || allows) {
        return kind == FieldKind::Restriction || kind == FieldKind::Deceased ? forbids : allows;
    }
    return kind == FieldKind::Consent && (sense == "no" || sense == "not") ? std::optional(false) : std::nullopt;
}

} // namespace onefold
