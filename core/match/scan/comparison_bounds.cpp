#include "core/match/scan/bound_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/match/scan/comparison_bounds.cpp"
#include <hwy/foreach_target.h>
// Only after foreach_target.h:
#include "core/match/scan/bound_vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace onefold::HWY_NAMESPACE {
namespace {

HWY_INLINE Floats countBits(Words low, Words high)
{
    return ConvertTo(floats,
                     BitCast(RebindToSigned<decltype(floats)>(), Add(PopulationCount(low), PopulationCount(high))));
}

HWY_INLINE Flags isZero(Words bits)
{
    return RebindMask(floats, Eq(bits, Zero(words)));
}

/// Plain pointers, which the compiler can keep in registers across stores.
struct LanePointers {
    explicit LanePointers(const SummaryLanes& lanes)
        : low(lanes.low.data()), high(lanes.high.data()), lead(lanes.lead.data()), size(lanes.size.data()),
          surplus(lanes.surplus.data()), inverse(lanes.inverse.data()), blank(lanes.blank.data())
    {
    }

    const std::uint32_t* low;
    const std::uint32_t* high;
    const std::uint32_t* lead;
    const float* size;
    const float* surplus;
    const float* inverse;
    const float* blank;
};

/// One suspect in every lane, and a vector of candidates.
struct Pairs {
    const LanePointers& a;
    const LanePointers& b;
    std::size_t suspect;
    std::size_t candidate;

    HWY_INLINE Words ours(const std::uint32_t* lanes) const { return Set(words, lanes[suspect]); }
    HWY_INLINE Floats ours(const float* lanes) const { return all(lanes[suspect]); }
    HWY_INLINE Words theirs(const std::uint32_t* lanes) const { return LoadU(words, lanes + candidate); }
    HWY_INLINE Floats theirs(const float* lanes) const { return LoadU(floats, lanes + candidate); }

