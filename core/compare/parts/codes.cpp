#include "core/compare/parts/parts.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/fields/values.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"

namespace onefold {
namespace {

enum CodeGrade { Same = 100, PartOf = 85, Slip = 70, Alike = 40, Differs = 0 };

/// The items of a list such as `a; b`, each once, in order and with one space between them.
template <FieldKind kind>
void writeList(std::string_view value, std::string& text)
{
    if (value.find(';') == std::string_view::npos) {
        text = comparableValue(kind, value);
        std::erase(text, ' ');
        return;
    }
    thread_local std::vector<std::string> items;
    items.clear();
    while (!value.empty()) {
        const std::size_t length = std::min(value.find(';'), value.size());
        items.push_back(comparableValue(kind, trimmed(value.substr(0, length))));
        std::erase(items.back(), ' ');
        value.remove_prefix(std::min(length + 1, value.size()));
    }
    std::ranges::sort(items);
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (at == 0 || items[at] != items[at - 1]) {
            text.append(text.empty() ? "" : " ").append(items[at]);
        }
    }
}

template <CodeGrade (*grade)(std::string_view, std::string_view)>
int bestOfLists(std::string_view first, std::string_view second)
{
    // No record has more phones or addresses than this, and a cell that does must not take quadratic time.
    constexpr std::size_t longestList = 400;
    CodeGrade best = Differs;
    for (first = first.substr(0, longestList); !first.empty();) {
        const std::string_view a = takeUpTo(' ', first);
        for (std::string_view rest = second.substr(0, longestList); !rest.empty();) {
            const std::string_view b = takeUpTo(' ', rest);
            best = std::max(best, a == b ? Same : grade(a, b));
        }
    }
    return best;
}

CodeGrade gradePhones(std::string_view a, std::string_view b)
{
    constexpr std::size_t localDigits = 6;
    if (std::min(a.size(), b.size()) < localDigits) {
        return Differs;
    }
    return a.ends_with(b) || b.ends_with(a) ? PartOf : isOneSlipApart(a, b) ? Slip : Differs;
}

/// `ann7@` and `ann9@` are two people who wanted one name, and `alee@` and `blee@` two of a family.
CodeGrade gradeEmails(std::string_view a, std::string_view b)
{
    if (a.front() != b.front() || !isOneSlipApart(a, b)) {
        return Differs;
    }
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    if (inA == a.end() || inB == b.end()) {
        return Slip;
    }
    const bool changesNumber =
        a.size() == b.size() ? isDigit(*inA) && isDigit(*inB) : isDigit(a.size() > b.size() ? *inA : *inB);
    const bool changesInitial = a.size() == b.size() && inA + 1 != a.end() && (inA[1] == '@' || isDigit(inA[1]));
    return changesNumber || changesInitial ? Differs : Slip;
}

/// Spreadsheets drop leading zeros.
void writeCode(std::string_view value, std::string& text)
{
    appendLettersAndDigits(value, text);
    text.erase(0, text.find_first_not_of('0'));
}

int gradeCodes(std::string_view a, std::string_view b)
{
    if (a.size() > b.size()) {
        std::swap(a, b);
    }
    constexpr std::size_t shortest = 4;
    if (a.size() < shortest) {
        return Differs;
    }
    if (b.starts_with(a) || b.ends_with(a)) {
        return PartOf;
    }
    constexpr int alike = 60;
    return isOneSlipApart(a, b) ? Slip : editScore(a, b, alike) >= alike ? Alike : Differs;
}

void writeVariant(std::string_view value, std::string& text)
{
    text = comparableValue(FieldKind::Variant, value);
}

int gradeVariants(std::string_view a, std::string_view b)
{
    return a == b ? Same : Differs;
}

template <Rewrite rewrite>
std::string codeOf(std::string_view value)
{
    std::string text;
    rewrite(value, text);
    return text;
}

} // namespace

std::vector<Algorithm> codeAlgorithms()
{
    return {
        graded(
            {.name = "Phone",
             .label = "Phone numbers",
             .description = "Compares numbers however written. Of several with semicolons between, any may agree.",
             .code = codeOf<writeList<FieldKind::Phone>>,
             .grades = {{Same, "same"}, {PartOf, "without the area code"}, {Slip, "one slip"}, {Differs, "differs"}}},
            writeList<FieldKind::Phone>, bestOfLists<gradePhones>),
        graded(
            {.name = "Email",
             .label = "E-mail addresses",
             .description = "Another number or initial is no slip. Of several with semicolons between, any may agree.",
             .code = codeOf<writeList<FieldKind::Email>>,
             .grades = {{Same, "same"}, {Slip, "one slip"}, {Differs, "differs"}}},
            writeList<FieldKind::Email>, bestOfLists<gradeEmails>),
        graded({.name = "Identifier",
                .label = "Identifiers",
                .description = "Compares codes without their punctuation and leading zeros.",
                .code = codeOf<writeCode>,
                .grades = {{Same, "same"},
                           {PartOf, "one is longer"},
                           {Slip, "one slip"},
                           {Alike, "partly alike"},
                           {Differs, "differs"}}},
               writeCode, gradeCodes),
        graded({.name = "Variant",
                .label = "Sizes and colours",
                .description = "Whether two values are the same, however spaced and in whichever metric unit.",
                .grades = {{Same, "same"}, {Differs, "differs"}}},
               writeVariant, gradeVariants),
    };
}

} // namespace onefold
