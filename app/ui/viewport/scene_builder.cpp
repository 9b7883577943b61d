#include "ui/viewport/scene_builder.hpp"

#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/set_roles.hpp"
#include "authoring/parts/zoning.hpp"
#include "editor/text/text.hpp"
#include "editor/view/colors.hpp"
#include "spherefit/part_space.hpp"
#include "spherefit/sets.hpp"
#include "ui/viewport/scene_lines.hpp"

namespace spherefit::ui {
namespace {

namespace colors = editor::colors;

render::DrawnShape drawn(const Shape& shape, const glm::dmat4& world, Color color) {
    const QColor fill = toQt(color);
    // Pure blue, as the tutorial's fuselage is, would vanish against the backdrop.
    const QColor outline =
        QColor::fromRgbF(0.3F + 0.7F * fill.redF(), 0.3F + 0.7F * fill.greenF(), 0.3F + 0.7F * fill.blueF(), 0.8F);
    render::DrawnShape shown{.center = world * glm::dvec4(shape.center, 1.0),
                             .radius = double{shape.radius} * radiusScale(world),
                             .color = fill,
                             .outline = outline};
    switch (shape.kind()) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: shown.half = world * glm::dvec4(shape.half, 0.0); break;
        case ShapeKind::Box: {
            const ExactBox box = transform(shape.box(), world);
            shown.radius = glm::length(box.half);
            shown.sides = glm::dmat3(box.axes[0] * box.half.x, box.axes[1] * box.half.y, box.axes[2] * box.half.z);
        }
    }
    return shown;
}

void light(render::DrawnShape& shown, const QColor& outline, float width, float fill) {
    shown.outline = outline;
    shown.outlineWidth = width;
    shown.fill = fill;
}

/// Of a shape whose set is off.
void dim(render::DrawnShape& shown) {
    light(shown, colors::faded(shown.outline, 0.4F), 1.0F, 0.2F);
    shown.isTarget = false;
}

void lightContact(render::DrawnShape& shown) {
    light(shown, Qt::white, 2.5F, 2.0F);
    shown.color = colors::highlight;
}

render::Grid gridOf(const editor::View& view, const model::Bounds& bounds) {
    const bool facesSide = view.camera.orthographic && view.camera.side();
    const glm::dvec3 normal = glm::abs(facesSide ? view.camera.basis()[2] : editor::upOf(view.camera.up));
    const int across = normal.x > 0.5 ? 0 : normal.y > 0.5 ? 1 : 2;
    const std::array axes{(across + 1) % 3, (across + 2) % 3};
    glm::dvec3 origin = view.camera.target;
    if (!facesSide) origin[across] = bounds.low[across];
    return {origin,
            axes,
            {colors::axes[axes[0]], colors::axes[axes[1]]},
            std::pow(10.0, std::floor(std::log10(view.camera.distance / 8.0))),
            (facesSide ? 3.0 : 0.9) * view.camera.distance};
}

} // namespace

render::Scene SceneBuilder::build(const editor::View& view) {
    const editor::Options& options = bench_.options();
    render::Scene scene{.view = view.viewMatrix(), .projection = view.projection()};
    switch (options.shading) {
        case editor::Shading::Textured: scene.meshStyle = render::MeshStyle::Textured; break;
        case editor::Shading::Solid: scene.meshStyle = render::MeshStyle::Solid; break;
        case editor::Shading::Wire: scene.meshStyle = render::MeshStyle::Wire; break;
        case editor::Shading::XRay: scene.meshStyle = render::MeshStyle::XRay; break;
    }
    scene.sphereOpacity = static_cast<float>(options.opacity) / 100.0F;
    if (options.grid) scene.grid = gridOf(view, bench_.document.bounds());
    if (options.errorOverlay) scene.errors = {colors::phantom, colors::missed};
    if (scene.errors && !bench_.document.spec().zones.empty()) scene.errors->wrongZone = colors::wrongZone;
    // The model's own amber or blue would pass for an error.
    if (scene.errors && scene.meshStyle == render::MeshStyle::Textured) scene.meshStyle = render::MeshStyle::Solid;
    addMeshes(scene);
    addSpheres(scene);
    addSwings(scene);
    addOpponent(scene);
    addGuides(scene, view);
    addShots(scene.lines, bench_.range);
    return scene;
}

render::Mesh SceneBuilder::meshOf(const editor::AssetPtr& asset, Shared& shared) const {
    const model::Model& model = asset->model;
    if (shared.asset != asset)
        shared = {asset, std::make_shared<const render::Geometry>(
                             render::Geometry{model.positions, model.normals, model.uvs, model.colors, model.triangles,
                                              asset->textures, model.bounds.center()})};
    render::Mesh mesh{shared.geometry};
    for (const model::Batch& batch : model.batches) {
        const model::Material& material = model.materials[batch.material];
        mesh.surfaces.push_back({batch.firstTriangle, batch.triangleCount, material.color, material.texture});
    }
    return mesh;
}

