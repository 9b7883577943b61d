// A spec's shapes in the world, and the hit tests on them.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "spherefit/bones.hpp"
#include "spherefit/clips.hpp"
#include "spherefit/geometry.hpp"
#include "spherefit/hit.hpp"
#include "spherefit/query_options.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit {

namespace detail {
struct Instance;
struct Range;
} // namespace detail

/// The hit tests that a BoundingPart and a BoundingPartList share.
///
/// Touching counts. The closest hit has the least `distance`, so among overlaps it is the deepest; ties go by spec
/// order. A query with a NaN or an infinity hits nothing. No query allocates, and any number of threads may query at
/// once while none changes the list.
class Collider {
public:
    template <QueryShape Query>
    bool anyHit(const Query& query, const QueryOptions& options = {}) const;
    template <QueryShape Query>
    std::optional<Hit> closestHit(const Query& query, const QueryOptions& options = {}) const;

    /// Fills `room` with the closest hits, closest first, and returns the part of it that was filled.
    template <QueryShape Query>
    std::span<Hit> allHits(const Query& query, std::span<Hit> room, const QueryOptions& options = {}) const;

    /// The same against another collider. The options are for this one, and their `other` for that.
    bool anyHit(const Collider& other, const QueryOptions& options = {}) const;
    std::optional<Hit> closestHit(const Collider& other, const QueryOptions& options = {}) const;
    std::span<Hit> allHits(const Collider& other, std::span<Hit> room, const QueryOptions& options = {}) const;

    /// The commonest queries, without the cost of looking at options.
    std::optional<Hit> closestHit(const Ray& ray) const;
    std::optional<Hit> closestHit(const Bullet& bullet) const;

    /// Sets `hits[i]` to the closest hit of cast i, as far as both reach. It has `options[i]`, or else the last of
    /// them. The answers are those of one by one.
    void closestHits(std::span<const Ray> rays, std::span<std::optional<Hit>> hits,
                     std::span<const QueryOptions> options = {}) const;
    void closestHits(std::span<const Bullet> bullets, std::span<std::optional<Hit>> hits,
                     std::span<const QueryOptions> options = {}) const;

    /// The same shapes and distances as `closestHit` and `closestHits` give, without points and normals.
    ShapeHit closestShape(const Ray& ray) const;
    ShapeHit closestShape(const Bullet& bullet) const;
    void closestShapes(std::span<const Ray> rays, std::span<ShapeHit> hits,
                       std::span<const QueryOptions> options = {}) const;
    void closestShapes(std::span<const Bullet> bullets, std::span<ShapeHit> hits,
                       std::span<const QueryOptions> options = {}) const;

    /// In world space and spec order. A disabled part has none, and a capsule or a box gives the sphere around it.
    /// Those of a part or a set that is off have a negative radius.
    std::span<const Sphere> spheres() const;

    /// What is tested for `spheres()[index]`, now or at a recorded time. Its radius, or each of its half sizes, is
    /// negative if it cannot be hit then.
    Geometry geometry(std::size_t index, std::optional<double> time = std::nullopt) const;
    /// The same as a capsule: a sphere has both ends alike, and a box gives a capsule around it.
    Capsule shape(std::size_t index, std::optional<double> time = std::nullopt) const;

    /// Encloses all of `spheres()` in the current pose. Without spheres its radius is negative.
    Sphere proximitySphere() const;

protected:
    Collider(const detail::Instance* instance, std::size_t firstPart, std::size_t endPart)
        : instance_(instance), firstPart_(firstPart), endPart_(endPart) {}
    Collider(const Collider&) = default;
    Collider& operator=(const Collider&) = default;
    ~Collider() = default;

private:
    friend struct detail::Range;
    friend class BoundingPart;

    const detail::Instance* instance_;
    std::size_t firstPart_;
    std::size_t endPart_;
};

/// One part of a list: a light view that follows the list as it is placed, until the list is assigned to or destroyed.
class BoundingPart : public Collider {
public:
    /// Its name, colour, bone transform and properties.
    const PartSpec& spec() const;

private:
    friend class BoundingPartList;
    BoundingPart(const detail::Instance* instance, std::size_t index) : Collider(instance, index, index + 1) {}
};

