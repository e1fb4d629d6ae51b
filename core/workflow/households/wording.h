#pragma once

#include "core/workflow/households/households.h"
#include "core/workflow/households/residents.h"

namespace onefold {

/// Each person once, with the fullest form of their name, in the order in which a letter names them.
std::vector<Resident> distinctResidents(std::span<const Resident> residents, const Dictionaries& dictionaries);

/// `pattern` with its placeholders filled in.
std::string worded(std::string_view pattern, std::span<const Resident> residents, const LetterWording& wording);

} // namespace onefold
