#include "core/workflow/review/sample_sheet.h"

#include "core/base/hash.h"
#include "core/fields/values.h"
#include "core/review/side_by_side.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

/// It names the records and what the rule made of them, without showing either. No spreadsheet takes it for a number.
std::string keyOf(const Review& review, const BlindSample::Entry& entry)
{
    const Column& ids = review.survivors().ids();
    const std::string text =
        fmt::format("{}\n{}\n{}", ids[entry.pair.suspect], ids[entry.pair.candidate], entry.isMerged);
    return fmt::format("p{:012x}", hashText(text) >> 16);
}

} // namespace

Table sampleSheet(const Review& review, const BlindSample& sample)
{
    if (sample.entries.empty()) {
        throw Error("There is nothing to check: the rule finds no groups and no near misses.");
    }
    Column keys;
    Column answers;
    std::vector<RecordPair> pairs;
    for (const BlindSample::Entry& entry : sample.entries) {
        keys.append(keyOf(review, entry));
        answers.append("");
        pairs.push_back(entry.pair);
    }
    Table table;
    table.addColumn("pair", std::move(keys));
    table.addColumn("match", std::move(answers));
    return withPairs(std::move(table), review.layout(), pairs);
}

BlindSample judgedSample(Review& review, const Table& sheet)
{
    const IdLookup rows(sheet.sharedColumn(requireColumn(sheet, "pair")));
    const Column& answers = sheet.column(requireColumn(sheet, "match"));
    BlindSample sample = review.sample(sheet.rowCount());
    const auto isListed = [&](const BlindSample::Entry& entry) { return rows.find(keyOf(review, entry)) != noRow; };
    if (sample.entries.size() != sheet.rowCount() || !std::ranges::all_of(sample.entries, isListed)) {
        throw Error("This is not the whole sample of the result as it now stands: rows have been added or deleted, or "
                    "the table, the rule or the decisions have changed since it was drawn. Draw a new one.");
    }
    std::vector<Problem> problems;
    for (BlindSample::Entry& entry : sample.entries) {
        const Row row = rows.find(keyOf(review, entry));
        const std::string answer = normalized(answers[row]);
        const std::optional<bool> isSame =
            answer == "same" || answer == "different" ? std::optional(answer == "same") : parseYesNo(answer);
        if (!isSame && !answer.empty() && answer != "?") {
            problems.push_back(
                {fmt::format("row {}", row + 1), fmt::format(R"("{}" is not yes, no or ?.)", answers[row])});
        }
        entry.judgement = !isSame ? Judgement::Unsure : *isSame ? Judgement::Same : Judgement::Different;
    }
    throwIfAny(problems);
    return sample;
}

} // namespace onefold
