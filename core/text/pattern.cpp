#include "core/text/pattern.h"

#include "core/base/error.h"

#include <fmt/core.h>
#include <unicode/regex.h>

namespace onefold {
namespace {

icu::UnicodeString unicodeOf(std::string_view text)
{
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

} // namespace

struct PatternReplacer::State {
    icu::UnicodeString replacement;
    icu::UnicodeString input;
    std::unique_ptr<icu::RegexPattern> pattern;
    std::unique_ptr<icu::RegexMatcher> matcher;
};

PatternReplacer::PatternReplacer(std::string_view pattern, std::string_view replacement)
    : m_state(std::make_unique<State>())
{
    UErrorCode status = U_ZERO_ERROR;
    UParseError where{};
    m_state->replacement = unicodeOf(replacement);
    m_state->pattern.reset(icu::RegexPattern::compile(unicodeOf(pattern), where, status));
    if (U_FAILURE(status) != 0) {
        throw Error(fmt::format("The regular expression has a fault at character {}.", where.offset));
    }
    m_state->matcher.reset(m_state->pattern->matcher(status));
    constexpr int mostSteps = 1000; // Of ten thousand operations each.
    m_state->matcher->setTimeLimit(mostSteps, status);
}

PatternReplacer::~PatternReplacer() = default;

void PatternReplacer::append(std::string_view text, std::string& result)
{
    UErrorCode status = U_ZERO_ERROR;
    m_state->input = unicodeOf(text);
    icu::RegexMatcher& matcher = m_state->matcher->reset(m_state->input);
    icu::UnicodeString replaced;
    while (matcher.find(status) != 0) {
        matcher.appendReplacement(replaced, m_state->replacement, status);
    }
    if (status == U_REGEX_TIME_OUT || status == U_REGEX_STACK_OVERFLOW) {
        throw Error(
            "The regular expression takes too long. A repeat inside a repeat, as in (a+)+, is the usual cause.");
    }
    if (U_FAILURE(status) != 0) {
        throw Error(R"(The replacement names a group that the regular expression lacks. Write a dollar sign as \$.)");
    }
    matcher.appendTail(replaced).toUTF8String(result);
}

} // namespace onefold
