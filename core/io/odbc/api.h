#pragma once

#if defined(_WIN32)
#include <windows.h>
#endif

#include <sql.h>
#include <sqlext.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace onefold::odbc {

/// Only ODBC's wide functions mean the same with every driver and locale.
class WideText {
public:
    explicit WideText(std::string_view text);

    SQLWCHAR* data() { return m_units.data(); }
    /// Without the NUL that follows.
    std::size_t size() const { return m_units.size() - 1; }

private:
    std::vector<SQLWCHAR> m_units;
};

void appendNarrow(std::span<const SQLWCHAR> units, std::string& text);
/// Up to the first NUL.
std::string narrow(std::span<const SQLWCHAR> buffer);

/// ODBC takes the value of a numeric attribute in place of a pointer.
inline SQLPOINTER attributeValue(SQLULEN number)
{
    return reinterpret_cast<SQLPOINTER>(number); // NOLINT(performance-no-int-to-ptr)
}

struct Diagnosis {
    std::string state; ///< The five characters of an SQLSTATE.
    std::string message;
};

class Handle {
public:
    /// An environment, for ODBC 3.
    Handle();
    Handle(SQLSMALLINT type, const Handle& parent);
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { SQLFreeHandle(m_type, m_handle); }

    SQLHANDLE get() const { return m_handle; }
    /// Of the last call.
    Diagnosis diagnosis() const;

private:
    SQLSMALLINT m_type = SQL_HANDLE_ENV;
    SQLHANDLE m_handle = SQL_NULL_HANDLE;
};

} // namespace onefold::odbc
