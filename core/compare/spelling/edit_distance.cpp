#include "core/compare/spelling/edit_distance.h"

#include "core/compare/scorer.h"
#include "core/compare/spelling/edit_screen.h"

#include <bit>
#include <memory>
#include <numeric>

namespace onefold {
namespace {

constexpr std::size_t wordBits = 64;

/// What one band of 64 rows of the distance matrix hands down to the next, in one column.
struct Carry {
    std::uint8_t rose = 1;
    std::uint8_t fell = 0;
    std::uint8_t swap = 0;
};

/// One band of Myers' bit-vector algorithm in Hyyrö's form, with his term for swaps. Returns how much the band's last
/// column rises from top to bottom. The column before its first is taken to rise all the way.
template <bool withSwaps, typename View, typename CarryAt>
int sweep(View band, View text, std::uint64_t* table, CarryAt carryAt)
{
    const PlaceMasks places(band, table);
    std::uint64_t rises = ~std::uint64_t{0};
    std::uint64_t falls = 0;
    std::uint64_t same = 0;
    std::uint64_t matchesBefore = 0;
    for (std::size_t column = 0; column < text.size(); ++column) {
        auto&& carry = carryAt(column);
        const std::uint64_t matches = places[text[column]];
        const std::uint64_t swappable = withSwaps ? ~same & matches : 0;
        const std::uint64_t seeds = matches | carry.fell;
        same = (((seeds & rises) + rises) ^ rises) | seeds | falls;
        if constexpr (withSwaps) {
            same |= ((swappable << 1) | carry.swap) & matchesBefore;
            matchesBefore = matches;
        }
        const std::uint64_t roseAcross = falls | ~(same | rises);
        const std::uint64_t fellAcross = same & rises;
        const std::uint64_t roseAbove = (roseAcross << 1) | carry.rose;
        rises = (fellAcross << 1) | carry.fell | ~(same | roseAbove);
        falls = same & roseAbove;
        carry = {static_cast<std::uint8_t>(roseAcross >> 63), static_cast<std::uint8_t>(fellAcross >> 63),
                 static_cast<std::uint8_t>(swappable >> 63)};
    }
    const std::size_t unused = wordBits - band.size();
    return std::popcount(rises << unused) - std::popcount(falls << unused);
}

/// For `a` of several bands, and `b` no shorter. A way with at most `most` edits keeps near the diagonal (Ukkonen), so
/// only those columns of each band are swept; and since no diagonal ever falls, the last one may show early that there
/// is no such way.
template <bool withSwaps, typename View>
std::size_t longDistance(View a, View b, std::size_t most)
{
    const std::size_t gap = b.size() - a.size();
    if (gap > most) {
        return gap;
    }
    const std::size_t reach = (std::min(most, b.size()) - gap) / 2 + 2;
    std::uint64_t* table = characterTable(a, b);
    thread_local std::vector<Carry> kept;
    kept.assign(b.size(), Carry());
    Carry* carries = kept.data();
    const auto rise = [carries](std::size_t from, std::size_t to) {
        return std::transform_reduce(carries + from, carries + to, std::ptrdiff_t{0}, std::plus(),
                                     [](Carry carry) { return carry.rose - carry.fell; });
    };

    std::size_t first = 0;
    std::ptrdiff_t corner = 0; // The distance at the top of the band, before its first column.
    for (std::size_t top = 0;; top += wordBits) {
        const std::size_t bottom = std::min(top + wordBits, a.size());
        const std::size_t end = std::min(bottom + gap + reach, b.size());
        const std::ptrdiff_t lastAtTop = bottom == a.size() ? corner + rise(first, end) : 0;
        const int down = sweep<withSwaps>(a.substr(top, wordBits), b.substr(first, end - first), table,
                                          [&](std::size_t column) -> Carry& { return carries[first + column]; });
        if (bottom == a.size()) {
            return static_cast<std::size_t>(lastAtTop + down);
        }
        const std::size_t next = bottom - std::min(bottom, reach);
        corner += std::ptrdiff_t{wordBits} + rise(first, next);
        first = next;
        if (const auto onLastDiagonal = static_cast<std::size_t>(corner + rise(first, bottom + gap));
            onLastDiagonal > most) {
            return onLastDiagonal;
        }
    }
}

template <bool withSwaps, typename View>
std::size_t distance(View a, View b, std::size_t most)
{
    dropSharedEnds(a, b);
    if (a.empty() || b.empty()) {
        return a.size() + b.size();
    }
    if (a.size() > wordBits && a.size() > b.size()) {
        std::swap(a, b);
    }
    if (a.size() > wordBits) {
        return longDistance<withSwaps>(a, b, most);
    }
    return static_cast<std::size_t>(std::ssize(b) +
                                    sweep<withSwaps>(a, b, characterTable(a, b), [](std::size_t) { return Carry(); }));
}

template <typename View>
bool isScreenedOut(View a, View b, std::size_t most)
{
    thread_local const auto screen = std::make_unique<EditScreen<typename View::value_type>>();
    return screen->needsMoreEdits(a, b, most);
}

template <bool withSwaps>
int score(std::string_view left, std::string_view right, double floor)
{
    return withCharacters(left, right, [floor](auto a, auto b) {
        const std::size_t longer = std::max(a.size(), b.size());
        const std::size_t most = longer > wordBits ? mostLost(longer, floor) : longer;
        // A swap may spoil two of the screen's pairs.
        const bool isHopeless = longer > wordBits && isScreenedOut(a, b, withSwaps ? 2 * most : most);
        const std::size_t edits = isHopeless ? longer : distance<withSwaps>(a, b, most);
        return longer == 0 ? 100 : percent(longer - std::min(edits, longer), longer);
    });
}

} // namespace

std::size_t editDistance(std::string_view a, std::string_view b, std::size_t most)
{
    return withCharacters(a, b, [most](auto left, auto right) { return distance<false>(left, right, most); });
}

int editScore(std::string_view a, std::string_view b, double floor)
{
    return score<false>(a, b, floor);
}

int swapEditScore(std::string_view a, std::string_view b, double floor)
{
    return score<true>(a, b, floor);
}

} // namespace onefold
