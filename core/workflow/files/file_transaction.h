#pragma once

#include "core/store/project.h"

namespace onefold {

/// Commits `changes` to the project and puts files in their places: both, or neither. `changes` leaves each of `paths`
/// set aside (see OutputFile). `project` may be null. The project notes what is under way, for finishExports().
void commitWithFiles(Project* project, std::vector<std::string> paths, const std::function<void()>& changes);

/// Completes or undoes what a program that was killed left of commitWithFiles(), with a notice. Call it on opening.
void finishExports(Project& project, Progress& progress);

} // namespace onefold
