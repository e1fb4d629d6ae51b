#include "core/match/prepare/sources.h"

#include "core/base/hash.h"
#include "core/compare/registry.h"
#include "core/table/vocabulary_builder.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

namespace onefold {

Source sourceOf(const Table& table, const std::vector<std::string>& names)
{
    Source source;
    for (const std::string& name : names) {
        source.push_back(table.sharedColumn(requireColumn(table, name)));
    }
    return source;
}

DistinctValues normalizeSource(const Source& source, std::span<const FrozenCounts> frozen)
{
    if (source.size() == 1) {
        DistinctValues own = normalizedValues(*source.front());
        const auto counts = std::ranges::find(frozen, source.front(), &FrozenCounts::column);
        if (counts == frozen.end()) {
            return own;
        }
        std::ranges::fill(own.vocabulary.counts, 0);
        const DistinctValues sample{counts->sample, {}};
        return mergeValues(
            std::array<RewrittenValues, 2>{{{own, own.vocabulary.values}, {sample, sample.vocabulary.values}}});
    }
    return normalizedValues(Column::generate(source.front()->size(), [&](Row row, std::string& text) {
        if (std::ranges::none_of(source, [&](const SharedColumn& column) { return isBlank((*column)[row]); })) {
            for (const SharedColumn& column : source) {
                text.append(text.empty() ? "" : ";").append((*column)[row]);
            }
        }
    }));
}

std::vector<std::string> optionColumns(const AlgorithmUse& use)
{
    const std::vector<OptionSpec>& specs = requireAlgorithm(use.name).options;
    const Options options = use.options.withDefaults(specs);
    std::vector<std::string> columns;
    for (const OptionSpec& spec : specs) {
        if (spec.kind == OptionSpec::Kind::Column) {
            columns.push_back(options.text(spec.name));
        }
    }
    return std::ranges::count(columns, "") == 0 ? columns : std::vector<std::string>();
}

DistinctValues mergeValues(std::span<const RewrittenValues> columns)
{
    std::size_t valueCount = 0;
    std::size_t byteCount = 0;
    std::size_t rowCount = 0;
    for (const RewrittenValues& column : columns) {
        valueCount += column.rewritten.size();
        byteCount += column.rewritten.byteCount();
        rowCount += column.original.ids.size();
    }
    VocabularyBuilder builder(valueCount, byteCount);
    std::ranges::for_each(columns, [&](const RewrittenValues& column) { builder.add(column.rewritten); });
    DistinctValues merged = std::move(builder).finish();
    const Buffer<ValueId> newIds = std::exchange(merged.ids, Buffer<ValueId>(rowCount));
    std::ranges::fill(merged.vocabulary.counts, 0);
    const ValueId* idOf = newIds.data();
    ValueId* out = merged.ids.data();
    for (const RewrittenValues& column : columns) {
        for (std::size_t id = 0; id < column.rewritten.size(); ++id) {
            merged.vocabulary.counts[idOf[id]] += column.original.vocabulary.counts[id];
        }
        out = std::ranges::transform(column.original.ids, out, [idOf](ValueId id) { return idOf[id]; }).out;
        idOf += column.rewritten.size();
    }
    return merged;
}

Numbering numberTuples(std::span<const SharedValues> columns, std::size_t rowCount, BlankPart blankPart)
{
    std::vector<const ValueId*> ids;
    for (const SharedValues& column : columns) {
        ids.push_back(column->ids.data());
    }
    const auto hashOf = [&](Row row) {
        std::uint64_t hash = 0;
        bool hasBlank = false;
        for (const ValueId* column : ids) {
            hash = (hash + column[row]) * 0x9E3779B97F4A7C15;
            hasBlank |= column[row] == blankValue;
        }
        return hasBlank && blankPart == BlankPart::BlanksTheWhole ? 0 : nonBlankHash(mixBits(hash));
    };
    return numberDistinct(rowCount, hashOf, [&](Row a, Row b) {
        return std::ranges::all_of(ids, [&](const ValueId* column) { return column[a] == column[b]; });
    });
}

} // namespace onefold
