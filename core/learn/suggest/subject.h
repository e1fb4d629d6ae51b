#pragma once

#include "core/match/match_tables.h"

namespace onefold {

/// What one row stands for, which decides the fields that identify it. An item, such as a vehicle or a
/// machine, has no name but codes of its own. A transaction is an invoice, an order or a payment, or a line of one.
enum class Subject { Person, Organisation, Address, Product, Title, Item, Transaction };

/// As jobs and the command line spell them, in the order of the enumeration.
const std::vector<std::string>& subjectNames();
const std::string& nameOf(Subject subject);
std::optional<Subject> subjectNamed(std::string_view name);

/// Whether a row is known mainly by a name in free text.
constexpr bool isKnownByText(Subject subject)
{
    return subject == Subject::Organisation || subject == Subject::Product || subject == Subject::Title;
}

/// From the kinds of field that both tables have.
Subject subjectOf(const MatchTables& tables);

} // namespace onefold
