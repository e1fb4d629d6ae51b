#include "core/sketch/sketch_format.h"

#include "core/base/error.h"
#include "core/sketch/weights.h"
#include "core/text/utf8.h"

#include <bit>

namespace onefold {
namespace {

constexpr std::uint64_t serialVersion = 1;
constexpr std::uint64_t frequencyFamily = 10;
constexpr std::uint64_t emptyFlags = 0x05;
constexpr std::uint64_t emptyPreambleWords = 1;
constexpr std::uint64_t fullPreambleWords = 4;
/// `DEC` in three of four bytes that DataSketches leaves unused and does not read. The fourth counts the decimals.
constexpr std::uint64_t decimalsTag = 0x434544;

void appendNumber(std::uint64_t value, std::size_t width, std::string& bytes)
{
    for (std::size_t at = 0; at < width; ++at) {
        bytes += static_cast<char>(value >> (8 * at));
    }
}

class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    bool atEnd() const { return m_rest.empty(); }

    std::string_view text(std::uint64_t length)
    {
        if (length > m_rest.size()) {
            throw Error("The sketch is truncated, or its items are not text.");
        }
        const std::string_view taken = m_rest.substr(0, length);
        m_rest.remove_prefix(length);
        return taken;
    }

    std::uint64_t number(std::size_t width)
    {
        std::uint64_t value = 0;
        int shift = 0;
        for (const char byte : text(width)) {
            value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
            shift += 8;
        }
        return value;
    }

private:
    std::string_view m_rest;
};

void require(bool isSound, std::string_view fault)
{
    if (!isSound) {
        throw Error("The sketch is damaged: " + std::string(fault) + '.');
    }
}

void readCounters(ByteReader& reader, FrequentSketch& sketch)
{
    const std::uint64_t itemCount = reader.number(4);
    const bool hasDecimals = reader.number(3) == decimalsTag;
    if (const auto decimals = static_cast<int>(reader.number(1)); hasDecimals) {
        require(decimals <= Weight::mostDecimals, "its weights have too many decimals");
        sketch.refine(decimals);
    }
    const std::uint64_t totalWeight = reader.number(8);
    const std::uint64_t maximumError = reader.number(8);
    require(itemCount <= FrequentSketch::capacityOf(sketch.size()), "it has more items than its size allows");
    require(totalWeight <= FrequentSketch::largestWeight, "its total weight is negative");

    ByteReader counts(reader.text(8 * itemCount));
    while (!counts.atEnd()) {
        const std::uint64_t count = counts.number(8);
        const std::string_view item = reader.text(reader.number(4));
        require(count <= totalWeight - sketch.totalWeight(), "its counters exceed its total weight");
        require(encodeUtf8(decodeUtf8(item)) == item, "an item is not UTF-8 text");
        sketch.add(item, count);
    }
    const std::uint64_t forgotten = totalWeight - sketch.totalWeight();
    require(sketch.counters().size() == itemCount, "an item is repeated or has no count");
    require(maximumError <= forgotten, "its error exceeds the weight that it dropped");
    sketch.addForgotten(forgotten, maximumError);
}

} // namespace

std::string encodeSketch(const FrequentSketch& sketch)
{
    // A sketch that purged all its items is not empty: it still has an error to pass on.
    const bool isEmpty = sketch.totalWeight() == 0;
    const std::vector<FrequentSketch::Counter> counters = sketch.counters();
    std::uint64_t currentSize = FrequentSketch::smallestSize;
    while (FrequentSketch::capacityOf(currentSize) < counters.size()) {
        currentSize *= 2;
    }

    std::string bytes;
    appendNumber(isEmpty ? emptyPreambleWords : fullPreambleWords, 1, bytes);
    appendNumber(serialVersion, 1, bytes);
    appendNumber(frequencyFamily, 1, bytes);
    appendNumber(static_cast<std::uint64_t>(std::countr_zero(sketch.size())), 1, bytes);
    appendNumber(static_cast<std::uint64_t>(std::countr_zero(currentSize)), 1, bytes);
    appendNumber(isEmpty ? emptyFlags : 0, 3, bytes);
    if (isEmpty) {
        return bytes;
    }
    appendNumber(counters.size(), 4, bytes);
    appendNumber(sketch.decimals() > 0 ? decimalsTag : 0, 3, bytes);
    appendNumber(static_cast<std::uint64_t>(sketch.decimals()), 1, bytes);
    appendNumber(sketch.totalWeight(), 8, bytes);
    appendNumber(sketch.maximumError(), 8, bytes);
    for (const FrequentSketch::Counter& counter : counters) {
        appendNumber(counter.count, 8, bytes);
    }
    for (const FrequentSketch::Counter& counter : counters) {
        appendNumber(counter.item.size(), 4, bytes);
        bytes += counter.item;
    }
    return bytes;
}

FrequentSketch decodeSketch(std::string_view bytes)
{
    ByteReader reader(bytes);
    const std::uint64_t preambleWords = reader.number(1);
    if (reader.number(1) != serialVersion || reader.number(1) != frequencyFamily) {
        throw Error("This is not a DataSketches frequent-items sketch.");
    }
    const std::uint64_t sizeBits = reader.number(1);
    const std::uint64_t currentSizeBits = reader.number(1);
    const bool isEmpty = (reader.number(3) & emptyFlags) != 0;
    require(preambleWords == (isEmpty ? emptyPreambleWords : fullPreambleWords), "its header has the wrong length");
    const std::uint64_t size = sizeBits < 64 ? std::uint64_t{1} << sizeBits : 0;
    require(size >= FrequentSketch::smallestSize && size <= FrequentSketch::largestSize && currentSizeBits <= sizeBits,
            "its size is impossible");

    FrequentSketch sketch(size);
    if (!isEmpty) {
        readCounters(reader, sketch);
    }
    require(reader.atEnd(), "more bytes follow its end");
    return sketch;
}

} // namespace onefold
