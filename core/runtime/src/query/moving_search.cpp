#include "query/moving_search.hpp"

#include "query/first_touch.hpp"
#include "query/probes.hpp"

namespace spherefit::detail {
namespace {

/// A stretch of the query's time in which nothing changes its course, as fractions of all of it.
struct Interval {
    double start;
    double end;

    double fractionAt(double share) const { return std::lerp(start, end, share); }
};

/// Of the range's next pose or window, or 1.
double fractionAfter(const Range& range, double fraction) {
    if (!range.moves()) return 1.0;
    const double start = range.timeAt(0.0);
    double next = fraction;
    // Rounding may take a time to a fraction that has passed.
    for (double time = range.timeAt(fraction); next <= fraction; next = (time - start) / (range.timeAt(1.0) - start))
        time = range.instance.history.nextAfter(time);
    return std::min(next, 1.0);
}

template <typename Visit>
void forEachInterval(const Range& one, const Range& other, const HitSink& sink, Visit visit) {
    for (double start = 0.0; start < 1.0 && !sink.isSatisfied();) {
        const double end = std::min(fractionAfter(one, start), fractionAfter(other, start));
        // Two clocks that tick together differ by rounding, which is no time in which to meet.
        if (end - start > 1e-9) visit(Interval{start, end});
        start = end;
    }
}

/// A sphere that holds something all the way.
struct Envelope {
    glm::dvec3 from;
    glm::dvec3 to;
    double radius;

    static Envelope around(const Convex& from, const Convex& to, double margin) {
        const auto ballOf = [](const Convex& shape) {
            if (const auto* box = std::get_if<ExactBox>(&shape)) return std::pair(box->center, glm::length(box->half));
            const auto& [start, end, thickness] = std::get<ExactCapsule>(shape);
            return std::pair(0.5 * (start + end), thickness + 0.5 * glm::distance(start, end));
        };
        const auto [first, firstRadius] = ballOf(from);
        const auto [last, lastRadius] = ballOf(to);
        return {first, last, std::max(firstRadius, lastRadius) + margin};
    }

    static Envelope around(const MovingShape& shape) { return around(shape.at(0.0), shape.at(1.0), shape.bulge()); }

    Envelope widened(double reach) const { return {from, to, radius + reach}; }

    /// It errs on the side of a touch, and is false for `noRadius`.
    bool mayMeet(const Envelope& other) const {
        const glm::dvec3 atStart = other.from - from;
        const glm::dvec3 atEnd = other.to - to;
        const glm::dvec3 nearest = nearestOnSegment(atStart, atEnd, glm::dvec3(0.0));
        const double reach = (radius + other.radius) * (1.0 + slack);
        return glm::dot(nearest, nearest) <=
               reach * reach + double{slack} * slack * (glm::dot(atStart, atStart) + glm::dot(atEnd, atEnd));
    }
};

/// A list during one interval.
class MovingList {
public:
    MovingList(const Range& range, const Interval& interval)
        : range_(range),
          tree_(range.instance.prepared->hierarchy),
          passage_(range.passage(interval.start, interval.end)),
          from_(passage_.way),
          to_(passage_.way),
          margin_(passage_.way.margin()) {
        from_.share = static_cast<float>(passage_.firstShare);
        to_.share = static_cast<float>(passage_.lastShare);
    }

    bool isEmpty() const { return from_.isEmpty() || to_.isEmpty(); }
    Envelope bounds() const { return envelopeOf(from_.bounds(), to_.bounds()); }

    /// Visits the shapes that the query sees and that may meet `other`.
    template <typename Visit>
    void forEachNear(const Envelope& other, const Visit& visit) const {
        if (isEmpty()) return;
        if (!from_.suitsKernels() || !to_.suitsKernels())
            descend(0, 0, from_.prepared->entries.size(), other, visit);
        else if (bounds().mayMeet(other))
            descend(tree_.top, 0, from_.topNodesSeen(), other, visit);
    }

private:
    Envelope envelopeOf(const Sphere& from, const Sphere& to) const {
        return {glm::dvec3(from.center), glm::dvec3(to.center), double{std::max(from.radius, to.radius)} + margin_};
    }

