#pragma once

#include "core/base/progress.h"
#include "core/fields/standard/row_countries.h"

namespace onefold {

/// The kinds of value that have parts, and what the command line and a job call them.
inline constexpr std::array parsedKinds{FieldKind::PersonName, FieldKind::Organisation, FieldKind::Address,
                                        FieldKind::Street,     FieldKind::Phone,        FieldKind::Email,
                                        FieldKind::Product};
inline constexpr auto parsedKindNames =
    std::to_array<std::string_view>({"person", "organisation", "address", "street", "phone", "email", "product"});

/// `title`, `given`, `middle` and so on; none for any other kind.
std::vector<std::string> partNames(FieldKind kind);

/// A column for each of the named parts, spelt as in the input. Throws an Error for a part that the kind lacks.
std::vector<Column> parsedColumns(const ValuesInCountries& values, FieldKind kind, std::span<const std::string> parts,
                                  const Dictionaries& dictionaries, Progress& progress);

} // namespace onefold
