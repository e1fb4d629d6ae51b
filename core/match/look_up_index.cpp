#include "core/match/look_up_index.h"

#include "core/base/hash.h"
#include "core/match/prepare/key_text.h"
#include "core/match/prepare/whole_table.h"
#include "core/match/problems.h"

#include <algorithm>
#include <array>

namespace onefold {

struct LookUpIndex::WholeField {
    SharedValues values;
    ValueTotals totals;
    std::vector<std::string> notices;
};

namespace {

bool goesByKeysAlone(const MatchSettings& settings)
{
    const auto isPlain = [](const MatchKey& key) {
        return !key.parts.empty() && !key.joinParts && std::ranges::all_of(key.parts, [](const KeyPart& part) {
            return part.pieces == KeyPart::Pieces::Whole;
        });
    };
    return !countsWords(settings.rule) && std::ranges::all_of(blockKeysOf(settings), isPlain) &&
           std::ranges::all_of(expressKeysOf(settings), isPlain) &&
           std::ranges::count(settings.guards, Guard::Type::AlwaysMerge, &Guard::type) == 0;
}

KeySpec::Part ofCandidates(const KeySpec::Part& part)
{
    return {part.part, {part.sides.back()}};
}

/// The comparison of one source with itself.
ComparisonSpec within(const Source& source, ComparisonSpec spec)
{
    spec.suspect = spec.candidate = source;
    spec.firstCandidate = 0;
    return spec;
}

/// By row; 0 for a blank. Texts that differ may have one hash, which only lets in a row too many.
Buffer<std::uint32_t> hashesOf(const KeyPart& part, const DistinctValues& values)
{
    const Column texts = keyPartTexts(part, values.vocabulary);
    Buffer<std::uint32_t> byId(texts.size());
    for (std::size_t id = 0; id < texts.size(); ++id) {
        byId[id] = texts[id].empty() ? 0 : static_cast<std::uint32_t>(hashText(texts[id])) | 1U;
    }
    Buffer<std::uint32_t> hashes(values.ids.size());
    std::ranges::transform(values.ids, hashes.begin(), [&](ValueId id) { return byId[id]; });
    return hashes;
}

/// The values of some rows, with their counts in the whole.
DistinctValues valuesAt(std::span<const Row> rows, const DistinctValues& whole)
{
    Numbering numbering = numberDistinct(
        rows.size(), [&](Row at) { return whole.ids[rows[at]] == blankValue ? 0 : nonBlankHash(mixBits(whole.ids[rows[at]])); },
        [&](Row a, Row b) { return whole.ids[rows[a]] == whole.ids[rows[b]]; });
    DistinctValues part{{}, std::move(numbering.ids)};
    for (const Row first : numbering.firstRows) {
        const ValueId id = first == noRow ? blankValue : whole.ids[rows[first]];
        part.vocabulary.values.append(whole.vocabulary.values[id]);
        part.vocabulary.counts.push_back(whole.vocabulary.counts[id]);
    }
    return part;
}

Source sameColumnsOf(const Table& whole, const Table& part, Source source)
{
    for (SharedColumn& column : source) {
        std::size_t index = 0;
        while (part.sharedColumn(index) != column) {
            ++index;
        }
        column = whole.sharedColumn(index);
    }
    return source;
}

} // namespace

void LookUpIndex::prepare(const MatchTables& tables, const MatchSettings& settings, Progress& progress)
{
    throwIfAny(matchProblems(settings, tables));
    if (!goesByKeysAlone(settings)) {
        return;
    }
    progress.begin("Preparing columns");
    std::vector<Source> sources;
    std::vector<KeySpec::Part> parts;
    for (const MatchKey& key : blockKeysOf(settings)) {
        for (const KeySpec spec(key, tables); const KeySpec::Part& part : spec.parts) {
            sources.push_back(parts.emplace_back(ofCandidates(part)).sides.front());
        }
    }
    std::vector<ComparisonSpec> fields = compile(settings, tables).comparisons;
    for (ComparisonSpec& field : fields) {
        field = within(sources.emplace_back(field.candidate), field);
    }
    std::apply([](auto&... memos) { (memos.age(), ...); }, std::tie(m_sources, m_parts, m_fields));
    m_sources.obtain(sources, [&](const Source& source) {
        progress.throwIfCancelled();
        return normalizeSource(source, {});
    });
    m_parts.obtain(parts, [&](const KeySpec::Part& part) {
        progress.throwIfCancelled();
        return hashesOf(part.part, *m_sources.at(part.sides.front()));
    });
    m_fields.obtain(fields, [&](const ComparisonSpec& spec) {
        progress.throwIfCancelled();
        Progress listener;
        const SharedValues values = fieldOf(spec, m_sources, listener).values;
        return WholeField{values, ValueTotals::of(values->vocabulary.counts), listener.notices()};
    });
}

std::optional<std::vector<Row>> LookUpIndex::rowsSharingAKey(const MatchTables& tables,
                                                             const MatchSettings& settings) const
{
    std::optional<std::vector<Row>> rows;
    for (const MatchKey& key : blockKeysOf(settings)) {
        std::vector<const PartHashes*> columns;
        std::vector<std::uint32_t> wanted;
        for (const KeySpec spec(key, tables); const KeySpec::Part& part : spec.parts) {
            columns.push_back(m_parts.at(ofCandidates(part)).get());
            wanted.push_back(hashesOf(part.part, normalizeSource(part.sides.front(), {})).front());
        }
        if (std::ranges::count(wanted, 0U) > 0) {
            continue;
        }
        std::vector<Row>& found = rows ? *rows : rows.emplace();
        const PartHashes& first = *columns.front();
        for (auto at = first.begin(); (at = std::find(at, first.end(), wanted.front())) != first.end(); ++at) {
            const auto row = static_cast<Row>(at - first.begin());
            if (std::ranges::equal(columns, wanted, {}, [row](const PartHashes* column) { return (*column)[row]; })) {
                found.push_back(row);
            }
        }
    }
    if (rows) {
        std::ranges::sort(*rows);
        rows->erase(std::unique(rows->begin(), rows->end()), rows->end());
    }
    return rows;
}

LookUpIndex::Excerpt LookUpIndex::excerptFor(const MatchTables& tables, const MatchSettings& settings,
                                             Progress& progress)
{
    prepare(tables, settings, progress);
    const auto rows = goesByKeysAlone(settings) ? rowsSharingAKey(tables, settings) : std::nullopt;
    if (!rows) {
        return {nullptr, tables, m_ofAllRows};
    }
    const Table part = tables.candidateTable().gathered(*rows);
    const auto makeField = [fields = m_fields, all = tables.candidateTable(), part, rows = *rows](
                               const ComparisonSpec& spec, const NormalizedSources& sources, Progress& listener) {
        const SharedValues typed = fieldOf(within(spec.suspect, spec), sources, listener).values;
        const WholeField& whole = *fields.at(within(sameColumnsOf(all, part, spec.candidate), spec));
        std::ranges::for_each(whole.notices, [&](const std::string& notice) { listener.notice(notice); });
        const DistinctValues some = valuesAt(rows, *whole.values);
        const auto values = std::make_shared<const DistinctValues>(mergeValues(
            std::array<RewrittenValues, 2>{{{*typed, typed->vocabulary.values}, {some, some.vocabulary.values}}}));
        const std::span<const ValueId> ids = values->ids;
        const ValueTotals own = ValueTotals::of(some.vocabulary.counts);
        return ComparedField{.values = values,
                             .suspectIds = ids.first(1),
                             .candidateIds = ids.subspan(1),
                             .firstCandidate = 1,
                             .elsewhere = {whole.totals.rows - own.rows, whole.totals.pairs - own.pairs}};
    };
    return {std::make_shared<const std::vector<Row>>(*rows), {tables.suspects, part}, std::make_shared<Matcher>(FieldMaker(makeField))};
}

} // namespace onefold
