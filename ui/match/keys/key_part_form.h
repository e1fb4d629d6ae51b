#pragma once

#include "ui/state/match_setup.h"
#include "ui/widgets/form/form.h"

namespace onefold::ui {

/// The settings of a key's part that most keys need, and the others.
void addKeyPartRows(Form& form, const Binding<KeyPart>& part, const MatchSetup& setup);
void addRareKeyPartRows(Form& form, const Binding<KeyPart>& part, const MatchSetup& setup);

} // namespace onefold::ui
