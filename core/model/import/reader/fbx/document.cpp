#include "model/import/reader/fbx/document.hpp"

#include <unordered_map>

namespace spherefit::model::fbx {
namespace {

/// After the name, two types and the flags.
constexpr std::size_t firstPropertyValue = 4;

/// Binary files write "Name\0\1Class", and text files "Class::Name".
std::string nameWithoutClass(std::string_view name, bool isBinary) {
    if (const std::size_t mark = name.find(std::string_view("\0\1", 2)); isBinary && mark != std::string_view::npos)
        return std::string(name.substr(0, mark));
    const std::size_t mark = name.find("::");
    return std::string(mark == std::string_view::npos ? name : name.substr(mark + 2));
}

} // namespace

const Record* Properties::find(std::string_view name) const {
    for (const Record* list : {own_, defaults_}) {
        if (list == nullptr) continue;
        for (const Record& property : list->children)
            if (property.text() == name && property.values.size() > firstPropertyValue) return &property;
    }
    return nullptr;
}

double Properties::number(std::string_view name, double otherwise) const {
    const Record* property = find(name);
    return property != nullptr ? property->number(firstPropertyValue) : otherwise;
}

glm::dvec3 Properties::vector(std::string_view name, const glm::dvec3& otherwise) const {
    const Record* property = find(name);
    if (property == nullptr) return otherwise;
    return {property->number(firstPropertyValue), property->number(firstPropertyValue + 1),
            property->number(firstPropertyValue + 2)};
}

std::vector<const Object*> Object::sourcesOf(std::string_view wantedType, std::string_view wantedSubtype) const {
    std::vector<const Object*> found;
    for (const auto& [source, property] : sources)
        if (property.empty() && source->type == wantedType &&
            (wantedSubtype.empty() || source->subtype == wantedSubtype))
            found.push_back(source);
    return found;
}

Document::Document(std::string_view contents)
    : isBinary_(isBinaryFbx(contents)), root_(isBinary_ ? parseBinary(contents) : parseText(contents)) {
    if (!root_.child("Objects").exists() && !root_.child("FBXHeaderExtension").exists())
        refuseAsMalformed("its contents are not of the format that its name says");
    if (!root_.child("Objects").exists() || !root_.child("Connections").exists()) refuseAsCutShort();

    std::unordered_map<std::string_view, const Record*> defaults;
    for (const Record& type : root_.child("Definitions").children)
        defaults.emplace(type.text(), &type.child("PropertyTemplate"));

    std::unordered_map<std::int64_t, Object*> byId{{0, &objects_.emplace_back(Object{.record = &root_})}};
    for (const Record& record : root_.child("Objects").children) {
        const auto ofType = defaults.find(record.name);
        Object& object =
            objects_.emplace_back(Object{.record = &record,
                                         .type = record.name,
                                         .subtype = record.text(2),
                                         .name = nameWithoutClass(record.text(1), isBinary_),
                                         .properties = {record, ofType != defaults.end() ? *ofType->second : record}});
        if (record.integer() != 0) byId[record.integer()] = &object;
    }

    for (const Record& link : root_.child("Connections").children) {
        // "PO" has the source's property before the target, and "OP" the target's after it.
        const std::string_view kind = link.text();
        if (kind != "OO" && kind != "OP" && kind != "PO") continue;
        const auto source = byId.find(link.integer(1));
        const auto target = byId.find(link.integer(kind == "PO" ? 3 : 2));
        if (source == byId.end() || target == byId.end()) continue;
        const std::string_view property = kind == "OO" ? std::string_view() : link.text(kind == "PO" ? 2 : 3);
        target->second->sources.push_back({source->second, property});
        source->second->targets.push_back({target->second, property});
    }
}

std::vector<const Object*> Document::objectsOf(std::string_view type) const {
    std::vector<const Object*> found;
    for (const Object& object : objects_)
        if (object.type == type) found.push_back(&object);
    return found;
}

Properties Document::settings() const {
    const Record& record = root_.child("GlobalSettings");
    return {record, record};
}

std::pair<double, double> Document::rangeOf(const Object& stack) const {
    glm::dvec2 ticks(stack.properties.number("LocalStart", 0.0), stack.properties.number("LocalStop", 0.0));
    for (const Record& take : root_.child("Takes").children)
        if (ticks == glm::dvec2(0.0) && take.name == "Take" && take.text() == stack.name)
            ticks = {take.child("LocalTime").number(0), take.child("LocalTime").number(1)};
    return {ticks.x / ticksPerSecond(), ticks.y / ticksPerSecond()};
}

double Document::ticksPerSecond() const {
    // Since FBX 2019.5 a header can choose a coarser clock. 127 stands for the old one.
    const Record& header = root_.child("FBXHeaderExtension");
    const Record& clock = header.child("OtherFlags").child("TCDefinition");
    const bool isCoarse =
        header.child("FBXHeaderVersion").integer() >= 1004 && clock.exists() && clock.integer() != 127;
    return isCoarse ? 141'120'000.0 : 46'186'158'000.0;
}

} // namespace spherefit::model::fbx
