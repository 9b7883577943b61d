// The score of a spec against its model.
#pragma once

#include "authoring/spec/binding.hpp"
#include "fit/score.hpp"

namespace spherefit::authoring {

struct SpecScore {
    fit::Score whole;
    fit::Score defaults;                          ///< Of the same parts with their default spheres.
    std::vector<std::optional<fit::Score>> parts; ///< Each against its own triangles; nothing without any, or disabled.
    std::size_t spheres = 0;
};

fit::Triangles trianglesOf(const model::Model& model, std::span<const model::Index> meshes);

/// Holds the silhouettes, which depend on the triangles and the bullets but not on the spheres.
class SpecScorer {
public:
    /// Which triangles are scored, and from where. Specs with equal subjects can share a scorer.
    struct Subject {
        Subject(const Spec& spec, const Binding& binding);

        std::vector<model::Index> solidMeshes;
        std::vector<std::vector<model::Index>> meshesOfPart;
        BulletDirections bullets;

        bool isOnePart() const { return meshesOfPart.size() == 1 && meshesOfPart[0] == solidMeshes; }
        bool operator==(const Subject&) const = default;
    };

    enum class Detail { WholeOnly, CoarseParts, Parts };

    /// Slow for a large model. Throws model::Stopped.
    SpecScorer(const model::Model& model, Subject subject, Detail detail = Detail::Parts, model::StopToken stop = {});

    const Subject& subject() const { return subject_; }
    SpecScore score(const Spec& spec, model::StopToken stop = {}) const;

private:
    Subject subject_;
    fit::Scorer whole_;
    std::vector<std::optional<fit::Scorer>> parts_; ///< Empty when they are not scored, or one is the whole.
};

} // namespace spherefit::authoring
