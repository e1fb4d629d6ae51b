#include "core/rules/hive_script.h"

#include "core/base/names.h"
#include "core/rules/consolidation_json.h"
#include "core/rules/hive_statements.h"
#include "core/rules/match_rule_json.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

#include <fmt/core.h>

#include <charconv>

namespace onefold {
namespace {

using Setting = HiveStatements::Setting;

const std::vector<std::string> knownSettings{
    "rule",       "header",         "suspect.header",   "candidate.header",
    "sort.field", "express.column", "inter.comparison", "unique.collectnumber.zero"};

/// In the order of `functionClasses`.
enum class Function { Interflow, Intraflow, Keys, Sync, BestOfBreed, Filter };
const std::vector<std::string> functionClasses{"InterMatchUDAF",    "IntraMatchUDAF",  "MatchKeyGeneratorUDF",
                                               "DuplicateSyncUDAF", "BestOfBreedUDAF", "FilterUDAF"};

bool isSameSetting(std::string a, std::string b)
{
    std::erase(a, '.');
    std::erase(b, '.');
    return isSameName(a, b);
}

bool flagOf(std::string_view text)
{
    if (!isSameName(text, "true") && !isSameName(text, "false")) {
        throw Error(fmt::format("Expected true or false, not \"{}\".", text));
    }
    return isSameName(text, "true");
}

void readComparisonMode(std::string_view value, MatchSettings& match)
{
    const std::vector<std::string_view> parts = split(value, ',');
    for (std::size_t at = 0; at < parts.size(); at += 2) {
        const std::string_view argument = at + 1 < parts.size() ? trimmed(parts[at + 1]) : "";
        const char* end = argument.data() + argument.size();
        if (isSameName(parts[at], "returnUniqueCandidates")) {
            match.uniqueCandidates = flagOf(argument);
        } else if (!isSameName(parts[at], "maxNumOfDuplicates") ||
                   std::from_chars(argument.data(), end, match.maxDuplicates) != std::from_chars_result{end, {}} ||
                   match.maxDuplicates < 0) {
            throw Error(
                fmt::format("Expected maxNumOfDuplicates,N or returnUniqueCandidates,true, not \"{}\".", value));
        }
    }
}

class JobBuilder {
public:
    explicit JobBuilder(std::string_view script) : m_script(readHiveStatements(script))
    {
        for (const Setting& setting : m_script.settings) {
            file(setting);
        }
    }

    Job build() &&
    {
        const Function function = findFunction();
        if (!m_settings.contains("rule")) {
            m_problems.push_back(
                {"", "The script sets no rule. Expected set pb.bdq.match.rule={…}; or set hivevar:rule='{…}';"});
        }
        if (function == Function::Keys) {
            with("rule", [&](const std::string& json) { m_job = jobFromJson(json); });
        }
        m_job.tableCount = function == Function::Interflow ? 2 : 1;
        m_job.headers = m_job.tableCount == 2 ? std::vector{header("suspect.header"), header("candidate.header")}
                                              : std::vector<std::vector<std::string>>{header("header")};
        if (function == Function::Interflow || function == Function::Intraflow) {
            readMatch();
        } else if (function != Function::Keys) {
            readConsolidation(function == Function::Sync     ? ConsolidationMode::Sync
                              : function == Function::Filter ? ConsolidationMode::Filter
                                                             : ConsolidationMode::BestOfBreed);
        }
        throwIfAny(std::move(m_problems));
        return std::move(m_job);
    }

private:
    /// A later value replaces an earlier one. Hive's own settings and the script's other variables are passed over.
    void file(const Setting& setting)
    {
        std::string name = normalized(setting.name);
        bool isSpectrums = false;
        for (const std::string_view prefix :
             {"hivevar:", "hiveconf:", "pb.bdq.match.", "pb.bdq.consolidation.", "pb.bdq."}) {
            if (name.starts_with(prefix)) {
                name.erase(0, prefix.size());
                // Other modules of Spectrum keep their settings under the shortest prefix too.
                isSpectrums = prefix.starts_with("pb") && prefix != "pb.bdq.";
            }
        }
        const auto known =
            std::ranges::find_if(knownSettings, [&](const std::string& other) { return isSameSetting(name, other); });
        if (known != knownSettings.end()) {
            m_settings[*known] = &setting;
        } else if (isSpectrums) {
            m_problems.push_back(
                {fmt::format("line {}", setting.line), unknownNameMessage("setting", name, knownSettings)});
        }
    }

