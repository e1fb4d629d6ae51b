#include "core/match/look_up_index.h"

#include "core/base/hash.h"
#include "core/match/prepare/key_text.h"
#include "core/match/prepare/long_values.h"
#include "core/match/prepare/whole_table.h"
#include "core/match/problems.h"
#include "core/match/scan/evaluator.h"

#include <algorithm>
#include <array>
#include <bit>

namespace onefold {

struct LookUpIndex::WholeField {
    SharedValues values;
    ValueTotals totals;
    std::vector<std::string> notices;
};

namespace {

bool canBeNarrowed(const MatchSettings& settings)
{
    const auto isPlain = [](const MatchKey& key) {
        return !key.joinParts && std::ranges::all_of(key.parts, [](const KeyPart& part) {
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
        rows.size(),
        [&](Row at) { return whole.ids[rows[at]] == blankValue ? 0 : nonBlankHash(mixBits(whole.ids[rows[at]])); },
        [&](Row a, Row b) { return whole.ids[rows[a]] == whole.ids[rows[b]]; });
    DistinctValues part{{}, std::move(numbering.ids)};
    for (const Row first : numbering.firstRows) {
        const ValueId id = first == noRow ? blankValue : whole.ids[rows[first]];
        part.vocabulary.values.append(whole.vocabulary.values[id]);
        part.vocabulary.counts.push_back(whole.vocabulary.counts[id]);
    }
    return part;
}

/// The typed value as the comparison reads it.
SharedValues typedValue(const ComparisonSpec& spec, Progress& progress)
{
    NormalizedSources own;
    own.obtain({spec.suspect}, [](const Source& source) { return normalizeSource(source, {}); });
    return fieldOf(within(spec.suspect, spec), own, progress).values;
}

ComparedField fieldOfBoth(const DistinctValues& typed, const DistinctValues& rows)
{
    const auto values = std::make_shared<const DistinctValues>(mergeValues(
        std::array<RewrittenValues, 2>{{{typed, typed.vocabulary.values}, {rows, rows.vocabulary.values}}}));
    const std::span<const ValueId> ids = values->ids;
    return {values, ids.first(1), ids.subspan(1), 1};
}

/// By row, a number that is the same where the comparison gives the same. Each value is scored once.
Buffer<double> outcomesOf(const ComparisonSpec& spec, const ComparedField& field)
{
    constexpr double agrees = 200; // Its rarity may count too.
    const ValueId typed = field.suspectId(0);
    Progress unheard;
    const std::unique_ptr<Scorer> scorer = typed == blankValue ? nullptr : prepareScorer(spec, field, unheard);
    Buffer<double> byId(field.values->vocabulary.size());
    parallelRanges(byId.size(), 8192, [&](std::size_t begin, std::size_t end) {
        for (auto id = static_cast<ValueId>(begin); id < end; ++id) {
            byId[id] = id == typed ? agrees : id == blankValue || !scorer ? oneBlank : scorer->score(typed, id);
        }
    });
    Buffer<double> outcomes(field.candidateIds.size());
    std::ranges::transform(field.candidateIds, outcomes.begin(), [&](ValueId id) { return byId[id]; });
    return outcomes;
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
    if (!canBeNarrowed(settings)) {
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
    std::apply([](auto&... memos) { (memos.age(), ...); }, std::tie(m_sources, m_parts, m_fields, m_outcomes));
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
        std::vector<const RowHashes*> columns;
        std::vector<std::uint32_t> wanted;
        for (const KeySpec spec(key, tables); const KeySpec::Part& part : spec.parts) {
            columns.push_back(m_parts.at(ofCandidates(part)).get());
            wanted.push_back(hashesOf(part.part, normalizeSource(part.sides.front(), {})).front());
        }
        if (wanted.empty() || std::ranges::count(wanted, 0U) > 0) {
            continue;
        }
        std::vector<Row>& found = rows ? *rows : rows.emplace();
        const RowHashes& first = *columns.front();
        for (auto at = first.begin(); (at = std::find(at, first.end(), wanted.front())) != first.end(); ++at) {
            const auto row = static_cast<Row>(at - first.begin());
            if (std::ranges::equal(columns, wanted, {}, [row](const RowHashes* column) { return (*column)[row]; })) {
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

std::vector<Row> LookUpIndex::acceptedRows(const MatchTables& tables, const MatchSettings& settings, Progress& progress)
{
    const ProgramDraft draft = compile(settings, tables);
    const bool comparesBlanks =
        std::ranges::count(draft.program.steps, MissingDataMethod::CompareBlanks, &Step::missing) > 0;
    std::vector<TypedValue> typed;
    for (const ComparisonSpec& spec : draft.comparisons) {
        if (const std::string value((*typedValue(spec, progress))[0]); !value.empty() || comparesBlanks) {
            typed.emplace_back(within(spec.candidate, spec), value);
        }
    }
    const auto outcomes = m_outcomes.obtain(typed, [&](const TypedValue& each) {
        progress.throwIfCancelled();
        return outcomesOf(each.first, fieldOfBoth(distinctValues({each.second}), *m_fields.at(each.first)->values));
    });

    // The rule says the same of all the rows for which each comparison does, and those fall into few kinds.
    const auto hashOf = [&](Row row) {
        std::uint64_t hash = 0;
        for (const auto& column : outcomes) {
            hash = combineHashes(hash, std::bit_cast<std::uint64_t>((*column)[row]));
        }
        return nonBlankHash(hash);
    };
    const Numbering kinds = numberDistinct(tables.candidateTable().rowCount(), hashOf, [&](Row a, Row b) {
        return std::ranges::all_of(outcomes, [&](const auto& column) { return (*column)[a] == (*column)[b]; });
    });
    const Excerpt examples = excerptOf(tables, {kinds.firstRows.begin() + 1, kinds.firstRows.end()});
    std::vector<RecordPair> pairs(kinds.firstRows.size() - 1);
    std::ranges::generate(pairs, [kind = Row{0}]() mutable { return RecordPair{0, ++kind}; });
    const MatchSettings ruleAlone{.rule = settings.rule, .dictionaries = settings.dictionaries};
    const std::vector<Verdict> verdicts =
        judgePairs(examples.matcher->plan(examples.tables, ruleAlone, progress)->program, pairs);
    std::vector<Row> rows;
    for (Row row = 0; row < kinds.ids.size(); ++row) {
        if (verdicts[kinds.ids[row] - 1].holds) {
            rows.push_back(row);
        }
    }
    return rows;
}

LookUpIndex::Excerpt LookUpIndex::excerptOf(const MatchTables& tables, std::vector<Row> chosen) const
{
    const auto rows = std::make_shared<const std::vector<Row>>(std::move(chosen));
    const Table part = tables.candidateTable().gathered(*rows);
    const auto makeField = [fields = m_fields, all = tables.candidateTable(), part,
                            rows](const ComparisonSpec& spec, const NormalizedSources& /*ofPart*/, Progress& listener) {
        const WholeField& whole = *fields.at(within(sameColumnsOf(all, part, spec.candidate), spec));
        const DistinctValues some = valuesAt(*rows, *whole.values);
        ComparedField field = fieldOfBoth(*typedValue(spec, listener), some);
        const ValueTotals own = ValueTotals::of(some.vocabulary.counts);
        field.elsewhere = {whole.totals.rows - own.rows, whole.totals.pairs - own.pairs};
        std::ranges::for_each(whole.notices, [&](const std::string& notice) { listener.notice(notice); });
        return field;
    };
    return {rows, {tables.suspects, part}, std::make_shared<Matcher>(FieldMaker(makeField))};
}

LookUpIndex::Excerpt LookUpIndex::excerptFor(const MatchTables& tables, const MatchSettings& settings,
                                             Progress& progress)
{
    prepare(tables, settings, progress);
    if (canBeNarrowed(settings)) {
        if (std::optional<std::vector<Row>> rows = rowsSharingAKey(tables, settings)) {
            return excerptOf(tables, std::move(*rows));
        }
        if (expressKeysOf(settings).empty()) {
            return excerptOf(tables, acceptedRows(tables, settings, progress));
        }
    }
    return {nullptr, tables, m_ofAllRows};
}

} // namespace onefold
