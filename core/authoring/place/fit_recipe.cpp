#include "authoring/place/fit_recipe.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "authoring/anatomy/anatomy.hpp"
#include "authoring/keys/json_field.hpp"
#include "authoring/motion/moments.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/parts/gear.hpp"
#include "authoring/parts/new_spec.hpp"
#include "spherefit/node_path.hpp"
#include "spherefit/spec_version.hpp"

namespace spherefit::authoring {
namespace {

constexpr ToolKey lastFitKey{
    "lastFit", [](const Json& json) { return json.is_object() && json.contains("mode") && json.contains("seed"); }};

Json jsonOf(const FitRecipe& recipe) {
    const fit::Settings& settings = recipe.settings;
    Json json{{"spheres", settings.spheres}};
    if (settings.agreement) json["agreement"] = *settings.agreement;
    json["shapes"] = shapeWords[static_cast<std::size_t>(settings.shapes)];
    if (recipe.layout != LayoutChoice::Free) json["layout"] = layoutWords[static_cast<std::size_t>(recipe.layout)];
    json["mode"] = modeWords[static_cast<std::size_t>(settings.mode)];
    if (settings.generosity > 0.0) json["generosity"] = settings.generosity;
    if (settings.maxGap) json["maxGap"] = *settings.maxGap;
    json["mirror"] = mirrorWords[static_cast<std::size_t>(recipe.mirror)];
    json["effort"] = effortWords[static_cast<std::size_t>(settings.effort)];
    json["seed"] = settings.seed;
    if (recipe.clips) json["clips"] = *recipe.clips;
    if (!recipe.parts.empty()) json["parts"] = recipe.parts;
    if (recipe.refine) json["refine"] = true;
    return json;
}

std::string numbersOf(const SphereSpec& shape) {
    const glm::vec4 place = shape.subdivision + 0.0F;
    glm::vec3 end(place);
    switch (kindOf(shape)) {
        case ShapeKind::Sphere: break;
        case ShapeKind::Capsule: end = *shape.end + 0.0F; break;
        case ShapeKind::Box: {
            const auto& [half, turn] = *shape.box;
            return fmt::format("{:.7f}",
                               fmt::join(std::array{place.x, place.y, place.z, half.x, half.y, half.z, turn.x + 0.0F,
                                                    turn.y + 0.0F, turn.z + 0.0F, turn.w + 0.0F},
                                         " "));
        }
    }
    return fmt::format("{:.7f} {:.7f} {:.7f} {:.7f} {:.7f} {:.7f} {:.7f}", place.x, place.y, place.z, place.w, end.x,
                       end.y, end.z);
}

/// FNV-1a, which unlike std::hash is the same everywhere, of all that a fit would replace.
std::string fingerprintOf(const Spec& spec) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const PartSpec& part : spec.parts) {
        if (hasUntouchedDefault(part)) continue;
        for (const SphereSpec& shape : part.spheres) {
            if (isKeptByFit(shape)) continue;
            for (const char character : fmt::format("{} {} {} {}", part.node, shape.name,
                                                    shape.color ? toHex(*shape.color) : "", numbersOf(shape)))
                hash = (hash ^ static_cast<unsigned char>(character)) * 0x100000001b3;
        }
    }
    return fmt::format("{:016x}", hash);
}

std::optional<model::MirrorPlane> mirrorOf(MirrorChoice choice, Spec spec, const model::Model& model) {
    if (choice == MirrorChoice::Off) return std::nullopt;
    spec = withoutGear(std::move(spec));
    const model::RayCaster caster(model);
    const model::MeshFilter solid = solidMeshes(spec, bind(spec, model));
    if (choice != MirrorChoice::Auto) {
        const auto axis = static_cast<model::Axis>(static_cast<int>(choice) - static_cast<int>(MirrorChoice::X));
        return model::symmetryAlong(axis, model, caster, solid).plane;
    }
    const model::Symmetry symmetry = model::findSymmetry(model, caster, solid);
    return symmetry.holds() ? std::optional(symmetry.plane) : std::nullopt;
}

} // namespace

void FitRecipe::setMode(ModeChoice mode) {
    const bool isBalanced = mode == ModeChoice::Balanced;
    settings.mode = mode == ModeChoice::Cover ? fit::Mode::Cover : fit::Mode::Match;
    settings.generosity = isBalanced ? balancedGenerosity : 0.0;
    settings.maxGap = isBalanced && layout == LayoutChoice::Free ? std::optional(balancedGap) : std::nullopt;
    if (isBalanced && mirror == MirrorChoice::Off) mirror = MirrorChoice::Auto;
}

fit::Shapes shapesLike(const Spec& spec) {
    return hasOnlySpheres(spec)                ? fit::Shapes::Spheres
           : hasShapesOf(ShapeKind::Box, spec) ? fit::Shapes::Mixed
                                               : fit::Shapes::Capsules;
}

FitRecipe usualRecipe(const Spec& spec, const model::Model& model) {
    FitRecipe recipe;
    // A spec keeps to what it has, so that a fit does not change which games can load it.
    if (!hasOnlySpheres(spec)) recipe.settings = {.spheres = 16, .shapes = shapesLike(spec)};
    const bool mayHaveCapsules = !hasOnlySpheres(spec) || std::ranges::all_of(spec.parts, hasUntouchedDefault);
    const bool isWhole = std::ranges::any_of(spec.parts, [](const PartSpec& part) { return part.node.empty(); });
    if (mayHaveCapsules && !isWhole && isCreature(model)) recipe.layout = LayoutChoice::Skeleton;
    recipe.setMode(ModeChoice::Balanced);
    return recipe;
}

