#include "core/compare/parts/parts.h"

#include "core/compare/plain_scorer.h"
#include "core/text/characters.h"

namespace onefold {

std::vector<Algorithm> partAlgorithms()
{
    std::vector<Algorithm> all = personAlgorithms();
    all.push_back(birthDateAlgorithm());
    std::ranges::move(addressAlgorithms(), std::back_inserter(all));
    std::ranges::move(codeAlgorithms(), std::back_inserter(all));
    for (Algorithm& algorithm : all) {
        algorithm.family = Algorithm::Family::Parts;
    }
    return all;
}

Algorithm graded(Algorithm algorithm, Rewrite rewrite, int (*grade)(std::string_view, std::string_view))
{
    if (rewrite != nullptr) {
        algorithm.standardize = [rewrite](const Vocabulary& vocabulary, const Options&, std::string_view, Progress&) {
            return Column::generate(vocabulary.size(), [&](Row value, std::string& text) {
                if (value != blankValue) {
                    rewrite(vocabulary.values[value], text);
                }
            });
        };
    }
    if (grade != nullptr) {
        algorithm.prepare = [grade](const Preparation& given) {
            return plainScorer(given.vocabulary.values, grade, Bound::None, [](std::string_view) { return Summary(); });
        };
    }
    return algorithm;
}

bool isOneSlipApart(std::string_view a, std::string_view b)
{
    if (a.size() > b.size() + 1 || b.size() > a.size() + 1) {
        return false;
    }
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(head);
    b.remove_prefix(head);
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    const bool isSwap = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
    return isSwap || std::max(a.size(), b.size()) == 1;
}

void appendLettersAndDigits(std::string_view value, std::string& text)
{
    for (const char c : value) {
        if (isAsciiLetter(c) || isDigit(c) || static_cast<unsigned char>(c) >= 0x80) {
            text.push_back(c);
        }
    }
}

} // namespace onefold
