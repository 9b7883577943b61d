// An animation stack: its layers of curves, and the values that they give together.
#pragma once

#include <array>

#include "model/import/reader/fbx/curve.hpp"
#include "model/import/reader/fbx/hierarchy.hpp"

namespace spherefit::model::fbx {

class Take {
public:
    Take(const Object& stack, const Hierarchy& hierarchy, const Document& document);

    /// Exporters add a take to every file, with no keys or with one that repeats each value at rest.
    bool isPlaceholder() const { return isPlaceholder_; }
    bool changesBlendShapes() const { return changesBlendShapes_; }

    /// Whether its layers mix rotations in a way that only the program that made them knows: angle by angle above a
    /// layer that turns as a whole, or as a whole in another order than XYZ.
    bool mixesRotationsOddly() const;

    /// In seconds.
    double start() const { return start_; }
    double stop() const { return stop_; }

    // A model is given by its index in the hierarchy.
    bool moves(std::size_t model) const;
    bool scales(std::size_t model) const { return !valuesOf(model).scale.empty(); }
    void addKeyTimes(std::size_t model, bool ofScaleOnly, std::vector<double>& times) const;
    TrackSample channelsAt(std::size_t model, double time) const;
    glm::dvec3 scaleAt(std::size_t model, double time) const;
    /// As a Showing has them. None if it stays as it is at rest.
    std::vector<Key<float>> visibilityOf(std::size_t model) const;

private:
    struct Layer {
        bool isAdditive = false;
        bool turnsAsAWhole = false; ///< Rather than angle by angle.
        bool multipliesScale = false;
        double weight = 1.0;
        std::optional<Curve> percentCurve;

        double weightAt(double time) const { return percentCurve ? percentCurve->at(time) / 100.0 : weight; }
    };

    /// A property in one layer.
    struct LayerValue {
        std::size_t layer = 0;
        glm::dvec3 still{0.0};
        std::array<std::optional<Curve>, 3> curves;

        glm::dvec3 at(double time) const;
    };

    /// Each from the lowest layer up.
    struct ModelValues {
        std::vector<LayerValue> translation;
        std::vector<LayerValue> rotation;
        std::vector<LayerValue> scale;
        std::optional<Curve> visibility; ///< Of the highest layer that has one.
    };

    const ModelValues& valuesOf(std::size_t model) const { return models_[hierarchy_.models[model].original]; }
    void readLayer(const Object& layer);
    void readValue(const Object& curveNode, const Object& target, std::string_view property);
    std::optional<Curve> curveOf(const Object& curveNode, std::string_view channel) const;
    void takeInRange(const Curve& curve);
    glm::dquat rotationAt(std::size_t model, double time) const;

    const Hierarchy& hierarchy_;
    double ticksPerSecond_;
    std::vector<Layer> layers_;
    std::vector<ModelValues> models_;
    double start_ = 0.0;
    double stop_ = 0.0;
    double firstKey_ = std::numeric_limits<double>::max();
    double lastKey_ = std::numeric_limits<double>::lowest();
    bool isPlaceholder_ = true;
    bool changesBlendShapes_ = false;
};

/// Adds a clip for each take that is more than a placeholder, and notes on what is not played.
void bakeTakes(const Document& document, const Hierarchy& hierarchy, SceneFacts& facts);

} // namespace spherefit::model::fbx
