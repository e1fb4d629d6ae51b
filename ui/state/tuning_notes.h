#pragma once

#include "core/rules/mapping.h"

#include <optional>

namespace onefold::ui {

/// What a version gave when it was kept. Those of an earlier Onefold have none of it.
struct VersionFigures {
    std::string time; ///< UTC.
    std::int64_t collections = -1;
    std::int64_t duplicates = -1;
    double precision = -1; ///< Negative if there was nothing to measure against.
    double recall = -1;

    bool operator==(const VersionFigures&) const = default;
};

/// Earlier states of a rule's settings, or of a mapping's.
template <class Settings>
struct KeptSettings {
    struct Version {
        std::string name;
        Settings settings;
        VersionFigures figures;

        bool operator==(const Version&) const = default;
    };

    std::vector<Version> versions;
    std::optional<Settings> baseline;

    bool operator==(const KeptSettings&) const = default;
};

/// What a steward keeps beside a job while tuning it. None of it affects the result.
struct TuningNotes {
    KeptSettings<MatchSettings> rule;
    KeptSettings<MappingSettings> mapping;
    std::string truthColumn;
    std::string truthFile;             ///< If the column is of a file.
    std::vector<std::string> findings; ///< What “Find duplicates” noticed.
    std::string suggestedRule;         ///< The ruleFingerprint() of what it wrote, by which a tuned rule is known.

    bool operator==(const TuningNotes&) const = default;
};

std::string notesToJson(const TuningNotes& notes);
TuningNotes notesFromJson(const std::string& text);

} // namespace onefold::ui
