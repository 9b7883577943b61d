// Takes as clips, whose tracks go straight from key to key.
#include <fmt/format.h>

#include <algorithm>

#include "model/import/reader/fbx/take.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

namespace spherefit::model::fbx {
namespace {

/// The models whose scale is compensated for in this one, from the top down.
std::vector<std::size_t> scalingAncestors(const Hierarchy& hierarchy, std::size_t model) {
    std::vector<std::size_t> ancestors;
    for (const PlacedModel* below = &hierarchy.models[model]; below->compensatingNode;
         below = &hierarchy.models[*below->parent])
        ancestors.push_back(*below->parent);
    std::ranges::reverse(ancestors);
    return ancestors;
}

double angleBetween(const glm::dquat& a, const glm::dquat& b) {
    return 2.0 * std::acos(std::min(std::abs(glm::dot(a, b)), 1.0));
}

/// Whether the way from one sample to the next bends enough to need the sample in its middle.
bool bendsThrough(const TrackSample& from, const TrackSample& middle, const TrackSample& to) {
    const double turnedAside = angleBetween(middle.rotation, glm::slerp(from.rotation, to.rotation, 0.5));
    // Baked angles jump by half or whole turns between frames that look alike. No engine plays that swing.
    if (turnedAside > std::max(glm::radians(10.0), angleBetween(from.rotation, to.rotation))) return false;
    const double movedAside = glm::distance(middle.position, glm::mix(from.position, to.position, 0.5));
    return turnedAside > glm::radians(0.2) ||
           movedAside > 0.02 * glm::distance(from.position, to.position) + 1e-4 * glm::length(middle.position) ||
           glm::distance(middle.scale, glm::mix(from.scale, to.scale, 0.5)) > 2e-3 * glm::length(middle.scale);
}

class ModelBaker {
public:
    ModelBaker(const Take& take, const Hierarchy& hierarchy, std::size_t model)
        : take_(take),
          hierarchy_(hierarchy),
          model_(model),
          placed_(hierarchy.models[model]),
          ancestors_(scalingAncestors(hierarchy, model)),
          moving_(placed_.movingNode),
          compensating_(placed_.compensatingNode.value_or(0)) {}

    void addTracksTo(Clip& clip) && {
        const auto scales = [&](std::size_t above) { return take_.scales(above); };
        if (!take_.moves(model_) && std::ranges::none_of(ancestors_, scales)) return;
        std::vector<double> times{take_.start()};
        take_.addKeyTimes(model_, false, times);
        for (const std::size_t above : ancestors_) take_.addKeyTimes(above, true, times);

        std::optional<Timed> last;
        for (const double time : withInBetweens(std::move(times))) {
            const Timed next = sampleAt(time);
            if (last) addBetween(*last, next);
            add(last.emplace(next));
        }
        if (placed_.compensatingNode) clip.tracks.push_back(std::move(compensating_).finish());
        clip.tracks.push_back(std::move(moving_).finish());
    }

private:
    struct Timed {
        double time = 0.0;
        TrackSample sample;
    };

    Timed sampleAt(double time) const { return {time, placed_.transform.local(take_.channelsAt(model_, time))}; }

    void addBetween(const Timed& from, const Timed& to) {
        constexpr double shortestGap = 1.0 / 100.0;
        constexpr double longestGap = 1.0; // Only a take of hours has such.
        if (to.time - from.time < shortestGap || to.time - from.time > longestGap) return;
        const Timed middle = sampleAt(0.5 * (from.time + to.time));
        if (!bendsThrough(from.sample, middle.sample, to.sample)) return;
        addBetween(from, middle);
        add(middle);
        addBetween(middle, to);
    }

    void add(const Timed& timed) {
        const auto inClip = static_cast<float>(timed.time - take_.start());
        if (!placed_.compensatingNode) return moving_.add(inClip, timed.sample);
        InheritedScale scale;
        for (const std::size_t above : ancestors_)
            scale = scale.ofChild(hierarchy_.models[above].transform.inheritance, take_.scaleAt(above, timed.time));
        const auto [before, after] = scale.compensation(placed_.transform.inheritance);
        compensating_.add(inClip, {.position = timed.sample.position, .scale = before});
        moving_.add(inClip, {.rotation = timed.sample.rotation, .scale = timed.sample.scale * after});
    }

    const Take& take_;
    const Hierarchy& hierarchy_;
    std::size_t model_;
    const PlacedModel& placed_;
    std::vector<std::size_t> ancestors_;
    TrackBuilder moving_;
    TrackBuilder compensating_;
};

std::vector<std::size_t> constrainedModels(const Document& document, const Hierarchy& hierarchy) {
    std::vector<std::size_t> models;
    for (const Object* constraint : document.objectsOf("Constraint")) {
        if (constraint->properties.number("Active", 1.0) == 0.0) continue;
        for (const auto* connections : {&constraint->sources, &constraint->targets})
            for (const auto& [other, property] : *connections)
                if (hierarchy.find(other) && (property.starts_with("Constrained") || property == "First Joint"))
                    models.push_back(hierarchy.indexOf.at(other));
    }
    return models;
}

} // namespace

void bakeTakes(const Document& document, const Hierarchy& hierarchy, SceneFacts& facts) {
    const std::vector<std::size_t> constrained = constrainedModels(document, hierarchy);
    std::vector<std::string> unbaked;
    UniqueNames names;
    for (const Object* stack : document.objectsOf("AnimationStack")) {
        const Take take(*stack, hierarchy, document);
        if (take.isPlaceholder()) continue;
        Clip& clip = facts.clips.emplace_back();
        clip.name =
            names.next(stack->name.empty() ? fmt::format("Clip {}", facts.clips.size()) : toValidUtf8(stack->name));
        clip.duration = take.stop() - take.start();
        for (std::size_t model = 0; model < hierarchy.models.size(); ++model) {
            ModelBaker(take, hierarchy, model).addTracksTo(clip);
            if (std::vector<Key<float>> keys = take.visibilityOf(model); !keys.empty())
                clip.showings.push_back({hierarchy.models[model].namedNode, std::move(keys)});
        }

        for (const std::size_t model : constrained)
            if (!take.moves(model)) unbaked.push_back(hierarchy.models[model].object->name);
        if (take.mixesRotationsOddly()) facts.notes.push_back({.kind = Note::Kind::ApproximateClip, .name = clip.name});
        if (take.changesBlendShapes())
            facts.notes.push_back({.kind = Note::Kind::MorphingClip, .name = clip.name});
        else if (clip.changesNothing())
            facts.notes.push_back({.kind = Note::Kind::EmptyClip, .name = clip.name});
    }
    noteNames(Note::Kind::UnbakedConstraints, unbaked, facts.notes);
}

} // namespace spherefit::model::fbx
