#pragma once

#include "core/fields/detect/header.h"
#include "core/fields/detect/value_evidence.h"

namespace onefold::detect {

/// What is known of one column while its kind is being worked out.
struct ColumnGuess {
    enum class Basis {
        None,  ///< Nothing is decided yet.
        Vague, ///< The header says `name`, `title` or `id`, and the other columns must tell of what.
        Values,
        Header,
        Stated,
    };

    std::string_view name;
    SharedColumn cells;
    Header header;
    ValueEvidence values;
    FieldKind kind = FieldKind::Other;
    Basis basis = Basis::None;

    bool isOpen() const { return basis <= Basis::Vague; }
    void decide(FieldKind found)
    {
        kind = found;
        basis = header.meanings.empty() ? Basis::Values : Basis::Header;
    }
};

/// Decides the kind where the column's own header and values are enough.
void guessAlone(ColumnGuess& column);

/// Decides the open columns by what the others hold.
void guessTogether(std::span<ColumnGuess> columns);

/// Each column's Field::group. A second line of a street turns into a unit here.
std::vector<int> groupColumns(std::span<ColumnGuess> columns);

} // namespace onefold::detect
