#pragma once

#include "core/base/progress.h"
#include "core/fields/parse/dictionary.h"
#include "core/table/table.h"
#include "core/workflow/households/letter_wording.h"

namespace onefold {

struct Households {
    Table letters; ///< `Addressee`, `Greeting`, the address, `People` and `Records`; a row for each home.
    Table leftOut; ///< `Reason` and the record, for each record of someone who is not written to.
    std::vector<Row> letterOfRow; ///< noRow for those left out.
};

/// `personOfRow` is equal for the records of one person, and below the number of rows. A death or a refusal on any of
/// them counts, and the newest address is taken. Throws an Error if the table has no address.
Households householdsOf(const Table& table, std::span<const Row> personOfRow, const LetterWording& wording,
                        Progress& progress, const Dictionaries& dictionaries = Dictionaries::builtIn());

} // namespace onefold
