#pragma once

#include "core/base/buffer.h"

#include <functional>
#include <string>
#include <string_view>

namespace onefold::xlsx {

/// Cuts an XML document into blocks that can each be scanned alone.
class XmlBlocks {
public:
    /// The elements that must stay whole, and the one that holds them. With none, any tag may start a block.
    struct Items {
        std::string_view name;
        std::string_view parent;
    };
    /// Gives fewer bytes than it is asked for only at the end.
    using Read = std::function<std::size_t(char*, std::size_t)>;

    XmlBlocks(Read read, Items items) : m_read(std::move(read)), m_items(items) {}

    /// A NUL follows the text, within `block`. Returns false once the last block has been given.
    bool next(Buffer<char>& block);

private:
    std::size_t lastCut(std::string_view xml);
    std::size_t lastCutInMarkup(std::string_view xml);

    Read m_read;
    Items m_items;
    std::string m_rest;
    bool m_isDone = false;
};

} // namespace onefold::xlsx
