#pragma once

#include "authoring/motion/swivel.hpp"
#include "model/pose.hpp"

namespace spherefit::authoring {

/// All that moves a spec's parts: the model's clips, and after them one for each swivel. A Moment counts in these.
class Clips {
public:
    /// A swivel's clip turns through its range at this speed.
    static constexpr double degreesPerSecond = 90.0;

    /// A swivel in model space, with all the nodes that it turns.
    struct Turning {
        std::string name;
        std::size_t part = 0;
        glm::dvec3 pivot{0.0};
        glm::dvec3 axis{0.0}; ///< Unit length.
        double from = 0.0;
        double to = 0.0;
        std::vector<bool> turnsNode;

        double degreesAt(double time) const { return std::clamp(from + degreesPerSecond * time, from, to); }
        double timeOf(double degrees) const { return (std::clamp(degrees, from, to) - from) / degreesPerSecond; }
        bool operator==(const Turning&) const = default;
    };

    /// The model outlives it.
    Clips(const model::Model& model, const Spec& spec);

    const model::Model& model() const { return *model_; }
    std::size_t size() const { return model_->clips.size() + turnings_.size(); }
    bool empty() const { return size() == 0; }

    /// Unique.
    const std::string& nameOf(std::size_t clip) const;
    std::optional<std::size_t> find(std::string_view name) const;
    double durationOf(std::size_t clip) const;

    /// All that a game may play, which the bent poses are not.
    std::vector<std::size_t> played() const;

    /// Null for a clip of the model's.
    const Turning* turningOf(std::size_t clip) const;
    std::optional<std::size_t> clipOfPart(std::size_t part) const;

    std::vector<glm::mat4> nodeTransformsAt(const model::Moment& moment) const;
    model::Model posedAt(const model::Moment& moment) const { return posedBy(*model_, nodeTransformsAt(moment)); }

    bool operator==(const Clips&) const = default;

private:
    const model::Model* model_;
    std::vector<Turning> turnings_;
};

} // namespace spherefit::authoring
