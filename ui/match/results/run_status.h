#pragma once

class QToolButton;
class QWidget;

namespace onefold::ui {

class MatchSetup;
class MatchState;
class Workspace;

// Parts that the page has whether it matches by a rule or by transformation weights. Each keeps itself up to date.

/// Says why there is no result, and offers the way on.
QWidget* makeRunMessage(MatchState& state);
/// Pins the settings in use as the baseline.
QToolButton* makePinButton(MatchSetup& setup);
QWidget* makeResultExport(Workspace& workspace);

} // namespace onefold::ui
