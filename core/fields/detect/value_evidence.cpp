#include "core/fields/detect/value_evidence.h"

#include "core/base/hash.h"
#include "core/fields/detect/value_sample.h"
#include "core/fields/detect/value_tests.h"
#include "core/fields/placeholders.h"
#include "core/table/id_lookup.h"
#include "core/text/normalize.h"

#include <cmath>
#include <map>
#include <mutex>

namespace onefold::detect {
namespace {

constexpr std::size_t valuesRead = 160;

std::pair<double, double> outerTenths(std::vector<double> values)
{
    if (values.empty()) {
        return {};
    }
    std::ranges::sort(values);
    return {values[values.size() / 10], values[values.size() - 1 - values.size() / 10]};
}

struct Reading {
    ValueTraits traits;
    double weight = 0;
};

/// The root of its count lets a common value outweigh its misspellings, but not drown all the others.
std::vector<Reading> readTypical(const ValueSample& sample)
{
    std::vector<Reading> readings;
    double total = 0;
    for (const ValueSample::Value& value : sample.typical(valuesRead)) {
        const std::string text = normalized(value.text);
        if (!saysUnknown(text)) {
            readings.push_back({traitsOf(text), std::sqrt(value.count)});
            total += readings.back().weight;
        }
    }
    for (Reading& reading : readings) {
        reading.weight /= total;
    }
    return readings;
}

void addShares(const Reading& reading, ValueEvidence& evidence)
{
    const ValueTraits& traits = reading.traits;
    const auto add = [&](double& share, bool holds) { share += holds ? reading.weight : 0; };
    for (std::size_t kind = 0; kind < fieldKindCount; ++kind) {
        add(evidence.kinds[kind], traits.kinds[kind]);
    }
    add(evidence.numbers, traits.number.has_value());
    add(evidence.integers, traits.digits == traits.length);
    add(evidence.fineDecimals, traits.decimals >= 4);
    add(evidence.serials, traits.isSerial);
    add(evidence.codes, traits.digits > 0 && traits.spaces == 0);
    add(evidence.words, traits.letters > 0 && traits.digits == 0);
    add(evidence.withLetters, traits.letters > 0);
    add(evidence.withDigits, traits.digits > 0);
    add(evidence.dialable, traits.digits >= 6 && traits.letters < traits.digits);
    add(evidence.lists, traits.isList);
    add(evidence.largeTowns, traits.isLargeTown);
    evidence.meanWords += reading.weight * static_cast<double>(traits.spaces + 1);
    evidence.meanLength += reading.weight * static_cast<double>(traits.length);
}

ValueEvidence examine(const SharedColumn& column)
{
    const ValueSample sample = sampleValues(*column, valuesCounted);
    const std::vector<Reading> readings = readTypical(sample);
    ValueEvidence evidence;
    evidence.rowCount = column->size();
    evidence.filledCount = sample.filledCount;
    evidence.distinctCount = sample.distinctCount;
    evidence.isEmpty = readings.empty();
    evidence.isUnique = std::ranges::all_of(sample.values, [](const auto& value) { return value.count == 1; });
    for (const ValueSample::Value& value : sample.values) {
        evidence.fingerprint = combineHashes(evidence.fingerprint, value.hash + value.count);
    }

    std::vector<double> numbers;
    std::vector<double> years;
    std::map<std::size_t, double> lengths;
    for (const Reading& reading : readings) {
        addShares(reading, evidence);
        evidence.commonestLength = std::max(evidence.commonestLength, lengths[reading.traits.length] += reading.weight);
        if (reading.traits.number) {
            numbers.push_back(*reading.traits.number);
        }
        if (reading.traits.year != 0) {
            years.push_back(reading.traits.year);
        }
    }
    std::tie(evidence.low, evidence.high) = outerTenths(std::move(numbers));
    std::tie(evidence.lowYear, evidence.highYear) = outerTenths(std::move(years));
    return evidence;
}

bool hasNoRepeat(const SharedColumn& column)
{
    return IdLookup(column).firstRepeat() == noRow;
}

template <typename Answer, Answer (*Ask)(const SharedColumn&)>
Answer remembered(const SharedColumn& column)
{
    static std::mutex mutex;
    static std::map<std::weak_ptr<const Column>, Answer, std::owner_less<>> known;
    static std::size_t sizeAfterSweep = 0;
    {
        const std::scoped_lock lock(mutex);
        if (const auto found = known.find(column); found != known.end()) {
            return found->second;
        }
    }
    const Answer answer = Ask(column);
    const std::scoped_lock lock(mutex);
    if (known.size() > 2 * sizeAfterSweep) {
        std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
        sizeAfterSweep = known.size();
    }
    known.emplace(column, answer);
    return answer;
}

} // namespace

ValueEvidence evidenceOf(const SharedColumn& column)
{
    return remembered<ValueEvidence, examine>(column);
}

bool allCellsDiffer(const SharedColumn& column)
{
    return remembered<bool, hasNoRepeat>(column);
}

} // namespace onefold::detect
