#pragma once

#include "core/fields/parse/dictionary.h"
#include "ui/shell/project_value.h"

namespace onefold::ui {

/// The project's additions to the built-in dictionaries: `workspace.shared<ProjectDictionaries>()`.
class ProjectDictionaries : public ProjectValue<DictionaryAdditions> {
public:
    explicit ProjectDictionaries(Workspace& workspace);
};

} // namespace onefold::ui
