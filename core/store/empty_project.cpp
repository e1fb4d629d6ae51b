#include "core/store/empty_project.h"

#include "core/io/paths.h"
#include "core/store/database.h"

namespace onefold {
namespace {

bool isEmpty(const std::string& path)
{
    try {
        Database database(path, Database::Access::Read);
        return database.read([&] {
            return database.number("SELECT EXISTS (SELECT 1 FROM onefold_table) OR EXISTS (SELECT 1 FROM "
                                   "onefold_document WHERE kind NOT IN ('project', 'value'))") == 0;
        });
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void removeProjectIfEmpty(const std::string& path)
{
    if (std::error_code ignored; isEmpty(path)) {
        std::filesystem::remove(pathOf(path), ignored);
    }
}

} // namespace onefold