void SceneBuilder::addMeshes(render::Scene& scene) {
    const editor::Document& document = bench_.document;
    const editor::AssetPtr& asset = document.asset();
    if (asset->model.triangles.empty()) return;
    render::Mesh& mesh = scene.meshes.emplace_back(meshOf(asset, target_));
    if (deformed_ != document.shape()) {
        deformed_ = document.shape();
        deformation_ = deformed_ == asset ? nullptr
                                          : std::make_shared<const render::Deformation>(render::Deformation{
                                                deformed_->model.positions, deformed_->model.normals});
    }
    mesh.deformation = deformation_;
    mesh.world = bench_.range.targetWorld();
    for (std::size_t index = 0; index < mesh.surfaces.size(); ++index) {
        render::Surface& surface = mesh.surfaces[index];
        const model::Index meshIndex = asset->model.batches[index].mesh;
        if (!document.isMeshShown(meshIndex)) surface.triangleCount = 0;
        surface.zone = document.spec().zones.size();
        const std::optional<std::size_t> owner = document.binding().partOfMesh[meshIndex];
        if (!owner) continue;
        const PartSpec& part = document.spec().parts[*owner];
        surface.isGhost = !part.enabled || (scene.errors && authoring::onlyAttacks(document.spec(), part));
        surface.zone = authoring::zoneIndexOf(document.spec(), part);
        const bool isSelected = document.draft().isSelected(part.tag);
        if (bench_.colorsByZone() && !scene.errors && !part.zone.empty())
            surface.tint = colors::faded(toQt(bench_.colorOf(part)).lighter(isSelected ? 135 : 85), 0.7F);
        else if (isSelected)
            surface.tint = colors::faded(colors::highlight, 0.3F);
    }
    const std::optional<editor::Rival>& rival = bench_.range.rival();
    if (!rival) rival_ = {};
    if (!rival || !bench_.range.showsRival()) return;
    render::Mesh& other = scene.meshes.emplace_back(rival->spec ? meshOf(rival->asset, rival_) : render::Mesh(mesh));
    other.world = glm::dmat4(1.0);
    other.world[3] = glm::dvec4(rival->offset, 1.0);
    other.isTarget = false;
}

void SceneBuilder::addSpheres(render::Scene& scene) const {
    const editor::Document& document = bench_.document;
    const glm::dmat4 world = bench_.range.targetWorld();
    const editor::Contacts contacts = bench_.range.contacts();
    const auto add = [&](const Shape& shape, Color color) -> render::DrawnShape& {
        render::DrawnShape& shown = scene.spheres.emplace_back(drawn(shape, world, color));
        if (scene.errors) shown.color.setAlphaF(0.0F);
        if (scene.errors) shown.outline.setAlphaF(0.3F);
        return shown;
    };
    const Spec& spec = document.spec();
    const std::optional<model::Moment>& moment = document.moment();
    const Sets live =
        moment ? setsLiveAt(spec, document.clips().nameOf(moment->clip), moment->time) : setsOnAtFirst(spec);
    for (const editor::PlacedShape& placed : document.spheres()) {
        if (!document.isShown(placed) || bench_.fitter.replaces(placed)) continue;
        const PartSpec& part = document.spec().parts[placed.part];
        render::DrawnShape& shown = add(placed.shape, bench_.colorOf(part, part.spheres[placed.index]));
        shown.zone = authoring::zoneIndexOf(document.spec(), part);
        const SetSpec& set = setOf(spec, part, part.spheres[placed.index]);
        shown.isTarget = set.role != SetRole::Attack;
        if ((live & bitOfSet(spec, set.name)) == 0)
            dim(shown);
        else if (set.role != SetRole::Hurt && !scene.errors)
            light(shown, shown.outline, 1.8F, 2.0F);
        // A default sphere is there to be replaced, and must not veil the model meanwhile.
        if (authoring::hasUntouchedDefault(part)) light(shown, colors::faded(shown.outline, 0.55F), 1.0F, 0.0F);
        if (placed.id == bench_.hover().sphere) light(shown, Qt::white, 1.4F, shown.fill * 1.4F);
        if (document.draft().isSelected(placed.id)) light(shown, colors::highlight, 2.0F, shown.fill * 1.8F);
        if (contacts.touched.contains(placed.id)) lightContact(shown);
    }
    for (const fit::PartShape& settling : bench_.fitter.preview()) {
        const PartSpec& part = document.spec().parts[settling.part];
        SphereSpec stored;
        PartSpace(part).setFromModel(stored, settling.shape);
        add(document.draft().spaceOf(settling.part).inModel(stored), bench_.colorOf(part)).zone =
            authoring::zoneIndexOf(document.spec(), part);
    }
    for (const Shape& ghost : bench_.hover().ghosts) {
        render::DrawnShape& shown = add(ghost, bench_.hover().ghostColor);
        light(shown, Qt::white, 1.2F, 1.6F);
        shown.isTarget = false;
    }
    for (std::size_t index = 0; index < contacts.rivalSpheres.size(); ++index) {
        render::DrawnShape& shown = scene.spheres.emplace_back(
            drawn(contacts.rivalSpheres[index], glm::dmat4(1.0), contacts.rivalColors[index]));
        shown.isTarget = false;
        if (contacts.rivalTouches[index]) lightContact(shown);
    }
}

