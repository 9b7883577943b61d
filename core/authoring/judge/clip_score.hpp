// The score of a spec across poses, against the skinned triangles.
#pragma once

#include "authoring/judge/spec_score.hpp"
#include "authoring/motion/clips.hpp"
#include "authoring/motion/pose.hpp"

namespace spherefit::authoring {

struct MomentScore {
    model::Moment moment;
    fit::Score score;
    double wrongZone = 0.0;
    bool isDodging = false; ///< A window has turned a set off.
};

struct ClipScore {
    SpecScore mean;
    std::vector<MomentScore> moments;
    MomentScore worst;
};

/// As with SpecScorer, building one is slow and a score is quick. It serves any spec with the same subject and clips,
/// and leaves the parts' own scores out.
class ClipScorer {
public:
    /// With fewer `views` each moment is rough, but they see from other sides and their mean is good.
    ClipScorer(const model::Model& model, const Spec& spec, std::span<const model::Moment> moments,
               model::StopToken stop = {}, std::size_t views = fit::Resolution().views);

    const SpecScorer::Subject& subject() const { return samples_.front()->scorer.subject(); }
    ClipScore score(const Spec& spec, model::StopToken stop = {}) const;

private:
    struct SampledMoment {
        model::Moment moment;
        std::string clip;
        Pose pose;
        SpecScorer scorer;
    };

    std::vector<std::optional<SampledMoment>> samples_; ///< All are set.
};

struct ClipsScore {
    std::vector<ClipScore> clips;
    ClipScore total; ///< Each moment counts alike within its clip, and each clip alike here.
};

/// Its time grows far more slowly than the number of clips.
ClipsScore scoreClips(const model::Model& model, const Spec& spec,
                      std::span<const std::vector<model::Moment>> momentsOfClips);

} // namespace spherefit::authoring
