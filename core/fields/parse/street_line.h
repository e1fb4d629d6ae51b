#pragma once

#include "core/fields/parse/address.h"
#include "core/fields/parse/tokens.h"

namespace onefold {

/// Fills in the number, street, unit and box from the tokens before `end`.
void readStreetLine(const Tokens& tokens, int end, Address& address);

/// `#`, `No.` or `Nr`.
bool isNumberSign(const Token& token);
/// `Apt`, `Floor` and their like.
bool isUnitWord(const Tokens& tokens, int at);
/// Whether the token is the number of a road, as in `Highway No 33`.
bool followsRoute(const Tokens& tokens, int at);
/// Whether the token follows `#` or a word for a unit or a box.
bool followsUnitOrBox(const Tokens& tokens, int at);

} // namespace onefold
