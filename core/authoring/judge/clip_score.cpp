#include "authoring/judge/clip_score.hpp"

#include <tbb/parallel_for.h>

#include "authoring/parts/set_roles.hpp"
#include "fit/random.hpp"

namespace spherefit::authoring {
namespace {

void addShare(fit::Score& total, const fit::Score& score, double share) {
    total.agreement += share * score.agreement;
    total.phantom += share * score.phantom;
    total.missed += share * score.missed;
}

void addShare(SpecScore& total, const SpecScore& score, double share) {
    addShare(total.whole, score.whole, share);
    addShare(total.defaults, score.defaults, share);
    total.credits.add(score.credits, share);
    total.spheres = std::max(total.spheres, score.spheres);
    total.parts.resize(score.parts.size());
}

void setWorst(ClipScore& score, const MomentScore& worst) {
    score.worst = worst;
    score.mean.whole.worstDirection = worst.score.worstDirection;
}

/// The worst is the least. What is meant to be missed would hide every real flaw.
std::pair<bool, double> agreementAt(const MomentScore& moment) {
    return {moment.isDodging, moment.score.agreement};
}

SpecScore scoreAt(const Clips& clips, const Spec& spec, const model::Moment& moment, const ScoreDetail& detail) {
    const model::Model shape = clips.posedAt(moment);
    return SpecScorer(shape, {spec, bind(spec, shape)}, detail)
        .score(withWindowsAt(Pose(shape).applyTo(spec), clips.nameOf(moment.clip), moment.time));
}

/// A part keeps much the same shape in every pose, so a few will do.
std::vector<std::optional<fit::Score>> meanOfParts(const Clips& clips, const Spec& spec,
                                                   std::span<const MomentScore> moments) {
    std::vector<SpecScore> scores(std::min<std::size_t>(moments.size(), 24));
    tbb::parallel_for(std::size_t{0}, scores.size(), [&](std::size_t i) {
        const fit::Resolution resolution = scores.size() == 1 ? fit::Resolution() : fit::Resolution{48, 64, i};
        const std::size_t stretch = moments.size() / scores.size();
        const std::size_t chosen = i * moments.size() / scores.size() + fit::Random(i).below(stretch);
        scores[i] = scoreAt(clips, spec, moments[chosen].moment, {resolution, 0, resolution});
    });
    std::vector<std::optional<fit::Score>> means(spec.parts.size());
    for (std::size_t part = 0; part < means.size(); ++part) {
        const auto isSeen = [&](const SpecScore& score) { return score.parts[part].has_value(); };
        const auto seen = static_cast<double>(std::ranges::count_if(scores, isSeen));
        for (const SpecScore& score : scores)
            if (isSeen(score))
                addShare(means[part] ? *means[part] : means[part].emplace(), *score.parts[part], 1.0 / seen);
    }
    return means;
}

} // namespace

ClipScorer::ClipScorer(const model::Model& model, const Spec& spec, std::span<const model::Moment> moments,
                       model::StopToken stop, std::size_t views)
    : samples_(moments.size()) {
    const SpecScorer::Subject subject(spec, bind(spec, model));
    const Clips clips(model, spec);
    const bool isRough = views < fit::Resolution().views;
    const std::size_t creditViews = moments.size() == 1 ? views / 2 : std::max<std::size_t>(views / 8, 4);
    tbb::parallel_for(std::size_t{0}, moments.size(), [&](std::size_t i) {
        stop.check();
        const model::Model shape = clips.posedAt(moments[i]);
        const fit::Resolution resolution{views, isRough ? 64 : 128, isRough ? moments[i].clip * moments.size() + i : 0};
        samples_[i].emplace(SampledMoment{moments[i], clips.nameOf(moments[i].clip), Pose(shape),
                                          SpecScorer(shape, subject, {resolution, creditViews, std::nullopt}, stop)});
    });
}

ClipScore ClipScorer::score(const Spec& spec, model::StopToken stop) const {
    std::vector<SpecScore> scores(samples_.size());
    tbb::parallel_for(std::size_t{0}, scores.size(), [&](std::size_t i) {
        const auto& [moment, clip, pose, scorer] = *samples_[i];
        scores[i] = scorer.score(withWindowsAt(pose.applyTo(spec), clip, moment.time), stop);
    });
    ClipScore result;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        addShare(result.mean, scores[i], 1.0 / static_cast<double>(scores.size()));
        const std::optional<ZoneScore> zones = zoneScoreOf(scores[i].credits, spec);
        result.moments.push_back(
            {samples_[i]->moment, scores[i].whole, zones ? zones->wrong.share : 0.0,
             (setsOnAtFirst(spec) & ~setsLiveAt(spec, samples_[i]->clip, samples_[i]->moment.time)) != 0});
    }
    setWorst(result, *std::ranges::min_element(result.moments, {}, agreementAt));
    return result;
}

ClipsScore scoreClips(const model::Model& model, const Spec& spec,
                      std::span<const std::vector<model::Moment>> momentsOfClips) {
    constexpr std::size_t viewsInAll = 8192;
    const std::size_t fullViews = fit::Resolution().views;
    std::size_t moments = 0;
    for (const std::vector<model::Moment>& ofClip : momentsOfClips) moments += ofClip.size();
    const std::size_t views = std::clamp(viewsInAll / moments / fit::lanes * fit::lanes, fit::lanes, fullViews);

    const Clips clips(model, spec);
    const auto lookCloserAtWorst = [&](ClipScore& score, std::size_t count) {
        MomentScore worst = score.worst;
        worst.score = scoreAt(clips, spec, worst.moment, {{count}, 0, std::nullopt}).whole;
        setWorst(score, worst);
    };
    ClipsScore result;
    for (const std::vector<model::Moment>& ofClip : momentsOfClips) {
        const bool isRough = views < fullViews && ofClip.size() > 1;
        ClipScore& score =
            result.clips.emplace_back(ClipScorer(model, spec, ofClip, {}, isRough ? views : fullViews).score(spec));
        if (isRough) lookCloserAtWorst(score, std::min(4 * views, fullViews));
        addShare(result.total.mean, score.mean, 1.0 / static_cast<double>(momentsOfClips.size()));
        result.total.moments.insert(result.total.moments.end(), score.moments.begin(), score.moments.end());
    }
    const auto atWorst = [](const ClipScore& score) { return agreementAt(score.worst); };
    ClipScore& worst = *std::ranges::min_element(result.clips, {}, atWorst);
    if (4 * views < fullViews) lookCloserAtWorst(worst, fullViews);
    setWorst(result.total, std::ranges::min_element(result.clips, {}, atWorst)->worst);
    result.total.mean.parts = meanOfParts(clips, spec, result.total.moments);
    return result;
}

} // namespace spherefit::authoring
