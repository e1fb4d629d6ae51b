#pragma once

#include "core/rules/match_settings.h"
#include "core/table/table.h"

namespace onefold {

/// A rule with keys to start from, written for kinds such as `family_name` in place of columns.
struct RuleTemplate {
    std::string name; ///< person, household, organisation, address or product.
    std::string label;
    std::string description;
    /// The kinds without which it is of no use. With `a|b` each table needs either, and with `a b` both need the same.
    std::vector<std::string> needs;
    MatchSettings settings;
};

const std::vector<RuleTemplate>& ruleTemplates();

/// The template's rule and keys on the columns of its kinds, without the parts that have no column. For one table, pass
/// it twice. Throws an Error that names a needed kind that has none.
MatchSettings fitTemplate(const RuleTemplate& ruleTemplate, const Table& suspects, const Table& candidates);

} // namespace onefold
