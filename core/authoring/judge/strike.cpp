#include "authoring/judge/strike.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "spherefit/broad_phase.hpp"
#include "spherefit/sets.hpp"
#include "spherefit/zones.hpp"

namespace spherefit::authoring {
namespace {

/// A fighter as a game keeps it.
class Player {
public:
    explicit Player(const Fighter& fighter) : list(fighter.spec), fighter_(fighter) {
        list.keepPoses(2);
        if (!fighter.clip) return;
        clips_.emplace(*fighter.model, fighter.spec);
        for (const PartSpec& part : fighter.spec.parts) nodes_.push_back(fighter.model->findNode(part.node));
    }

    double duration() const { return clips_ && fighter_.clip ? clips_->durationOf(*fighter_.clip) : 0.0; }

    void tick(double before, double now) {
        std::vector<glm::mat4> bones;
        if (clips_ && fighter_.clip) {
            const std::vector<glm::mat4> transforms = clips_->nodeTransformsAt({*fighter_.clip, now});
            for (const std::optional<model::Index> node : nodes_) {
                bones.push_back(node ? transforms[*node] : fighter_.spec.parts[bones.size()].boneTransform);
                list.switchPart(bones.size() - 1, !model::hasVanished(bones.back()));
            }
            // Past its end a clip holds its last pose, but no window.
            const ClipSpan span{clips_->nameOf(*fighter_.clip), {before, std::min(now, duration())}};
            list.applyWindows({&span, before < duration() || now <= duration() ? 1U : 0U});
        }
        list.place(fighter_.world, bones);
        list.record(now);
    }

    BoundingPartList list;

private:
    const Fighter& fighter_;
    std::optional<Clips> clips_;
    std::vector<std::optional<model::Index>> nodes_; ///< By part.
};

Landing landingOf(const Strike& strike, const Spec& attacker) {
    const auto& [target, hit, weapon, time] = strike;
    Properties attack = weapon.window != nullptr ? weapon.window->properties : Properties();
    attack.values.merge(propertiesOf(attacker, *weapon.part, *weapon.sphere).values);
    return {
        time,          strike.isBlocked(), hit.partIndex,    hit.sphereIndex, hit.zone != nullptr ? hit.zone->name : "",
        hit.set->name, hit.point,          std::move(attack)};
}

} // namespace

glm::mat4 standingAt(const glm::vec3& place, float degrees, const model::Model& model) {
    return glm::rotate(glm::translate(glm::mat4(1.0F), place), glm::radians(degrees),
                       glm::mat3(1.0F)[model.zIsUp ? 2 : 1]);
}

std::optional<Landing> playSwing(const Fighter& attacker, const Fighter& target, double rate) {
    Player own(attacker);
    Player other(target);
    const double ticks = std::ceil(own.duration() * rate - 1e-6);
    if (ticks > 1e6) throw Failure(Message::tr("At that rate the clip takes over a million ticks."));
    BroadPhase world;
    std::array<Strike, 1> room;
    double before = 0.0;
    for (int tick = 0; tick <= ticks; ++tick) {
        const double now = std::min(tick / rate, own.duration());
        own.tick(before, now);
        other.tick(before, now);
        world.update({&other.list, 1});
        if (!world.strike(own.list, room).empty()) return landingOf(room[0], attacker.spec);
        before = now;
    }
    return std::nullopt;
}

bool attacksIn(const Spec& spec, std::string_view clip) {
    return std::ranges::any_of(spec.sets, [&](const SetSpec& set) {
        const auto opens = [&](const WindowSpec& window) {
            return window.on && isOfClip(window, clip) && window.set == set.name;
        };
        return set.role == SetRole::Attack && (set.isOnAtFirst() || std::ranges::any_of(spec.windows, opens));
    });
}

} // namespace spherefit::authoring
