// Where a cast leaves what it has hit.
#include "query/candidates.hpp"
#include "query/probes.hpp"
#include "query/search.hpp"

namespace spherefit::detail {

/// A cast's way through one shape. It leaves where the same cast would enter, were it to come the other way.
struct Crossing {
    Convex shape;
    double entry;
    double turn; ///< From how far along the cast comes back.
    double back = 0.0;

    CastProbe reversed(const CastProbe& cast) const {
        return {cast.origin() + cast.direction() * turn, -cast.direction(), turn, turn, cast.radius()};
    }
    double exit() const { return turn - back; }

    static std::optional<Crossing> of(const CastProbe& cast, const Convex& shape) {
        const std::optional<double> entry = isReal(shape) ? cast.distanceTo(shape) : std::nullopt;
        if (!entry) return std::nullopt;
        const auto* box = std::get_if<ExactBox>(&shape);
        const auto* capsule = std::get_if<ExactCapsule>(&shape);
        const double size = box != nullptr ? glm::length(box->half)
                                           : capsule->radius + 0.5 * glm::distance(capsule->start, capsule->end);
        Crossing crossing{shape, *entry, std::min(cast.length(), *entry + 4.0 * (size + cast.radius()))};
        // A cast that only grazes may miss on its way back.
        const double whole = crossing.turn - *entry;
        crossing.back = std::min(crossing.reversed(cast).distanceTo(shape).value_or(whole), whole);
        return crossing;
    }
};

namespace {

bool goesWith(const Entry& entry, const Hit& hit, OncePer group) {
    switch (group) {
        case OncePer::Shape: return entry.sphere == hit.sphere;
        case OncePer::Part: return entry.part == hit.part;
        case OncePer::Zone: return entry.zone == hit.zone;
        case OncePer::Target: break;
    }
    return true;
}

} // namespace

template <typename Cast>
void findExit(const Range& range, const Cast& cast, OncePer group, Hit& hit) {
    const CastProbe probe(cast);
    const Moment moment = range.momentAt(isRay<Cast> ? 0.0 : hit.fraction);
    std::optional<Crossing> last;
    double reached = hit.distance;
    double thickness = 0.0;
    // Each pass takes the crossing that goes on soonest from where the last has ended, so none need be stored.
    for (;;) {
        std::optional<Crossing> next;
        const auto rankOf = [&](const Crossing& one) { return std::pair(std::max(one.entry, reached), -one.exit()); };
        findSlot(moment, Sweep(cast), [&](std::size_t slot) {
            const Entry* entry = range.entryIn(slot);
            if (entry == nullptr || !goesWith(*entry, hit, group)) return false;
            const std::optional<Crossing> crossing = Crossing::of(probe, moment.at<Convex>(slot));
            if (crossing && crossing->exit() > reached && (!next || rankOf(*crossing) < rankOf(*next))) next = crossing;
            return false;
        });
        if (!next) break;
        thickness += next->exit() - std::max(next->entry, reached);
        reached = next->exit();
        last = next;
    }
    Hit out = hit;
    if (last) last->reversed(probe).describe(last->shape, last->back, out);
    hit.exitPoint = out.point;
    hit.exitDistance = static_cast<float>(reached);
    hit.thickness = static_cast<float>(thickness);
}

template void findExit(const Range&, const Ray&, OncePer, Hit&);
template void findExit(const Range&, const Bullet&, OncePer, Hit&);

} // namespace spherefit::detail
