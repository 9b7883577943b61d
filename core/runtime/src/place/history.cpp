#include "place/history.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace spherefit::detail {

namespace {

float bulgeOnTheWay(const Snapshot& before, const Snapshot& after, const PreparedSpec& prepared) {
    double most = 0.0;
    for (std::size_t part = 0; part < after.headings.size(); ++part) {
        const std::size_t first = prepared.firstSphere[part];
        const std::size_t end = prepared.firstSphere[part + 1];
        if (first == end || (before.headings[part] == after.headings[part] && !prepared.hasBoxes())) continue;
        double longestSquared = 0.0;
        for (std::size_t index = first; index < end; ++index) {
            const std::size_t slot = prepared.slotOfIndex[index];
            const Capsule from = before.capsuleIn(slot, prepared.hierarchy);
            const Capsule to = after.capsuleIn(slot, prepared.hierarchy);
            if (!(from.radius + to.radius >= 0.0F)) continue;
            if (prepared.isBox(slot))
                most = std::max(most, bulgeBetween(before.boxes[slot / groupSize].at(slot % groupSize),
                                                   after.boxes[slot / groupSize].at(slot % groupSize)));
            for (const glm::dvec3 way : {glm::dvec3(to.start - from.start), glm::dvec3(to.end - from.end)})
                longestSquared = std::max(longestSquared, glm::dot(way, way));
        }
        most = std::max(most, bulgeShare(sineBetween(before.headings[part].frame(), after.headings[part].frame())) *
                                  std::sqrt(longestSquared));
    }
    return static_cast<float>(std::min(most * (1.0 + slack), double{std::numeric_limits<float>::max()}));
}

} // namespace

Snapshot* History::admit(double time) {
    if (snapshots_.empty() || !std::isfinite(time)) return nullptr;
    if (count_ > 0 && time < times_[count_ - 1])
        while (count_ > 0 && times_[count_ - 1] >= time) boxes_[placeOf(--count_)] = Box();
    if (count_ == snapshots_.size()) {
        std::copy(times_.begin() + 1, times_.end(), times_.begin());
        oldest_ = placeOf(1);
        --count_;
    }
    times_[count_] = time;
    return &snapshots_[placeOf(count_++)];
}

void History::settle(const PreparedSpec& prepared) {
    Snapshot& newest = snapshots_[placeOf(count_ - 1)];
    Box around = newest.bounds.box;
    newest.bulge = 0.0F;
    if (count_ > 1 && times_[count_ - 2] < times_[count_ - 1]) {
        const Snapshot& before = snapshots_[placeOf(count_ - 2)];
        newest.bulge = bulgeOnTheWay(before, newest, prepared);
        around = around.with(before.bounds.box);
        around = {glm::max(around.low - newest.bulge, -Box::limit), glm::min(around.high + newest.bulge, Box::limit)};
    }
    boxes_[placeOf(count_ - 1)] = around;
    Box all;
    for (const Box& box : boxes_) all = all.with(box);
    box_ = all;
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

Moment History::at(const PreparedSpec& prepared, double time) const {
    const Passage found = passage(prepared, time, time);
    if (found.firstShare == 0.0) return {&prepared, found.way.before};
    return {&prepared, found.way.before, found.way.after, static_cast<float>(found.firstShare)};
}

Passage History::passage(const PreparedSpec& prepared, double start, double end) const {
    const std::size_t next = countUpTo(start);
    if (next == 0 || next == count_) return {{&prepared, &snapshots_[placeOf(next == 0 ? 0 : next - 1)]}};
    const double length = times_[next] - times_[next - 1];
    return {{&prepared, &snapshots_[placeOf(next - 1)], &snapshots_[placeOf(next)]},
            (start - times_[next - 1]) / length,
            (end - times_[next - 1]) / length};
}

} // namespace spherefit::detail
