#include "editor/document/edits.hpp"

#include "authoring/place/names.hpp"
#include "authoring/place/placement.hpp"
#include "authoring/spec/new_spec.hpp"
#include "authoring/spec/regroup.hpp"
#include "editor/document/mirror.hpp"
#include "editor/text/text.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::editor {
namespace {

using Mirroring = Document::Mirroring;

Selection idsOf(std::span<const PlacedSphere> spheres) {
    Selection ids;
    for (const PlacedSphere& sphere : spheres) ids.push_back(sphere.id);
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

void reshapeSelection(Document& document, const QString& label, Document::Merge merge,
                      const std::function<Sphere(const PlacedSphere&)>& reshape) {
    const auto change = [&](Draft& draft) {
        for (const PlacedSphere& sphere : draft.selectedSpheres()) draft.place(sphere, reshape(sphere));
    };
    document.edit(label, change, Mirroring::Live, merge);
}

} // namespace

SphereSpec namedSphere(const PartSpec& part) {
    const std::size_t number = authoring::hasUntouchedDefault(part) ? 1 : part.spheres.size() + 1;
    return {.name = authoring::unusedName(part, Text::tr("Sphere %1").arg(number).toStdString())};
}

void duplicateSelection(Document& document) {
    const auto change = [&](Draft& draft) {
        const std::vector<PlacedSphere> originals = draft.selectedSpheres();
        if (originals.empty()) return;
        draft.selection.clear();
        const Mirror mirror(*document.asset(), draft.spec, document.mirrorPlane());
        const auto copy = [&draft](const PlacedSphere& original) {
            PartSpec& part = draft.spec.parts[original.part];
            SphereSpec sphere = draft.at(original);
            sphere.name = sphere.name.empty() ? namedSphere(part).name : authoring::unusedName(part, sphere.name);
            sphere.tag = draft.nextId++;
            return part.spheres.emplace_back(std::move(sphere)).tag;
        };
        for (const PlacedSphere& original : originals) {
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
    if (!document.asset()->model.meshes.empty())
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
    reshapeSelection(document, Text::tr("Nudge"), Document::Merge::Nudge, [&](const PlacedSphere& placed) {
        return Sphere{glm::dvec3(placed.sphere.center) + step, placed.sphere.radius};
    });
}

void growSelection(Document& document, float factor) {
    reshapeSelection(document, Text::tr("Resize"), Document::Merge::Nudge, [&](const PlacedSphere& placed) {
        return Sphere{placed.sphere.center, placed.sphere.radius * factor};
    });
}

void centerSelectionInMesh(Document& document) {
    const Asset& asset = *document.shape();
    reshapeSelection(
        document, Text::tr("Snap to middle of mesh"), Document::Merge::Never, [&](const PlacedSphere& placed) {
            const auto ownMesh = [&](model::Index mesh) {
                return document.binding().partOfMesh[mesh] == placed.part ||
                       asset.model.nodes[asset.model.meshes[mesh].node].isJoint;
            };
            return Sphere{authoring::middleOfMesh(asset.model, asset.caster(), placed.sphere.center, ownMesh),
                          placed.sphere.radius};
        });
}

void moveSelectionToPart(Document& document, Id part) {
    const auto change = [part](Draft& draft) {
        const std::optional<std::size_t> target = draft.findPart(part);
        if (!target) return;
        std::vector<PlacedSphere> moving = draft.selectedSpheres();
        std::erase_if(moving, [&](const PlacedSphere& sphere) { return sphere.part == *target; });
        std::vector<SphereSpec> specs;
        for (const PlacedSphere& sphere : moving) specs.push_back(draft.at(sphere));
        draft.remove(idsOf(moving));
        for (std::size_t index = 0; index < moving.size(); ++index) {
            draft.add(*target, specs[index], moving[index].sphere);
            draft.spec.parts[*target].spheres.back().tag = moving[index].id;
        }
    };
    document.edit(Text::tr("Move to part"), change, Mirroring::Off);
}

std::set<std::string> mergeSelectedParts(Document& document) {
    std::set<std::string> handedDown;
    const auto change = [&](Draft& draft) {
        const std::vector<std::size_t> parts = draft.selectedParts();
        if (parts.size() >= 2) handedDown = authoring::mergeParts(draft.spec, document.asset()->model, parts);
    };
    document.edit(Text::tr("Merge parts"), change, Mirroring::Off);
    return handedDown;
}

void resetSelectedParts(Document& document) {
    const auto change = [](Draft& draft) {
        for (const std::size_t part : draft.affectedParts())
            if (!authoring::hasUntouchedDefault(draft.spec.parts[part]))
                draft.spec.parts[part].spheres = {SphereSpec()};
    };
    document.edit(Text::tr("Reset to default sphere"), change, Mirroring::Off);
}

void splitOffMesh(Document& document, model::Index mesh) {
    document.edit(
        Text::tr("Split off"), [&](Draft& draft) { authoring::splitOff(draft.spec, document.asset()->model, mesh); },
        Mirroring::Off);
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

void changeProperties(Document& document, const std::function<void(Properties&)>& change) {
    editEach(document, Text::tr("Change properties"), document.draft().selection,
             [&](auto& item) { change(item.properties); });
}

void toggleLocks(Document& document) {
    const std::vector<PlacedSphere> spheres = document.draft().affectedSpheres();
    setLocked(document, idsOf(spheres),
              !std::ranges::all_of(spheres, [&](const auto& one) { return document.draft().at(one).locked; }));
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
        plane = model::symmetryAlong(axis, asset.model, asset.caster(),
                                     authoring::solidMeshes(document.spec(), document.binding()))
                    .plane;
    document.setSymmetry(plane, document.isSymmetric());
}

void setBullets(Document& document, BulletDirections bullets) {
    document.edit(Text::tr("Change bullet directions"), [=](Draft& draft) { draft.spec.bullets = bullets; });
}

void selectAllSpheres(Document& document) {
    std::vector<PlacedSphere> shown = document.spheres();
    std::erase_if(shown, [&](const PlacedSphere& sphere) { return !document.isShown(sphere); });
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
