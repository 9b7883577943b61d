#include "place/history.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace spherefit::detail {

bool History::record(double time, const Snapshot& snapshot) {
    if (snapshots_.empty() || !std::isfinite(time) || (count_ > 0 && time < times_[count_ - 1])) return false;
    if (count_ == snapshots_.size()) {
        std::copy(times_.begin() + 1, times_.end(), times_.begin());
        oldest_ = placeOf(1);
        --count_;
    }
    snapshots_[placeOf(count_)] = snapshot;
    boxes_[placeOf(count_)] = snapshot.bounds.box;
    times_[count_++] = time;
    Box all;
    for (const Box& box : boxes_) all = all.with(box);
    box_ = all;
    return true;
}

double History::nextAfter(double time) const {
    const std::size_t next = isEmpty() ? 0 : countUpTo(time);
    return next < count_ ? times_[next] : std::numeric_limits<double>::infinity();
}

/// Poses are mostly a tick apart, so a guess spares the search.
std::size_t History::countUpTo(double time) const {
    const double first = times_.front();
    const double last = times_[count_ - 1];
    if (time < first) return 0;
    if (time >= last) return count_;
    const double share = std::min(1.0, (time - first) / (last - first));
    const auto guess = std::min(static_cast<std::size_t>(share * static_cast<double>(count_ - 1)), count_ - 2);
    if (times_[guess] <= time && time < times_[guess + 1]) return guess + 1;
    const auto end = times_.begin() + static_cast<std::ptrdiff_t>(count_);
    return static_cast<std::size_t>(std::upper_bound(times_.begin(), end, time) - times_.begin());
}

Moment History::toward(const PreparedSpec& prepared, double time, std::size_t next) const {
    if (next == 0) return {&prepared, &snapshots_[oldest_]};
    const Snapshot& before = snapshots_[placeOf(next - 1)];
    if (next == count_ || time == times_[next - 1]) return {&prepared, &before};
    const Snapshot& after = snapshots_[placeOf(next)];
    if (time == times_[next]) return {&prepared, &after};
    return {&prepared, &before, &after,
            static_cast<float>((time - times_[next - 1]) / (times_[next] - times_[next - 1]))};
}

} // namespace spherefit::detail
