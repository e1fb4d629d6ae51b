#include "core/workflow/tables/row_sort.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/text/normalize.h"
#include "core/workflow/tables/column_kind.h"

#include <array>
#include <bit>

namespace onefold {
namespace {

constexpr std::size_t itemsPerPart = 32768;
constexpr std::size_t keyBytes = sizeof(std::uint64_t);

/// Past this many equal bytes, texts are compared whole.
constexpr std::size_t deepestKey = 64;

enum Tier : std::uint32_t { Quantity, Text, Blank };

struct Item {
    std::uint64_t key;
    Tier tier;
    std::uint32_t position;

    bool ties(const Item& other) const { return key == other.key && tier == other.tier; }
    bool operator<(const Item& other) const
    {
        return std::tie(tier, key, position) < std::tie(other.tier, other.key, other.position);
    }
};

/// Bits that are in the same order as the numbers.
std::uint64_t keyOf(double number)
{
    const auto bits = std::bit_cast<std::uint64_t>(number + 0.0);
    return (bits >> 63) != 0 ? ~bits : bits | (std::uint64_t{1} << 63);
}

/// Sorts eight bytes of text at a time, so that comparisons touch only the items.
class Sorter {
public:
    Sorter(const std::vector<Row>& rows, const Column& column, bool descending, Progress& progress)
        : m_flip(descending ? ~std::uint64_t{0} : 0), m_progress(progress), m_items(rows.size())
    {
        const ColumnKind kind(column);
        m_texts = Column::generate(rows.size(), [&](Row position, std::string& text) {
            progress.throwIfCancelled();
            const std::string_view cell = column[rows[position]];
            const std::optional<double> quantity = kind.quantity(cell);
            // Long ids that one double stands for are told apart by their text.
            if (constexpr std::size_t exactDigits = 15;
                !quantity || (cell.size() > exactDigits && kind.kind() == ColumnKind::Number)) {
                appendNormalized(cell, text);
            }
            m_items[position] = quantity ? Item{keyOf(*quantity) ^ m_flip, Quantity, position}
                                         : Item{textKey(text, 0), text.empty() ? Blank : Text, position};
        });
    }

    const Buffer<Item>& sorted()
    {
        sort(m_items, 0);
        return m_items;
    }

private:
    std::uint64_t textKey(std::string_view text, std::size_t depth) const
    {
        std::uint64_t key = 0;
        for (std::size_t at = depth; at < depth + keyBytes; ++at) {
            key = (key << 8) | (at < text.size() ? static_cast<unsigned char>(text[at]) : 0);
        }
        return key ^ m_flip;
    }

    void sort(std::span<Item> items, std::size_t depth)
    {
        if (items.size() <= itemsPerPart) {
            std::sort(items.begin(), items.end());
            for (auto run = items.begin(); run != items.end();) {
                const auto end = std::find_if_not(run, items.end(), [&](const Item& item) { return item.ties(*run); });
                breakTies({std::exchange(run, end), end}, depth);
            }
            return;
        }
        m_progress.throwIfCancelled();
        const Item pivot = middleOf(items);
        const auto ties = std::partition(items.begin(), items.end(),
                                         [&](const Item& item) { return item < pivot && !item.ties(pivot); });
        m_progress.throwIfCancelled();
        const auto above = std::partition(ties, items.end(), [&](const Item& item) { return item.ties(pivot); });
        const std::array<std::span<Item>, 3> parts{{{items.begin(), ties}, {ties, above}, {above, items.end()}}};
        parallelFor(parts.size(), [&](std::size_t part) {
            (this->*(part == 1 ? &Sorter::breakTies : &Sorter::sort))(parts[part], depth);
        });
    }

    static Item middleOf(std::span<const Item> items)
    {
        Random random(items.size());
        std::array<Item, 31> sample{};
        std::ranges::generate(sample, [&] { return random.pick(items); });
        std::nth_element(sample.begin(), sample.begin() + sample.size() / 2, sample.end());
        return sample[sample.size() / 2];
    }

    void breakTies(std::span<Item> items, std::size_t depth)
    {
        if (items.size() < 2) {
            return;
        }
        m_progress.throwIfCancelled();
        const Item first = items.front();
        if (first.tier == Blank || (first.tier == Text && ((first.key ^ m_flip) & 0xFF) == 0)) {
            return restoreOrder(items);
        }
        depth += first.tier == Text ? keyBytes : 0;
        if (depth >= deepestKey) {
            return std::sort(items.begin(), items.end(), [&](const Item& a, const Item& b) {
                m_progress.throwIfCancelled();
                const int order = m_texts[a.position].compare(m_texts[b.position]);
                return order == 0 ? a.position < b.position : (order < 0) == (m_flip == 0);
            });
        }
        for (Item& item : items) {
            item = {textKey(m_texts[item.position], depth), Text, item.position};
        }
        sort(items, depth);
    }

    void restoreOrder(std::span<Item> items)
    {
        if (!std::is_sorted(items.begin(), items.end())) {
            for (Item& item : items) {
                item = {item.position, Blank, item.position};
            }
            sort(items, 0);
        }
    }

    std::uint64_t m_flip;
    Progress& m_progress;
    Buffer<Item> m_items;
    Column m_texts;
};

} // namespace

void sortRows(std::vector<Row>& rows, const Column& column, bool descending, Progress& progress)
{
    progress.begin("Sorting");
    Sorter sorter(rows, column, descending, progress);
    std::vector<Row> sorted(rows.size());
    std::ranges::transform(sorter.sorted(), sorted.begin(), [&](const Item& item) { return rows[item.position]; });
    rows = std::move(sorted);
}

} // namespace onefold
