#include "model/import/reader/fbx/take.hpp"
#include "model/import/reader/fbx/deformers.hpp"

#include <algorithm>
#include <tuple>

namespace spherefit::model::fbx {
namespace {

glm::dvec3 blended(const glm::dvec3& below, const glm::dvec3& value, double weight, bool isAdditive) {
    return isAdditive ? below + weight * value : weight == 1.0 ? value : glm::mix(below, value, weight);
}

glm::dvec3 signedPower(const glm::dvec3& base, double exponent) {
    if (exponent == 0.0) return glm::dvec3(1.0);
    return glm::sign(base) * glm::pow(glm::abs(base), glm::dvec3(exponent));
}

} // namespace

Take::Take(const Object& stack, const Hierarchy& hierarchy, const Document& document)
    : hierarchy_(hierarchy), ticksPerSecond_(document.ticksPerSecond()), models_(hierarchy.models.size()) {
    std::tie(start_, stop_) = document.rangeOf(stack);
    for (const Object* layer : stack.sourcesOf("AnimationLayer"))
        if (layer->properties.number("Mute", 0.0) == 0.0) readLayer(*layer);
    const bool statesRange = (start_ != 0.0 || stop_ != 0.0) && start_ <= stop_ && stop_ - start_ < 1e9;
    if (statesRange || isPlaceholder_) return;
    start_ = firstKey_;
    stop_ = lastKey_;
}

void Take::readLayer(const Object& layer) {
    const Properties& properties = layer.properties;
    const bool isLowest = layers_.empty();
    layers_.emplace_back();
    if (!isLowest)
        layers_.back() = {.isAdditive = properties.number("BlendMode", 0.0) == 0.0,
                          .turnsAsAWhole = properties.number("RotationAccumulationMode", 0.0) == 0.0,
                          .multipliesScale = properties.number("ScaleAccumulationMode", 0.0) == 0.0,
                          .weight = properties.number("Weight", 100.0) / 100.0};
    for (const auto& [curveNode, ofLayer] : layer.sources) {
        if (curveNode->type != "AnimationCurveNode") continue;
        if (ofLayer == "Weight" && !isLowest) layers_.back().percentCurve = curveOf(*curveNode, "Weight");
        if (!ofLayer.empty()) continue;
        for (const auto& [target, property] : curveNode->targets) readValue(*curveNode, *target, property);
    }
}

void Take::readValue(const Object& curveNode, const Object& target, std::string_view property) {
    if (property == "DeformPercent") {
        const std::optional<Curve> curve = curveOf(curveNode, "DeformPercent");
        if (!curve) return;
        takeInRange(*curve);
        isPlaceholder_ = false;
        const double atRest = defaultPercentOf(target);
        if (!curve->isConstant() || std::abs(curve->at(0.0) - atRest) > 1e-3) changesBlendShapes_ = true;
        return;
    }
    const auto model = hierarchy_.indexOf.find(&target);
    if (model == hierarchy_.indexOf.end()) return;
    ModelValues& values = models_[model->second];
    if (std::optional<Curve> curve = property == "Visibility" ? curveOf(curveNode, property) : std::nullopt) {
        if (curve->isConstant() && (curve->at(0.0) == 0.0) == (target.properties.number(property, 1.0) == 0.0)) return;
        takeInRange(*curve);
        isPlaceholder_ = false;
        values.visibility = std::move(curve);
    }
    std::vector<LayerValue>* list = property == "Lcl Translation" ? &values.translation
                                    : property == "Lcl Rotation"  ? &values.rotation
                                    : property == "Lcl Scaling"   ? &values.scale
                                                                  : nullptr;
    if (list == nullptr) return;
    const Layer& layer = layers_.back();
    const bool isScale = list == &values.scale;
    const glm::dvec3 atRest = target.properties.vector(property, glm::dvec3(isScale ? 1.0 : 0.0));
    LayerValue value{.layer = layers_.size() - 1,
                     .still = layer.isAdditive ? glm::dvec3(isScale && layer.multipliesScale ? 1.0 : 0.0) : atRest};
    constexpr std::array channels{"X", "Y", "Z"};
    for (int axis = 0; axis < 3; ++axis) {
        value.still[axis] = curveNode.properties.number(channels[axis], value.still[axis]);
        value.still[axis] = curveNode.properties.number(std::string("d|") + channels[axis], value.still[axis]);
        std::optional<Curve> curve = curveOf(curveNode, channels[axis]);
        if (!curve) continue;
        takeInRange(*curve);
        if (curve->lastTime() > curve->firstTime() || std::abs(curve->at(0.0) - atRest[axis]) > 1e-3)
            isPlaceholder_ = false;
        if (curve->isConstant())
            value.still[axis] = curve->at(0.0);
        else
            value.curves[axis] = std::move(curve);
    }
    list->push_back(std::move(value));
}

std::optional<Curve> Take::curveOf(const Object& curveNode, std::string_view channel) const {
    for (const auto& [source, property] : curveNode.sources) {
        // Most programs put "d|" before a channel's name.
        if (property.substr(property.starts_with("d|") ? 2 : 0) != channel || source->type != "AnimationCurve")
            continue;
        if (Curve curve(*source, ticksPerSecond_); !curve.empty()) return curve;
    }
    return std::nullopt;
}

void Take::takeInRange(const Curve& curve) {
    firstKey_ = std::min(firstKey_, curve.firstTime());
    lastKey_ = std::max(lastKey_, curve.lastTime());
}

bool Take::mixesRotationsOddly() const {
    const auto turnsAsAWhole = [&](const LayerValue& value) { return layers_[value.layer].turnsAsAWhole; };
    for (std::size_t model = 0; model < models_.size(); ++model) {
        const std::vector<LayerValue>& values = models_[model].rotation;
        if (!std::ranges::is_sorted(values, {}, turnsAsAWhole)) return true;
        if (!hierarchy_.models[model].transform.turnsInXyzOrder() && std::ranges::any_of(values, turnsAsAWhole))
            return true;
    }
    return false;
}

bool Take::moves(std::size_t model) const {
    return !valuesOf(model).translation.empty() || !valuesOf(model).rotation.empty() || scales(model);
}

void Take::addKeyTimes(std::size_t model, bool ofScaleOnly, std::vector<double>& times) const {
    const auto add = [&](const std::optional<Curve>& curve) {
        if (!curve) return;
        times.push_back(stop_);
        curve->addKeyTimes(start_, stop_, times);
    };
    const ModelValues& values = valuesOf(model);
    for (const std::vector<LayerValue>* list : {&values.scale, &values.translation, &values.rotation}) {
        for (const LayerValue& value : *list) {
            std::ranges::for_each(value.curves, add);
            add(layers_[value.layer].percentCurve);
        }
        if (ofScaleOnly) return;
    }
}

std::vector<Key<float>> Take::visibilityOf(std::size_t model) const {
    const std::optional<Curve>& curve = valuesOf(model).visibility;
    if (!curve || hierarchy_.models[model].isLevelOfDetail) return {};
    std::vector<double> times{start_, stop_};
    curve->addKeyTimes(start_, stop_, times);
    std::ranges::sort(times);
    std::vector<Key<float>> keys;
    for (std::size_t at = 0; at < times.size(); ++at) {
        // Between two keys, since at one it may be either.
        const double next = times[std::min(at + 1, times.size() - 1)];
        const float shown = curve->at(0.5 * (times[at] + next)) == 0.0 ? 0.0F : 1.0F;
        if (keys.empty() || keys.back().value != shown) keys.push_back({static_cast<float>(times[at] - start_), shown});
    }
    return keys;
}

glm::dvec3 Take::LayerValue::at(double time) const {
    glm::dvec3 value = still;
    for (int axis = 0; axis < 3; ++axis)
        if (curves[axis]) value[axis] = curves[axis]->at(time);
    return value;
}

TrackSample Take::channelsAt(std::size_t model, double time) const {
    glm::dvec3 translation = hierarchy_.models[model].transform.translation;
    for (const LayerValue& value : valuesOf(model).translation) {
        const Layer& layer = layers_[value.layer];
        translation = blended(translation, value.at(time), layer.weightAt(time), layer.isAdditive);
    }
    return {translation, rotationAt(model, time), scaleAt(model, time)};
}

glm::dquat Take::rotationAt(std::size_t model, double time) const {
    const Transform& transform = hierarchy_.models[model].transform;
    const glm::dquat none(1.0, 0.0, 0.0, 0.0);
    glm::dvec3 angles = transform.angles;
    glm::dquat further = none;
    for (const LayerValue& value : valuesOf(model).rotation) {
        const Layer& layer = layers_[value.layer];
        const double weight = layer.weightAt(time);
        if (!layer.turnsAsAWhole) {
            angles = blended(angles, value.at(time), weight, layer.isAdditive);
            if (!layer.isAdditive) further = glm::slerp(further, none, weight);
        } else if (const glm::dquat turn = transform.rotationOf(value.at(time)); layer.isAdditive) {
            further *= glm::slerp(none, turn, weight);
        } else {
            further = glm::slerp(further, glm::conjugate(transform.rotationOf(angles)) * turn, weight);
        }
    }
    return transform.rotationOf(angles) * further;
}

glm::dvec3 Take::scaleAt(std::size_t model, double time) const {
    glm::dvec3 scale = hierarchy_.models[model].transform.scale;
    for (const LayerValue& value : valuesOf(model).scale) {
        const Layer& layer = layers_[value.layer];
        const double weight = layer.weightAt(time);
        if (layer.multipliesScale)
            scale = (layer.isAdditive ? scale : signedPower(scale, 1.0 - weight)) * signedPower(value.at(time), weight);
        else
            scale = blended(scale, value.at(time), weight, layer.isAdditive);
    }
    return scale;
}

} // namespace spherefit::model::fbx
