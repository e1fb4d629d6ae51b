#include "core/workflow/suppression/leads.h"

#include "core/learn/suggest/suggester.h"
#include "core/match/cleaned_tables.h"
#include "core/match/rivals/contest.h"
#include "core/match/scan/evaluator.h"
#include "core/match/tuning.h"
#include "core/rules/match_settings_json.h"
#include "core/rules/rule_templates.h"

namespace onefold {
namespace {

using Basis = Lead::Basis;

/// The same person, whose surname is missing or has changed. It is written for kinds, as a template is.
constexpr std::string_view renamedPerson = R"({
  "rule": {"children": [
    {"suspectField": "given_name", "algorithms": ["JaroWinklerDistance", "NameVariant", "Initials"], "threshold": 85,
     "missingDataMethod": "IgnoreBlanks"},
    {"suspectField": "birth_date", "algorithms": ["Date", "DamerauLevenshtein"], "missingDataMethod": "IgnoreBlanks"},
    {"matchingMethod": "AnyTrue", "children": [
      {"suspectField": "email", "algorithms": ["ExactMatch"], "threshold": 100},
      {"suspectField": "phone", "algorithms": ["NumericString"], "threshold": 50}]}]},
  "matchKeys": [{"joinParts": false, "rules": [{"field": "email"}]},
                {"joinParts": false, "rules": [{"field": "phone", "removeNoiseCharacters": true}]}]})";

