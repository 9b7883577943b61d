#include "query/moving_search.hpp"

#include "query/first_touch.hpp"
#include "query/probes.hpp"

namespace spherefit::detail {
namespace {

/// A stretch of a period in which nothing changes its course.
struct Interval {
    double start;
    double end;
    const Period& period;

    /// Of the period, when `share` of the interval has passed.
    double fractionAt(double share) const {
        return std::min((start - period.start + (end - start) * share) / (period.end - period.start), 1.0);
    }
};

template <typename Visit>
void forEachInterval(const Period& period, const History& one, const History& other, const HitSink& sink, Visit visit) {
    for (double start = period.start; start < period.end && !sink.isSatisfied();) {
        const double end = std::min({one.nextAfter(start), other.nextAfter(start), period.end});
        visit(Interval{start, end, period});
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
            const auto& [start, end, radius] = std::get<ExactCapsule>(shape);
            return std::pair(0.5 * (start + end), radius + 0.5 * glm::distance(start, end));
        };
        const auto [first, firstRadius] = ballOf(from);
        const auto [last, lastRadius] = ballOf(to);
        return {first, last, std::max(firstRadius, lastRadius) + margin};
    }

    static Envelope around(const MovingShape& shape) { return around(shape.at(0.0), shape.at(1.0), shape.bulge()); }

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
          passage_(range.instance.history.isEmpty()
                       ? Passage{range.instance.now()}
                       : range.instance.history.passage(*range.instance.prepared, interval.start, interval.end)),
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
            descend(tree_.top, 0, tree_.topNodes, other, visit);
    }

private:
    Envelope envelopeOf(const Sphere& from, const Sphere& to) const {
        return {glm::dvec3(from.center), glm::dvec3(to.center), double{std::max(from.radius, to.radius)} + margin_};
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
            const auto straightAt = [&](const Moment& moment) {
                const Sphere start = moment.node(0, node);
                return ExactCapsule::of({start.center, moment.node(tree_.firstEnd, node).center, start.radius});
            };
            if (from_.suitsKernels() && !Envelope::around(straightAt(from_), straightAt(to_), margin_).mayMeet(other))
                continue;
            if (const Entry* entry = range_.entryIn(node))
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

/// Calls `finish` with the hit on each shape of the list that `mover` touches, and the exact fraction.
template <typename Finish>
void forEachTouch(const MovingList& list, const MovingShape& mover, const Interval& interval, Finish finish) {
    list.forEachNear(Envelope::around(mover), [&](const Entry& entry, const MovingShape& shape) {
        const std::optional<Touch> touch = firstTouch(shape, mover);
        if (!touch) return;
        const double fraction = interval.fractionAt(touch->share);
        Hit hit = entry.hitAt(static_cast<float>(touch->gap));
        hit.fraction = static_cast<float>(fraction);
        describeContact(shape.at(touch->share), mover.at(touch->share), hit);
        finish(hit, fraction);
    });
}

/// `mover` goes its whole way in the period.
template <typename Finish>
void forEachTouch(const Range& range, const MovingShape& mover, const Period& period, const HitSink& sink,
                  Finish finish) {
    if (!isReal(mover.at(0.0)) || !isReal(mover.at(1.0))) return;
    forEachInterval(period, range.instance.history, range.instance.history, sink, [&](const Interval& interval) {
        forEachTouch(MovingList(range, interval), mover.during(interval.fractionAt(0.0), interval.fractionAt(1.0)),
                     interval, finish);
    });
}

void searchWhileWaiting(const Range& range, const Convex& still, const Period& period, HitSink& sink) {
    forEachTouch(range, {still, still}, period, sink, [&](const Hit& hit, double /*fraction*/) { sink.offer(hit); });
}

} // namespace

void searchMoving(const Range& range, const Bullet& bullet, const Period& period, HitSink& sink) {
    const MovingShape mover{ExactCapsule::of({bullet.from, bullet.from, bullet.radius}),
                            ExactCapsule::of({bullet.to, bullet.to, bullet.radius})};
    const glm::dvec3 travel = glm::dvec3(bullet.to) - glm::dvec3(bullet.from);
    forEachTouch(range, mover, period, sink, [&](Hit& hit, double fraction) {
        hit.distance = static_cast<float>(hit.fraction * glm::length(travel));
        if (fraction == 0.0) {
            hit.point = bullet.from;
            hit.normal = glm::vec3(unitOr(-travel, glm::dvec3(hit.normal)));
        }
        sink.offer(hit);
    });
}

void searchMoving(const Range& range, const Sphere& sphere, const Period& period, HitSink& sink) {
    searchMoving(range, asCapsule(sphere), period, sink);
}

void searchMoving(const Range& range, const Capsule& capsule, const Period& period, HitSink& sink) {
    searchWhileWaiting(range, ExactCapsule::of(capsule), period, sink);
}

void searchMoving(const Range& range, const OrientedBox& box, const Period& period, HitSink& sink) {
    searchWhileWaiting(range, ExactBox::of(box), period, sink);
}

void searchMoving(const Range& range, const Range& other, const Period& period, HitSink& sink) {
    forEachInterval(period, range.instance.history, other.instance.history, sink, [&](const Interval& interval) {
        const MovingList own(range, interval);
        if (own.isEmpty()) return;
        MovingList(other, interval).forEachNear(own.bounds(), [&](const Entry& theirs, const MovingShape& mover) {
            if (sink.isSatisfied()) return;
            forEachTouch(own, mover, interval, [&](Hit& hit, double /*fraction*/) {
                hit.otherPart = theirs.part;
                hit.otherSphere = theirs.sphere;
                sink.offer(hit);
            });
        });
    });
}

} // namespace spherefit::detail
