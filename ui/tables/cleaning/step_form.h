#pragma once

#include "core/rules/cleaning.h"
#include "ui/widgets/form/form.h"

namespace onefold::ui {

/// In the order of CleaningStep::Kind.
QStringList cleaningKindNames();

/// A step that can run as it is, on that column. Those that it adds are named unlike all of `columns`.
CleaningStep newCleaningStep(CleaningStep::Kind kind, const Field& field, std::vector<std::string> columns);

void addStepInputs(Form& form, const Binding<CleaningStep>& step, const Form::Names& columns);

} // namespace onefold::ui
