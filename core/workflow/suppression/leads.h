#pragma once

#include "core/match/constraints.h"
#include "core/match/match_tables.h"
#include "core/rules/job.h"

namespace onefold {

/// A ground for taking a row off a table, before any decision about it.
struct Lead {
    /// In the order in which they are weighed.
    enum class Basis {
        Person,          ///< The rule matches the row with a list entry.
        Contact,         ///< It has the e-mail address or phone of a list entry.
        Alike,           ///< A suggested rule matches it with a list entry, though the template does not.
        SamePerson,      ///< As another row that has a lead.
        ListedHousehold, ///< The row lives with a list entry.
        SameHousehold,   ///< As another row that has a lead.
    };

    Basis basis = Basis::Person;
    Row row = 0;
    Row other = 0; ///< That list entry or other row, as a record of both tables.
    bool isSure = true;
    int score = 0;
};

/// How far beyond the rule to look.
struct Reach {
    bool households = false;
    bool alike = false;
};

/// Every lead from the list, which is the second of `cleaned`, sorted by basis. `known` says which rows of the first
/// table are one person. Throws an Error if households are wanted and the table has no address.
std::vector<Lead> findLeads(const MatchTables& cleaned, const MatchSettings& rule, const Constraints& known,
                            Reach reach, Progress& progress);

/// The template of that name on the tables' columns, if they have those that it needs.
std::optional<MatchSettings> fittingTemplate(std::string_view name, const MatchTables& tables);

} // namespace onefold
