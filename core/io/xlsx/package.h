#pragma once

#include "core/base/progress.h"
#include "core/io/sheet/sheet_cells.h"
#include "core/io/xlsx/xml_blocks.h"
#include "core/io/xlsx/xml_scanner.h"

#include <memory>

struct zip;

namespace onefold::xlsx {

/// A ZIP file of XML parts, which are unpacked and read a little at a time. Its faults are thrown as Damage.
class Package {
public:
    /// Each step is given the block's slot, as in a Pipeline.
    struct BlockReader {
        XmlBlocks::Items items;
        std::function<void(std::size_t, XmlScanner&)> scan; ///< On all cores. It may leave a block unread.
        /// In order, with the share of the part that has been read. Returns whether to go on.
        std::function<bool(std::size_t, double)> collect;
    };

    Package(std::string bytes, const TextBudget& budget, Progress& progress);

    bool has(const std::string& part) const;
    void read(const std::string& part, const BlockReader& reader, std::size_t slots);
    /// For the small parts, where the starts of elements tell all.
    void visitElements(const std::string& part, const std::function<void(const XmlScanner&)>& visit);

private:
    struct Discarder {
        void operator()(zip* archive) const;
    };

    std::string m_bytes;
    const TextBudget& m_budget;
    Progress& m_progress;
    std::unique_ptr<zip, Discarder> m_archive;
};

} // namespace onefold::xlsx
