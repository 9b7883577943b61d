#include "model/import/reader/gltf/animations.hpp"

#include <charconv>

#include "model/import/reader/gltf/linear_curve.hpp"

namespace spherefit::model::gltf {
namespace {

struct Target {
    std::size_t node = std::numeric_limits<std::size_t>::max();
    std::string property;
};

/// KHR_animation_pointer says "/nodes/3/rotation" in place of a node and a path.
Target targetOf(const Json& channel) {
    const Json& stated = channel.at("target");
    const std::string pointer = extensionIn(stated, "KHR_animation_pointer").value("pointer", "");
    Target target;
    if (pointer.empty()) return {stated.value("node", target.node), stated.value("path", "")};
    if (pointer.find("/weights") != std::string::npos) return {.property = "weights"};
    constexpr std::string_view ofNodes = "/nodes/";
    if (!pointer.starts_with(ofNodes)) return target;
    const std::string_view rest = std::from_chars(&pointer[ofNodes.size()], &pointer[pointer.size()], target.node).ptr;
    if (rest.starts_with('/')) target.property = rest.substr(1);
    return target;
}

Curve readCurve(const Json& sampler, std::size_t width, Document& document) {
    const std::vector<double> times = document.readAccessor(sampler.at("input")).numbers;
    const std::vector<double> values = document.readAccessor(sampler.at("output")).numbers;
    const Curve curve{{times.begin(), times.end()}, {values.begin(), values.end()}, width};
    const std::string interpolation = sampler.value("interpolation", "LINEAR");
    if (values.size() < times.size() * width * (interpolation == "CUBICSPLINE" ? 3 : 1))
        refuseAsMalformed("a curve has fewer values than times");
    if (interpolation == "LINEAR") return curve;
    return (interpolation == "STEP" ? fromSteps(curve) : fromCubicSpline(curve)).value_or(curve);
}

using CurvesByProperty = std::map<std::string, Curve>;

/// A property without a curve keeps the node's own value, which a mirroring matrix would not give back.
template <typename SceneKey>
void setKeys(SceneKey*& keys, unsigned& count, const char* property, const CurvesByProperty& curves, const Json& node) {
    constexpr bool isRotation = std::is_same_v<SceneKey, aiQuatKey>;
    const auto moved = curves.find(property);
    const Curve still{{0.0F}, node.value(property, std::vector<float>()), isRotation ? 4U : 3U};
    const Curve& curve = moved != curves.end() ? moved->second : still;
    std::vector<SceneKey> made;
    for (std::size_t key = 0; key < std::min(curve.times.size(), curve.values.size() / curve.width); ++key) {
        const float* value = &curve.values[key * curve.width];
        if constexpr (isRotation)
            made.emplace_back(curve.times[key], aiQuaternion(value[3], value[0], value[1], value[2]));
        else
            made.emplace_back(curve.times[key], aiVector3D(value[0], value[1], value[2]));
    }
    copyInto(keys, count, made);
}

void readAnimation(const Json& source, Document& document, const Placements& placements, aiAnimation& animation) {
    animation.mName = markedName(source.value("name", ""), 0);
    animation.mTicksPerSecond = 1.0;
    std::map<std::size_t, CurvesByProperty> curvesOfNode;
    bool morphs = false;
    for (const Json& channel : listIn(source, "channels")) {
        const auto [node, property] = targetOf(channel);
        const Json& sampler = source.at("samplers").at(channel.at("sampler").get<std::size_t>());
        morphs = morphs || property == "weights";
        for (const double time : document.readAccessor(sampler.at("input")).numbers)
            animation.mDuration = std::max(animation.mDuration, time);
        if (node < placements.size() && (property == "translation" || property == "rotation" || property == "scale"))
            curvesOfNode[node][property] = readCurve(sampler, property == "rotation" ? 4 : 3, document);
    }

    std::vector<std::unique_ptr<aiNodeAnim>> tracks;
    for (const auto& [index, curves] : curvesOfNode)
        for (const aiNode* placed : placements[index]) {
            const Json& node = document.item("nodes", index);
            aiNodeAnim& track = *tracks.emplace_back(std::make_unique<aiNodeAnim>());
            track.mNodeName = placed->mName;
            setKeys(track.mPositionKeys, track.mNumPositionKeys, "translation", curves, node);
            setKeys(track.mRotationKeys, track.mNumRotationKeys, "rotation", curves, node);
            setKeys(track.mScalingKeys, track.mNumScalingKeys, "scale", curves, node);
        }
    moveInto(animation.mChannels, animation.mNumChannels, std::move(tracks));
    if (morphs)
        copyInto(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels, std::vector{new aiMeshMorphAnim});
}

} // namespace

void readAnimations(Document& document, const Placements& placements, aiScene& scene) {
    std::vector<std::unique_ptr<aiAnimation>> animations;
    for (const Json& source : listIn(document.root(), "animations"))
        readAnimation(source, document, placements, *animations.emplace_back(std::make_unique<aiAnimation>()));
    moveInto(scene.mAnimations, scene.mNumAnimations, std::move(animations));
}

} // namespace spherefit::model::gltf
