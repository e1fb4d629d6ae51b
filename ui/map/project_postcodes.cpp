#include "ui/map/project_postcodes.h"

namespace onefold::ui {

const SavedPostcodes* ProjectPostcodes::get()
{
    if (!std::exchange(m_wasAsked, true)) {
        change([](Project&) {});
    }
    return m_saved ? &*m_saved : nullptr;
}

void ProjectPostcodes::add(const std::string& path)
{
    change([path](Project& project) { savePostcodes(project, path); });
}

void ProjectPostcodes::remove(const std::string& name)
{
    change([name](Project& project) { removePostcodes(project, name); });
}

void ProjectPostcodes::change(const std::function<void(Project&)>& edit)
{
    m_workspace.change(
        {},
        [edit](Project& project, Progress&) {
            edit(project);
            return savedPostcodes(project);
        },
        this,
        [this](SavedPostcodes saved) {
            m_saved = std::move(saved);
            emit changed();
        });
}

} // namespace onefold::ui
