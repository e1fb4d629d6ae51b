#pragma once

#include "core/compare/alignment/text_network.h"
#include "tests/fit/lessons.h"

namespace onefold::test {

/// The names of one lesson, as features. Each question is a row and its candidates.
struct NameQuestions {
    struct Candidate {
        TextFeatures::Values features;
        bool isSame;
    };

    explicit NameQuestions(const Lesson& lesson);

    std::string name;
    double weight;
    bool areRivals; ///< Whether the row has to choose between its candidates, as in a link.
    double priorBits;
    std::vector<std::vector<Candidate>> questions;
};

/// By Adam, with each lesson drawn as often as its weight says. The same lessons give the same network.
TextNetwork fitNetwork(std::span<const NameQuestions* const> lessons);

} // namespace onefold::test
