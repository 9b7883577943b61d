// The last poses of an instance, with their times.
#pragma once

#include <vector>

#include "place/snapshot.hpp"

namespace spherefit::detail {

/// A stretch of the way between two poses, or of one that stands still.
struct Passage {
    Moment way;
    double firstShare = 0.0;
    double lastShare = 1.0;
};

struct Instance;

class History {
public:
    History() = default;
    History(std::size_t room, const Snapshot& likeThis) : snapshots_(room, likeThis), stamps_(room) {}

    /// The place for the pose of that time, which `settle` must follow once it is filled. Null if it cannot be kept.
    Snapshot* admit(double time);
    void settle(const Instance& instance);

    bool isEmpty() const { return count_ == 0; }

    /// Around all poses that are kept.
    const Box& box() const { return box_; }

    /// The movement that is under way from `start` to `end`, which is at most `nextAfter(start)`. At a jump it is the
    /// pose after it. The history must not be empty, here and up to `nextAfter`.
    [[gnu::noinline]] Passage passage(const PreparedSpec& prepared, double start, double end) const;
    const Snapshot& newest() const { return poseOf(count_ - 1); }
    /// The way to that.
    Period lastTick() const;
    Box boxDuring(double start, double end) const;
    /// As `passage`, for one time.
    Moment momentAt(const PreparedSpec& prepared, double time) const {
        const auto [before, after] = placesAround(time, guessAround(time));
        const double start = stamps_[before].time;
        const double end = stamps_[after].time;
        if (!(start < time && time < end)) return passage(prepared, time, time).way;
        const double share = (time - start) / (end - start);
        return {&prepared, &snapshots_[before], &snapshots_[after], static_cast<float>(share),
                prepared.usedSets & ~snapshots_[after].sets.at(prepared, share)};
    }

    /// Where the ring holds the poses before and after a time.
    using Places = std::array<std::uint32_t, 2>;

    Places guessAround(double time) const {
        const std::size_t rank = guessRank(time);
        return placesOf(rank, rank + 1);
    }
    Places placesAround(double time, Places guess) const {
        if (stamps_[guess[0]].time <= time && time < stamps_[guess[1]].time) [[likely]]
            return guess;
        const std::size_t next = std::min(searchUpTo(time), count_ - 1);
        return placesOf(next > 0 ? next - 1 : 0, next);
    }
    /// Around the pose there, and the way to it.
    const Box& boxIn(std::size_t place) const { return stamps_[place].box; }
    const Snapshot& poseIn(std::size_t place) const { return snapshots_[place]; }

    /// When the next pose comes, or a window opens or closes; or infinity.
    double nextAfter(double time) const;

    /// Calls `visit` with each member. `Self` is a History, constant or not.
    template <typename Self, typename Visit>
    static void forEachMember(Self& self, const Visit& visit) {
        visit(self.snapshots_, self.stamps_, self.firstTime_, self.ticksPerTime_, self.oldest_, self.count_, self.box_);
    }

private:
    /// What is quick to read of a pose.
    struct alignas(32) Stamp {
        double time = 0.0;
        Box box; ///< Around it and the way to it.
    };

    double timeOf(std::size_t rank) const { return stamps_[placeOf(rank)].time; }
    [[gnu::noinline]] std::size_t searchUpTo(double time) const;

    /// Of the last pose up to a time. Poses are mostly a tick apart, so this is mostly right without reading any.
    std::size_t guessRank(double time) const {
        const double guess = std::min(std::max(0.0, (time - firstTime_) * ticksPerTime_),
                                      static_cast<double>(static_cast<std::ptrdiff_t>(count_) - 1));
        return static_cast<std::size_t>(static_cast<std::ptrdiff_t>(guess));
    }

    std::size_t countUpTo(double time) const {
        const std::size_t rank = guessRank(time);
        if (rank + 1 < count_ && timeOf(rank) <= time && time < timeOf(rank + 1)) return rank + 1;
        return searchUpTo(time);
    }

    /// Where the ring holds the pose of this rank, from the oldest.
    std::size_t placeOf(std::size_t rank) const {
        return oldest_ + rank < snapshots_.size() ? oldest_ + rank : oldest_ + rank - snapshots_.size();
    }

    Places placesOf(std::size_t before, std::size_t after) const {
        return {static_cast<std::uint32_t>(placeOf(before)),
                static_cast<std::uint32_t>(placeOf(std::min(after, count_ - 1)))};
    }

    const Snapshot& poseOf(std::size_t rank) const { return snapshots_[placeOf(rank)]; }

    std::vector<Snapshot> snapshots_; ///< A ring.
    std::vector<Stamp> stamps_;       ///< Beside them.
    double firstTime_ = 0.0;
    double ticksPerTime_ = 0.0; ///< On average.
    std::size_t oldest_ = 0;
    std::size_t count_ = 0;
    Box box_;
};

} // namespace spherefit::detail
