#include "core/match/prepare/long_values.h"

#include "core/base/names.h"
#include "core/text/utf8.h"

#include <fmt/core.h>

namespace onefold {
namespace {

constexpr std::size_t longest = 32'767;

bool isOverlong(std::string_view value)
{
    return value.size() > longest && codePointCount(value) > longest;
}

/// The algorithm sees only the start of each overlong value, and is never asked about one.
class ShieldedScorer : public Scorer {
public:
    ShieldedScorer(const ComparisonSpec& spec, const Vocabulary& vocabulary, std::vector<bool> overlong)
        : m_isOverlong(std::move(overlong)), m_shortened{.counts = vocabulary.counts}
    {
        m_shortened.values = Column::generate(vocabulary.size(), [&](Row id, std::string& text) {
            text =
                m_isOverlong[id] ? encodeUtf8(decodeUtf8(vocabulary.values[id]).substr(0, 100)) : vocabulary.values[id];
        });
        m_scorer = spec.algorithm->prepare({m_shortened, spec.options, spec.dictionaries});
    }

    double score(ValueId suspect, ValueId candidate) const override { return scoreFrom(suspect, candidate, 0); }
    double scoreFrom(ValueId suspect, ValueId candidate, double floor) const override
    {
        if (m_isOverlong[suspect] || m_isOverlong[candidate]) {
            return suspect == candidate ? 100 : 0;
        }
        return m_scorer->scoreFrom(suspect, candidate, floor);
    }
    Bound bound() const override { return m_scorer->bound(); }
    Summary summary(ValueId value) const override { return m_scorer->summary(value); }

private:
    std::vector<bool> m_isOverlong; ///< By id.
    Vocabulary m_shortened;
    std::unique_ptr<Scorer> m_scorer;
};

void nameRows(std::span<const ValueId> ids, const std::vector<bool>& overlong, std::string_view place,
              Progress& progress)
{
    constexpr std::size_t mostNamed = 5;
    std::size_t count = 0;
    std::string rows;
    for (std::size_t row = 0; row < ids.size(); ++row) {
        if (overlong[ids[row]] && count++ < mostNamed) {
            rows += fmt::format("{}{}", rows.empty() ? "" : ", ", row + 1);
        }
    }
    if (count > 0) {
        progress.notice(fmt::format("{} {}{}: {} has more than {}, and is compared for equality only.",
                                    count == 1 ? "Row" : "Rows", rows,
                                    count > mostNamed ? fmt::format(" and {} more", count - mostNamed) : "", place,
                                    counted(longest, "character")));
    }
}

} // namespace

std::unique_ptr<Scorer> prepareScorer(const ComparisonSpec& spec, const ComparedField& field, Progress& progress)
{
    const Vocabulary& vocabulary = field.values->vocabulary;
    std::vector<bool> overlong;
    for (std::size_t id = 0; id < vocabulary.size() && spec.algorithm->name != "ExactMatch"; ++id) {
        if (isOverlong(vocabulary.values[id])) {
            overlong.resize(vocabulary.size());
            overlong[id] = true;
        }
    }
    if (overlong.empty()) {
        return spec.algorithm->prepare({vocabulary, spec.options, spec.dictionaries});
    }
    nameRows(field.suspectIds, overlong, fmt::format(R"(the value in "{}")", spec.columnName), progress);
    if (!field.isOneColumn()) {
        nameRows(field.candidateIds, overlong,
                 fmt::format(R"(the value {}that "{}" is compared with)",
                             field.firstCandidate > 0 ? "of the second table " : "", spec.columnName),
                 progress);
    }
    return std::make_unique<ShieldedScorer>(spec, vocabulary, std::move(overlong));
}

} // namespace onefold
