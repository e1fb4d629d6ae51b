#include "core/learn/teach/questions.h"

#include "core/base/random.h"
#include "core/learn/teach/doubts.h"

#include <cmath>
#include <set>

namespace onefold {
namespace {

std::vector<RecordPair> bestApart(std::vector<Doubt> doubts, const std::function<std::size_t(Row)>& groupOf,
                                  std::size_t count)
{
    std::ranges::stable_sort(doubts, std::greater(), &Doubt::worth);
    std::set<std::size_t> asked;
    std::vector<RecordPair> questions;
    for (auto doubt = doubts.begin(); doubt != doubts.end() && questions.size() < count; ++doubt) {
        const std::array groups{groupOf(doubt->pair.suspect), groupOf(doubt->pair.candidate)};
        if (!asked.contains(groups[0]) && !asked.contains(groups[1])) {
            asked.insert(groups.begin(), groups.end());
            questions.push_back(doubt->pair);
        }
    }
    return questions;
}

} // namespace

std::vector<RecordPair> chooseQuestions(const MatchResult& result, const Matches& wider, const Constraints& decisions,
                                        std::size_t count)
{
    if (result.tables().isLink()) {
        return bestApart(doubtsAboutLinks(result, wider, decisions), std::identity(), count);
    }
    const auto groupOf = [&](Row record) {
        const std::uint32_t collection = result.lines[record].collection;
        return collection == 0 ? record : result.lines.size() + collection;
    };
    return bestApart(doubtsAboutGroups(result, wider, decisions), groupOf, count);
}

std::vector<RecordPair> chooseQuestions(const MappingResult& result, std::span<const LabelledPair> labels,
                                        std::size_t count)
{
    std::vector<ProposedPair> proposed = result.mapped;
    proposed.insert(proposed.end(), result.undecided.begin(), result.undecided.end());
    std::ranges::stable_sort(proposed, {}, &ProposedPair::score);
    const std::vector<RecordPair> pairs = result.recordsOf(proposed);

    // Each yes pulls the line down to below itself, and each no pushes it up; the line lies where most agree.
    std::map<RecordPair, bool> answers;
    std::ranges::for_each(labels, [&](const LabelledPair& label) { answers[label.pair] = label.isSame; });
    std::vector<Doubt> doubts;
    double agreeing = 0;
    Random random(labels.size());
    for (const RecordPair pair : pairs) {
        if (const auto answer = answers.find(pair); answer != answers.end()) {
            agreeing += answer->second ? -1 : 1;
        } else {
            doubts.push_back({pair, agreeing - 2 * std::log(1 - random.fraction())});
        }
    }
    return bestApart(std::move(doubts), std::identity(), count);
}

} // namespace onefold
