#pragma once

class QWidget;

namespace onefold::ui {

class MatchSetup;

/// The guards as sentences, with a button that opens their editor.
QWidget* makeGuardsBar(MatchSetup& setup);

} // namespace onefold::ui
