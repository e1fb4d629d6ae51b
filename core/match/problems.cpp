#include "core/match/problems.h"

#include "core/compare/registry.h"
#include "core/match/prepare/sources.h"
#include "core/text/column_names.h"

#include <fmt/core.h>

namespace onefold {
namespace {

class Checker {
public:
    explicit Checker(const MatchTables& tables) : m_tables(tables) {}

    void checkNode(const RuleNode& node, const RuleNode* parent, const std::string& path, int depth)
    {
        if (node.matchWhenNotTrue && parent != nullptr && parent->matchingMethod == MatchingMethod::BasedOnThreshold) {
            add(path + ".matchWhenNotTrue", "\"Match when not true\" does nothing in a group that goes by its score. "
                                            "Move this to a group in which all, or any, must hold.");
        }
        if (!node.isParent()) {
            checkComparison(node, path);
        } else if (depth >= deepestRule) {
            add(path, fmt::format("The rule is nested more than {} levels deep, which is the limit.", deepestRule));
        } else if (std::ranges::none_of(node.children, &RuleNode::enabled)) {
            add(path, "This group compares nothing. Add a comparison to it.");
        } else {
            for (std::size_t index = 0; index < node.children.size(); ++index) {
                if (node.children[index].enabled) {
                    checkNode(node.children[index], &node, fmt::format("{}.children[{}]", path, index), depth + 1);
                }
            }
        }
    }

    void checkKeys(std::span<const MatchKey> keys, bool hasWindow)
    {
        using enum KeyPart::Pieces;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const std::string path = fmt::format("matchKeys[{}]", index);
            int piecedParts = 0;
            bool hasNeighbours = false;
            for (std::size_t at = 0; at < keys[index].parts.size(); ++at) {
                if (const KeyPart& part = keys[index].parts[at]; part.active) {
                    checkPart(part, fmt::format("{}.rules[{}]", path, at));
                    const bool addsToText = part.pieces == Neighbours && std::exchange(hasNeighbours, true);
                    piecedParts += part.pieces == Whole || addsToText ? 0 : 1;
                }
            }
            if (piecedParts > 1) {
                add(path, "A key can have only one part of rare words, rare n-grams or places, and none beside nearest "
                          "neighbours.");
            } else if (piecedParts == 1 && (hasWindow || keys[index].express)) {
                add(path, "Rare words, rare n-grams, places and nearest neighbours cannot be used in a sliding window "
                          "or an express key.");
            }
        }
    }

    void checkColumns(const std::string& path, const std::string& suspect, const std::string& candidate = {})
    {
        if (checkColumn(path, suspect, false)) {
            checkColumn(path, candidate.empty() ? suspect : candidate, true);
        }
    }

    void add(std::string path, std::string message) { m_problems.push_back({std::move(path), std::move(message)}); }
    std::vector<Problem> take() { return std::move(m_problems); }

private:
    bool checkColumn(const std::string& path, const std::string& name, bool isCandidate)
    {
        if (name.empty()) {
            add(path, "Choose a column.");
            return false;
        }
        const std::string_view table = !m_tables.isLink() ? ""
                                       : isCandidate      ? " (in the second table)"
                                                          : " (in the first table)";
        return attempt(path, table,
                       [&] { requireColumn(isCandidate ? m_tables.candidateTable() : m_tables.suspects, name); });
    }

    bool attempt(const std::string& path, std::string_view suffix, const std::function<void()>& lookUp)
    {
        try {
            lookUp();
            return true;
        } catch (const Error& error) {
            add(path, std::string(error.what()).append(suffix));
            return false;
        }
    }

    void checkComparison(const RuleNode& node, const std::string& path)
    {
        if (node.algorithms.empty()) {
            add(path + ".algorithms", "Choose how to compare the values.");
        }
        if (node.scoringMethod == ScoringMethod::Evidence) {
            add(path + ".scoringMethod", "Only a group can add up evidence.");
        }
        bool usesOwnColumns = node.algorithms.empty();
        for (std::size_t index = 0; index < node.algorithms.size(); ++index) {
            const std::string where = fmt::format("{}.algorithms[{}]", path, index);
            std::vector<std::string> columns;
            attempt(where, "", [&] { columns = optionColumns(node.algorithms[index]); });
            usesOwnColumns = usesOwnColumns || columns.empty();
            for (const std::string& column : columns) {
                checkColumns(where + ".options", column);
            }
        }
        if (!usesOwnColumns) {
            return;
        }
        if (node.candidateField.empty()) {
            checkColumns(path + ".suspectField", node.suspectField);
        } else {
            checkColumn(path + ".suspectField", node.suspectField, false);
            checkColumn(path + ".candidateField", node.candidateField, true);
        }
        for (const std::string& column : node.crossMatchFields) {
            checkColumn(path + ".crossMatchField", column, true);
        }
    }

    void checkPart(const KeyPart& part, const std::string& path)
    {
        checkColumns(path + ".field", part.column, part.candidateColumn);
        if (part.pieces == KeyPart::Pieces::Place && !part.latitudeColumn.empty()) {
            checkColumns(path + ".latitudeField", part.latitudeColumn);
        }
        if (!part.algorithm.empty()) {
            attempt(path + ".algorithm", "", [&] { requireKeyAlgorithm(part.algorithm); });
        }
    }

    const MatchTables& m_tables;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> matchProblems(const MatchSettings& settings, const MatchTables& tables)
{
    Checker checker(tables);
    if (settings.rule.enabled) {
        checker.checkNode(settings.rule, nullptr, "$", 1);
    } else {
        checker.add("$", "The whole rule is switched off.");
    }
    checker.checkKeys(settings.keys, settings.window > 0 && !tables.isLink());
    for (std::size_t index = 0; index < settings.guards.size(); ++index) {
        const std::string path = fmt::format("guards[{}]", index);
        if (settings.guards[index].columns.empty()) {
            checker.add(path, "Choose a column.");
        }
        for (const GuardColumn& column : settings.guards[index].columns) {
            checker.checkColumns(path, column.column, tables.isLink() ? column.candidateColumn : "");
        }
    }
    if (!settings.expressColumn.empty()) {
        checker.checkColumns("expressColumn", settings.expressColumn);
    }
    if (!tables.isLink() && !settings.duplicateFreeSources.empty()) {
        checker.checkColumns("sourceColumn", settings.sourceColumn);
    }
    if (!tables.isLink() && settings.window == 1) {
        checker.add("window", "A sliding window must hold at least 2 records.");
    }
    return checker.take();
}

std::vector<Problem> keyProblems(std::span<const MatchKey> keys, const MatchTables& tables)
{
    Checker checker(tables);
    checker.checkKeys(keys, false);
    return checker.take();
}

} // namespace onefold
