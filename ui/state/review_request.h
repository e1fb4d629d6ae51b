#pragma once

#include "ui/shell/workspace.h"

namespace onefold::ui {

/// Lets any page open Review on a collection. Shared through the Workspace.
class ReviewRequest {
public:
    explicit ReviewRequest(Workspace& workspace) : m_workspace(workspace) {}

    void show(std::uint32_t collection)
    {
        m_collection = collection;
        m_workspace.showPage(PageId::Review);
    }
    /// Gives its number once, and 0 after that.
    std::uint32_t take() { return std::exchange(m_collection, 0); }

private:
    Workspace& m_workspace;
    std::uint32_t m_collection = 0;
};

} // namespace onefold::ui
