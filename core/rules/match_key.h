#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace onefold {

/// One column's share of a key. Its steps apply in this order: noise, sorting, start and length, algorithm.
struct KeyPart {
    enum class Sorting { None, Words, Characters };
    /// A part other than Whole gives a record several keys, of which any one will do.
    enum class Pieces {
        Whole,
        RareWords,  ///< Each of the value's `pieceCount` rarest words that another record has too.
        RareNGrams, ///< The same, of its runs of four letters or digits.
        Place,      ///< The map cells near a place, so that records within `radiusMetres` always share one.
        Neighbours, ///< The record meets the `pieceCount` most like it. Several such parts of a key make one text.
    };

    std::string column;
    std::string candidateColumn; ///< Empty for the same name.
    std::string algorithm;       ///< Empty, or one of keyAlgorithmNames().
    int start = 1;
    int length = 0; ///< 0 for all.
    bool removeNoise = false;
    Sorting sorting = Sorting::None;
    bool active = true;

    Pieces pieces = Pieces::Whole;
    int pieceCount = 3;
    double radiusMetres = 1000;
    std::string latitudeColumn; ///< For a Place whose `column` holds only the longitude.

    std::string unknownKeys; ///< A JSON object of the keys that Onefold does not use, kept for saving; or empty.

    bool operator==(const KeyPart&) const = default;
};

/// Only records that share a key are compared.
struct MatchKey {
    std::vector<KeyPart> parts;
    std::string name;       ///< The column that `keys` writes; empty for MatchKey1, MatchKey2…
    bool joinParts = false; ///< Spectrum's way: parts run together, blank or not.
    bool express = false;   ///< Not a block but an express key: equal ones within a block match at once.
    std::string unknownKeys;

    bool operator==(const MatchKey&) const = default;
};

/// Reads `zip` or `last_name:Soundex,first_name:3`. A name among `columns` is taken whole, commas and colons included.
MatchKey parseKey(std::string_view text, const std::vector<std::string>& columns);

/// The key in short, as parseKey reads it where that can express it.
std::string describe(const MatchKey& key);

/// Substring, Consonant, MD5 and the algorithms that have a code.
std::vector<std::string> keyAlgorithmNames();

/// The proper spelling of one of those names. Throws an Error that names the nearest.
std::string requireKeyAlgorithm(std::string_view name);

} // namespace onefold
