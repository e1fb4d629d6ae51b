#pragma once

#include "core/base/random.h"
#include "core/match/match_tables.h"
#include "core/rules/match_settings.h"

namespace onefold::test {

/// `text` with up to `edits` characters of `alphabet` inserted, deleted, replaced or swapped.
std::string withSlips(Random& random, std::string_view text, std::size_t edits, std::u32string_view alphabet);

/// The columns first, last, note, when, amount, place and zone, full of near misses, blanks and identical rows.
Table randomPeople(Random& random, std::size_t rows);

/// A valid rule over those columns, using every setting and every registered algorithm.
RuleNode randomRule(Random& random, int depth);

/// Keys whose parts are whole values or their starts.
std::vector<MatchKey> randomKeys(Random& random);

/// None, as often as not.
std::vector<Guard> randomGuards(Random& random);

} // namespace onefold::test
