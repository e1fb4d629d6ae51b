#pragma once

#include "core/learn/suggest/observations.h"
#include "tests/lists/labelled_tables.h"

namespace onefold::test {

/// A labelled list as the suggester sees it.
struct Lesson {
    Lesson(std::string source, const LabelledTables& list, double worth, std::optional<Subject> subject = {});

    Observations observe() const;

    std::string name; ///< Of the public set that it comes from; empty for an invented list.
    double weight;
    RuleDraft draft;
    RowSample sample;
    LabelledTables truth; ///< By the sample's records. It has no tables.
};

/// The sets in `folder`, each whole and in parts, and invented lists of all kinds and sizes.
std::vector<Lesson> allLessons(const std::filesystem::path& folder);

} // namespace onefold::test
