// Shapes as lines, for callers that keep them in different forms.
#pragma once

#include <algorithm>
#include <numbers>

#include "place/instance.hpp"
#include "spherefit/capsule_geometry.hpp"
#include "spherefit/debug_lines.hpp"

namespace spherefit::detail {

template <typename Draw>
class Pen {
public:
    Pen(Draw draw, int segments) : draw_(draw), quarter_((std::clamp(segments, 4, 1024) + 3) / 4) {}

    void outline(const OrientedBox& shape, Color color) {
        const ExactBox box = ExactBox::of(shape);
        if (!box.isReal()) return;
        color_ = color;
        for (const auto [from, to] : boxEdges) line(box.corner(from), box.corner(to));
    }

    void outline(const Sphere& shape, Color color) { outline(asCapsule(shape), color); }

    void outline(const Capsule& shape, Color color) {
        if (!isReal(sphereAround(shape))) return;
        color_ = color;
        const glm::dvec3 start(shape.start);
        const glm::dvec3 end(shape.end);
        const glm::dvec3 axis = isSphere(shape) ? glm::dvec3(0, 0, 1) : glm::normalize(end - start);
        const glm::dvec3 askew = std::abs(axis.x) < 0.5 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0);
        const glm::dvec3 along = axis * double{shape.radius};
        const glm::dvec3 side = glm::normalize(glm::cross(axis, askew)) * double{shape.radius};
        const glm::dvec3 up = glm::cross(axis, side);

        arc(start, side, up, 4);
        for (const glm::dvec3& across : {side, up}) {
            arc(start, across, -along, 2);
            arc(end, across, along, 2);
        }
        if (isSphere(shape)) return;
        arc(end, side, up, 4);
        for (const glm::dvec3& across : {side, up, -side, -up}) line(start + across, end + across);
    }

private:
    void arc(const glm::dvec3& center, const glm::dvec3& first, const glm::dvec3& second, int quarters) {
        glm::dvec3 from = center + first;
        for (int step = 1; step <= quarters * quarter_; ++step) {
            const double angle = 0.5 * std::numbers::pi * step / quarter_;
            const glm::dvec3 to = center + first * std::cos(angle) + second * std::sin(angle);
            line(from, to);
            from = to;
        }
    }

    void line(const glm::dvec3& from, const glm::dvec3& to) {
        draw_(DebugLine{glm::vec3(from), glm::vec3(to), color_});
    }

    Draw draw_;
    int quarter_; ///< The segments of a quarter circle.
    Color color_;
};

/// Calls `draw` with each DebugLine.
template <typename Draw>
void outline(const Collider& collider, const DebugLineOptions& options, Draw draw) {
    const Range range(collider);
    Pen pen(draw, options.segments);
    for (std::size_t index = 0; range.first + index < range.end; ++index) {
        const Entry& entry = range.instance.prepared->entries[range.first + index];
        const Color color = entry.sphere->color.value_or(entry.zone ? entry.zone->color : entry.part->color);
        std::visit([&](const auto& shape) { pen.outline(shape, color); }, collider.geometry(index, options.time));
    }
}

} // namespace spherefit::detail