void SceneBuilder::addSwings(render::Scene& scene) const {
    if (scene.errors) return;
    const glm::dmat4 world = bench_.range.targetWorld();
    for (const authoring::SweptVolume& volume : bench_.timeline.sweptVolumes()) {
        addSweptVolume(scene.lines, volume, bench_.document.asset()->model, world);
        for (const std::vector<Shape>& shapes : volume.shapes)
            for (const Shape& shape : shapes) {
                render::DrawnShape& shown =
                    scene.spheres.emplace_back(drawn(shape, world, colors::of(SetRole::Attack)));
                light(shown, Qt::transparent, 0.0F, 0.16F);
                shown.isTarget = false;
            }
    }
}

void SceneBuilder::addOpponent(render::Scene& scene) {
    const editor::Duel& duel = bench_.duel;
    if (!duel.isShown()) return posedOpponent_.reset();
    const auto [posed, spec] = duel.posedOpponent();
    const editor::AssetPtr& asset = duel.opponentAsset();
    if (std::exchange(posedOpponent_, posed) != posed)
        opponentsDeformation_ = std::make_shared<const render::Deformation>(
            render::Deformation{posed->model.positions, posed->model.normals});
    // Its own buffers, since the two are in different poses.
    render::Mesh& mesh = scene.meshes.emplace_back(meshOf(asset, opponent_));
    mesh.deformation = opponentsDeformation_;
    mesh.world = bench_.range.targetWorld() * glm::dmat4(duel.opponent().world);
    mesh.isTarget = false;
    const authoring::Binding binding = authoring::bind(spec, asset->model);
    for (std::size_t index = 0; index < mesh.surfaces.size(); ++index)
        if (const std::optional<std::size_t> part = binding.partOfMesh[asset->model.batches[index].mesh];
            part && !spec.parts[*part].enabled)
            mesh.surfaces[index].triangleCount = 0;
    const std::optional<authoring::Landing> landing = duel.verdict() ? duel.verdict()->onShapes : std::nullopt;
    const bool hasLanded = landing && bench_.document.moment().value_or(model::Moment()).time >= landing->time;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        for (std::size_t at = 0; at < part.spheres.size() && part.enabled; ++at) {
            const SetSpec& set = setOf(spec, part, part.spheres[at]);
            render::DrawnShape& shown = scene.spheres.emplace_back(
                drawn(PartSpace(part).inModel(part.spheres[at]), mesh.world, colors::of(set.role)));
            shown.isTarget = false;
            if (!set.isOnAtFirst()) dim(shown);
            if (hasLanded && landing->part == index && landing->shape == at) lightContact(shown);
        }
    }
}

void SceneBuilder::addGuides(render::Scene& scene, const editor::View& view) const {
    const editor::Document& document = bench_.document;
    const glm::dmat4 world = bench_.range.targetWorld();
    const editor::Guides guides = bench_.options().guides;
    const std::vector<std::size_t> affected = document.draft().affectedParts();
    for (std::size_t index = 0; index < document.spec().parts.size() && guides != editor::Guides::None; ++index) {
        const PartSpec& part = document.spec().parts[index];
        if (!part.enabled || document.isHidden(part.tag)) continue;
        if (guides == editor::Guides::Selected && !std::ranges::binary_search(affected, index)) continue;
        const render::DrawnShape shown =
            drawn(Shape::of(document.draft().spaceOf(index).defaultSphereInModel()), world, bench_.colorOf(part));
        addWireSphere(scene.lines, shown, view, colors::faded(shown.outline, 0.4F));
    }
    for (const std::size_t part : affected)
        if (const std::optional<std::size_t> clip = document.clips().clipOfPart(part))
            addSwivel(scene.lines, *document.clips().turningOf(*clip), document, world);
    if (bench_.options().skeleton) addSkeleton(scene.lines, document.shape()->model, world);
    if (document.isSymmetric() && !document.moment() && !bench_.range.isOpen())
        addMirrorPlane(scene.lines, document.mirrorPlane(), document.bounds());
}

} // namespace spherefit::ui
