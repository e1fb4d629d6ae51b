#pragma once

class QPushButton;

namespace onefold::ui {

class MatchState;

/// Offers the rule templates. One that the tables' columns do not fit is greyed out, and its tooltip says why.
QPushButton* makeTemplateButton(MatchState& state);

} // namespace onefold::ui
