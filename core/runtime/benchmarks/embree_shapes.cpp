#include "embree_shapes.hpp"

#include <algorithm>
#include <limits>

#include "spherefit/shape.hpp"

namespace spherefit::bench {
namespace {

RTCGeometry geometryOf(RTCDevice device, std::span<const Capsule> shapes) {
    const bool asPoints = std::ranges::all_of(shapes, isSphere);
    RTCGeometry geometry =
        rtcNewGeometry(device, asPoints ? RTC_GEOMETRY_TYPE_SPHERE_POINT : RTC_GEOMETRY_TYPE_ROUND_LINEAR_CURVE);
    auto* vertex = static_cast<glm::vec4*>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT4, sizeof(glm::vec4), shapes.size() * (asPoints ? 1 : 2)));
    for (const Capsule& shape : shapes) {
        *vertex++ = {shape.start, shape.radius};
        if (!asPoints) *vertex++ = {shape.end, shape.radius};
    }
    if (!asPoints) {
        auto* firstVertex = static_cast<unsigned*>(rtcSetNewGeometryBuffer(
            geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT, sizeof(unsigned), shapes.size()));
        for (unsigned curve = 0; curve < shapes.size(); ++curve) firstVertex[curve] = 2 * curve;
    }
    rtcCommitGeometry(geometry);
    return geometry;
}

} // namespace

EmbreeShapes::EmbreeShapes(std::span<const Geometry> shapes)
    : device_(rtcNewDevice("threads=1"), &rtcReleaseDevice), scene_(rtcNewScene(device_.get()), &rtcReleaseScene) {
    std::vector<Capsule> capsules;
    for (const Geometry& shape : shapes) capsules.push_back(Shape::of(shape).capsule());
    RTCGeometry geometry = geometryOf(device_.get(), capsules);
    rtcAttachGeometry(scene_.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_HIGH);
    rtcCommitScene(scene_.get());
}

bool EmbreeShapes::cast(const Ray& ray) const {
    RTCRayHit query;
    query.ray = {.org_x = ray.origin.x,
                 .org_y = ray.origin.y,
                 .org_z = ray.origin.z,
                 .dir_x = ray.direction.x,
                 .dir_y = ray.direction.y,
                 .dir_z = ray.direction.z,
                 .tfar = std::numeric_limits<float>::infinity(),
                 .mask = ~0U};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if SPHEREFIT_EMBREE_MAJOR >= 4
    rtcIntersect1(scene_.get(), &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene_.get(), &context, &query);
#endif
    return query.hit.geomID != RTC_INVALID_GEOMETRY_ID;
}

} // namespace spherefit::bench
