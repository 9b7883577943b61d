#include "embree_points.hpp"

#include <algorithm>
#include <limits>

namespace spherefit::bench {

EmbreePoints::EmbreePoints(std::span<const Sphere> spheres)
    : device_(rtcNewDevice("threads=1"), &rtcReleaseDevice), scene_(rtcNewScene(device_.get()), &rtcReleaseScene) {
    RTCGeometry points = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_SPHERE_POINT);
    std::ranges::copy(spheres,
                      static_cast<Sphere*>(rtcSetNewGeometryBuffer(points, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT4,
                                                                   sizeof(Sphere), spheres.size())));
    rtcCommitGeometry(points);
    rtcAttachGeometry(scene_.get(), points);
    rtcReleaseGeometry(points);
    rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_HIGH);
    rtcCommitScene(scene_.get());
}

bool EmbreePoints::cast(const Ray& ray) const {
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
