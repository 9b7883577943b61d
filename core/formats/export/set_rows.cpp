#include "formats/export/set_rows.hpp"

#include <fmt/format.h>

#include "formats/export/literals.hpp"
#include "spherefit/sets.hpp"

namespace spherefit::formats {

std::vector<std::string> setRows(const ResolvedSpec& spec) {
    std::vector<std::string> rows;
    for (const SetSpec& set : spec.sets)
        rows.push_back(fmt::format(R"({{"name": {}, "role": "{}", "on": {}, "properties": {}}})", jsonString(set.name),
                                   nameOf(set.role), set.isOnAtFirst(), jsonObject(set.properties)));
    return rows;
}

std::vector<std::string> windowRows(const ResolvedSpec& spec) {
    std::vector<std::string> rows;
    for (const ResolvedWindow& window : spec.windows)
        rows.push_back(fmt::format(R"({{"clip": {}, "set": {}, "from": {}, "to": {}, "on": {}, "properties": {}}})",
                                   jsonString(window.clip), jsonString(spec.sets[window.setIndex].name),
                                   doubleLiteral(window.from), doubleLiteral(window.to), window.on,
                                   jsonObject(window.properties)));
    return rows;
}

std::string csharpSetRows(const ResolvedSpec& spec, std::string_view indent) {
    std::string rows;
    for (const SetSpec& set : spec.sets)
        rows += fmt::format("{}new object[] {{ {}, {}, {} }},\n", indent, csharpString(set.name),
                            static_cast<int>(set.role), set.isOnAtFirst());
    return rows;
}

std::string csharpWindowRows(const ResolvedSpec& spec, std::string_view indent) {
    std::string rows;
    for (const ResolvedWindow& window : spec.windows)
        rows += fmt::format("{}new object[] {{ {}, {}, {}, {}, {}, {} }},\n", indent, csharpString(window.clip),
                            window.setIndex, doubleLiteral(window.from), doubleLiteral(window.to), window.on,
                            csharpPairs(window.properties));
    return rows;
}

} // namespace spherefit::formats
