// Where a search puts the hits that it finds, in any order.
#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <tuple>

#include "spherefit/broad_phase.hpp"

namespace spherefit::detail {

class HitSink {
public:
    virtual void offer(const Hit& hit) = 0;

    /// A hit at a greater distance is of no use.
    float cutoff() const { return cutoff_; }
    bool isSatisfied() const { return cutoff_ == -std::numeric_limits<float>::infinity(); }

protected:
    ~HitSink() = default;

    float cutoff_ = std::numeric_limits<float>::infinity();
};

class AnyHit final : public HitSink {
public:
    void offer(const Hit& /*hit*/) override { cutoff_ = -std::numeric_limits<float>::infinity(); }
};

inline bool takesTime(const QueryOptions& options) {
    const auto isSpan = [](const std::optional<Period>& time) { return time && time->start < time->end; };
    return isSpan(options.time) || (options.other && isSpan(options.other->time));
}

/// Parts lie in one array and a part's spheres in another, so their addresses are in spec order.
inline auto rankOf(const Hit& hit, std::size_t target = 0) {
    return std::tuple(hit.fraction, hit.distance, target, hit.part, hit.sphere, hit.otherPart, hit.otherSphere);
}

/// Keeps the closest hits, in order, in the caller's memory. `Kept` is a Hit or a TargetHit.
template <typename Kept>
class ClosestHits final : public HitSink {
public:
    ClosestHits(std::span<Kept> room, const QueryOptions& options)
        : room_(room), oncePer_(options.oncePer), meetsRepeats_(oncePer_ != OncePer::Shape || takesTime(options)) {}

    /// Of the hits that are offered from now on.
    void setTarget(std::size_t target) { target_ = target; }

    void offer(const Hit& hit) override {
        const std::span<Kept> kept = hits();
        const auto place = std::ranges::upper_bound(kept, rankOf(hit, target_), {},
                                                    [](const Kept& one) { return rankOf(hitOf(one), targetOf(one)); });
        const auto repeat = !meetsRepeats_
                                ? kept.end()
                                : std::ranges::find_if(kept, [&](const Kept& one) { return repeats(one, hit); });
        const auto at = static_cast<std::size_t>(place - kept.begin());
        if (repeat < place || at == room_.size()) return;

        if (repeat == kept.end()) count_ = std::min(count_ + 1, room_.size());
        const std::size_t freed = repeat == kept.end() ? count_ - 1 : static_cast<std::size_t>(repeat - kept.begin());
        for (std::size_t i = freed; i > at; --i) room_[i] = room_[i - 1];
        if constexpr (std::is_same_v<Kept, Hit>)
            room_[at] = hit;
        else
            room_[at] = {target_, hit};
        if (count_ == room_.size()) cutoff_ = hitOf(room_.back()).distance;
    }

    std::span<Kept> hits() const { return room_.first(count_); }

private:
    static const Hit& hitOf(const Hit& hit) { return hit; }
    static const Hit& hitOf(const TargetHit& hit) { return hit.hit; }
    static std::size_t targetOf(const Hit& /*hit*/) { return 0; }
    static std::size_t targetOf(const TargetHit& hit) { return hit.target; }

    bool repeats(const Kept& kept, const Hit& hit) const {
        if (targetOf(kept) != target_) return false;
        const Hit& earlier = hitOf(kept);
        switch (oncePer_) {
            case OncePer::Shape: return earlier.sphere == hit.sphere && earlier.otherSphere == hit.otherSphere;
            case OncePer::Part: return earlier.part == hit.part;
            case OncePer::Zone: return earlier.zone == hit.zone;
            case OncePer::Target: break;
        }
        return true;
    }

    std::span<Kept> room_;
    std::size_t count_ = 0;
    std::size_t target_ = 0;
    OncePer oncePer_;
    bool meetsRepeats_;
};

} // namespace spherefit::detail
