#pragma once

#include "core/table/column.h"

#include <vector>

namespace onefold::detect {

/// What a column's values are made of, for telling which of another table's columns is most like it.
class Texture {
public:
    Texture() = default;
    explicit Texture(const Column& column);

    /// From 0 to 1, by the words, the letter triples and the patterns of letters and digits.
    double likeness(const Texture& other) const;
    /// The share of the smaller column's words that both hold; 0 if they are so few that it may be chance.
    double sharedWords(const Texture& other) const;
    bool hasLetters() const { return m_hasLetters; }
    /// A few hashes, of which alike columns probably share one.
    std::vector<std::uint64_t> marks() const;

private:
    /// Hashes in order, each with the square root of its share.
    using Shares = std::vector<std::pair<std::uint64_t, double>>;
    static Shares sharesOf(Shares counts);
    static std::pair<double, std::size_t> overlap(const Shares& a, const Shares& b);

    Shares m_words;
    Shares m_triples;
    Shares m_patterns;
    bool m_hasLetters = false;
};

} // namespace onefold::detect
