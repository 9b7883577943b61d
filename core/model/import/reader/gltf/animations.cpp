// glTF's animations, with every kind of curve as a linear one, the only kind that a track holds.
#include <algorithm>
#include <charconv>
#include <cmath>

#include "model/import/reader/gltf/steps.hpp"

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

struct Curve {
    std::vector<float> times;
    std::vector<float> values;
    std::size_t width = 3; ///< Numbers in a value.
};

/// An ease from rest to rest then strays by at most 0.3% of its travel.
constexpr int samplesPerSegment = 16;

std::span<const float> valueOf(const Curve& curve, std::size_t index) {
    return std::span(curve.values).subspan(index * curve.width, curve.width);
}

void addKey(Curve& curve, float time, std::span<const float> value) {
    curve.times.push_back(time);
    curve.values.insert(curve.values.end(), value.begin(), value.end());
}

/// Two keys at the time of each jump.
Curve fromSteps(const Curve& steps) {
    Curve linear{.width = steps.width};
    for (std::size_t key = 0; key < steps.times.size(); ++key) {
        if (key > 0 && !std::ranges::equal(valueOf(steps, key - 1), valueOf(steps, key)))
            addKey(linear, steps.times[key], valueOf(steps, key - 1));
        addKey(linear, steps.times[key], valueOf(steps, key));
    }
    return linear;
}

/// `spline` has an in-tangent, a value and an out-tangent for each time.
Curve fromCubicSpline(const Curve& spline) {
    Curve linear{.width = spline.width};
    if (!spline.times.empty()) addKey(linear, spline.times[0], valueOf(spline, 1));
    for (std::size_t key = 1; key < spline.times.size(); ++key) {
        const float third = (spline.times[key] - spline.times[key - 1]) / 3.0F;
        for (int sample = 1; sample <= samplesPerSegment; ++sample) {
            const float t = static_cast<float>(sample) / samplesPerSegment;
            const float s = 1.0F - t;
            linear.times.push_back(std::lerp(spline.times[key - 1], spline.times[key], t));
            for (std::size_t axis = 0; axis < spline.width; ++axis) {
                // The Hermite segment in Bezier's form.
                const float from = valueOf(spline, 3 * key - 2)[axis];
                const float to = valueOf(spline, 3 * key + 1)[axis];
                const float leaving = from + third * valueOf(spline, 3 * key - 1)[axis];
                const float arriving = to - third * valueOf(spline, 3 * key)[axis];
                linear.values.push_back(s * s * (s * from + 3.0F * t * leaving) +
                                        t * t * (t * to + 3.0F * s * arriving));
            }
        }
    }
    return linear;
}

Curve readCurve(const Json& sampler, std::size_t width, Document& document) {
    const std::vector<double> times = document.readAccessor(sampler.at("input")).numbers;
    const auto [values, statedWidth] = document.readAccessor(sampler.at("output"));
    if (statedWidth != width && statedWidth != 1)
        refuseAsMalformed("a curve has values of another type than what it moves");
    const Curve curve{{times.begin(), times.end()}, {values.begin(), values.end()}, width};
    const std::string interpolation = sampler.value("interpolation", "LINEAR");
    if (values.size() < times.size() * width * (interpolation == "CUBICSPLINE" ? 3 : 1))
        refuseAsMalformed("a curve has fewer values than times");
    if (interpolation == "CUBICSPLINE") return fromCubicSpline(curve);
    return interpolation == "STEP" ? fromSteps(curve) : curve;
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

std::vector<Key<float>> visibilityKeys(const Json& sampler, Document& document) {
    const Curve curve = readCurve(sampler, 1, document);
    std::vector<Key<float>> keys;
    for (std::size_t key = 0; key < curve.times.size(); ++key)
        if (std::isfinite(curve.times[key])) keys.push_back({curve.times[key], curve.values[key]});
    std::ranges::stable_sort(keys, {}, &Key<float>::time);
    return keys;
}

void readAnimation(const Json& source, Document& document, const Placements& placements, aiAnimation& animation,
                   SceneFacts& facts) {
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
        if (node >= placements.size()) continue;
        if (property == "translation" || property == "rotation" || property == "scale")
            curvesOfNode[node][property] = readCurve(sampler, property == "rotation" ? 4 : 3, document);
        if (property != "extensions/KHR_node_visibility/visible") continue;
        const std::vector<Key<float>> keys = visibilityKeys(sampler, document);
        for (const aiNode* placed : placements[node])
            if (!keys.empty()) facts.showings.insert({&animation, {placed->mName.C_Str(), keys}});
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

void readAnimations(Document& document, const Placements& placements, SourceScene& into) {
    std::vector<std::unique_ptr<aiAnimation>> animations;
    for (const Json& source : listIn(document.root(), "animations"))
        readAnimation(source, document, placements, *animations.emplace_back(std::make_unique<aiAnimation>()),
                      into.facts);
    moveInto(into.scene->mAnimations, into.scene->mNumAnimations, std::move(animations));
}

} // namespace spherefit::model::gltf
