#include "core/rules/stated_kinds_json.h"

#include "core/fields/field_kind.h"

namespace onefold {

StatedKinds readStatedKinds(JsonReader& json, std::string_view key)
{
    StatedKinds kinds;
    json.visitEach(key, [&](JsonReader& item) {
        std::string column;
        std::string kind;
        item.read("column", column);
        item.read("kind", kind);
        item.refuseUnknownKeys();
        kinds[column] = requireKind(kind);
    });
    return kinds;
}

Json& writeStatedKinds(Json& json, std::string_view key, const StatedKinds& kinds)
{
    return kinds.empty() ? json : json.setEach(key, kinds, [](const StatedKinds::value_type& stated) {
        return std::move(Json().set("column", stated.first).set("kind", kindName(stated.second)));
    });
}

} // namespace onefold
