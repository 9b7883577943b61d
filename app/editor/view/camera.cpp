#include "editor/view/camera.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

namespace spherefit::editor {
namespace {

using glm::dvec3;

/// From a frame with Y up and the front at +Z, to the model's.
glm::dmat3 uprightOf(UpAxis up) {
    return up == UpAxis::Y ? glm::dmat3(1.0) : glm::dmat3(dvec3(1, 0, 0), dvec3(0, 0, 1), dvec3(0, -1, 0));
}

} // namespace

dvec3 upOf(UpAxis up) {
    return uprightOf(up)[1];
}

dvec3 directionOf(Side side, UpAxis up) {
    const glm::dmat3 upright = uprightOf(up);
    switch (side) {
        case Side::Front: return upright[2];
        case Side::Back: return -upright[2];
        case Side::Right: return upright[0];
        case Side::Left: return -upright[0];
        case Side::Top: return upright[1];
        case Side::Bottom: return -upright[1];
    }
    return upright[2];
}

glm::dmat3 Camera::basis() const {
    const dvec3 back(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
    const dvec3 right(std::cos(yaw), 0.0, -std::sin(yaw));
    return uprightOf(up) * glm::dmat3(right, glm::cross(back, right), back);
}

void Camera::lookFrom(const dvec3& direction) {
    const dvec3 back = glm::transpose(uprightOf(up)) * glm::normalize(direction);
    pitch = std::asin(std::clamp(back.y, -1.0, 1.0));
    yaw = std::abs(back.y) > 1.0 - 1e-12 ? 0.0 : std::atan2(back.x, back.z);
}

void Camera::orbit(double yawBy, double pitchBy) {
    yaw += yawBy;
    pitch = std::clamp(pitch + pitchBy, -0.5 * std::numbers::pi, 0.5 * std::numbers::pi);
}

void Camera::zoom(double factor, const dvec3& anchor) {
    const dvec3 back = basis()[2];
    if (orthographic) {
        const dvec3 level = anchor - back * glm::dot(anchor - target, back);
        target = level + (target - level) * factor;
    } else {
        target = anchor + (target - anchor) * factor;
    }
    distance *= factor;
}

void Camera::frame(std::span<const Sphere> spheres, double aspect) {
    if (spheres.empty()) return;
    const glm::dmat3 axes = basis();
    const dvec3 origin = spheres.front().center;
    dvec3 low(std::numeric_limits<double>::max());
    dvec3 high(-low);
    for (const Sphere& sphere : spheres) {
        const dvec3 seen = (dvec3(sphere.center) - origin) * axes;
        low = glm::min(low, seen - static_cast<double>(sphere.radius));
        high = glm::max(high, seen + static_cast<double>(sphere.radius));
    }
    target = origin + axes * (0.5 * (low + high));

    constexpr double margin = 1.15;
    double needed = 0.0;
    for (const Sphere& sphere : spheres) {
        const dvec3 seen = (dvec3(sphere.center) - target) * axes;
        const double reach = std::max((std::abs(seen.x) + sphere.radius) / aspect, std::abs(seen.y) + sphere.radius);
        needed = std::max(needed, margin * reach / tanHalfView + (orthographic ? 0.0 : seen.z));
    }
    if (std::isnormal(needed)) distance = needed;
}

std::optional<Side> Camera::side() const {
    for (const Side candidate : {Side::Front, Side::Back, Side::Right, Side::Left, Side::Top, Side::Bottom})
        if (glm::dot(basis()[2], directionOf(candidate, up)) > 1.0 - 1e-9) return candidate;
    return std::nullopt;
}

glm::dmat4 View::viewMatrix() const {
    return glm::translate(glm::dmat4(glm::transpose(camera.basis())), -camera.eye());
}

glm::dmat4 View::projection() const {
    const double aspect = size.width() / size.height();
    const double depth = glm::dot(camera.eye() - dvec3(scene.center), camera.basis()[2]);
    const double reach = 1.5 * scene.radius;
    if (camera.orthographic) {
        const double half = camera.distance * Camera::tanHalfView;
        return glm::ortho(-half * aspect, half * aspect, -half, half, depth - reach, depth + reach);
    }
    const double farthest = std::max(depth + reach, 2.0 * camera.distance);
    const double nearest = std::max(0.01 * camera.distance, 1e-5 * farthest);
    return glm::perspective(2.0 * std::atan(Camera::tanHalfView), aspect, nearest, farthest);
}

model::Cast View::rayAt(QPointF pixel) const {
    const glm::dmat3 axes = camera.basis();
    const double perPixel = 2.0 * Camera::tanHalfView / size.height();
    const dvec3 aside =
        perPixel * ((pixel.x() - 0.5 * size.width()) * axes[0] + (0.5 * size.height() - pixel.y()) * axes[1]);
    if (!camera.orthographic) return {camera.eye(), glm::normalize(aside - axes[2])};
    const double front = glm::dot(dvec3(scene.center) - camera.target, axes[2]) + 1.5 * scene.radius;
    return {camera.target + camera.distance * aside + front * axes[2], -axes[2]};
}

std::optional<QPointF> View::project(const dvec3& point) const {
    const double scale = pixelSizeAt(point);
    if (!(scale > 0.0)) return std::nullopt;
    const dvec3 seen = (point - camera.target) * camera.basis();
    return QPointF(0.5 * size.width() + seen.x / scale, 0.5 * size.height() - seen.y / scale);
}

double View::pixelSizeAt(const dvec3& point) const {
    const double depth = camera.orthographic ? camera.distance : glm::dot(camera.eye() - point, camera.basis()[2]);
    return 2.0 * Camera::tanHalfView * depth / size.height();
}

std::optional<dvec3> View::onPlane(QPointF pixel, const dvec3& point, const dvec3& normal) const {
    const model::Cast ray = rayAt(pixel);
    const double slope = glm::dot(ray.direction, normal);
    if (std::abs(slope) < 0.02) return std::nullopt;
    const double along = glm::dot(point - ray.origin, normal) / slope;
    if (along < 0.0 && !camera.orthographic) return std::nullopt;
    return ray.origin + along * ray.direction;
}

dvec3 View::atDepthOf(QPointF pixel, const dvec3& point) const {
    return onPlane(pixel, point, camera.basis()[2]).value_or(point);
}

double distanceFromLine(const model::Cast& ray, const dvec3& point) {
    return glm::length(glm::cross(point - ray.origin, ray.direction));
}

double roundStep(double value) {
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    return power * (value >= 5.0 * power ? 5.0 : value >= 2.0 * power ? 2.0 : 1.0);
}

} // namespace spherefit::editor
