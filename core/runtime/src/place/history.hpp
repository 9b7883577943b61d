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

class History {
public:
    History() = default;
    History(std::size_t room, const Snapshot& likeThis) : snapshots_(room, likeThis), times_(room), boxes_(room) {}

    /// The place for the pose of that time, which `settle` must follow once it is filled. Null if it cannot be kept.
    Snapshot* admit(double time);
    void settle(const PreparedSpec& prepared);

    bool isEmpty() const { return count_ == 0; }

    /// Around all poses that are kept.
    const Box& box() const { return box_; }

    /// At a jump it is the pose after it. The history must not be empty.
    Moment at(const PreparedSpec& prepared, double time) const;

    /// The movement that is under way from `start` to `end`, which is at most `nextAfter(start)`.
    Passage passage(const PreparedSpec& prepared, double start, double end) const;

    /// The time of the next pose, or infinity.
    double nextAfter(double time) const;

private:
    std::size_t countUpTo(double time) const;

    /// Where the ring holds the pose of this rank, from the oldest.
    std::size_t placeOf(std::size_t rank) const {
        return oldest_ + rank < snapshots_.size() ? oldest_ + rank : oldest_ + rank - snapshots_.size();
    }

    std::vector<Snapshot> snapshots_; ///< A ring.
    std::vector<double> times_;       ///< By rank.
    std::vector<Box> boxes_;          ///< Around each snapshot and the way to it, where they are quick to read.
    std::size_t oldest_ = 0;
    std::size_t count_ = 0;
    Box box_;
};

} // namespace spherefit::detail