/// One placed instance of a spec, at first at the origin in its rest pose. A copy is another instance that shares the
/// spec. A list that was moved from can only be assigned to or destroyed.
class BoundingPartList : public Collider {
public:
    explicit BoundingPartList(Spec spec);
    BoundingPartList(const BoundingPartList& other);
    BoundingPartList(BoundingPartList&& other) noexcept;
    BoundingPartList& operator=(BoundingPartList other) noexcept;
    ~BoundingPartList();

    /// `partBones[i]` replaces part i's `boneTransform`; parts beyond its end keep theirs. A bone matrix goes from the
    /// node's space to model space, without the inverse bind matrix. Placing does not allocate.
    void place(const glm::mat4& world, std::span<const glm::mat4> partBones = {});

    /// The same, with `bones` in the order of the names that were given to `bindBones`.
    void place(const glm::mat4& world, std::span<const glm::mat4> bones, const BoneBinding& binding);

    /// The same with an engine's own matrices.
    void placeFromFloats(const glm::mat4& world, const FloatMatrices& bones, const BoneBinding& binding);

    /// Switches a part off, or on again, at once and for this instance alone. It stays so when the list is placed.
    /// A part that the spec disables is always off, and so is an index that the spec does not have.
    void switchPart(std::size_t index, bool on);
    bool isPartOn(std::size_t index) const;

    /// The bit of the set of that name, or 0.
    Sets findSet(std::string_view name) const;
    /// Switches those sets on or off, as `switchPart` does a part. While a window is open it overrules this.
    void switchSets(Sets sets, bool on);
    Sets liveSets() const;

    /// Obeys the windows that these spans meet, and no others, until it is called again. Call it before `record`: the
    /// spans then stand for the time since the pose before, and the windows open and close within that.
    void applyWindows(std::span<const ClipSpan> spans);
    void applyWindows(const ClipSpan& span) { applyWindows({&span, 1}); }

    /// Takes what `export --format clips` wrote for this spec, or says why not. Later copies of the list share it.
    [[nodiscard]] std::optional<SpecError> loadClips(const std::filesystem::path& file);
    [[nodiscard]] std::optional<SpecError> parseClips(std::span<const std::byte> bytes);

    std::span<const BakedClip> clips() const;
    /// By its name, or else by what follows the `|` in the name of one alone.
    std::optional<std::size_t> findClip(std::string_view name) const;
    /// A node that carries shapes, or one above it: by its path, by a name that no other has, or by a part's name.
    std::optional<std::size_t> findJoint(std::string_view name) const;

    /// Places the list in a blend of baked clips, and applies the windows of the heaviest, and of each that is laid
    /// over it with a weight of a half or more. False, with nothing changed, for a clip, a joint or a swivel that it
    /// does not have, a number that is not finite, or more than `mostPlaying` clips. It does not allocate.
    bool play(const glm::mat4& world, std::span<const Playing> blend, const PlayOptions& options = {});
    bool play(const glm::mat4& world, const Playing& clip, const PlayOptions& options = {}) {
        return play(world, {&clip, 1}, options);
    }

    /// How far the clip carries the model from its start to that time, over all laps, in model space.
    glm::vec3 rootTravel(const Playing& clip) const;

    /// Makes room for the last `count` poses that `record` is given, and forgets those that were kept.
    void keepPoses(std::size_t count);

    /// Keeps the present pose and switches as those of `time`, for QueryOptions::time. The newest time again is a jump,
    /// such as a respawn. An earlier one drops every pose at or after it, as a rollback needs. False, with nothing
    /// changed, without room or for a time that is not finite. It does not allocate.
    bool record(double time);

    /// All that placing, switching, recording and striking change, as bytes for a rollback. They are no file format:
    /// they suit any list of this spec that keeps as many poses, in this build. Both are false, with nothing changed,
    /// for too little room or another list's bytes. Neither allocates.
    std::size_t stateSize() const;
    bool saveState(std::span<std::byte> room) const;
    bool restoreState(std::span<const std::byte> state);

    const Spec& spec() const;

    /// `index` is that of `spec().parts`.
    BoundingPart part(std::size_t index) const;

    /// The index of the first part of that name.
    std::optional<std::size_t> findPart(std::string_view name) const;

private:
    friend class BroadPhase;
    explicit BoundingPartList(std::unique_ptr<detail::Instance> instance);

    std::unique_ptr<detail::Instance> owned_;
};

} // namespace spherefit
