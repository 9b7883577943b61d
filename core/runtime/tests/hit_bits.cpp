// Prints the bits of every hit in seeded scenes, so that builds for two systems can be compared. The scenes take no
// sine and no standard distribution, and no call draws two of its arguments: those differ between systems.
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <spherefit/spherefit.hpp>
#include <vector>

namespace spherefit {
namespace {

class Scene {
public:
    explicit Scene(std::uint32_t seed) : engine_(seed) {
        for (int i = 0; i < 4; ++i) {
            BoundingPartList& list = lists_.emplace_back(nextSpec(seed % 2 == 1, seed % 3 == 2));
            list.keepPoses(2);
            for (const double time : {0.0, 1.0}) {
                std::vector<glm::mat4> bones(list.spec().parts.size());
                for (glm::mat4& bone : bones) bone = nextMatrix();
                list.place(nextMatrix(), bones);
                list.record(time);
            }
        }
        all_.update(lists_);
    }

    /// Returns how many hits it has printed.
    std::size_t print() {
        for (int i = 0; i < 8; ++i) {
            const Bullet bullet{nextPoint(12), nextPoint(3), next(0, 0.2F)};
            printQuery("bullet", bullet);
            printQuery("ray", Ray{bullet.from, bullet.to - bullet.from});
            printQuery("sphere", Sphere{nextPoint(3), next(0, 1)});
            printQuery("capsule", Capsule{nextPoint(3), nextPoint(3), next(0, 0.5F)});
            printQuery("box", OrientedBox{nextPoint(3), nextPoint(0.3F) + 0.3F, {1, nextPoint(2)}});
        }
        std::array<TargetPair, 6> room;
        for (const QueryOptions& options : times)
            for (const TargetPair& pair : all_.touchingPairs(room, options)) printHit("pair", pair.second, pair.hit);
        return printed_;
    }

    /// The same of a list that blends its baked clips.
    std::size_t printPlayed(const BoundingPartList& played) {
        lists_.assign(4, played);
        const auto nextClip = [&] { return engine_() % played.clips().size(); };
        for (BoundingPartList& list : lists_) {
            list.keepPoses(2);
            for (const double time : {0.0, 1.0}) {
                const std::array<Playing, 3> blend{
                    {{nextClip(), next(0, 5), true, next(0.1F, 1)},
                     {nextClip(), next(0, 1), false, next(0.1F, 1)},
                     {nextClip(), next(0, 1), false, next(0, 1), list.findJoint("chest")}}};
                const JointTurn turn{list.findJoint("head").value(), next(-90, 90), nextPoint(1)};
                if (!list.play(nextMatrix(), blend, {.turns = {&turn, 1}})) return 0;
                list.record(time);
            }
        }
        all_.update(lists_);
        return print();
    }

private:
    static constexpr std::array<QueryOptions, 3> times{{{}, {.time = 0.3}, {.time = Period(0.1, 0.9)}}};

    float next(float low, float high) { return low + (high - low) * static_cast<float>(engine_() >> 8U) * 0x1p-24F; }
    glm::vec3 nextPoint(float reach) { return {next(-reach, reach), next(-reach, reach), next(-reach, reach)}; }

    glm::mat4 nextMatrix() {
        glm::mat4 matrix(1);
        for (int column = 0; column < 4; ++column) matrix[column] += glm::vec4(nextPoint(column < 3 ? 0.4F : 2), 0);
        return matrix;
    }

    Spec nextSpec(bool withCapsules, bool withBoxes) {
        Spec spec;
        spec.parts.resize(1 + engine_() % 4);
        for (PartSpec& part : spec.parts) {
            part.defaultSphere = {nextPoint(1), next(0.5F, 2)};
            part.spheres.resize(1 + engine_() % 20);
            for (SphereSpec& shape : part.spheres) {
                shape.subdivision = {nextPoint(0.7F) + 0.5F, next(0.02F, 0.3F)};
                if (withCapsules && engine_() % 2 == 0) shape.end = nextPoint(0.7F) + 0.5F;
                if (withBoxes && !shape.end) shape.box = {nextPoint(0.1F) + 0.15F, {1, nextPoint(2)}};
            }
        }
        return spec;
    }

    template <typename Query>
    void printQuery(const char* kind, const Query& query) {
        for (std::size_t target = 0; target < lists_.size(); ++target)
            if (const std::optional<Hit> hit = lists_[target].closestHit(query)) printHit(kind, target, *hit);
        std::array<TargetHit, 4> room;
        for (const QueryOptions& options : times)
            for (const TargetHit& found : all_.allHits(query, room, options)) printHit(kind, found.target, found.hit);
    }

    void printHit(const char* kind, std::size_t target, const Hit& hit) {
        std::printf("%s %zu %zu %zu", kind, target, hit.partIndex, hit.sphereIndex);
        for (const float value : {hit.distance, hit.fraction, hit.point.x, hit.point.y, hit.point.z, hit.normal.x,
                                  hit.normal.y, hit.normal.z})
            std::printf(" %08x", std::bit_cast<std::uint32_t>(value));
        std::printf("\n");
        ++printed_;
    }

    std::mt19937 engine_;
    std::vector<BoundingPartList> lists_;
    BroadPhase all_;
    std::size_t printed_ = 0;
};

} // namespace
} // namespace spherefit

/// Run it in examples/robot.
int main() {
    std::size_t hits = 0;
    for (std::uint32_t seed = 0; seed < 400; ++seed) hits += spherefit::Scene(seed).print();
    const auto spec = spherefit::loadSpec("robot.spheres.json");
    if (!spec) return EXIT_FAILURE;
    spherefit::BoundingPartList robot(*spec);
    if (robot.loadClips("robot.clips")) return EXIT_FAILURE;
    std::size_t playedHits = 0;
    for (std::uint32_t seed = 0; seed < 100; ++seed) playedHits += spherefit::Scene(seed).printPlayed(robot);
    return hits > 50'000 && playedHits > 1'000 ? EXIT_SUCCESS : EXIT_FAILURE; // Scenes without hits would agree too.
}
