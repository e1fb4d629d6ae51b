#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace onefold::xls {

/// The small file system in which old Office documents keep their streams, as [MS-CFB] describes it. Throws Damage.
class CompoundFile {
public:
    static constexpr std::string_view signature = "\xD0\xCF\x11\xE0";

    explicit CompoundFile(std::string_view bytes);

    /// Of the top folder only, since an embedded document has streams of the same names. `name` is in lower case.
    std::optional<std::string> stream(std::string_view name) const;

private:
    std::string_view sector(std::uint32_t index) const;
    void readTable();
    std::string chain(std::uint32_t first) const;
    std::string contentOf(std::string_view entry) const;

    std::string_view m_bytes;
    std::size_t m_sectorBytes;
    std::string m_table; ///< For each sector, the number of the next.
    std::string m_directory;
};

} // namespace onefold::xls
