#include "core/workflow/files/location.h"

#include "core/io/odbc/address.h"
#include "core/io/paths.h"

namespace onefold {

Location::Location(const std::string& text) : file(text)
{
    if (const auto address = DatabaseAddress::of(text)) {
        file = DatabaseAddress{address->source}.location();
        part = address->table;
        return;
    }
    std::error_code ignored;
    const auto isFile = [&](const std::string& path) {
        return std::filesystem::is_regular_file(pathOf(path), ignored);
    };
    // Both a file's name and a table's may hold colons.
    const std::size_t driveLength = pathOf(text).root_name().native().size();
    for (std::size_t colon = text.find(':', driveLength); colon != std::string::npos;
         colon = text.find(':', colon + 1)) {
        const std::string start = text.substr(0, colon);
        if ((hasExtension(start, projectExtension) || isFile(start)) && !isFile(text)) {
            file = start;
            part = text.substr(colon + 1);
            return;
        }
    }
}

bool Location::isProject() const
{
    return hasExtension(file, projectExtension);
}

} // namespace onefold
