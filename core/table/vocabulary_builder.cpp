#include "core/table/vocabulary_builder.h"

#include "core/base/hash.h"

#include <algorithm>
#include <array>
#include <utility>

namespace onefold {

VocabularyBuilder::VocabularyBuilder(std::size_t count, std::size_t bytes) : m_reservedBytes(bytes), m_slots(count)
{
    // Pages that are never written cost nothing.
    m_result.vocabulary.values.reserve(count + 1, bytes);
    m_result.vocabulary.values.append("");
    m_result.ids.reserve(count);
}

void VocabularyBuilder::add(std::span<const std::string_view> texts)
{
    Column& values = m_result.vocabulary.values;
    const auto nextId = [&] { return static_cast<ValueId>(values.size()); };
    m_slots.makeRoom(m_result.ids.size(), nextId(), [&](ValueId id) { return hashText(values[id]); });
    std::array<std::uint64_t, batchSize> hashes{};
    for (std::size_t at = 0; at < texts.size(); ++at) {
        hashes[at] = hashText(texts[at]);
        m_slots.prefetchFor(hashes[at]);
    }
    for (std::size_t at = 0; at < texts.size(); ++at) {
        const std::string_view text = texts[at];
        const auto isOwn = [&](ValueId id) { return values[id] == text; };
        const ValueId id = text.empty() ? blankValue : m_slots.findOrAdd(hashes[at], nextId(), isOwn);
        if (id == nextId()) {
            values.append(text);
        }
        m_result.ids.push_back(id);
    }
}

void VocabularyBuilder::add(const Column& texts)
{
    std::array<std::string_view, batchSize> batch;
    for (std::size_t begin = 0; begin < texts.size(); begin += batchSize) {
        const std::size_t count = std::min(batchSize, texts.size() - begin);
        for (std::size_t at = 0; at < count; ++at) {
            batch[at] = texts[begin + at];
        }
        add(std::span(batch).first(count));
    }
}

DistinctValues VocabularyBuilder::finish() &&
{
    Vocabulary& vocabulary = m_result.vocabulary;
    if (2 * vocabulary.values.byteCount() < m_reservedBytes) {
        vocabulary.values = Column::concatenate({&vocabulary.values, 1});
    }
    vocabulary.counts.assign(vocabulary.size(), 0);
    for (const ValueId id : m_result.ids) {
        ++vocabulary.counts[id];
    }
    return std::move(m_result);
}

} // namespace onefold
