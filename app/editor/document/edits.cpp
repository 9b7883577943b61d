#include "editor/document/edits.hpp"

#include "authoring/parts/gear.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/place/box_placement.hpp"
#include "authoring/place/names.hpp"
#include "authoring/place/placement.hpp"
#include "editor/document/mirror.hpp"
#include "editor/text/messages.hpp"
#include "fit/boxes.hpp"

namespace spherefit::editor {
namespace {

using Mirroring = Document::Mirroring;

Selection idsOf(std::span<const PlacedShape> spheres) {
    Selection ids;
    for (const PlacedShape& sphere : spheres) ids.push_back(sphere.id);
    return ids;
}

/// Calls `change` on each of the parts and spheres that it can take.
template <typename Change>
void editEach(Document& document, const QString& label, const Selection& ids, const Change& change) {
    const std::unordered_set<Id> wanted(ids.begin(), ids.end());
    const auto visit = [&]<typename Item>(Item& item) {
        if constexpr (std::is_invocable_v<Change, Item&>)
            if (wanted.contains(item.tag)) change(item);
    };
    document.edit(label, [&](Draft& draft) {
        for (PartSpec& part : draft.spec.parts) {
            visit(part);
            for (SphereSpec& sphere : part.spheres) visit(sphere);
        }
    });
}

/// Of the row's mean thickness, and reaching as far as its two outermost ends do.
Shape shapeAlong(std::span<const PlacedShape> row) {
    std::vector<Sphere> ends;
    float radius = 0.0F;
    for (const PlacedShape& placed : row) {
        std::ranges::copy(
            (placed.shape.isBox() ? fit::asKind(placed.shape, ShapeKind::Capsule) : placed.shape).hullSpheres(),
            std::back_inserter(ends));
        radius += placed.shape.thickness() / static_cast<float>(row.size());
    }
    const auto furthestFrom = [&](const Sphere& from) {
        return std::ranges::max(ends, {}, [&](const Sphere& end) { return glm::distance(end.center, from.center); });
    };
    const Sphere last = furthestFrom(ends.front());
    const Sphere first = furthestFrom(last);
    if (first.center == last.center) return {first.center, radius};
    const glm::vec3 axis = glm::normalize(last.center - first.center);
    return Shape::of(
        Capsule{first.center - axis * (first.radius - radius), last.center + axis * (last.radius - radius), radius});
}

} // namespace

/// A joint's share of a skin is an open tube, so its neighbours count too.
model::MeshFilter meshesAround(const Document& document, const PlacedShape& placed) {
    return [&document, part = placed.part](model::Index mesh) {
        const model::Model& model = document.shape()->model;
        return document.binding().partOfMesh[mesh] == part || model.nodes[model.meshes[mesh].node].isJoint;
    };
}

SphereSpec namedShape(const PartSpec& part, const Shape& shape) {
    const std::size_t number = authoring::hasUntouchedDefault(part) ? 1 : part.spheres.size() + 1;
    return {.name = authoring::unusedName(part, numberedName(shape.kind(), number).toStdString())};
}

void reshapeSelection(Document& document, const QString& label, Document::Merge merge,
                      const std::function<Shape(const PlacedShape&)>& reshape) {
    const auto change = [&](Draft& draft) {
        for (const PlacedShape& sphere : draft.selectedSpheres()) draft.place(sphere, reshape(sphere));
    };
    document.edit(label, change, Mirroring::Live, merge);
}

void duplicateSelection(Document& document) {
    const auto change = [&](Draft& draft) {
        const std::vector<PlacedShape> originals = draft.selectedSpheres();
        if (originals.empty()) return;
        draft.selection.clear();
        const Mirror mirror(*document.asset(), draft.spec, document.mirrorPlane());
        const auto copy = [&draft](const PlacedShape& original) {
            PartSpec& part = draft.spec.parts[original.part];
            SphereSpec sphere = draft.at(original);
            sphere.name =
                sphere.name.empty() ? namedShape(part, original.shape).name : authoring::unusedName(part, sphere.name);
            sphere.tag = draft.nextId++;
            return part.spheres.emplace_back(std::move(sphere)).tag;
        };
        for (const PlacedShape& original : originals) {
            draft.selection.push_back(copy(original));
            // The copy needs a twin of its own, or moving it would carry off the original's.
            const auto twin = document.isSymmetric() ? mirror.twinOf(document.draft(), original.id) : std::nullopt;
            if (twin && !document.draft().isSelected(twin->id)) copy(*twin);
        }
    };
    document.edit(Text::tr("Duplicate"), change, Mirroring::Off);
}

void deleteSelection(Document& document) {
    std::unordered_set<Id> orphans;
    if (document.hasModel())
        for (const std::size_t part : document.draft().selectedParts())
            if (document.binding().meshesOfPart[part].empty()) orphans.insert(document.spec().parts[part].tag);
    const auto change = [&](Draft& draft) {
        draft.remove(draft.selection);
        std::erase_if(draft.spec.parts, [&](const PartSpec& part) { return orphans.contains(part.tag); });
    };
    document.edit(Text::tr("Delete"), change, orphans.empty() ? Mirroring::Live : Mirroring::Off);
}

void mirrorSelection(Document& document) {
    const auto change = [&](Draft& draft) {
        const Mirror mirror(*document.asset(), draft.spec, document.mirrorPlane());
        const Selection twins =
            mirror.addTwins(draft, draft.selection.empty() ? draft.spheres() : draft.affectedSpheres());
        if (!twins.empty()) draft.selection = twins;
    };
    document.edit(Text::tr("Mirror"), change, Mirroring::Off);
}

void nudgeSelection(Document& document, const glm::dvec3& step) {
    reshapeSelection(document, Text::tr("Nudge"), Document::Merge::Nudge,
                     [&](const PlacedShape& placed) { return placed.shape.movedBy(step); });
}

void growSelection(Document& document, float factor) {
    reshapeSelection(document, Text::tr("Resize"), Document::Merge::Nudge,
                     [&](const PlacedShape& placed) { return placed.shape.thickened(factor); });
}

void centerSelectionInMesh(Document& document) {
    const Asset& asset = *document.shape();
    reshapeSelection(
        document, Text::tr("Snap to middle of mesh"), Document::Merge::Never, [&](const PlacedShape& placed) {
            const auto middleAt = [&](const glm::vec3& point) {
                return authoring::middleOfMesh(asset.model, asset.caster(), point, meshesAround(document, placed));
            };
            Shape shape = placed.shape;
            switch (shape.kind()) {
                case ShapeKind::Sphere:
                case ShapeKind::Box: shape.center = middleAt(shape.center); break;
                case ShapeKind::Capsule:
                    shape = Shape::of(
                        Capsule{middleAt(shape.capsule().start), middleAt(shape.capsule().end), shape.radius});
            }
            return shape;
        });
}

void snapSelectionToSurface(Document& document) {
    reshapeSelection(
        document, Text::tr("Snap faces to the surface"), Document::Merge::Never, [&](const PlacedShape& placed) {
            return placed.shape.isBox() ? authoring::snappedToSurface(placed.shape, document.shape()->caster(),
                                                                      meshesAround(document, placed))
                                        : placed.shape;
        });
}

void turnSelectionInto(Document& document, ShapeKind kind) {
    const Asset& asset = *document.shape();
    const auto turned = [&](const PlacedShape& placed) {
        const Shape& shape = placed.shape;
        if (!shape.isSphere() || kind != ShapeKind::Capsule) return fit::asKind(shape, kind);
        const glm::vec3 along =
            authoring::longWayAt(asset.model, asset.caster(), shape.center, meshesAround(document, placed));
        return Shape{shape.center, shape.radius, shape.radius * along};
    };
    document.edit(turningInto(kind), [&](Draft& draft) {
        for (const PlacedShape& placed : draft.selectedSpheres()) {
            draft.place(placed, turned(placed));
            std::string& name = draft.at(placed).name;
            if (const auto number = numberInName(placed.shape.kind(), toQt(name));
                number && placed.shape.kind() != kind)
                name = authoring::unusedName(draft.spec.parts[placed.part], numberedName(kind, *number).toStdString());
        }
    });
}

void toggleCapsules(Document& document) {
    const auto isCapsule = [](const PlacedShape& placed) { return placed.shape.kind() == ShapeKind::Capsule; };
    turnSelectionInto(document, std::ranges::all_of(document.draft().selectedSpheres(), isCapsule)
                                    ? ShapeKind::Sphere
                                    : ShapeKind::Capsule);
}

void joinSelection(Document& document) {
    document.edit(Text::tr("Join into capsule"), [](Draft& draft) {
        std::vector<PlacedShape> row = draft.selectedSpheres();
        if (row.size() < 2) return;
        const Shape joined = shapeAlong(row);

        // The middle one is kept, since its part is the likeliest to move with the whole row.
        const PlacedShape heir = std::ranges::min(
            row, {}, [&](const PlacedShape& placed) { return glm::distance(placed.shape.center, joined.center); });
        std::erase_if(row, [&](const PlacedShape& placed) { return placed.id == heir.id; });
        for (const PlacedShape& placed : row) {
            draft.at(heir).properties.values.merge(draft.at(placed).properties.values);
            if (draft.at(heir).zone.empty()) draft.at(heir).zone = draft.at(placed).zone;
            if (draft.at(heir).set.empty()) draft.at(heir).set = draft.at(placed).set;
        }
        draft.place(heir, joined);
        draft.remove(idsOf(row));
    });
}

void moveSelectionToPart(Document& document, Id part) {
    const auto change = [part](Draft& draft) {
        const std::optional<std::size_t> target = draft.findPart(part);
        if (!target) return;
        std::vector<PlacedShape> moving = draft.selectedSpheres();
        std::erase_if(moving, [&](const PlacedShape& sphere) { return sphere.part == *target; });
        std::vector<SphereSpec> specs;
        for (const PlacedShape& sphere : moving) specs.push_back(draft.at(sphere));
        draft.remove(idsOf(moving));
        for (std::size_t index = 0; index < moving.size(); ++index) {
            draft.add(*target, specs[index], moving[index].shape);
            draft.spec.parts[*target].spheres.back().tag = moving[index].id;
        }
    };
    document.edit(Text::tr("Move to part"), change, Mirroring::Off);
}

authoring::Unmerged mergeSelectedParts(Document& document) {
    authoring::Unmerged unmerged;
    const auto change = [&](Draft& draft) {
        const std::vector<std::size_t> parts = draft.selectedParts();
        if (parts.size() >= 2) unmerged = authoring::mergeParts(draft.spec, document.asset()->model, parts);
    };
    document.edit(Text::tr("Merge parts"), change, Mirroring::Off);
    return unmerged;
}

void resetSelectedParts(Document& document) {
    const auto change = [](Draft& draft) {
        for (const std::size_t part : draft.affectedParts())
            if (!authoring::hasUntouchedDefault(draft.spec.parts[part]))
                draft.spec.parts[part].spheres = {SphereSpec()};
    };
    document.edit(Text::tr("Reset to default sphere"), change, Mirroring::Off);
}

void splitOffMeshes(Document& document, std::span<const model::Index> meshes, const QString& name) {
    const auto change = [&](Draft& draft) {
        const std::size_t part = authoring::splitOffTogether(draft.spec, document.asset()->model, meshes);
        if (meshes.size() > 1) draft.spec.parts[part].name = name.toStdString();
        draft.settle();
        draft.selection = {draft.spec.parts[part].tag};
    };
    document.edit(Text::tr("Split off"), change, Mirroring::Off);
}

void reassignPart(Document& document, Id orphan, Id heir) {
    const auto change = [&](Draft& draft) {
        const auto from = draft.findPart(orphan);
        const auto to = draft.findPart(heir);
        if (from && to && from != to) authoring::reassign(draft.spec, document.asset()->model, *from, *to);
    };
    document.edit(Text::tr("Re-assign part"), change, Mirroring::Off);
}

void rename(Document& document, Id id, const QString& name) {
    editEach(document, Text::tr("Rename"), {id}, [&](auto& item) { item.name = name.toStdString(); });
}

void recolor(Document& document, const Selection& ids, std::optional<Color> color) {
    editEach(document, Text::tr("Change colour"), ids, [&]<typename Item>(Item& item) {
        if constexpr (std::is_same_v<Item, PartSpec>)
            item.color = color.value_or(item.color);
        else
            item.color = color;
    });
}

void setEnabled(Document& document, const Selection& parts, bool enabled) {
    editEach(document, enabled ? Text::tr("Enable part") : Text::tr("Disable part"), parts,
             [=](PartSpec& part) { part.enabled = enabled; });
}

void setLocked(Document& document, const Selection& spheres, bool locked) {
    editEach(document, locked ? Text::tr("Lock") : Text::tr("Unlock"), spheres,
             [=](SphereSpec& sphere) { sphere.locked = locked; });
}

void setZone(Document& document, const Selection& ids, const std::string& zone) {
    editEach(document, Text::tr("Change zone"), ids, [&](auto& item) { item.zone = zone; });
}

void changeProperties(Document& document, const std::function<void(Properties&)>& change) {
    editEach(document, Text::tr("Change properties"), document.draft().selection,
             [&](auto& item) { change(item.properties); });
}

void toggleLocks(Document& document) {
    const std::vector<PlacedShape> spheres = document.draft().affectedSpheres();
    setLocked(document, idsOf(spheres),
              !std::ranges::all_of(spheres, [&](const auto& one) { return document.draft().at(one).locked; }));
}

void setGear(Document& document, bool isGear) {
    document.edit(Text::tr("Change what is gear"), [&](Draft& draft) {
        for (const std::size_t part : draft.selectedParts()) authoring::setGear(draft.spec.parts[part], isGear);
    });
}

void toggleParts(Document& document) {
    Selection parts;
    bool allEnabled = true;
    for (const std::size_t index : document.draft().affectedParts()) {
        parts.push_back(document.spec().parts[index].tag);
        allEnabled &= document.spec().parts[index].enabled;
    }
    setEnabled(document, parts, !allEnabled);
}

void chooseMirrorAxis(Document& document, model::Axis axis) {
    const Asset& asset = *document.asset();
    model::MirrorPlane plane{axis, document.bounds().center()[static_cast<int>(axis)]};
    if (!asset.model.triangles.empty())
        plane =
            model::symmetryAlong(axis, asset.model, asset.caster(),
                                 authoring::solidMeshes(authoring::withoutGear(document.spec()), document.binding()))
                .plane;
    document.setSymmetry(plane, document.isSymmetric());
}

void setBullets(Document& document, BulletDirections bullets) {
    document.edit(Text::tr("Change bullet directions"), [=](Draft& draft) { draft.spec.bullets = bullets; });
}

void removeClipFiles(Document& document, std::span<const std::string> names) {
    document.edit(Text::tr("Remove clips"), [&](Draft& draft) {
        for (const std::string& name : names) std::erase(draft.spec.clipFiles, name);
    });
}

void selectAllSpheres(Document& document) {
    std::vector<PlacedShape> shown = document.spheres();
    std::erase_if(shown, [&](const PlacedShape& sphere) { return !document.isShown(sphere); });
    document.select(idsOf(shown));
}

void toggleIsolation(Document& document) {
    const std::vector<std::size_t> kept = document.draft().affectedParts();
    Selection others;
    for (std::size_t part = 0; part < document.spec().parts.size(); ++part)
        if (!std::ranges::binary_search(kept, part)) others.push_back(document.spec().parts[part].tag);
    const bool alone = std::ranges::all_of(others, [&](Id id) { return document.isHidden(id); });
    document.showAll();
    if (!kept.empty() && !alone) document.setHidden(others, true);
}

} // namespace spherefit::editor
