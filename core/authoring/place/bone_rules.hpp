// What a designer asks of one shape a bone: limbs lie along their bones, left is like right, and neighbours meet.
#pragma once

#include "authoring/anatomy/main_bones.hpp"
#include "fit/fit.hpp"

namespace spherefit::authoring {

class BoneRules {
public:
    /// For the `start` of the problem, which outlives it. `nodes` has the node of each of its parts. A part with
    /// several shapes has no rules.
    BoneRules(const model::Model& model, const fit::Problem& problem,
              std::span<const std::optional<model::Index>> nodes);

    /// Where the fit should start each shape, going by its skin alone.
    void start(std::span<fit::PartShape> shapes) const;

    /// Moves the shapes to the nearest that obey.
    void constrain(std::span<Shape> shapes) const;

    /// Only grows them: until neighbours touch in every pose, and twins have the same sizes.
    void conclude(std::span<Shape> shapes) const;

private:
    /// A point that must lie within this share of the radius from the shape's core.
    struct Hold {
        glm::vec3 point{0.0F};
        float share = 1.0F;
    };

    struct Rule {
        std::size_t shape = 0;
        std::size_t part = 0;
        model::Index node = 0;
        model::Bounds skin;
        Shape first;
        std::optional<glm::vec3> axis; ///< Unit length.
        std::vector<Hold> holds;
        float mostRadius = std::numeric_limits<float>::max();
        bool isCentral = false;
        std::optional<std::size_t> meets; ///< Another rule, as `twin` is.
        std::optional<std::size_t> twin;  ///< Set on one of the two.
        std::optional<glm::dmat4> toTwin;

        bool isNear(const glm::vec3& point) const;
    };

    /// Between a shape and the one that it should meet, in one pose.
    struct Gap {
        /// As that shape sees it, at rest.
        struct Side {
            glm::vec3 nearest{0.0F}; ///< On its core.
            glm::vec3 step{0.0F};    ///< That would close it.
        };

        float share = 0.0F; ///< Of their radii together.
        Side own;
        Side other;
    };

    std::optional<Gap> widestGap(const Rule& rule, std::span<const Shape> shapes) const;
    std::optional<std::size_t> ruleOf(model::Index node) const;
    void findPlane(const MainBones& bones);
    void placeInLimb(Rule& rule, const MainBones& bones) const;
    void pair(std::size_t index, const model::Model& model, const MainBones& bones);
    void constrainBox(const Rule& rule, Shape& box) const;
    void equalise(std::span<Shape> shapes) const;

    std::span<const fit::PosedParts> poses_;
    std::vector<Rule> rules_;
    std::optional<model::MirrorPlane> plane_;
};

} // namespace spherefit::authoring
