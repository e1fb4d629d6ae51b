#pragma once

#include "core/match/prepare/key_index.h"
#include "core/match/prepare/twins.h"

namespace onefold {

/// By first record: the number of its crowd, or 0. See crowds.h.
using Crowds = Buffer<std::uint32_t>;

struct BlocksSpec {
    SharedKey key;
    std::shared_ptr<const Twins> twins;
    bool isLink = false;
    Row firstCandidate = 0;
    std::size_t window = 0;

    bool operator==(const BlocksSpec&) const = default;
};

/// Records that are all compared with each other, or with their neighbours under a sliding window.
struct Block {
    ValueId value = blankValue;
    std::span<const Row> suspects;
    std::span<const Row> candidates; ///< In one table, the suspects again.
    std::size_t crowded = 0;         ///< So many at the end are of one crowd, or not fresh, and meet only the others.

    std::span<const Row> records() const { return {suspects.data(), candidates.data() + candidates.size()}; }
};

/// One key's blocks. They hold first records only (see Twins), and pairs are counted but never stored.
class Blocks {
public:
    explicit Blocks(const BlocksSpec& spec);
    /// The same blocks, less the pairs within the largest crowd of each.
    Blocks(Blocks whole, const Crowds& crowds);
    /// Only the pairs with a fresh record. There must be no window.
    Blocks(const Blocks& whole, const std::vector<bool>& isFresh);

    const KeyIndex& key() const { return *m_spec.key; }
    std::size_t window() const { return m_spec.window; }
    bool isLink() const { return m_spec.isLink; }

    /// The blocks that hold at least one pair.
    std::size_t size() const { return m_extents.size(); }
    Block operator[](std::size_t index) const;
    std::uint64_t pairCount(const Block& block) const;
    std::uint64_t pairCount() const { return m_pairCount; }
    /// The indexes of up to `count` blocks, most pairs first.
    std::vector<std::size_t> largest(std::size_t count) const;

    /// The value of the first block in which the two records meet, or the blank.
    ValueId meetingPlace(RecordPair pair) const
    {
        return m_spec.window == 0 ? key().firstShared(pair) : meetingInWindow(pair);
    }

private:
    struct Extent {
        ValueId value;
        std::uint32_t begin;
        std::uint32_t firstCandidate;
        std::uint32_t end;
    };

    void sortIntoBlocks();
    void sortIntoWindow();
    ValueId meetingInWindow(RecordPair pair) const;

    BlocksSpec m_spec;
    Buffer<Row> m_records;
    Buffer<Extent> m_extents;
    Buffer<std::uint32_t> m_crowded; ///< By block; empty if there are no crowds.
    Buffer<Row> m_placeInWindow;     ///< By record.
    std::uint64_t m_pairCount = 0;
};

/// The blocks of all keys. A pair belongs to the first block in which its records meet, and is scored only there.
struct Blocking {
    std::shared_ptr<const Twins> twins;
    std::vector<std::shared_ptr<const Blocks>> keys;
    std::shared_ptr<const Crowds> crowds; ///< Null if there are none, as is usual.

    /// Whether two records are of one crowd, and so are left unscored.
    bool areCrowded(RecordPair pair) const
    {
        if (crowds == nullptr) {
            return false;
        }
        const auto [a, b] = twins->standIn(pair);
        return a != b && (*crowds)[a] != 0 && (*crowds)[a] == (*crowds)[b];
    }
    bool isCompared(RecordPair pair) const
    {
        return std::ranges::any_of(keys, [&](const auto& key) { return key->meetingPlace(pair) != blankValue; });
    }
    bool belongsTo(RecordPair pair, std::size_t key, ValueId value) const
    {
        for (std::size_t earlier = 0; earlier < key; ++earlier) {
            if (keys[earlier]->meetingPlace(pair) != blankValue) {
                return false;
            }
        }
        return (!keys[key]->key().hasSeveralValues() || keys[key]->meetingPlace(pair) == value) && !areCrowded(pair);
    }
    /// The work of a run: a pair counts once for every block that holds it.
    std::uint64_t pairCount() const;

    bool operator==(const Blocking&) const = default;
};

} // namespace onefold
