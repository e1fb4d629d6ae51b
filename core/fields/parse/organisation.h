#pragma once

#include "core/fields/parse/dictionary.h"

namespace onefold {

/// Views into the text that was parsed, which may be in any letter case.
struct OrganisationName {
    std::string_view name;
    std::string_view legalForm;
    std::string_view branch;
};

OrganisationName parseOrganisation(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// One spelling for all of a form's: `ltd` for `Limited`. Empty if it is no legal form.
std::string_view standardLegalForm(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

} // namespace onefold
