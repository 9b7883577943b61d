#include "place/history.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "kernels/kernels.hpp"

namespace spherefit::detail {

namespace {

double bulgeOfBoxes(const Snapshot& before, const Snapshot& after, const PreparedSpec& prepared) {
    double most = 0.0;
    for (const LocalBox& box : prepared.boxes) {
        const std::size_t slot = prepared.slotOfIndex[box.index];
        const std::size_t group = slot / groupSize;
        const std::size_t lane = slot % groupSize;
        if (before.groups[group].radius[lane] + after.groups[group].radius[lane] >= 0.0F)
            most = std::max(most, bulgeBetween(before.boxes[group].at(lane), after.boxes[group].at(lane)));
    }
    return most;
}

} // namespace

Snapshot* History::admit(double time) {
    if (snapshots_.empty() || !std::isfinite(time)) return nullptr;
    if (count_ > 0 && time < timeOf(count_ - 1))
        while (count_ > 0 && timeOf(count_ - 1) >= time) stamps_[placeOf(--count_)].box = Box();
    if (count_ == snapshots_.size()) {
        oldest_ = placeOf(1);
        --count_;
    }
    stamps_[placeOf(count_)].time = time;
    firstTime_ = timeOf(0);
    ticksPerTime_ = time > firstTime_ ? static_cast<double>(count_) / (time - firstTime_) : 0.0;
    return &snapshots_[placeOf(count_++)];
}

void History::settle(const Instance& instance) {
    Snapshot& newest = snapshots_[placeOf(count_ - 1)];
    const bool hasMoved = count_ > 1 && timeOf(count_ - 2) < timeOf(count_ - 1);
    const Snapshot& before = hasMoved ? poseOf(count_ - 2) : newest;
    const double bulge = std::max(double{instance.prepared->kernels->findHeadings(instance, before, newest)},
                                  bulgeOfBoxes(before, newest, *instance.prepared));
    newest.bulge = static_cast<float>(std::min(bulge * (1.0 + slack), double{std::numeric_limits<float>::max()}));
    Box around = newest.bounds.box.with(before.bounds.box);
    around = {glm::max(around.low - newest.bulge, -Box::limit), glm::min(around.high + newest.bulge, Box::limit)};
    stamps_[placeOf(count_ - 1)].box = around;
    Box all;
    for (const Stamp& stamp : stamps_) all = all.with(stamp.box);
    box_ = all;
}

double History::nextAfter(double time) const {
    const std::size_t next = isEmpty() ? 0 : countUpTo(time);
    if (next == count_) return std::numeric_limits<double>::infinity();
    double soonest = timeOf(next);
    if (next == 0) return soonest;
    for (const OpenWindow& window : poseOf(next).sets.open())
        for (const double share : {window.first, window.last})
            if (const double edge = std::lerp(timeOf(next - 1), timeOf(next), share); edge > time)
                soonest = std::min(soonest, edge);
    return soonest;
}

Period History::lastTick() const {
    return {timeOf(count_ > 1 ? count_ - 2 : 0), timeOf(count_ - 1)};
}

Box History::boxDuring(double start, double end) const {
    Box around;
    if (!(start <= end)) return around;
    const std::size_t last = std::min(countUpTo(end), count_ - 1);
    for (std::size_t rank = std::max(countUpTo(start), std::size_t{1}) - 1; rank <= last; ++rank)
        around = around.with(stamps_[placeOf(rank)].box);
    return around;
}

std::size_t History::searchUpTo(double time) const {
    std::size_t low = 0;
    for (std::size_t high = count_; low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (timeOf(middle) <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

[[gnu::flatten]] Passage History::passage(const PreparedSpec& prepared, double start, double end) const {
    const std::size_t next = countUpTo(start + 0.5 * (end - start));
    if (next == 0 || next == count_ || timeOf(next - 1) == end) {
        const Snapshot& still = poseOf(next == 0 ? 0 : next - 1);
        return {{&prepared, &still, &still, 0.0F, prepared.usedSets & ~still.sets.live}};
    }
    const auto shareAt = [&](double time) {
        return std::clamp((time - timeOf(next - 1)) / (timeOf(next) - timeOf(next - 1)), 0.0, 1.0);
    };
    const double first = shareAt(start);
    const double last = start == end ? first : shareAt(end);
    const Snapshot& after = poseOf(next);
    const Sets live = after.sets.at(prepared, 0.5 * (first + last));
    return {{&prepared, &poseOf(next - 1), &after, static_cast<float>(first), prepared.usedSets & ~live}, first, last};
}

} // namespace spherefit::detail
