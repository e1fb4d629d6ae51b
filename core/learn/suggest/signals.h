#pragma once

#include "core/compare/algorithm.h"
#include "core/learn/suggest/subject.h"
#include "core/rules/cleaning.h"
#include "core/rules/guard.h"
#include "core/rules/match_key.h"
#include "core/rules/match_rule.h"

namespace onefold {

/// One comparison that a suggested rule may make.
struct Signal {
    enum class Role {
        Ordinary,
        Name,        ///< The text that a thing is known by. Its score already is evidence.
        Personal,    ///< What relatives do not share.
        Site,        ///< What tells apart the branches of one name.
        Detail,      ///< What a thing shares with its siblings: its maker, series or year.
        Variant,     ///< Its guard keeps siblings apart, so that they are no candidates at all.
        OnlyAgainst, ///< Its agreement says nothing that the given name does not.
        Swap,        ///< Given and family name crosswise.
    };

    std::string topic; ///< What it compares, under which its starting weights are shipped.
    RuleNode node;
    std::vector<Grade> grades;
    Role role = Role::Ordinary;
    std::vector<KeyPart> keyParts; ///< Each may be a key alone, or with one of another signal.
    std::optional<Guard> guard;

    /// The index of the grade that a score reaches.
    std::size_t gradeOf(double score) const;
};

/// What is to be compared, before any weights are known. It follows from the kinds of the columns.
struct RuleDraft {
    Subject subject = Subject::Person;
    std::vector<Signal> signals;
    /// The columns whose text finds a record's nearest neighbours, where no key is selective enough.
    std::vector<KeyPart> neighbourParts;
    // For each table.
    std::vector<CleaningSteps> cleaning;
    std::vector<std::vector<std::string>> usedColumns;
};

/// Throws an Error if nothing can be compared.
RuleDraft draftFor(const MatchTables& tables, Subject subject);

} // namespace onefold
