#include "core/fields/pairing.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/fields/detect/header.h"
#include "core/fields/detect/texture.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"

#include <unordered_map>

namespace onefold {
namespace {

using enum FieldKind;
using detect::Header;
using detect::Texture;

constexpr double sameHeaderScore = 3;
constexpr double leastScore = 0.35;

struct Portrait {
    Portrait() = default;
    Portrait(const Table& table, std::size_t index, const Field& field)
        : cells(&table.column(index)), kind(field.kind), group(field.group), header(detect::readHeader(field.column)),
          spelling(normalized(field.column))
    {
        std::erase_if(spelling, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
    }

    /// `c1` and `column_7` say where a column stands, not what it holds.
    bool hasMeaninglessHeader() const
    {
        return header.meanings.empty() && header.words.size() <= 1 &&
               (header.words.empty() || !header.numbers.empty() || header.words.front().size() == 1);
    }

    const Column* cells = nullptr;
    FieldKind kind = Other;
    int group = 0;
    Header header;
    std::string spelling;
    Texture texture;
    bool isPaired = false;
};

/// A table may have any number of these, each of another meaning.
bool isLoose(FieldKind kind)
{
    return kind == Other || kind == Category || kind == Variant || kind == Description || kind == Identifier ||
           kind == Date || kind == Year || kind == Total || kind == Amount || (isFlagKind(kind) && kind != Deceased);
}

bool isNaming(FieldKind kind)
{
    return kind == PersonName || kind == Organisation || kind == Product || kind == Title;
}

bool areEither(FieldKind a, FieldKind b, FieldKind one, FieldKind other)
{
    return (a == one && b == other) || (a == other && b == one);
}

/// The share of the words of two headers that both have. `Phone 1` and `Phone 2` have none.
double sharedHeaderWords(const Header& a, const Header& b)
{
    const auto shared =
        std::ranges::count_if(a.words, [&](const auto& word) { return std::ranges::count(b.words, word) > 0; });
    const std::size_t most = std::max({a.words.size(), b.words.size(), std::size_t{1}});
    return a.numbers == b.numbers ? static_cast<double>(shared) / static_cast<double>(most) : 0;
}

/// For two columns whose kinds say what they are: how well they agree on whose address, name or phone it is.
double roleScore(const Portrait& a, const Portrait& b)
{
    const Header::Role& mine = a.header.role;
    const Header::Role& theirs = b.header.role;
    if (mine.rank == theirs.rank) {
        const bool isOtherWording = !a.header.unknownWords.empty() && a.header.unknownWords != b.header.unknownWords;
        return 0.3 + (a.group == b.group ? 0.2 : isOtherWording ? -0.6 : 0);
    }
    if (mine.isSomeoneElse || theirs.isSomeoneElse) {
        return -sameHeaderScore;
    }
    const bool areBothNamed = mine.rank != 0 && theirs.rank != 0;
    return a.group != b.group || (areBothNamed && !(mine.isUsual && theirs.isUsual)) ? -0.6 : 0;
}

/// What the kinds alone say; nothing if they rule the pair out.
std::optional<double> kindScore(const Portrait& a, const Portrait& b)
{
    if (a.kind == b.kind && !isLoose(a.kind)) {
        return 1 + roleScore(a, b);
    }
    if (areEither(a.kind, b.kind, VatId, TaxId) || areEither(a.kind, b.kind, Gtin, Isbn) ||
        areEither(a.kind, b.kind, Street, Address)) {
        return 0.6 + roleScore(a, b);
    }
    // A bare `name` may be that of anything, and a few values may have misled about which.
    const auto isBareName = [](const Portrait& column) {
        return column.header.words.size() == 1 && column.header.means(PersonName) && !column.header.means(Organisation);
    };
    if (isNaming(a.kind) && isNaming(b.kind) &&
        (isBareName(a) || isBareName(b) || areEither(a.kind, b.kind, Product, Title))) {
        return 0.65;
    }
    const auto isUnsure = [](const Portrait& column) {
        return isLoose(column.kind) ||
               (column.header.meanings.empty() && (isNaming(column.kind) || column.kind == Notes));
    };
    const bool mayAgree = (isUnsure(a) || isUnsure(b)) && isDateKind(a.kind) == isDateKind(b.kind) &&
                          isFlagKind(a.kind) == isFlagKind(b.kind) && a.kind != RecordId && b.kind != RecordId;
    return mayAgree ? std::optional(0.0) : std::nullopt;
}

/// Any two columns of counts, of dates or of yes and no share their values, so for those it is 0.
double sharedText(const Portrait& a, const Portrait& b)
{
    const auto isText = [](const Portrait& column) {
        const FieldKind kind = column.kind;
        return column.texture.hasLetters() && !isFlagKind(kind) && !isDateKind(kind) && kind != Total &&
               kind != Amount && kind != Year;
    };
    return isText(a) && isText(b) ? a.texture.sharedWords(b.texture) : 0;
}

bool areTranslations(const Header& a, const Header& b)
{
    return a.meanings.size() == 1 && b.meanings.size() == 1 && a.meanings.front().sense != 0 &&
           a.meanings.front().sense == b.meanings.front().sense && a.unknownWords == b.unknownWords;
}

double scoreOf(const Portrait& a, const Portrait& b)
{
    const std::optional<double> byKind = kindScore(a, b);
    if (!byKind) {
        return 0;
    }
    const double likeness = a.texture.likeness(b.texture);
    const double byHeader = sharedHeaderWords(a.header, b.header);
    if (*byKind != 0) {
        // The rest only chooses among several of a kind.
        return *byKind + 0.1 * likeness + 0.08 * byHeader;
    }
    const bool isAlike = a.kind == b.kind;
    if (a.spelling == b.spelling) {
        return isAlike || a.cells->byteCount() == 0 || b.cells->byteCount() == 0 ? 0.6 + likeness : 0.15 + likeness;
    }
    if (byHeader == 1) {
        return 0.8 + likeness;
    }
    if (a.hasMeaninglessHeader() || b.hasMeaninglessHeader()) {
        return isFlagKind(a.kind) ? 0 : likeness + (isAlike ? 0.1 : 0) + 0.3 * sharedText(a, b);
    }
    if (isAlike && areTranslations(a.header, b.header)) {
        return 0.7 + 0.1 * likeness;
    }
    return 0.9 * sharedText(a, b) + 0.2 * byHeader;
}

std::vector<Portrait> portraitsOf(const Table& table)
{
    const Fields fields = fieldsOf(table);
    std::vector<Portrait> portraits(fields.size());
    parallelFor(fields.size(), [&](std::size_t index) { portraits[index] = {table, index, fields[index]}; });
    return portraits;
}

/// Columns that share one of these may pair.
std::vector<std::uint64_t> marksOf(const Portrait& column)
{
    std::vector<std::uint64_t> marks = column.texture.marks();
    marks.push_back(0);
    marks.push_back(1 + static_cast<std::uint64_t>(column.kind));
    marks.push_back(mixBits(hashText(column.spelling)));
    for (const std::string& word : column.header.words) {
        marks.push_back(mixBits(hashText(word) + 1));
    }
    return marks;
}

/// Every pair in narrow tables. In wide ones, those that share a mark which few columns have.
std::vector<PairedColumns> offersOf(const std::vector<Portrait>& left, const std::vector<Portrait>& right)
{
    constexpr std::size_t mostWithMark = 48;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> withMark;
    for (std::size_t index = 0; index < right.size(); ++index) {
        for (const std::uint64_t mark : right[index].isPaired ? std::vector<std::uint64_t>() : marksOf(right[index])) {
            withMark[mark].push_back(index);
        }
    }
    std::vector<PairedColumns> offers;
    for (std::size_t index = 0; index < left.size(); ++index) {
        std::vector<std::size_t> others;
        for (const std::uint64_t mark : left[index].isPaired ? std::vector<std::uint64_t>() : marksOf(left[index])) {
            if (const auto found = withMark.find(mark);
                found != withMark.end() && found->second.size() <= mostWithMark) {
                others.insert(others.end(), found->second.begin(), found->second.end());
            }
        }
        std::ranges::sort(others);
        others.erase(std::unique(others.begin(), others.end()), others.end());
        for (const std::size_t other : others) {
            offers.push_back({index, other});
        }
    }
    parallelFor(offers.size(),
                [&](std::size_t at) { offers[at].score = scoreOf(left[offers[at].left], right[offers[at].right]); });
    return offers;
}

std::vector<PairedColumns> sameHeaders(const std::vector<Portrait>& left, const std::vector<Portrait>& right)
{
    std::unordered_multimap<std::string_view, std::size_t> bySpelling;
    for (std::size_t index = 0; index < right.size(); ++index) {
        bySpelling.emplace(right[index].spelling, index);
    }
    std::vector<PairedColumns> pairs;
    for (std::size_t index = 0; index < left.size(); ++index) {
        if (bySpelling.count(left[index].spelling) == 1) {
            pairs.push_back({index, bySpelling.find(left[index].spelling)->second, sameHeaderScore});
        }
    }
    return pairs;
}

} // namespace

std::vector<PairedColumns> pairColumns(const Table& left, const Table& right)
{
    std::vector<Portrait> mine = portraitsOf(left);
    std::vector<Portrait> theirs = portraitsOf(right);
    std::vector<PairedColumns> pairs;
    const auto acceptBest = [&](std::vector<PairedColumns> offers) {
        std::ranges::sort(offers, {}, [&](const PairedColumns& offer) {
            return std::tuple(-offer.score, std::string_view(left.names()[offer.left]),
                              std::string_view(right.names()[offer.right]));
        });
        for (const PairedColumns& offer : offers) {
            if (offer.score >= leastScore && !mine[offer.left].isPaired && !theirs[offer.right].isPaired) {
                mine[offer.left].isPaired = theirs[offer.right].isPaired = true;
                pairs.push_back(offer);
            }
        }
    };
    const std::vector<PairedColumns> namesakes = sameHeaders(mine, theirs);
    std::vector<PairedColumns> meaningful = namesakes;
    std::erase_if(meaningful, [&](const PairedColumns& pair) { return mine[pair.left].hasMeaninglessHeader(); });
    acceptBest(std::move(meaningful));
    if (pairs.size() < std::min(mine.size(), theirs.size())) {
        for (std::vector<Portrait>* side : {&mine, &theirs}) {
            parallelFor(side->size(), [&](std::size_t index) {
                Portrait& column = (*side)[index];
                column.texture = column.isPaired ? Texture() : Texture(*column.cells);
            });
        }
        acceptBest(offersOf(mine, theirs));
    }
    // If the columns that could be told are in the same places, so are the others.
    const auto isInPlace = [&](const PairedColumns& pair) {
        return mine[pair.left].spelling == theirs[pair.right].spelling;
    };
    if (std::ranges::all_of(pairs, isInPlace)) {
        acceptBest(namesakes);
    }
    std::ranges::sort(pairs, {}, &PairedColumns::left);
    return pairs;
}

} // namespace onefold