    [[gnu::flatten]] Envelope envelopeIn(std::size_t slot) const {
        const auto ballAt = [&](const Moment& moment) {
            const Sphere start = moment.node(0, slot);
            const glm::vec3 half = 0.5F * (moment.node(tree_.firstEnd, slot).center - start.center);
            return Sphere{start.center + half,
                          start.radius + glm::length(half) + slack * (sizeOf(start.center) + sizeOf(half))};
        };
        return envelopeOf(ballAt(from_), ballAt(to_));
    }

    template <typename Visit>
    void descend(std::size_t level, std::size_t first, std::size_t end, const Envelope& other,
                 const Visit& visit) const {
        const std::size_t firstGroup = tree_.firstGroup[level];
        for (std::size_t node = first; node < end; ++node) {
            if (level > 0) {
                if (envelopeOf(from_.node(firstGroup, node), to_.node(firstGroup, node)).mayMeet(other))
                    descend(level - 1, node * groupSize, (node + 1) * groupSize, other, visit);
                continue;
            }
            const Entry* entry = range_.entryIn(node);
            if (entry == nullptr) continue;
            if (from_.suitsKernels() && !envelopeIn(node).mayMeet(other)) continue;
            if (const std::optional<MovingShape> shape = passage_.way.movementIn(node))
                visit(*entry, shape->during(passage_.firstShare, passage_.lastShare));
        }
    }

    const Range& range_;
    const Hierarchy& tree_;
    Passage passage_;
    Moment from_;
    Moment to_;
    float margin_;
};

/// Calls `finish` with the hit on each shape of the list that `mover` comes within reach of, and the exact fraction.
template <typename Finish>
void forEachTouch(const MovingList& list, const MovingShape& mover, float reach, const Interval& interval,
                  Finish finish) {
    list.forEachNear(Envelope::around(mover).widened(reach), [&](const Entry& entry, const MovingShape& shape) {
        const std::optional<Touch> touch = firstTouch(shape, mover, reach);
        if (!touch) return;
        const double fraction = interval.fractionAt(touch->share);
        Hit hit = entry.hitAt(static_cast<float>(touch->gap));
        hit.fraction = static_cast<float>(fraction);
        const Convex struck = shape.at(touch->share);
        const Convex other = mover.at(touch->share);
        describeContact(struck, other, reach > 0.0F ? nearestSeparationOf(struck, other) : separationOf(struck, other),
                        hit);
        finish(hit, fraction);
    });
}

/// `mover` goes its whole way in the range's time.
template <typename Finish>
void forEachTouch(const Range& range, const MovingShape& mover, float reach, const HitSink& sink, Finish finish) {
    if (!isReal(mover.at(0.0)) || !isReal(mover.at(1.0))) return;
    forEachInterval(range, range, sink, [&](const Interval& interval) {
        forEachTouch(MovingList(range, interval), mover.during(interval.start, interval.end), reach, interval, finish);
    });
}

} // namespace

void searchMoving(const Range& range, const Bullet& bullet, HitSink& sink) {
    const MovingShape mover{convexOf(Sphere{bullet.from, bullet.radius}), convexOf(Sphere{bullet.to, bullet.radius})};
    const glm::dvec3 travel = glm::dvec3(bullet.to) - glm::dvec3(bullet.from);
    forEachTouch(range, mover, 0.0F, sink, [&](Hit& hit, double fraction) {
        hit.distance = static_cast<float>(hit.fraction * glm::length(travel));
        if (fraction == 0.0) {
            hit.point = bullet.from;
            hit.normal = glm::vec3(unitOr(-travel, glm::dvec3(hit.normal)));
        }
        sink.offer(hit);
    });
}

void searchMoving(const Range& range, const Convex& still, float reach, HitSink& sink) {
    forEachTouch(range, {still, still}, reach, sink, [&](const Hit& hit, double /*fraction*/) { sink.offer(hit); });
}

void searchMoving(const Range& range, const Range& other, float reach, HitSink& sink) {
    forEachInterval(range, other, sink, [&](const Interval& interval) {
        const MovingList own(range, interval);
        if (own.isEmpty()) return;
        MovingList(other, interval)
            .forEachNear(own.bounds().widened(reach), [&](const Entry& theirs, const MovingShape& mover) {
                if (sink.isSatisfied()) return;
                forEachTouch(own, mover, reach, interval, [&](Hit& hit, double /*fraction*/) {
                    hit.otherPart = theirs.part;
                    hit.otherSphere = theirs.sphere;
                    sink.offer(hit);
                });
            });
    });
}

} // namespace spherefit::detail
