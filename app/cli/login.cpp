#include "app/cli/login.h"

#include "app/cli/console.h"
#include "core/io/odbc/databases.h"

#include <fmt/core.h>

namespace onefold::cli {

void logInIfNeeded(const std::string& location)
{
    const std::optional<DatabaseAddress> address = DatabaseAddress::of(location);
    if (!address) {
        return;
    }
    try {
        checkLogin(*address);
    } catch (const LoginError& error) {
        const std::optional<std::string> password =
            Console::askUnseen(fmt::format("Password for {}: ", address->sourceName()));
        if (!password) {
            throw Error(fmt::format("{}\nGive the password in ONEFOLD_ODBC_PASSWORD, and a user as in "
                                    "\"odbc:DSN=NAME;UID=USER:TABLE\".",
                                    error.what()));
        }
        usePassword(*address, *password);
    }
}

} // namespace onefold::cli
