#include "core/compare/plain_scorer.h"
#include "core/compare/quantity/quantity.h"
#include "core/compare/signature.h"
#include "core/compare/value_lists.h"
#include "core/text/numbers.h"

#include <cmath>

namespace onefold {
namespace {

/// A number in two parts, so that the difference of two long ones is not lost to rounding.
struct Amount {
    double billions = 0;
    double rest = 0;
};

constexpr double billion = 1e9;

Amount amountOf(const Decimal& number)
{
    const auto restDigits = static_cast<std::size_t>(number.scale) + 9;
    const std::size_t cut = number.digits.size() - std::min(number.digits.size(), restDigits);
    return {Decimal{number.negative, number.digits.substr(0, cut)}.toDouble(),
            Decimal{number.negative, number.digits.substr(cut), number.scale}.toDouble()};
}

std::unique_ptr<Scorer> numberScorer(const Preparation& given)
{
    const double limit = given.options.number("maxDifference");
    return plainScorer(
        perValue(
            given.vocabulary.size(),
            [&](ValueId value) { return amountOf(parseDecimal(given.vocabulary.values[value]).value_or(Decimal())); }),
        [limit](Amount a, Amount b) {
            return nearness(std::abs((a.billions - b.billions) * billion + (a.rest - b.rest)), limit);
        },
        Bound::SharedCode,
        [limit](Amount a) { return nearnessSummary(a.billions * billion + a.rest, limit > 0 ? limit : 1); });
}

/// With a decimal point and no needless zeros.
std::string plainText(Decimal number)
{
    for (; number.scale > 0 && (number.digits.empty() || number.digits.ends_with('0')); --number.scale) {
        number.digits.resize(std::max<std::size_t>(number.digits.size(), 1) - 1);
    }
    const auto scale = static_cast<std::size_t>(number.scale);
    std::string text =
        std::string(std::max(scale + 1, number.digits.size()) - number.digits.size(), '0') + number.digits;
    if (scale > 0) {
        text.insert(text.size() - scale, ".");
    }
    return number.negative ? '-' + text : text;
}

DecimalMark automaticDecimalMark(const Vocabulary& vocabulary, const Options& options, std::string_view columnName,
                                 Progress& progress)
{
    const Settled<DecimalMark> settled = settleDecimalMark(countedValues(vocabulary));
    const std::string& answer = options.text("ifAmbiguous");
    if (settled.doubt.empty() || answer == "Ask") {
        return settled.reported(columnName, progress);
    }
    return answer == "Point" ? DecimalMark::Point : DecimalMark::Comma;
}

Column standardNumbers(const Vocabulary& vocabulary, const Options& options, std::string_view columnName,
                       Progress& progress)
{
    const std::string& chosen = options.text("decimalMark");
    const DecimalMark mark = chosen == "Point"   ? DecimalMark::Point
                             : chosen == "Comma" ? DecimalMark::Comma
                                                 : automaticDecimalMark(vocabulary, options, columnName, progress);
    return standardValues(vocabulary, columnName, "a number", progress,
                          [mark](std::string_view value, std::string& text) {
                              if (const std::optional<Decimal> number = parseDecimal(value, mark)) {
                                  text = plainText(*number);
                              }
                          });
}

} // namespace

Algorithm numberAlgorithm()
{
    return {.name = "NumberDifference",
            .label = "Number",
            .description = "100 for the same number however spelt, falling evenly to 0 at a set difference.",
            .family = Algorithm::Family::Quantity,
            .options = {{.name = "maxDifference",
                         .label = "Difference that scores 0",
                         .kind = OptionSpec::Kind::Number,
                         .defaultValue = 10.0,
                         .maximum = 1e15},
                        {.name = "decimalMark",
                         .label = "Decimal mark",
                         .kind = OptionSpec::Kind::Choice,
                         .defaultValue = std::string("Automatic"),
                         .choices = {"Automatic", "Point", "Comma"}},
                        {.name = "ifAmbiguous",
                         .label = "If the values do not tell",
                         .kind = OptionSpec::Kind::Choice,
                         .defaultValue = std::string("Ask"),
                         .choices = {"Ask", "Point", "Comma"}}},
            .prepare = numberScorer,
            .standardize = standardNumbers};
}

} // namespace onefold
