#pragma once

#include "core/table/distinct_values.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace onefold {

/// Numbers texts as they come and keeps each once, so that texts which are worked out need no column of their own.
class VocabularyBuilder {
public:
    static constexpr std::size_t batchSize = IdSlots::batch;

    /// For up to `count` texts, of about `bytes` in all.
    VocabularyBuilder(std::size_t count, std::size_t bytes);

    /// Up to a batch of texts.
    void add(std::span<const std::string_view> texts);
    void add(const Column& texts);
    DistinctValues finish() &&;

private:
    std::size_t m_reservedBytes;
    IdSlots m_slots;
    DistinctValues m_result;
};

} // namespace onefold
