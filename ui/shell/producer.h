#pragma once

#include "core/base/progress.h"

#include <functional>

namespace onefold {

class Project;
struct Deliverable;

/// Makes a result at the moment that it is delivered. It runs on the storage thread, so it captures values.
using Producer = std::function<Deliverable(Project&, Progress&)>;

} // namespace onefold
