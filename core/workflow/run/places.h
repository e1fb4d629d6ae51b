#pragma once

#include "core/rules/near_settings.h"
#include "core/workflow/files/input.h"
#include "core/workflow/files/output.h"

namespace onefold {

class Project;

/// The columns to read from `input` when only its places are wanted; empty, for all, if it can be read only once.
std::vector<std::string> placeColumnsOfInput(const Input& input, const PlaceColumns& chosen);

/// The shipped places, and those of these GeoNames postcode files.
Gazetteer gazetteerWith(std::span<const std::string> postcodeFiles);

/// The postcode files that a project keeps, by name, and the gazetteer that they make.
struct SavedPostcodes {
    std::vector<std::string> names;
    Gazetteer gazetteer;
};

SavedPostcodes savedPostcodes(const Project& project);
/// In place of any file of that name.
void savePostcodes(Project& project, const std::string& path);
void removePostcodes(Project& project, std::string_view name);

/// `centres` is unused if the settings have a centre of their own.
Table nearRows(const Table& points, const Table& centres, const NearSettings& settings, Progress& progress);

/// Writes the answer as it is formatted, so that its text is never all in memory.
void writeNear(const LocatedTable& points, const LocatedTable& centres, const RadiusQuery& query, const Output& output,
               Progress& progress);

} // namespace onefold
