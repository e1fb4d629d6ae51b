#pragma once

#include "core/io/xlsx/xml_scanner.h"

namespace onefold::xlsx {

/// Gathers the text of a cell or shared string from its `v` or its runs of `t`, leaving out reading hints.
class CellText {
public:
    /// Reads on to the end of the element that has just started.
    void read(XmlScanner& xml);

    /// With escapes such as `_x000D_` undone.
    std::string_view text() const { return m_text; }
    bool hasFormula() const { return m_hasFormula; }
    /// Even an empty one.
    bool hasValue() const { return m_hasValue; }

private:
    std::string m_text;
    bool m_hasFormula = false;
    bool m_hasValue = false;
};

/// The code unit of an escape such as `_x000D_` at the start of `text`, or -1.
int escapedUnit(std::string_view text);

} // namespace onefold::xlsx
