#include "operations/hand_work.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "authoring/parts/gear.hpp"
#include "authoring/parts/mesh_choice.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/place/fit_recipe.hpp"
#include "model/text.hpp"
#include "spherefit/sets.hpp"

namespace spherefit::operations {
namespace {

struct Fact {
    enum class Kind { Zone, Set, Window, Property, Key, Part };

    Kind kind = Kind::Zone;
    std::string name;  ///< By which the user knows it.
    std::string owner; ///< The name of its part or zone.
    Properties::Value value;

    auto operator<=>(const Fact&) const = default; // NOLINT(modernize-use-nullptr): it sees a 0 that Clang wrote.
};

/// Of a part that a new spec would have, by its node.
using PlainParts = std::map<std::string, PartSpec>;

bool isOfPalette(Color color) {
    std::size_t index = 0;
    do
        if (authoring::partColor(index) == color) return true;
    while (authoring::partColor(++index) != authoring::partColor(0));
    return false;
}

std::set<Fact> factsOf(const Spec& spec, const PlainParts& plainParts) {
    using enum Fact::Kind;
    std::set<Fact> facts;
    const auto take = [&](const std::string& owner, const Properties& properties, const UnknownKeys& keys) {
        for (const auto& [key, value] : properties.values) facts.insert({Property, key, owner, value});
        for (auto [key, value] : keys) {
            while (key.ends_with("_v1")) key.resize(key.size() - 3);
            // The tools write these.
            if (key != "lastFit" && key != authoring::gearKeyName && key != authoring::withoutKeyName)
                facts.insert({Key, key, owner, key == "exports" ? "" : value});
        }
    };
    take("", {}, spec.unknownKeys);
    if (spec.bullets != BulletDirections::Any) facts.insert({Key, "bullets"});
    for (const std::string& file : spec.clipFiles)
        facts.insert({Key, "clipFiles", model::toUtf8(model::toPath(file).filename())});
    for (const std::string& mesh : authoring::leftOutMeshesOf(spec)) facts.insert({Key, "without", mesh});
    for (const ZoneSpec& zone : spec.zones) {
        take(zone.name, zone.properties, zone.unknownKeys);
        if (!isOfPalette(zone.color)) facts.insert({Zone, zone.name, "", toHex(zone.color)});
    }
    for (const SetSpec& set : spec.sets) {
        take(set.name, set.properties, set.unknownKeys);
        facts.insert({Set, set.name, std::string(nameOf(set.role)), set.isOnAtFirst()});
    }
    for (const WindowSpec& window : spec.windows) {
        const std::string place = window.set + std::to_string(window.from) + std::to_string(window.to);
        take(place, window.properties, window.unknownKeys);
        facts.insert({Window, std::string(shortNameOfClip(window.clip)), place, window.on});
    }
    for (const PartSpec& part : spec.parts) {
        if (!part.set.empty()) facts.insert({Set, part.set, part.name});
        take(part.name, part.properties, part.unknownKeys);
        take(part.name, {}, part.unknownDefaultSphereKeys);
        if (!part.zone.empty()) facts.insert({Zone, part.zone, part.name});
        if (!isOfPalette(part.color)) facts.insert({Part, part.name, "color", toHex(part.color)});
        if (!part.sources.empty() && !part.node.empty()) facts.insert({Part, part.name, "sources"});
        const auto plain = plainParts.find(part.node);
        const bool isKnown = plain != plainParts.end();
        if (isKnown && part.name != plain->second.name) facts.insert({Part, part.name, "name"});
        if (isKnown && authoring::isGear(part) != authoring::isGear(plain->second))
            facts.insert({Part, part.name, "gear"});
        if (part.enabled != (!isKnown || plain->second.enabled)) facts.insert({Part, part.name, "enabled"});
    }
    return facts;
}

int countLostShapes(const Spec& old, const Spec& now) {
    const auto placeOf = [](const SphereSpec& shape) {
        return std::tuple(shape.subdivision.x, shape.subdivision.y, shape.subdivision.z, shape.subdivision.w);
    };
    std::multimap<decltype(placeOf({})), SphereSpec> there;
    for (const PartSpec& part : now.parts)
        for (const SphereSpec& shape : part.spheres) there.emplace(placeOf(shape), shape)->second.tag = 0;
    const bool areAllByHand = authoring::hasHandMadeShapes(old);
    int lost = 0;
    for (const PartSpec& part : old.parts)
        for (SphereSpec shape : part.spheres) {
            shape.tag = 0;
            const bool isByHand = areAllByHand || authoring::isKeptByFit(shape) || !shape.unknownKeys.empty();
            if (!isByHand || shape == SphereSpec()) continue;
            const auto [first, last] = there.equal_range(placeOf(shape));
            if (std::none_of(first, last, [&](const auto& entry) { return entry.second == shape; })) ++lost;
        }
    return lost;
}

Message titleOf(Fact::Kind kind) {
    switch (kind) {
        case Fact::Kind::Zone: return Message::tr("zones (%1)");
        case Fact::Kind::Set: return Message::tr("sets (%1)");
        case Fact::Kind::Window: return Message::tr("windows (%1)");
        case Fact::Kind::Property: return Message::tr("properties (%1)");
        case Fact::Kind::Key: return Message::tr("keys (%1)");
        case Fact::Kind::Part: return Message::tr("settings of parts (%1)");
    }
    return {};
}

} // namespace

Message lostHandWork(const Spec& old, const Spec& now, const model::Model* model) {
    PlainParts plainParts;
    if (model != nullptr)
        for (const PartSpec& part : authoring::newSpec(*model).parts) plainParts.emplace(part.node, part);
    const std::set<Fact> kept = factsOf(now, plainParts);
    std::map<Fact::Kind, std::vector<std::string>> names;
    for (const Fact& fact : factsOf(old, plainParts))
        if (!kept.contains(fact)) names[fact.kind].push_back(fact.name);

    std::vector<Message> lost;
    if (const int shapes = countLostShapes(old, now); shapes > 0)
        lost.push_back(Message::tr("%n shapes with work by hand", "%n shape with work by hand", shapes));
    for (const auto& [kind, list] : names) lost.push_back(titleOf(kind).arg(model::listOfNames(list)));
    return Message::joined(lost, ", ");
}

} // namespace spherefit::operations
