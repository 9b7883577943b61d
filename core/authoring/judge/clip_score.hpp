// The score of a spec across poses, against the skinned triangles.
#pragma once

#include "authoring/judge/spec_score.hpp"
#include "authoring/spec/pose.hpp"
#include "model/pose.hpp"

namespace spherefit::authoring {

struct MomentScore {
    model::Moment moment;
    fit::Score score;
};

/// Hits on one part's triangles that reach another part's sphere first, as a share of all hits.
struct Mistake {
    std::size_t struck = 0;
    std::size_t credited = 0;
    double share = 0.0;
};

struct ClipScore {
    SpecScore mean;
    std::vector<MomentScore> moments;
    double wrongPart = 0.0;        ///< Of the bullets that hit both the model and a sphere.
    std::vector<Mistake> mistakes; ///< The commonest few, commonest first.

    const MomentScore& worst() const;
};

ClipScore meanOf(std::span<const ClipScore> scores);

/// As with SpecScorer, building one is slow and a score is quick. It serves any spec with the same subject.
class ClipScorer {
public:
    ClipScorer(const model::Model& model, const Spec& spec, std::span<const model::Moment> moments,
               SpecScorer::Detail detail, model::StopToken stop = {});

    const SpecScorer::Subject& subject() const { return samples_.front().scorer.subject(); }
    ClipScore score(const Spec& spec, model::StopToken stop = {}) const;

private:
    struct StrikingLine {
        Ray ray;
        std::size_t struck = 0;
    };

    struct SampledMoment {
        model::Moment moment;
        Pose pose;
        SpecScorer scorer;
        std::vector<StrikingLine> striking; ///< Random lines that hit the model.
    };

    static std::vector<StrikingLine> linesStriking(const model::Model& shape, const Spec& spec, std::size_t count,
                                                   std::uint64_t seed);

    std::vector<SampledMoment> samples_;
};

} // namespace spherefit::authoring