    /// Hands a setting's value to `read`, if it is set, and notes the faults.
    void with(const std::string& name, const std::function<void(const std::string&)>& read)
    {
        const auto found = m_settings.find(name);
        try {
            if (found != m_settings.end()) {
                read(found->second->value);
            }
        } catch (const Error& error) {
            for (const Problem& problem : error.problems()) {
                m_problems.push_back(
                    {fmt::format("line {}, {}", found->second->line, found->second->name), problem.text()});
            }
        }
    }

    Function findFunction() const
    {
        std::vector<std::string> names = m_script.functionClasses;
        std::erase_if(names, [](const std::string& name) { return isSameName(name, "RowIDGeneratorUDF"); });
        if (names.empty()) {
            throw Error("This is neither JSON nor a Hive script with a CREATE TEMPORARY FUNCTION for matching or "
                        "consolidating.");
        }
        std::optional<Function> function;
        for (const std::string& name : names) {
            const auto known = std::ranges::find_if(functionClasses,
                                                    [&](const std::string& other) { return isSameName(name, other); });
            if (known == functionClasses.end()) {
                continue;
            }
            if (const auto named = static_cast<Function>(known - functionClasses.begin());
                std::exchange(function, named).value_or(named) != named) {
                throw Error("The script creates several of Spectrum's functions. Give each step a script of its own.");
            }
        }
        if (!function) {
            throw Error(unknownNameMessage("function class", names.front(), functionClasses));
        }
        return *function;
    }

    std::vector<std::string> header(const std::string& setting)
    {
        std::string rowId;
        with("sort.field", [&](const std::string& value) { rowId = normalized(value); });
        std::vector<std::string> names;
        with(setting, [&](const std::string& value) {
            for (const std::string_view name : split(value, ',')) {
                if (!isBlank(name) && normalized(name) != rowId) {
                    names.emplace_back(trimmed(name));
                }
            }
        });
        return names;
    }

    /// GROUP BY may name a column by an alias, which stands unless the header has that name too.
    std::vector<std::string> groupColumns()
    {
        if (m_script.groupColumns.empty()) {
            m_problems.push_back({"", m_script.hasGroupBy
                                          ? "GROUP BY must name plain columns. Put the key in a column of the table."
                                          : "The script has no GROUP BY to say which records belong together."});
        }
        std::vector<std::string> columns = m_script.groupColumns;
        const std::vector<std::string>& names = m_job.headers.front();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (std::ranges::find(names, normalized(columns[index]), normalized) == names.end()) {
                columns[index] = m_script.groupSources[index];
            }
        }
        return columns;
    }

    MatchKey key()
    {
        MatchKey key;
        if (m_job.tableCount == 1 || !m_script.hasJoin) {
            for (std::string& column : groupColumns()) {
                key.parts.push_back({.column = std::move(column)});
            }
            return key;
        }
        if (m_script.joinColumns.empty()) {
            m_problems.push_back(
                {"", "The JOIN must be on equal plain columns. Put the key in a column of each table."});
        }
        for (const auto& [first, second] : m_script.joinColumns) {
            key.parts.push_back({.column = first, .candidateColumn = second == first ? "" : second});
        }
        return key;
    }

    void readMatch()
    {
        MatchSettings& match = m_job.step.emplace<MatchSettings>(
            MatchSettings{.keys = {key()}, .collectionPrefix = "0-0-", .grouping = Grouping::Suspect});
        with("rule", [&](const std::string& json) { match.rule = ruleFromJson(json); });
        with("express.column", [&](const std::string& name) { match.expressColumn = name; });
        with("inter.comparison", [&](const std::string& value) { readComparisonMode(value, match); });
        with("unique.collectnumber.zero", [&](const std::string& value) { match.numberUniques = !flagOf(value); });
    }

    void readConsolidation(ConsolidationMode mode)
    {
        ConsolidationSettings& settings = m_job.consolidation.emplace();
        with("rule", [&](const std::string& json) { settings = consolidationFromJson(json); });
        settings.mode = mode;
        const std::vector<std::string> columns = groupColumns();
        if (columns.size() > 1) {
            m_problems.push_back(
                {"", "Consolidation groups by one column, and GROUP BY names several. Join them into one."});
        } else if (!columns.empty()) {
            settings.groupColumn = columns.front();
        }
    }

    HiveStatements m_script;
    std::map<std::string, const Setting*> m_settings;
    std::vector<Problem> m_problems;
    Job m_job;
};

} // namespace

bool isHiveScript(std::string_view text)
{
    text = trimmed(text);
    return !text.empty() && text.front() != '{' && text.front() != '[';
}

Job jobFromHiveScript(std::string_view script)
{
    return JobBuilder(script).build();
}

} // namespace onefold
