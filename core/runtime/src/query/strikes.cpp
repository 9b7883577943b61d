// An attacker's live shapes against a broad phase.
#include "query/targets.hpp"

namespace spherefit {
namespace {

using detail::Instance;
using detail::Range;
using detail::StruckTargets;

/// Of two touches at one time, the block comes first.
auto orderOf(const Hit& hit, std::size_t target = 0) {
    return std::tuple(hit.fraction, hit.set->role != SetRole::Block, detail::rankOf(hit, target));
}

class FirstTouch final : public detail::HitSink {
public:
    void offer(const Hit& hit) override {
        if (!first || orderOf(hit) < orderOf(*first)) first = hit;
    }

    std::optional<Hit> first;
};

/// One strike's part of a tick.
struct Swing {
    std::uint32_t strike;
    Sets set;
    const WindowSpec* window = nullptr;
    double first = 0.0;
    double last = 1.0;
};

class Attack {
public:
    Attack(Instance& attacker, const detail::Targets* targets, const StrikeOptions& options)
        : attacker_(attacker), targets_(targets), options_(options) {
        if (!attacker.history.isEmpty()) tick_ = attacker.history.lastTick();
    }

    /// Returns how many it has put into `room`.
    std::size_t sweep(const Swing& swing, std::span<Strike> room) {
        StruckTargets& struck = attacker_.struck;
        room = room.first(std::min(room.size(), struck.room.size() - struck.count));
        const std::size_t count = findFirstTouches(swing, room);
        for (std::size_t index = 0; index < count; ++index) {
            const bool isBlocked = room[index].isBlocked();
            struck.room[struck.count++] = {
                swing.strike, isBlocked ? StruckTargets::everyone : static_cast<std::uint32_t>(room[index].target)};
            if (isBlocked) return index + 1;
        }
        return count;
    }

private:
    double timeAt(double share) const { return tick_ ? std::lerp(tick_->start, tick_->end, share) : 0.0; }

    std::size_t findFirstTouches(const Swing& swing, std::span<Strike> room) const {
        QueryOptions asked{.filter = options_.filter, .teams = options_.teams, .shooter = options_.owner};
        OtherSide blade{.sets = swing.set};
        if (tick_) {
            blade.time.emplace(timeAt(swing.first), timeAt(swing.last));
            asked.time.emplace(blade.time->start - options_.lag, blade.time->end - options_.lag);
        }
        const Range weapon = Range(attacker_).seenBy(blade);
        std::size_t count = 0;
        forEachTarget(targets_, weapon, asked, [&](std::size_t target, const Range& range) {
            FirstTouch touch;
            if (!attacker_.struck.spares(swing.strike, target)) search(range, weapon, 0.0F, touch);
            if (!touch.first) return detail::unlimited;
            complete(range, weapon, asked, *touch.first);
            const Strike found = strikeOf(swing, target, *touch.first);
            std::size_t at = count;
            for (; at > 0 && orderOf(found.hit, target) < orderOf(room[at - 1].hit, room[at - 1].target); --at)
                if (at < room.size()) room[at] = room[at - 1];
            if (at < room.size()) room[at] = found;
            count = std::min(count + 1, room.size());
            return detail::unlimited;
        });
        return count;
    }

    Strike strikeOf(const Swing& swing, std::size_t target, Hit hit) const {
        const double share = std::lerp(swing.first, swing.last, double{hit.fraction});
        hit.fraction = static_cast<float>(share);
        const detail::PreparedSpec& prepared = *attacker_.prepared;
        const auto part = static_cast<std::size_t>(hit.otherPart - prepared.spec.parts.data());
        const auto shape = static_cast<std::size_t>(hit.otherSphere - hit.otherPart->spheres.data());
        Hit weapon = prepared.entries[prepared.firstSphere[part] + shape].hitAt(hit.distance);
        weapon.fraction = hit.fraction;
        weapon.point = hit.point + hit.normal * hit.distance;
        weapon.normal = -hit.normal;
        weapon.otherPart = hit.part;
        weapon.otherSphere = hit.sphere;
        weapon.window = swing.window;
        return {target, hit, weapon, timeAt(share)};
    }

    Instance& attacker_;
    const detail::Targets* targets_;
    const StrikeOptions& options_;
    std::optional<Period> tick_;
};

} // namespace

std::span<Strike> BroadPhase::strike(BoundingPartList& attacker, std::span<Strike> room,
                                     const StrikeOptions& options) const {
    Instance& instance = *attacker.owned_;
    const detail::PreparedSpec& prepared = *instance.prepared;
    const detail::LiveSets& sets = (instance.history.isEmpty() ? instance.present : instance.history.newest()).sets;
    Sets switchedOn = sets.otherwise & prepared.attackSets();
    if (switchedOn == 0 && sets.openCount == 0) return {};

    Attack attack(instance, targets_.get(), options);
    std::size_t count = 0;
    for (const detail::OpenWindow& open : sets.open()) {
        const auto& [window, set] = prepared.windows[open.window];
        if (!window->on || (set & prepared.attackSets()) == 0) continue;
        switchedOn &= ~set;
        count += attack.sweep({open.strike, set, window, open.first, open.last}, room.subspan(count));
    }
    for (; switchedOn != 0; switchedOn &= switchedOn - 1) {
        const auto place = static_cast<std::uint32_t>(std::countr_zero(switchedOn));
        count += attack.sweep({place, Sets{1} << place}, room.subspan(count));
    }
    // A stable sort would allocate.
    const std::span<Strike> found = room.first(count);
    const auto fractionOf = [](const Strike& one) { return one.hit.fraction; };
    for (auto next = found.begin(); next != found.end(); ++next)
        std::rotate(std::ranges::upper_bound(found.begin(), next, fractionOf(*next), {}, fractionOf), next, next + 1);
    return found;
}

} // namespace spherefit
