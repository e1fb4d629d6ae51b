#include "core/workflow/history/evidence.h"

#include "core/base/names.h"
#include "core/base/version.h"
#include "core/match/cleaned_tables.h"
#include "core/match/explanation.h"
#include "core/match/matcher.h"
#include "core/rules/decision_json.h"
#include "core/table/table_of_rows.h"
#include "core/text/column_names.h"
#include "core/workflow/history/job_prose.h"
#include "core/workflow/history/record_search.h"
#include "core/workflow/history/run_report.h"

#include <fmt/core.h>

namespace onefold {
namespace {

constexpr std::size_t mostRecordsShown = 100;
constexpr std::size_t recordsSideBySide = 4;

/// The group of `record`, cut down to a printable size without losing that record.
RunGroup groupAround(const RunOutcome& outcome, Row record, HtmlPage& page)
{
    const auto group = std::ranges::find_if(outcome, [&](const RunGroup& each) {
        return std::ranges::count(each.members, record, &RunMember::record) > 0;
    });
    if (group == outcome.end()) {
        page.paragraph("This record was in no group, and was kept as it was.");
        return {.members = {{record}}};
    }
    RunGroup shown = *group;
    if (!shown.name.empty()) {
        page.paragraph(fmt::format("It was in group {}.", shown.name));
    }
    if (shown.members.size() > mostRecordsShown) {
        page.paragraph(fmt::format("The group has {} records, of which {} are shown.",
                                   withSeparators(shown.members.size()), mostRecordsShown));
        std::stable_partition(shown.members.begin() + 1, shown.members.end(),
                              [&](const RunMember& member) { return member.record == record; });
        shown.members.resize(mostRecordsShown);
    }
    return shown;
}

/// The strongest pairs that tie all the records together.
std::vector<Explanation> spanningPairs(const Plan& plan, std::span<const Row> records)
{
    const auto strength = [](const Explanation& pair) { return std::pair(pair.isMatch(), pair.rule.score); };
    std::vector<Explanation> pairs;
    std::vector<Row> waiting(records.begin() + 1, records.end());
    std::map<Row, Explanation> best; // For each that waits, its best pair with one that is tied in.
    for (Row newest = records.front(); !waiting.empty();) {
        for (const Row other : waiting) {
            if (!plan.tables.isLink() || plan.tables.isCandidate(newest) != plan.tables.isCandidate(other)) {
                Explanation pair = explain(plan, {std::min(newest, other), std::max(newest, other)});
                if (!best.contains(other) || strength(pair) > strength(best.at(other))) {
                    best[other] = std::move(pair);
                }
            }
        }
        if (best.empty()) {
            break;
        }
        auto next = best.extract(std::ranges::max_element(best, {}, [&](auto& one) { return strength(one.second); }));
        newest = next.key();
        std::erase(waiting, newest);
        pairs.push_back(std::move(next.mapped()));
    }
    return pairs;
}

void addNode(const NodeExplanation& explained, const RuleNode& rule, bool isJudged, TableOfRows& lines)
{
    const RuleNode& node = nodeAt(rule, explained.path);
    std::string verdict;
    if (explained.bits) {
        verdict = fmt::format("{:+.1f} bits", *explained.bits);
    } else if (!explained.score) {
        verdict = "left out";
    } else if (isJudged) {
        verdict = explained.holds ? "holds" : "fails";
    }
    lines.add({std::string(3 * explained.path.size(), ' ') + titleOf(node), explained.suspectValue,
               explained.candidateValue, explained.score ? fmt::format("{:.1f}", *explained.score) : "", verdict});
    for (const NodeExplanation& child : explained.children) {
        addNode(child, rule, !node.goesByScore(), lines);
    }
}

std::string verdictOf(const Explanation& pair)
{
    if (!pair.isMatch()) {
        return pair.isCompared ? "do not match by the rule" : "share no key, so the rule did not compare them";
    }
    const std::string key = pair.sharedKeys.empty() ? "" : ", and share the key " + pair.sharedKeys.front();
    return (pair.isExpress ? "match by an express key" : "match by the rule") + key;
}

} // namespace

RunEvidence::RunEvidence(const Project& project, RecordedRun run, Progress& progress)
    : m_run(std::move(run)), m_tables(loadTables(project, m_run.recipe.tables, progress)),
      m_ids(idsOfRun(m_run.recipe, m_tables)), m_outcome(loadOutcome(project, m_run, progress)),
      m_book(m_tables.recordCount())
{
    DecisionLog log(m_run.recipe.scope(), m_tables);
    log.catchUp(project);
    for (const BookEntry& entry : log.book().entries()) {
        if (entry.decision.number <= m_run.lastDecision) {
            m_book.add(entry.decision, entry.claims);
        }
    }
    if (const Job& job = m_run.recipe.job; job.match()) {
        m_plan = Matcher(Matcher::Use::Once).plan(cleanedTables(job, m_tables, progress), *job.match(), progress);
    }
}

std::string RunEvidence::sheetOf(Row record) const
{
    HtmlPage page(fmt::format("Record {} in run {}", m_ids[record], m_run.number));
    page.paragraph(provenanceOf(m_run));
    const RunGroup group = groupAround(m_outcome, record, page);
    std::vector<Row> records;
    std::ranges::transform(group.members, std::back_inserter(records), &RunMember::record);
    addRecords(group, page);
    addValues(group, page);
    addDropped(group, page);
    // A row that a list reaches only through its household has no score, since the rule did not judge that.
    const bool isJudged = group.members.back().fate != Fate::Listed || group.members.front().score;
    if (m_plan && records.size() > 1 && isJudged) {
        addReasons(records, page);
    }
    addDecisions(records, page);
    return page.text();
}

void RunEvidence::addRecords(const RunGroup& group, HtmlPage& page) const
{
    page.heading("The records as they were");
    for (std::size_t first = 0; first < group.members.size(); first += recordsSideBySide) {
        const auto members =
            std::span(group.members).subspan(first, std::min(recordsSideBySide, group.members.size() - first));
        std::vector<Row> records;
        std::ranges::transform(members, std::back_inserter(records), &RunMember::record);
        const Table cells = m_tables.gathered(records);
        Column fields{"Outcome", "Score"};
        std::ranges::for_each(cells.names(), [&](const std::string& name) { fields.append(name); });
        Table sideBySide;
        sideBySide.addColumn("Record", std::move(fields));
        for (std::size_t at = 0; at < members.size(); ++at) {
            const RunMember& member = members[at];
            Column values{fateInWords(group, member, m_ids), member.score ? std::to_string(*member.score) : ""};
            for (std::size_t column = 0; column < cells.columnCount(); ++column) {
                values.append(cells.cell(at, column));
            }
            sideBySide.addColumn(std::string(m_ids[member.record]), std::move(values));
        }
        page.table(sideBySide);
    }
}

void RunEvidence::addValues(const RunGroup& group, HtmlPage& page) const
{
    if (group.values.empty()) {
        return;
    }
    TableOfRows lines({"Record", "Column", "Before", "After"});
    for (const auto& [record, name, text] : group.values) {
        const Table& table = m_tables.tableOf(record);
        const std::optional<std::size_t> column = findColumn(table, name);
        lines.add({m_ids[record], name, column ? table.cell(m_tables.rowOf(record), *column) : "", text});
    }
    page.heading("What the run wrote");
    page.table(lines.take());
}

void RunEvidence::addDropped(const RunGroup& group, HtmlPage& page) const
{
    TableOfRows lines({"Record", "Column", "Value", "Why"});
    for (const auto& [record, name, loss] : group.dropped) {
        const Table& table = m_tables.tableOf(record);
        if (const std::optional<std::size_t> column = findColumn(table, name); column && loss != Loss::RetiredId) {
            lines.add({m_ids[record], name, table.cell(m_tables.rowOf(record), *column), nameOf(loss)});
        }
    }
    if (const Table dropped = lines.take(); dropped.rowCount() > 0) {
        page.heading("What the run dropped");
        page.table(dropped);
    }
}

void RunEvidence::addReasons(std::span<const Row> records, HtmlPage& page) const
{
    page.heading("What the rule found");
    if (m_run.program != programVersion()) {
        page.paragraph(fmt::format("The outcome above was kept from the run. The parts below are scored again by "
                                   "Onefold {}, whose algorithms and built-in dictionaries may differ.",
                                   programVersion()));
    }
    for (const Explanation& pair : spanningPairs(*m_plan, records)) {
        const std::string left(m_ids[pair.pair.suspect]);
        const std::string right(m_ids[pair.pair.candidate]);
        page.paragraph(fmt::format("{} and {} {}.", left, right, verdictOf(pair)));
        TableOfRows lines({"Part", left, right, "Score", "Verdict"});
        addNode(pair.rule, m_plan->settings.rule, true, lines);
        page.table(lines.take());
    }
}

void RunEvidence::addDecisions(std::span<const Row> records, HtmlPage& page) const
{
    page.heading("Decisions that stood");
    const std::vector<FactId> facts = m_book.factsAbout(records);
    TableOfRows lines({"Entry", "Time", "Who", "Action", "Records", "Text"});
    for (const FactId id : facts) {
        const Fact& fact = m_book[id];
        std::string named;
        for (const std::vector<Row>& side : fact.parts()) {
            const std::string_view within = fact.kind == Fact::Kind::Same ? " = " : ", ";
            std::string_view separator = named.empty() ? "" : " ≠ ";
            for (const Row record : side) {
                named.append(std::exchange(separator, within))
                    .append(m_book.isPresent(record) ? m_ids[record] : "(gone)");
            }
        }
        const Decision& decision = fact.decision();
        lines.add({std::to_string(decision.number), decision.time, decision.who, nameOf(decision.action), named,
                   decision.column.empty() ? decision.text : decision.column + ": " + decision.text});
    }
    if (facts.empty()) {
        page.paragraph("Nobody had decided anything about these records.");
    } else {
        page.table(lines.take());
    }
}

} // namespace onefold