std::optional<MatchSettings> fitted(const RuleTemplate& ruleTemplate, const MatchTables& tables)
{
    try {
        return fitTemplate(ruleTemplate, tables.suspects, tables.candidateTable());
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Whether the rule itself matches each of these pairs, which a looser one has found.
std::vector<bool> whichMatch(Matcher& matcher, const MatchTables& tables, const MatchSettings& rule,
                             std::span<const Link> found, Progress& progress)
{
    const std::shared_ptr<const Plan> plan = matcher.plan(tables, rule, progress);
    std::vector<RecordPair> pairs(found.size());
    std::ranges::transform(found, pairs.begin(), &Link::pair);
    std::vector<bool> holds(pairs.size());
    if (rule.guards.empty() && !weighsRivals(rule, true)) {
        const std::vector<Verdict> verdicts = judgePairs(plan->program, pairs);
        std::transform(verdicts.begin(), verdicts.end(), holds.begin(), std::mem_fn(&Verdict::holds));
    } else {
        const Matches matches = matcher.findMatches(plan, progress);
        std::transform(pairs.begin(), pairs.end(), holds.begin(),
                       [&](RecordPair pair) { return matches.linkOf(pair) != nullptr; });
    }
    return holds;
}

class LeadFinder {
public:
    LeadFinder(const MatchTables& tables, Progress& progress) : m_tables(tables), m_progress(progress) {}

    std::vector<Lead> take() { return std::move(m_leads); }

    void addListed(const MatchSettings& rule)
    {
        Matcher matcher(Matcher::Use::Once);
        addMatches(matcher, Basis::Person, m_tables, rule, true);
        const RuleTemplate renamed{.needs = {"email phone"}, .settings = matchSettingsFromJson(renamedPerson)};
        if (const std::optional<MatchSettings> contact = fitted(renamed, m_tables)) {
            addMatches(matcher, Basis::Contact, m_tables, *contact, false);
        }
    }

    /// A template wants its parts to agree one by one, and so misses pairs in which one is missing or wrong. A rule
    /// fitted to the data weighs them together.
    void addSuggested()
    {
        const Job job = suggestedSuppression(m_tables, m_progress);
        Matcher matcher(Matcher::Use::Once);
        addMatches(matcher, Basis::Alike, cleanedTables(job, m_tables, m_progress), std::get<MatchSettings>(job.step),
                   false);
    }

    void addOtherRowsOfPersons(const Constraints& known)
    {
        const std::vector<Row> found = rowsWithLeads();
        const MatchTables tables{m_tables.suspects, m_tables.suspects.gathered(found)};
        if (const std::optional<MatchSettings> person = fittingTemplate("person", tables)) {
            // Where there is nothing but names to go by, a namesake may be someone else.
            const bool hasMoreThanNames = std::ranges::any_of(person->rule.children, &RuleNode::isParent);
            Matcher matcher(Matcher::Use::Once);
            addMatches(matcher, Basis::SamePerson, tables, *person, hasMoreThanNames, found);
        }
        for (const Constraints::Records& person : known.together) {
            for (const Row other : person) {
                for (const Row row : std::ranges::binary_search(found, other) ? person : Constraints::Records()) {
                    add({Basis::SamePerson, row, other, true, 100});
                }
            }
        }
    }

    void addHouseholds()
    {
        const std::vector<Row> found = rowsWithLeads();
        addHousemates(Basis::ListedHousehold, m_tables, {});
        if (!addHousemates(Basis::SameHousehold, {m_tables.suspects, m_tables.suspects.gathered(found)}, found)) {
            throw Error(R"(To find households, the table needs a column of the kind "street" or "address".)");
        }
    }

private:
    /// One address is one household, but that is in doubt where the surnames differ.
    bool addHousemates(Basis basis, const MatchTables& tables, std::span<const Row> others)
    {
        const std::optional<MatchSettings> family = fittingTemplate("household", tables);
        const std::optional<MatchSettings> address = fittingTemplate("address", tables);
        Matcher matcher(Matcher::Use::Once);
        if (family) {
            addMatches(matcher, basis, tables, *family, true, others);
        }
        if (address) {
            addMatches(matcher, basis, tables, *address, !family, others);
        }
        return address.has_value();
    }

    /// Every pair counts, so one entry can remove many rows, and near misses are doubtful leads. `others` are the rows
    /// that the candidates stand for, unless those are the list.
    void addMatches(Matcher& matcher, Basis basis, const MatchTables& tables, const MatchSettings& rule, bool isSure,
                    std::span<const Row> others = {})
    {
        if (tables.candidateTable().rowCount() == 0) {
            return;
        }
        MatchSettings looser = rule;
        looser.rule = relaxed(rule.rule);
        const std::vector<Link> found =
            matcher.findMatches(matcher.plan(tables, looser, m_progress), m_progress).allPairs();
        const std::vector<bool> areSure =
            isSure ? whichMatch(matcher, tables, rule, found, m_progress) : std::vector<bool>(found.size());
        for (std::size_t at = 0; const Link& link : found) {
            add({basis, link.suspect, others.empty() ? link.candidate : others[tables.rowOf(link.candidate)],
                 areSure[at++], Placement{.score = link.score}.roundedScore()});
        }
    }

    void add(const Lead& lead)
    {
        if (lead.row != lead.other) {
            m_leads.push_back(lead);
        }
    }

    std::vector<Row> rowsWithLeads() const
    {
        std::vector<Row> rows;
        std::ranges::transform(m_leads, std::back_inserter(rows), &Lead::row);
        std::ranges::sort(rows);
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
        return rows;
    }

    const MatchTables& m_tables;
    Progress& m_progress;
    std::vector<Lead> m_leads;
};

} // namespace

std::optional<MatchSettings> fittingTemplate(std::string_view name, const MatchTables& tables)
{
    return fitted(*std::ranges::find(ruleTemplates(), name, &RuleTemplate::name), tables);
}

Job suggestedSuppression(const MatchTables& tables, Progress& progress)
{
    // A row that may be either of two entries is on the list either way.
    return suggestJob(tables, {}, progress, {.linkMode = LinkMode::AllPartners}).job;
}

std::vector<Lead> findLeads(const MatchTables& cleaned, const MatchSettings& rule, const Constraints& known,
                            Reach reach, Progress& progress)
{
    LeadFinder finder(cleaned, progress);
    finder.addListed(rule);
    if (reach.alike) {
        finder.addSuggested();
    }
    finder.addOtherRowsOfPersons(known);
    if (reach.households) {
        finder.addHouseholds();
    }
    return finder.take();
}

} // namespace onefold
