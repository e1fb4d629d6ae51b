#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace onefold::detect {

/// Calls `take(label, phrase)` for each phrase of a file in resources/fields, whose lines are `label: phrase, phrase`.
void readPhrases(const std::string& file, const std::function<void(std::string_view, std::string_view)>& take);

} // namespace onefold::detect
