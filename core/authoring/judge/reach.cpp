#include "authoring/judge/reach.hpp"

#include "authoring/judge/random_lines.hpp"
#include "authoring/motion/moments.hpp"
#include "authoring/motion/pose.hpp"
#include "authoring/parts/gear.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/set_roles.hpp"
#include "spherefit/bounding_part_list.hpp"

namespace spherefit::authoring {
namespace {

bool isReached(const BoundingPartList& list, ShapeIndex index, int tries, std::uint64_t seed) {
    const PartSpec& part = list.spec().parts[index.part];
    model::Bounds box;
    for (const Sphere& sphere : PartSpace(part).inModel(part.spheres[index.shape]).hullSpheres()) box.add(sphere);
    if (!std::isnormal(box.radius())) return false;
    RandomLines lines(box, list.spec().bullets, seed);
    for (; tries > 0; --tries) {
        const model::Cast line = lines.next();
        const glm::dvec3 outside = line.origin - 2.0 * list.proximitySphere().radius * line.direction;
        const std::optional<Hit> hit = list.closestHit(Ray{outside, line.direction});
        if (hit && ShapeIndex{hit->partIndex, hit->sphereIndex} == index) return true;
    }
    return false;
}

} // namespace

std::vector<ShapeIndex> unreachableShapes(Spec spec, const model::Model& model, model::StopToken stop) {
    spec = withoutGear(std::move(spec));
    std::vector<ShapeIndex> hidden;
    for (std::size_t part = 0; part < spec.parts.size(); ++part)
        if (spec.parts[part].enabled && !hasUntouchedDefault(spec.parts[part]))
            for (std::size_t shape = 0; shape < spec.parts[part].spheres.size(); ++shape)
                if (stopsBullets(spec, spec.parts[part], spec.parts[part].spheres[shape]))
                    hidden.push_back({part, shape});

    const auto dropReached = [&](const Spec& posed, int tries, std::uint64_t seed) {
        const BoundingPartList list(posed);
        std::erase_if(hidden, [&](ShapeIndex index) {
            stop.check();
            return isReached(list, index, tries, seed);
        });
    };
    dropReached(spec, 3000, 0);
    const Clips clips(model, spec);
    const std::vector<model::Moment> moments = spreadMoments(clips, clipsToFit(spec, model));
    for (std::size_t i = 0; i < moments.size() && !hidden.empty(); i += 3)
        dropReached(Pose(model, clips.nodeTransformsAt(moments[i])).applyTo(spec), 200, i + 1);
    return hidden;
}

} // namespace spherefit::authoring
