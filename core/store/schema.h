#pragma once

#include "core/store/database.h"

namespace onefold {

/// Checks that the file is a project that this version can read, and makes an empty file one if `mayCreate`.
void prepareProject(Database& database, bool mayCreate);

/// Within Database::write. Format 2 adds `onefold_row_list`. A project takes it on only when it first needs that, and
/// until then earlier versions of Onefold can open it.
void upgradeToFormat2(Database& database);

} // namespace onefold
