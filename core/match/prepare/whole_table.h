#pragma once

#include "core/rules/match_settings.h"

// The settings under which what becomes of a pair depends on the other records.

namespace onefold {

/// Whether any comparison in use goes by how often words occur.
bool countsWords(const RuleNode& rule);

/// Whether any active part of a key is cut that way.
bool usesPieces(const MatchSettings& settings, KeyPart::Pieces pieces);

} // namespace onefold
