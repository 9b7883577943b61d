// The last poses of an instance, with their times.
#pragma once

#include <vector>

#include "place/snapshot.hpp"

namespace spherefit::detail {

class History {
public:
    History() = default;
    History(std::size_t room, const Snapshot& likeThis) : snapshots_(room, likeThis), times_(room), boxes_(room) {}

    bool record(double time, const Snapshot& snapshot);

    bool isEmpty() const { return count_ == 0; }

    /// Around all poses that are kept.
    const Box& box() const { return box_; }

    /// At a jump it is the pose after it. The history must not be empty.
    Moment at(const PreparedSpec& prepared, double time) const { return toward(prepared, time, countUpTo(time)); }

    /// Where the movement that is under way at `start` has led by `time`, which is at most `nextAfter(start)`.
    Moment reached(const PreparedSpec& prepared, double start, double time) const {
        return toward(prepared, time, countUpTo(start));
    }

    /// The time of the next pose, or infinity.
    double nextAfter(double time) const;

private:
    std::size_t countUpTo(double time) const;
    Moment toward(const PreparedSpec& prepared, double time, std::size_t next) const;

    /// Where the ring holds the pose of this rank, from the oldest.
    std::size_t placeOf(std::size_t rank) const {
        return oldest_ + rank < snapshots_.size() ? oldest_ + rank : oldest_ + rank - snapshots_.size();
    }

    std::vector<Snapshot> snapshots_; ///< A ring.
    std::vector<double> times_;       ///< By rank.
    std::vector<Box> boxes_;          ///< Those of the snapshots, where they are quick to read.
    std::size_t oldest_ = 0;
    std::size_t count_ = 0;
    Box box_;
};

} // namespace spherefit::detail