    HWY_INLINE Floats sharedBits() const
    {
        return countBits(And(ours(a.low), theirs(b.low)), And(ours(a.high), theirs(b.high)));
    }
    HWY_INLINE Floats shared() const { return Add(sharedBits(), Min(ours(a.surplus), theirs(b.surplus))); }
    HWY_INLINE Floats inverseOfLonger() const { return Min(ours(a.inverse), theirs(b.inverse)); }
    HWY_INLINE Flags haveEqualSignatures() const
    {
        return isZero(Or(Xor(ours(a.low), theirs(b.low)), Xor(ours(a.high), theirs(b.high))));
    }
};

HWY_INLINE Floats jaroWinkler(const Pairs& p)
{
    const Floats jaro =
        MulAdd(Mul(p.shared(), all(1.0F / 3)), Add(p.ours(p.a.inverse), p.theirs(p.b.inverse)), all(1.0F / 3));
    const Words differences = Xor(p.ours(p.a.lead), p.theirs(p.b.lead));
    Floats boost = IfThenElseZero(isZero(ShiftLeft<24>(differences)), all(0.1F));
    boost = IfThenElse(isZero(ShiftLeft<16>(differences)), all(0.2F), boost);
    boost = IfThenElse(isZero(ShiftLeft<8>(differences)), all(0.3F), boost);
    boost = IfThenElse(isZero(differences), all(0.4F), boost);
    return MulAdd(IfThenElseZero(Gt(jaro, all(0.699F)), boost), Sub(all(1), jaro), jaro);
}

/// For the bounds that give a share from 0 to 1.
template <Bound bound>
HWY_INLINE Floats share(const Pairs& p)
{
    if constexpr (bound == Bound::ShareOfLonger) {
        return Mul(p.shared(), p.inverseOfLonger());
    } else if constexpr (bound == Bound::HalfCostEdits) {
        return Mul(Add(p.shared(), Min(p.ours(p.a.size), p.theirs(p.b.size))), Mul(p.inverseOfLonger(), all(0.5F)));
    } else if constexpr (bound == Bound::Dice) {
        return Div(Mul(p.shared(), all(2)), Max(Add(p.ours(p.a.size), p.theirs(p.b.size)), all(1)));
    } else if constexpr (bound == Bound::LostShare) {
        const Floats shared = p.sharedBits();
        const Floats ourLoss = Mul(Sub(countBits(p.ours(p.a.low), p.ours(p.a.high)), shared), p.ours(p.a.size));
        const Floats theirLoss = Mul(Sub(countBits(p.theirs(p.b.low), p.theirs(p.b.high)), shared), p.theirs(p.b.size));
        return Max(Sub(all(1), Max(ourLoss, theirLoss)), all(0));
    } else if constexpr (bound == Bound::Weighted) {
        return Min(Mul(p.sharedBits(), Mul(p.ours(p.a.size), p.theirs(p.b.size))), all(1));
    } else {
        return jaroWinkler(p);
    }
}

/// For the bounds that give all or nothing.
template <Bound bound>
HWY_INLINE Flags isPossible(const Pairs& p)
{
    const Words ourLow = p.ours(p.a.low);
    const Words ourHigh = p.ours(p.a.high);
    const Words low = p.theirs(p.b.low);
    const Words high = p.theirs(p.b.high);
    if constexpr (bound == Bound::Equality) {
        return p.haveEqualSignatures();
    } else if constexpr (bound == Bound::SharedCode) {
        return RebindMask(floats, Or(Or(Eq(ourLow, low), Eq(ourLow, high)), Or(Eq(ourHigh, low), Eq(ourHigh, high))));
    } else if constexpr (bound == Bound::SharedBit) {
        return Not(isZero(Or(And(ourLow, low), And(ourHigh, high))));
    } else if constexpr (bound == Bound::Containment) {
        return Or(isZero(Or(AndNot(ourLow, low), AndNot(ourHigh, high))),
                  isZero(Or(AndNot(low, ourLow), AndNot(high, ourHigh))));
    } else {
        return Eq(all(0), all(0));
    }
}

/// Stores `compute(pairs)` for every vector of every strip.
template <typename Compute>
HWY_INLINE void forEachVector(const SummaryLanes& suspects, const SummaryLanes& candidates,
                              std::span<const Strip> strips, float* HWY_RESTRICT out, Compute compute)
{
    const LanePointers a(suspects);
    const LanePointers b(candidates);
    for (const Strip strip : strips) {
        for (std::size_t lane = 0; lane < stripLanes; lane += Lanes(floats), out += Lanes(floats)) {
            StoreU(compute(Pairs{a, b, strip.suspect, strip.firstCandidate + lane}, out), floats, out);
        }
    }
}

template <Bound bound>
void compare(const Operand& operand, bool roundsHalfUp, std::span<const Strip> strips, float* out)
{
    constexpr bool givesShare = bound >= Bound::ShareOfLonger;
    const float rounding = (roundsHalfUp ? 0.5F : 1.0F) + slack;
    forEachVector(operand.suspects, *operand.candidates, strips, out, [=](const Pairs& p, const float*) HWY_ATTR {
        Floats score;
        if constexpr (givesShare) {
            score = Floor(MulAdd(share<bound>(p), all(100), all(rounding)));
        } else {
            score = IfThenElseZero(isPossible<bound>(p), all(100));
        }
        const Floats blanks = Add(p.ours(p.a.blank), p.theirs(p.b.blank));
        return IfThenElse(Lt(blanks, all(0)), blanks, score);
    });
}

void boundComparison(const PreparedComparison& comparison, const Operand& operand, std::span<const Strip> strips,
                     float* out)
{
    constexpr auto kernels = []<std::size_t... bounds>(std::index_sequence<bounds...>) {
        return std::array{compare<static_cast<Bound>(bounds)>...};
    }(std::make_index_sequence<static_cast<std::size_t>(Bound::Weighted) + 1>());
    kernels.at(static_cast<std::size_t>(comparison.scorer->bound()))(operand, comparison.isSimilarity, strips, out);
}

void boundRarity(const Operand& operand, std::span<const Strip> strips, float* out)
{
    forEachVector(operand.suspects, *operand.candidates, strips, out, [](const Pairs& p, const float*) HWY_ATTR {
        return IfThenElseZero(p.haveEqualSignatures(), p.ours(p.a.size));
    });
}

void passExpressKeys(const Operand& operand, std::span<const Strip> strips, float* out)
{
    forEachVector(
        operand.suspects, operand.ownCandidates, strips, out, [](const Pairs& p, const float* verdict) HWY_ATTR {
            const Flags isExpress = AndNot(isZero(p.ours(p.a.low)), isZero(Xor(p.ours(p.a.low), p.theirs(p.b.low))));
            return IfThenElse(isExpress, all(100), LoadU(floats, verdict));
        });
}

void spreadIntoLanes(std::span<const Summary> summaries, SummaryLanes& lanes)
{
    static_assert(sizeof(Summary) == 4 * sizeof(std::uint32_t));
    std::array<Summary, stripLanes> tail{};
    for (std::size_t at = 0; at < summaries.size(); at += Lanes(floats)) {
        const Summary* first = &summaries[at];
        if (at + Lanes(floats) > summaries.size()) {
            std::ranges::copy(summaries.subspan(at), tail.begin());
            first = tail.data();
        }
        Words low;
        Words high;
        Words sizeBits;
        Words lead;
        LoadInterleaved4(words, reinterpret_cast<const std::uint32_t*>(first), low, high, sizeBits, lead);
        const Flags isBlank = Eq(BitCast(floats, sizeBits), all(blankSize));
        const Floats size = IfThenZeroElse(isBlank, BitCast(floats, sizeBits));
        StoreU(low, words, &lanes.low[at]);
        StoreU(high, words, &lanes.high[at]);
        StoreU(lead, words, &lanes.lead[at]);
        StoreU(size, floats, &lanes.size[at]);
        StoreU(Sub(size, countBits(low, high)), floats, &lanes.surplus[at]);
        StoreU(Div(all(1), Max(size, all(1))), floats, &lanes.inverse[at]);
        StoreU(IfThenElseZero(isBlank, all(oneBlank)), floats, &lanes.blank[at]);
    }
}

} // namespace
} // namespace onefold::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace onefold {

HWY_EXPORT(spreadIntoLanes);
HWY_EXPORT(boundComparison);
HWY_EXPORT(boundRarity);
HWY_EXPORT(passExpressKeys);

void spreadIntoLanes(std::span<const Summary> summaries, SummaryLanes& lanes)
{
    HWY_DYNAMIC_DISPATCH(spreadIntoLanes)(summaries, lanes);
}

void boundComparison(const PreparedComparison& comparison, const Operand& operand, std::span<const Strip> strips,
                     float* out)
{
    HWY_DYNAMIC_DISPATCH(boundComparison)(comparison, operand, strips, out);
}

void boundRarity(const Operand& operand, std::span<const Strip> strips, float* out)
{
    HWY_DYNAMIC_DISPATCH(boundRarity)(operand, strips, out);
}

void passExpressKeys(const Operand& operand, std::span<const Strip> strips, float* out)
{
    HWY_DYNAMIC_DISPATCH(passExpressKeys)(operand, strips, out);
}

} // namespace onefold
#endif
