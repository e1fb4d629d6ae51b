#pragma once

namespace onefold::ui {

class MainWindow;
struct Errand;

/// Asks for the files that the open project lacks for it, and opens the job once they have been imported.
void startErrand(MainWindow& window, const Errand& errand);

} // namespace onefold::ui