FitRecipe recipeFrom(const JsonField& field) {
    FitRecipe recipe;
    fit::Settings& settings = recipe.settings;
    if (const auto value = field.find("agreement")) {
        settings.agreement = value->number(0.0, 1.0);
        settings.spheres = FitRecipe::mostForAgreement;
    }
    if (const auto value = field.find("spheres")) settings.spheres = value->wholeNumber(1, fit::mostSpheres);
    if (const auto value = field.find("shapes")) settings.shapes = value->choice<fit::Shapes>(shapeWords);
    if (const auto value = field.find("layout")) recipe.layout = value->choice<LayoutChoice>(layoutWords);
    if (const auto value = field.find("mode")) recipe.setMode(value->choice<ModeChoice>(modeWords));
    if (settings.mode == fit::Mode::Match) {
        if (const auto value = field.find("generosity")) settings.generosity = value->number(0.0, 1.0);
        if (const auto value = field.find("maxGap")) settings.maxGap = value->number(0.0, 1.0);
    }
    if (const auto value = field.find("mirror")) recipe.mirror = value->choice<MirrorChoice>(mirrorWords);
    if (const auto value = field.find("effort")) settings.effort = value->choice<fit::Effort>(effortWords);
    if (const auto value = field.find("seed"))
        settings.seed = value->wholeNumber(0, std::numeric_limits<std::uint64_t>::max());
    if (const auto value = field.find("clips")) recipe.clips = value->texts();
    if (const auto value = field.find("parts")) recipe.parts = value->texts();
    if (const auto value = field.find("refine")) recipe.refine = value->flag();
    return recipe;
}

std::string toJsonText(const FitRecipe& recipe) {
    return jsonOf(recipe).dump();
}

std::optional<FitRecipe> lastFitOf(const Spec& spec) {
    const std::optional<Json> json = lastFitKey.read(spec.unknownKeys);
    return json ? std::optional(recipeFrom({*json, std::string(lastFitKey.name)})) : std::nullopt;
}

bool FitRecipe::leavesHandWorkOf(const Spec& spec) const {
    return (refine || !parts.empty()) && hasHandMadeShapes(spec);
}

void rememberFit(Spec& spec, const FitRecipe& recipe, bool isHandMade) {
    Json json = jsonOf(recipe);
    if (!isHandMade) json["result"] = fingerprintOf(spec);
    lastFitKey.write(spec.unknownKeys, std::make_optional(std::move(json)));
}

bool hasSkeletonLayout(const Spec& spec) {
    const Json last = lastFitKey.read(spec.unknownKeys).value_or(Json::object());
    return last.value("layout", Json()) == layoutWords[static_cast<std::size_t>(LayoutChoice::Skeleton)];
}

bool hasHandMadeShapes(const Spec& spec) {
    const std::string now = fingerprintOf(spec);
    const Json last = lastFitKey.read(spec.unknownKeys).value_or(Json::object());
    return now != fingerprintOf({}) && last.value("result", Json()) != now;
}

void carryFitOver(Spec& spec, const Spec& before) {
    std::optional<Json> last = lastFitKey.read(spec.unknownKeys);
    if (!last) return;
    if (!hasHandMadeShapes(before)) (*last)["result"] = fingerprintOf(spec);
    if (const auto parts = last->find("parts"); parts != last->end() && parts->is_array())
        for (Json& name : *parts) {
            const auto isNamed = [&](const PartSpec& part) { return name == part.node; };
            const auto part = std::ranges::find_if(before.parts, isNamed);
            if (part != before.parts.end()) name = spec.parts[part - before.parts.begin()].node;
        }
    lastFitKey.write(spec.unknownKeys, last);
}

std::vector<std::size_t> partsNamed(const Spec& spec, std::string_view name) {
    std::vector<std::size_t> named;
    std::vector<std::size_t> onNamedNode;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        if (part.name == name || part.node == name) named.push_back(index);
        if (nodeName(part.node) == name) onNamedNode.push_back(index);
    }
    return named.empty() ? onNamedNode : named;
}

PreparedFit prepareFit(const FitRecipe& recipe, const Spec& spec, const model::Model& model) {
    PreparedFit prepared{.request = {.settings = recipe.settings, .refine = recipe.refine}};
    FitRequest& request = prepared.request;
    // A preset for characters may meet a prop.
    if (recipe.layout == LayoutChoice::Skeleton && isCreature(model)) request.layout = LayoutChoice::Skeleton;
    if (recipe.refine || request.layout == LayoutChoice::Skeleton) request.settings.agreement.reset();
    for (const std::string& name : recipe.parts) {
        const std::vector<std::size_t> parts = partsNamed(spec, name);
        request.parts.insert(request.parts.end(), parts.begin(), parts.end());
        if (parts.empty()) prepared.missingParts.push_back(name);
    }
    if (request.parts.empty() && !recipe.parts.empty()) throw NothingToFit(NothingToFit::Kind::NoTriangles);

    if (request.layout == LayoutChoice::Free) request.mirror = mirrorOf(recipe.mirror, spec, model);

    const Clips all(model, spec);
    std::vector<std::size_t> clips;
    for (const std::string& name : recipe.clips.value_or(std::vector<std::string>())) {
        if (const std::optional<std::size_t> clip = all.find(name))
            clips.push_back(*clip);
        else
            prepared.missingClips.push_back(name);
    }
    if (!recipe.clips || !recipe.clips->empty()) clips = clipsToFit(spec, model, clips);
    request.moments = spreadMoments(all, clips);
    return prepared;
}

} // namespace spherefit::authoring
