#include "core/io/xlsx/shared_parts.h"

#include "core/base/error.h"
#include "core/base/pipeline.h"
#include "core/io/paths.h"
#include "core/io/xlsx/cell_text.h"

#include <map>
#include <utility>

namespace onefold::xlsx {
namespace {

/// The parts that one part refers to.
class Relations {
public:
    Relations(Package& package, const std::string& from)
    {
        const std::string folder = from.substr(0, from.rfind('/') + 1);
        package.visitElements(folder + "_rels/" + from.substr(folder.size()) + ".rels", [&](const XmlScanner& element) {
            const std::string target(element.attribute("Target"));
            const std::string type = element.attribute("Type");
            const std::string part = target.starts_with('/') ? target.substr(1) : folder + target;
            const std::u8string tidy = pathOf(part).lexically_normal().generic_u8string();
            m_byId[element.attribute("Id")] = {type.substr(type.rfind('/') + 1), {tidy.begin(), tidy.end()}};
        });
    }

    /// Empty if there is none. An empty `id` stands for any.
    std::string find(std::string_view type, std::string_view id = {}) const
    {
        const auto found = id.empty()
                               ? std::ranges::find(m_byId, type, [](const auto& entry) { return entry.second.type; })
                               : m_byId.find(id);
        return found != m_byId.end() && found->second.type == type ? found->second.part : "";
    }

private:
    struct Relation {
        std::string type;
        std::string part;
    };
    std::map<std::string, Relation, std::less<>> m_byId;
};

Column readSharedStrings(Package& package, const std::string& part)
{
    std::vector<Column> blocks(Pipeline::slotCount());
    std::vector<Column> parts;
    const auto scan = [&](std::size_t slot, XmlScanner& xml) {
        CellText item;
        for (auto token = xml.next(); token != XmlScanner::Token::Done; token = xml.next()) {
            if (token == XmlScanner::Token::Start && xml.name() == "si") {
                item.read(xml);
                blocks[slot].append(item.text());
            }
        }
    };
    const auto collect = [&](std::size_t slot, double) {
        parts.push_back(std::exchange(blocks[slot], {}));
        return true;
    };
    package.read(part, {{"si", "sst"}, scan, collect}, blocks.size());
    return Column::concatenate(parts);
}

bool isTrue(std::string_view value)
{
    return value == "1" || value == "true";
}

std::vector<NumberFormat> readFormats(Package& package, const std::string& part)
{
    std::map<std::size_t, NumberFormat> custom;
    std::vector<NumberFormat> formats;
    bool isInCellStyles = false;
    package.visitElements(part, [&](const XmlScanner& element) {
        const std::size_t id = wholeNumber(element.attribute("numFmtId")).value_or(0);
        if (element.name() == "numFmt") {
            custom.emplace(id, element.attribute("formatCode"));
        } else if (element.name().ends_with("Xfs")) {
            isInCellStyles = element.name() == "cellXfs";
        } else if (element.name() == "xf" && isInCellStyles) {
            formats.push_back(custom.contains(id) ? custom.at(id) : NumberFormat::builtIn(id));
        }
    });
    return formats;
}

} // namespace

SharedParts::SharedParts(Package& package, const std::string& source)
{
    const std::string main = package.has("_rels/.rels") ? Relations(package, "").find("officeDocument") : "";
    if (!main.ends_with(".xml")) {
        throw Error(source + " is a ZIP file, but no .xlsx workbook. Unpack it, or save it as .xlsx or CSV.");
    }
    const Relations relations(package, main);
    package.visitElements(main, [&](const XmlScanner& element) {
        if (element.name() == "workbookPr") {
            countsFrom1904 = countsFrom1904 || isTrue(element.attribute("date1904"));
        } else if (element.name() == "calcPr") {
            awaitsCalculation = isTrue(element.attribute("fullCalcOnLoad"));
        } else if (element.name() == "sheet" && !element.attribute("id").empty()) {
            if (std::string part = relations.find("worksheet", element.attribute("id")); !part.empty()) {
                sheets.push_back({element.attribute("name"), element.attribute("state").ends_with("idden")});
                sheetParts.push_back(std::move(part));
            }
        }
    });
    if (const std::string part = relations.find("styles"); !part.empty()) {
        formats = readFormats(package, part);
    }
    if (const std::string part = relations.find("sharedStrings"); package.has(part)) {
        strings = readSharedStrings(package, part);
    }
}

} // namespace onefold::xlsx
