#include "authoring/motion/moments.hpp"

#include <algorithm>
#include <numbers>

#include "authoring/motion/bent_poses.hpp"
#include "authoring/parts/binding.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::authoring {

std::vector<model::Moment> momentsAlong(const Clips& clips, std::size_t clip) {
    const double duration = clips.durationOf(clip);
    const int steps = duration <= 0.0 ? 0 : clips.model().triangles.size() > 200'000 ? 7 : 23;
    std::vector<model::Moment> moments;
    for (int step = 0; step <= steps; ++step) moments.push_back({clip, duration * step / std::max(steps, 1)});
    return moments;
}

std::vector<model::Moment> spreadMoments(const Clips& all, std::span<const std::size_t> clips) {
    // Primes, so that the fit's views, which take the poses in turn, see each from all round.
    const std::size_t triangles = all.model().triangles.size();
    const std::size_t count = triangles < 30'000 ? 61 : triangles < 100'000 ? 23 : triangles < 300'000 ? 11 : 5;
    const std::optional<std::size_t> bent = bentPosesOf(all.model());
    std::vector<std::size_t> others(clips.begin(), clips.end());
    std::size_t ofOthers = count;
    // The bent poses count by how much the others lack, however many those are.
    if (bent && std::erase(others, *bent) > 0) {
        const double share = others.empty() ? 1.0 : std::clamp(1.5 * shareLeftStill(all.model(), others), 0.08, 0.5);
        ofOthers = static_cast<std::size_t>((1.0 - share) * static_cast<double>(count));
    }
    std::vector<model::Moment> moments;
    for (std::size_t index = 0; index < count && !clips.empty(); ++index) {
        const std::size_t clip = index < ofOthers ? others[index * others.size() / ofOthers] : bent.value_or(0);
        double whole = 0.0;
        moments.push_back(
            {clip, all.durationOf(clip) * std::modf(static_cast<double>(index) / std::numbers::phi, &whole)});
    }
    return moments;
}

std::vector<std::size_t> clipsToFit(const Spec& spec, const model::Model& model, std::vector<std::size_t> clips) {
    if (std::ranges::none_of(spec.parts, [](const PartSpec& part) { return part.enabled && !part.node.empty(); }))
        return clips;
    const Clips all(model, spec);
    for (const std::size_t clip : clips.empty() ? all.played() : std::vector<std::size_t>()) {
        const Clips::Turning* turning = all.turningOf(clip);
        if (turning != nullptr ? spec.parts[turning->part].enabled : !model.clips[clip].changesNothing())
            clips.push_back(clip);
    }
    if (const std::optional<std::size_t> bent = bentPosesOf(model); bent && shareLeftStill(model, clips) > 0.0)
        clips.push_back(*bent);
    return clips;
}

std::vector<MovedApart> partsMovedApart(const Spec& spec, const model::Model& model,
                                        std::span<const model::Moment> moments) {
    const Binding binding = bind(spec, model);
    const Clips clips(model, spec);
    std::vector<MovedApart> found;
    for (std::size_t part = 0; part < spec.parts.size(); ++part) {
        if (!spec.parts[part].enabled || spec.parts[part].sources.empty()) continue;
        const std::optional<model::Index> anchor = model.findNode(spec.parts[part].node);
        const auto strays = [&](const model::Moment& moment) {
            const std::vector<glm::mat4> posed = clips.nodeTransformsAt(moment);
            const glm::dmat4 carried =
                anchor ? glm::dmat4(posed[*anchor]) * safeInverse(model.nodes[*anchor].rest) : glm::dmat4(1.0);
            return std::ranges::any_of(binding.meshesOfPart[part], [&](model::Index index) {
                const model::Mesh& mesh = model.meshes[index];
                const glm::dmat4 error =
                    carried * glm::dmat4(model.nodes[mesh.node].rest) - glm::dmat4(posed[mesh.node]);
                const double turned = std::max({glm::length(error[0]), glm::length(error[1]), glm::length(error[2])});
                const double shifted = glm::length(error * glm::dvec4(mesh.defaultSphere.center, 1.0));
                // Skin that is folded into a joint bends with it, and does not come apart.
                const bool isFolded =
                    mesh.isMinor || (anchor && model.nodes[*anchor].isJoint && model.nodes[mesh.node].isJoint);
                return !isFolded && shifted + turned * mesh.defaultSphere.radius > 0.01 * model.bounds.radius();
            });
        };
        if (const auto moment = std::ranges::find_if(moments, strays); moment != moments.end())
            found.push_back({part, moment->clip});
    }
    return found;
}

} // namespace spherefit::authoring
