// Local optimisation: spheres follow the forces on their arcs and the pull of the points that they must hold.
#pragma once

#include "fit/random.hpp"
#include "fit/search/target.hpp"

namespace spherefit::fit {

/// Keeps its buffers from one call to the next; one for each thread.
class Relaxer {
public:
    explicit Relaxer(const Target& target) : target_(target) {}

    /// Moves the units named by `moving`. Afterwards every point of their groups is within the slack of a sphere.
    void relax(Layout& layout, std::span<const std::size_t> moving, const Cooling& cooling, Random& random,
               const std::function<void(float)>& onProgress = {});

private:
    /// One of the moving spheres.
    struct Member {
        std::size_t mover = 0;
        std::size_t group = 0;
        bool reflected = false;
    };

    struct Mover {
        Unit* unit = nullptr;
        Force arcs;
        Force pull;
        Force offWeakPoints;
        glm::vec3 velocity{0.0F};
        glm::vec3 stretching{0.0F}; ///< Of a capsule's half, or of a box's half sizes.
        glm::vec3 turning{0.0F};
        float growth = 0.0F;
    };

    /// The members of one group, with the points that the resting spheres leave to them.
    struct GroupPoints {
        std::size_t first = 0;
        std::size_t count = 0;
        SurfacePoints points;
        PointSet nearSurface;
    };

    void enlist(Layout& layout, std::span<const std::size_t> moving);
    void collectGroupPoints();
    void placeMembers();
    void findNearSurface(std::size_t levels, float depth);
    void gather(Force Mover::*total);
    void advance(Mover& mover, float softness) const;
    void advanceBox(Mover& mover, float softness) const;
    void tighten(float depth);

    std::span<GroupPoints> groupPoints() { return std::span(groupPoints_).first(groupCount_); }
    std::span<const Shape> reachesOf(const GroupPoints& held) const {
        return std::span(reaches_).subspan(held.first, held.count);
    }

    const Target& target_;
    std::vector<Mover> movers_;
    std::vector<Member> members_;
    ShapesOnParts onParts_; ///< The members, then the resting ones.
    std::vector<std::size_t> restingGroups_;
    std::vector<Shape> reaches_;
    std::vector<Force> forces_;
    std::vector<GroupPoints> groupPoints_;
    std::size_t groupCount_ = 0;
    float typicalArea_ = 0.0F;
    std::vector<float> scratch_;
};

} // namespace spherefit::fit
