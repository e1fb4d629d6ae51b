#pragma once

#include "core/workflow/run/places.h"
#include "ui/shell/workspace.h"

namespace onefold::ui {

/// The postcode files that the project keeps: `workspace.shared<ProjectPostcodes>()`.
class ProjectPostcodes : public QObject {
    Q_OBJECT

public:
    explicit ProjectPostcodes(Workspace& workspace) : m_workspace(workspace) {}

    /// Null until they are read, which the first call starts.
    const SavedPostcodes* get();
    void add(const std::string& path);
    void remove(const std::string& name);

signals:
    void changed();

private:
    void change(const std::function<void(Project&)>& edit);

    Workspace& m_workspace;
    bool m_wasAsked = false;
    std::optional<SavedPostcodes> m_saved;
};

} // namespace onefold::ui
