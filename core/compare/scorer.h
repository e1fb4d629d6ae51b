#pragma once

#include "core/compare/options.h"
#include "core/table/distinct_values.h"

#include <memory>

namespace onefold {

/// What a bound may know of one value without reading it. signature.h builds the usual ones.
struct Summary {
    std::uint64_t signature = 0;
    float size = 0;         ///< The number of items (characters, n-grams, words), or for some bounds a weight.
    std::uint32_t lead = 0; ///< For Bound::JaroWinkler, the first four characters, a byte each from the lowest.
};

/// The formula that turns two summaries into a score that the real one cannot exceed. The engine applies it to whole
/// vectors of pairs, and allows for rounding. Below, `shared` is the most items that both values can have in common:
/// the signature bits in both, plus the lesser number of items that got no bit of their own.
enum class Bound {
    None,          ///< 100.
    Equality,      ///< 100 if the signatures are equal, else 0.
    SharedCode,    ///< A signature is two 32-bit codes: 100 if any of one's equals any of the other's, else 0.
    SharedBit,     ///< 100 if the signatures share a bit, else 0.
    Containment,   ///< 100 if one signature's bits all lie in the other, else 0.
    ShareOfLonger, ///< shared ÷ larger size.
    HalfCostEdits, ///< (shared + smaller size) ÷ 2 ÷ larger size.
    Dice,          ///< 2 × shared ÷ the sum of the sizes.
    JaroWinkler,   ///< Jaro-Winkler with `shared` matches and no transpositions.
    LostShare,     ///< 1 − the signature bits that one has and the other lacks × its size, for whichever loses more.
    Weighted,      ///< The signature bits in both × the product of the sizes.
};

/// An algorithm prepared for one vocabulary, with all per-value work done. Used from many threads at once.
class Scorer {
public:
    virtual ~Scorer() = default;

    /// From 0 to 100. Neither value is blank, and they differ if the algorithm is a similarity.
    virtual double score(ValueId suspect, ValueId candidate) const = 0;
    /// The same if that reaches `floor`, and otherwise any score below it, which may be far quicker on long values.
    virtual double scoreFrom(ValueId suspect, ValueId candidate, double /*floor*/) const
    {
        return score(suspect, candidate);
    }

    virtual Bound bound() const = 0;
    /// Asked once for each value but the blank. Equal summaries must give a bound of 100.
    virtual Summary summary(ValueId value) const = 0;

    /// The same under other options, sharing the per-value work and the summaries; null if the options shape those.
    virtual std::unique_ptr<Scorer> withOptions(const Options& /*options*/) const { return nullptr; }
};

/// 100 × part ÷ whole, rounded half up.
constexpr int percent(std::size_t part, std::size_t whole)
{
    return static_cast<int>((200 * part + whole) / (2 * whole));
}

/// 100 × share, rounded half up although floating point may leave a half just short.
constexpr int percent(double share)
{
    return static_cast<int>(100 * share + (0.5 + 1e-9));
}

/// The most of `whole` that can be lost while the percent() of the rest still reaches `floor`.
constexpr std::size_t mostLost(std::size_t whole, double floor)
{
    return floor <= 0 ? whole
                      : static_cast<std::size_t>(static_cast<double>(whole) * std::max(100.51 - floor, 0.0) / 100);
}

} // namespace onefold
