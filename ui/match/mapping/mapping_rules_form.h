#pragma once

#include "ui/state/match_setup.h"
#include "ui/widgets/form/form.h"

namespace onefold::ui {

/// The Yes and No rules, each a list of comparisons, with what is wrong with a rule right below it.
class MappingRulesForm : public Form {
    Q_OBJECT

public:
    explicit MappingRulesForm(MatchSetup& setup);

private:
    void addRule(Form& form, std::size_t index);
    void addTest(Form& form, const Binding<std::vector<ScoreTest>>& tests, std::size_t index);
    void addWarning(Form& form, std::size_t index);
    ScoreTest newTest(const MappingRule& rule) const;
    std::vector<std::string> comparedColumns() const;

    MatchSetup& m_setup;
    Binding<std::vector<MappingRule>> m_rules;
};

} // namespace onefold::ui
