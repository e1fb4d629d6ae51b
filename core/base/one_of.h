#pragma once

#include <algorithm>
#include <initializer_list>
#include <type_traits>

namespace onefold {

template <typename T>
constexpr bool isOneOf(const T& value, std::initializer_list<std::type_identity_t<T>> choices)
{
    return std::ranges::find(choices, value) != choices.end();
}

} // namespace onefold
