#pragma once

#include "ui/state/match_setup.h"
#include "ui/widgets/form/form.h"

namespace onefold::ui {

/// The match settings other than the rule and the keys.
class OptionsForm : public Form {
    Q_OBJECT

public:
    explicit OptionsForm(MatchSetup& setup);

private:
    void addOneTableRows(Form& form);
    void addTwoTableRows(Form& form);
    void addRareRows(Form& form);

    Binding<MatchSettings> m_settings;
    Names m_columns;
};

void addLinkModeRow(Form& form, const Binding<LinkMode>& mode);

} // namespace onefold::ui
