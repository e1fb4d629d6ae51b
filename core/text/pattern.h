#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace onefold {

/// Replaces what a regular expression matches, in ICU's syntax, which is Perl's. For one thread at a time.
class PatternReplacer {
public:
    /// `$1` in the replacement is the first group. Throws an Error for a faulty pattern.
    PatternReplacer(std::string_view pattern, std::string_view replacement);
    ~PatternReplacer();

    /// Throws an Error for a group that the pattern lacks, and for a match that would take seconds.
    void append(std::string_view text, std::string& result);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace onefold
