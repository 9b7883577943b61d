#include "authoring/judge/clip_score.hpp"

#include <algorithm>
#include <map>

#include "authoring/judge/random_lines.hpp"
#include "spherefit/bounding_part_list.hpp"

namespace spherefit::authoring {
namespace {

using MistakeShares = std::map<std::pair<std::size_t, std::size_t>, double>;

void addShare(fit::Score& total, const fit::Score& score, double share) {
    total.agreement += share * score.agreement;
    total.phantom += share * score.phantom;
    total.missed += share * score.missed;
}

void addShare(SpecScore& total, const SpecScore& score, double share) {
    addShare(total.whole, score.whole, share);
    addShare(total.defaults, score.defaults, share);
    total.spheres = score.spheres;
    total.parts.resize(score.parts.size());
    for (std::size_t part = 0; part < score.parts.size(); ++part) {
        if (!score.parts[part]) continue;
        if (!total.parts[part]) total.parts[part].emplace();
        addShare(*total.parts[part], *score.parts[part], share);
    }
}

void conclude(ClipScore& score, const MistakeShares& shares) {
    score.mean.whole.worstDirection = score.worst().score.worstDirection;
    for (const auto& [parts, share] : shares) score.mistakes.push_back({parts.first, parts.second, share});
    std::ranges::stable_sort(score.mistakes, std::greater(), &Mistake::share);
    score.mistakes.resize(std::min<std::size_t>(score.mistakes.size(), 5));
}

} // namespace

const MomentScore& ClipScore::worst() const {
    return *std::ranges::min_element(moments, {}, [](const MomentScore& one) { return one.score.agreement; });
}

ClipScore meanOf(std::span<const ClipScore> scores) {
    const double share = 1.0 / static_cast<double>(scores.size());
    ClipScore total;
    MistakeShares mistakes;
    for (const ClipScore& score : scores) {
        addShare(total.mean, score.mean, share);
        total.moments.insert(total.moments.end(), score.moments.begin(), score.moments.end());
        total.wrongPart += share * score.wrongPart;
        for (const Mistake& mistake : score.mistakes)
            mistakes[{mistake.struck, mistake.credited}] += share * mistake.share;
    }
    conclude(total, mistakes);
    return total;
}

std::vector<ClipScorer::StrikingLine> ClipScorer::linesStriking(const model::Model& shape, const Spec& spec,
                                                                std::size_t count, std::uint64_t seed) {
    const Binding binding = bind(spec, shape);
    const model::MeshFilter solid = solidMeshes(spec, binding);
    const model::RayCaster caster(shape);
    RandomLines lines(shape.bounds, spec.bullets, seed);
    std::vector<StrikingLine> striking;
    for (std::size_t tried = 0; tried < 50 * count && striking.size() < count; ++tried) {
        model::Cast line = lines.next();
        line.accepts = solid;
        const std::optional<model::SurfaceHit> hit = caster.firstHit(line);
        if (hit && binding.partOfMesh[hit->mesh])
            striking.push_back({{line.origin, line.direction}, *binding.partOfMesh[hit->mesh]});
    }
    return striking;
}

ClipScorer::ClipScorer(const model::Model& model, const Spec& spec, std::span<const model::Moment> moments,
                       SpecScorer::Detail detail, model::StopToken stop) {
    const SpecScorer::Subject subject(spec, bind(spec, model));
    for (const model::Moment& moment : moments) {
        const model::Model shape = model::posedAt(model, moment);
        samples_.push_back({moment, Pose(shape),
                            SpecScorer(shape, subject, moments.size() == 1 ? SpecScorer::Detail::Parts : detail, stop),
                            linesStriking(shape, spec, 12'000 / moments.size(), samples_.size())});
    }
}

ClipScore ClipScorer::score(const Spec& spec, model::StopToken stop) const {
    ClipScore result;
    MistakeShares mistakes;
    double hits = 0.0;
    const std::vector<std::vector<model::Index>>& meshes = subject().meshesOfPart; // Two parts may share theirs.
    for (const SampledMoment& sample : samples_) {
        const BoundingPartList posed(sample.pose.applyTo(spec));
        const SpecScore score = sample.scorer.score(posed.spec(), stop);
        addShare(result.mean, score, 1.0 / static_cast<double>(samples_.size()));
        result.moments.push_back({sample.moment, score.whole});
        for (const StrikingLine& line : sample.striking) {
            const std::optional<Hit> hit = posed.closestHit(line.ray);
            if (hit) hits += 1.0;
            if (hit && hit->partIndex != line.struck && meshes[hit->partIndex] != meshes[line.struck])
                mistakes[{line.struck, hit->partIndex}] += 1.0;
        }
    }
    for (auto& [parts, count] : mistakes) result.wrongPart += count /= hits;
    conclude(result, mistakes);
    return result;
}

} // namespace spherefit::authoring
