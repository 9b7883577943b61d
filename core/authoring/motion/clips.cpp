#include "authoring/motion/clips.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <set>

#include "model/names.hpp"

namespace spherefit::authoring {
namespace {

/// Riders bring their own riders, a merged part its meshes, and every node those below it.
std::vector<bool> nodesTurnedWith(const PartSpec& turned, const Spec& spec, const model::Model& model) {
    std::set<std::string> paths;
    for (std::vector waiting{turned.node}; !waiting.empty();) {
        const std::string path = std::move(waiting.back());
        waiting.pop_back();
        if (path.empty() || !paths.insert(path).second) continue;
        for (const PartSpec& part : spec.parts) {
            if (part.node != path) continue;
            waiting.insert(waiting.end(), part.sources.begin(), part.sources.end());
            if (const std::optional<Swivel> swivel = swivelOf(part))
                waiting.insert(waiting.end(), swivel->riders.begin(), swivel->riders.end());
        }
    }
    std::vector<bool> turns(model.nodes.size());
    for (const std::string& path : paths)
        if (const std::optional<model::Index> node = model.findNode(path)) turns[*node] = true;
    for (std::size_t node = 0; node < turns.size(); ++node)
        if (const std::optional<model::Index> parent = model.nodes[node].parent; parent && turns[*parent])
            turns[node] = true;
    return turns;
}

} // namespace

Clips::Clips(const model::Model& model, const Spec& spec) : model_(&model) {
    model::UniqueNames names;
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        const PartSpec& part = spec.parts[index];
        const std::optional<Swivel> swivel = swivelOf(part);
        if (!swivel || !model.findNode(part.node)) continue;
        const glm::dmat4 bone = part.boneTransform;
        const glm::dvec3 axis = glm::dmat3(bone) * glm::dvec3(swivel->axis);
        if (!std::isnormal(glm::length(axis))) continue;
        if (turnings_.empty())
            for (const model::Clip& clip : model.clips) names.next(clip.name);
        turnings_.push_back({names.next(part.name), index, bone * glm::dvec4(swivel->pivot, 1.0), glm::normalize(axis),
                             swivel->from, swivel->to, nodesTurnedWith(part, spec, model)});
    }
}

std::vector<std::size_t> Clips::played() const {
    std::vector<std::size_t> clips;
    for (std::size_t clip = 0; clip < size(); ++clip)
        if (turningOf(clip) != nullptr || !model_->clips[clip].isMadeUp) clips.push_back(clip);
    return clips;
}

const Clips::Turning* Clips::turningOf(std::size_t clip) const {
    return clip < model_->clips.size() ? nullptr : &turnings_[clip - model_->clips.size()];
}

std::optional<std::size_t> Clips::clipOfPart(std::size_t part) const {
    const auto found = std::ranges::find(turnings_, part, &Turning::part);
    if (found == turnings_.end()) return std::nullopt;
    return model_->clips.size() + static_cast<std::size_t>(found - turnings_.begin());
}

const std::string& Clips::nameOf(std::size_t clip) const {
    const Turning* turning = turningOf(clip);
    return turning != nullptr ? turning->name : model_->clips[clip].name;
}

std::optional<std::size_t> Clips::find(std::string_view name) const {
    for (std::size_t clip = 0; clip < size(); ++clip)
        if (nameOf(clip) == name) return clip;
    for (std::size_t clip = 0; clip < model_->clips.size(); ++clip)
        if (!name.empty() && model_->clips[clip].formerName == name) return clip;
    return std::nullopt;
}

double Clips::durationOf(std::size_t clip) const {
    const Turning* turning = turningOf(clip);
    return turning != nullptr ? turning->timeOf(turning->to) : model_->clips[clip].duration;
}

std::vector<glm::mat4> Clips::nodeTransformsAt(const model::Moment& moment) const {
    const Turning* turning = turningOf(moment.clip);
    if (turning == nullptr) return model::nodeTransformsAt(*model_, moment);
    const glm::dmat4 turn = glm::translate(glm::rotate(glm::translate(glm::dmat4(1.0), turning->pivot),
                                                       glm::radians(turning->degreesAt(moment.time)), turning->axis),
                                           -turning->pivot);
    std::vector<glm::mat4> transforms;
    for (const model::Node& node : model_->nodes)
        transforms.push_back(turning->turnsNode[transforms.size()] ? glm::mat4(turn * glm::dmat4(node.rest))
                                                                   : node.rest);
    return transforms;
}

} // namespace spherefit::authoring
