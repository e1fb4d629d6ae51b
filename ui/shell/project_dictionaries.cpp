#include "ui/shell/project_dictionaries.h"

#include "core/rules/cleaning_json.h"
#include "core/workflow/tables/project_dictionaries.h"

namespace onefold::ui {

ProjectDictionaries::ProjectDictionaries(Workspace& workspace)
    : ProjectValue(workspace, dictionariesKey, dictionariesToJson, dictionariesFromJson)
{
}

} // namespace onefold::ui
