// A server's tick: pose and record every character, then judge each shot at the time at which its player saw it.
#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "bullet_server.hpp"
#include "spherefit/part_space.hpp"
#include "suites.hpp"

namespace spherefit::bench {
namespace {

constexpr std::size_t shotsPerTick = 1000;
constexpr std::size_t keptPoses = 32;
constexpr double ticksPerSwing = 12;
constexpr std::size_t ticksPerLap = 64; ///< After which the match repeats.

struct LaggedShot {
    Bullet bullet;
    double lag; ///< In ticks.
    std::size_t shooter;
};

float lapAngle(double tick) {
    return glm::two_pi<float>() * static_cast<float>(tick / ticksPerLap);
}

/// Every node swings about an axis of its own, and carries the nodes below it.
std::vector<glm::mat4> swungBones(const Spec& spec, float phase) {
    std::vector<glm::mat4> swings;
    test::Dice dice(5);
    for (const PartSpec& part : spec.parts) {
        const glm::vec3 pivot(part.boneTransform[3]);
        const float angle = 0.4F * std::sin(phase + dice.between(0, 6));
        swings.push_back(
            glm::translate(glm::rotate(glm::translate(glm::mat4(1), pivot), angle, dice.direction()), -pivot));
    }
    std::vector<glm::mat4> bones;
    for (const PartSpec& part : spec.parts) {
        glm::mat4 carried(1);
        for (std::size_t above = 0; above < spec.parts.size(); ++above)
            if ((part.node + "/").starts_with(spec.parts[above].node + "/")) carried *= swings[above];
        bones.push_back(carried * part.boneTransform);
    }
    return bones;
}

/// Characters stand eight radii apart on average, and each runs in a circle two radii across. In a melee every fourth
/// has the next at arm's length. A shot goes from one to within the bounding sphere of another, as it stood up to 24
/// ticks ago, and as far again.
class Match {
public:
    explicit Match(const Spec& spec, bool isMelee = false) {
        test::Dice dice(6);
        const float halfSide = 4 * modelRadius * std::sqrt(static_cast<float>(crowd));
        while (homes_.size() < crowd) homes_.push_back(dice.point(halfSide) * glm::vec3(1, 0, 1));
        for (std::size_t one = 0; isMelee && one < crowd; one += 4) homes_[one + 1] = homes_[one];
        for (std::size_t tick = 0; tick < ticksPerLap; ++tick) {
            bones_.push_back(swungBones(spec, 2 * lapAngle(static_cast<double>(tick))));
            for (std::size_t one = 0; one < crowd; ++one) worlds_.push_back(worldAt(one, static_cast<double>(tick)));
            std::vector<LaggedShot>& shots = shots_.emplace_back();
            while (shots.size() < shotsPerTick) {
                const std::size_t shooter = dice.below(crowd);
                const std::size_t victim = (shooter + 1 + dice.below(crowd - 1)) % crowd;
                const double lag = dice.between(1, 24);
                const glm::vec3 from(worldAt(shooter, static_cast<double>(tick))[3]);
                const glm::vec3 aim =
                    glm::vec3(worldAt(victim, static_cast<double>(tick) - lag)[3]) + pointInBall(dice, modelRadius);
                shots.push_back({{from, from + 2.0F * (aim - from)}, lag, shooter});
            }
        }
    }

    const glm::mat4& world(std::size_t one, std::size_t tick) const {
        return worlds_[tick % ticksPerLap * crowd + one];
    }
    std::span<const glm::mat4> bones(std::size_t one, std::size_t tick) const {
        return bones_[(tick + one) % ticksPerLap];
    }
    std::span<const LaggedShot> shots(std::size_t tick) const { return shots_[tick % ticksPerLap]; }

private:
    glm::mat4 worldAt(std::size_t one, double tick) const {
        const float angle = lapAngle(tick) + static_cast<float>(one);
        return glm::translate(glm::rotate(glm::translate(glm::mat4(1), homes_[one]), angle, {0, 1, 0}),
                              {modelRadius, 0, 0});
    }

    std::vector<glm::vec3> homes_;
    std::vector<glm::mat4> worlds_;
    std::vector<std::vector<glm::mat4>> bones_;
    std::vector<std::vector<LaggedShot>> shots_;
};

/// `record` takes a character and a tick, and `shoot` returns how many of a tick's shots hit.
template <typename Record, typename Shoot>
void serve(benchmark::State& state, Record record, Shoot shoot) {
    std::size_t tick = 0;
    const auto recordAll = [&] {
        for (std::size_t one = 0; one < crowd; ++one) record(one, tick);
    };
    for (; tick < keptPoses; ++tick) recordAll();
    measure(state, shotsPerTick, 1, [&] {
        recordAll();
        return static_cast<std::size_t>(shoot(tick++));
    });
}

/// Its sword gets a blade one radius long, which is live all through the clip "Swing".
Spec armed(Spec spec) {
    spec.sets = {{.name = "blade", .role = SetRole::Attack}};
    spec.windows = {{"Swing", "blade", 0, ticksPerSwing}};
    auto hand = std::ranges::find(spec.parts, "1H_Sword", &PartSpec::name);
    if (hand == spec.parts.end()) hand = spec.parts.begin();
    const float unit = modelRadius / PartSpace(*hand).defaultSphereInModel().radius;
    hand->spheres.push_back({.subdivision = {0.5F, 0.5F, 0.5F, 0.05F * unit},
                             .end = glm::vec3(0.5F, 0.5F, 0.5F + 0.5F * unit),
                             .set = "blade"});
    return spec;
}

/// With `strikes`, every fourth character swings without a pause.
void serveWithSphereFit(benchmark::State& state, const Subject& subject, bool isMelee, bool strikes) {
    const Match match(subject.list().spec(), isMelee);
    std::vector<BoundingPartList> lists(crowd,
                                        strikes ? BoundingPartList(armed(subject.list().spec())) : subject.list());
    for (BoundingPartList& list : lists) list.keepPoses(keptPoses);
    BroadPhase broadPhase;
    std::vector<Bullet> bullets(shotsPerTick);
    std::vector<QueryOptions> options(shotsPerTick);
    std::vector<std::optional<TargetHit>> hits(shotsPerTick);
    std::array<Strike, 8> room;
    std::size_t landed = 0;
    const auto record = [&](std::size_t one, std::size_t tick) {
        const auto now = static_cast<double>(tick);
        if (strikes) lists[one].applyWindows(ClipSpan{one % 4 == 0 ? "Swing" : "Run", {now - 1, now}, ticksPerSwing});
        lists[one].place(match.world(one, tick), match.bones(one, tick));
        lists[one].record(now);
    };
    serve(state, record, [&](std::size_t tick) {
        for (std::size_t shot = 0; shot < shotsPerTick; ++shot) {
            const auto& [bullet, lag, shooter] = match.shots(tick)[shot];
            bullets[shot] = bullet;
            options[shot].time = static_cast<double>(tick) - lag;
            options[shot].shooter = shooter;
        }
        broadPhase.update(lists);
        broadPhase.closestHits(bullets, hits, options);
        for (std::size_t one = 0; strikes && one < crowd; ++one)
            landed += broadPhase.strike(lists[one], room, {.lag = 2.5}).size();
        return std::ranges::count_if(hits, [](const std::optional<TargetHit>& hit) { return hit.has_value(); });
    });
    if (strikes) state.counters["landed"] = {static_cast<double>(landed), benchmark::Counter::kAvgIterations};
}

} // namespace

void registerTicks(const Subject& subject) {
    const std::string task = "tick:" + subject.name();
    add(task, "SphereFit", [=](benchmark::State& state) { serveWithSphereFit(state, subject, false, false); });
    for (const bool strikes : {false, true})
        add("melee:" + subject.name(), strikes ? "SphereFit with strikes" : "without",
            [=](benchmark::State& state) { serveWithSphereFit(state, subject, true, strikes); });
    add(task, "Bullet", [=](benchmark::State& state) {
        const Match match(subject.list().spec());
        BulletServer server(subject.list(), crowd, keptPoses);
        const auto record = [&](std::size_t one, std::size_t tick) {
            server.record(one, tick, match.world(one, tick), match.bones(one, tick));
        };
        serve(state, record, [&](std::size_t tick) {
            return std::ranges::count_if(match.shots(tick), [&](const LaggedShot& shot) {
                return server.shoot(shot.bullet, static_cast<double>(tick) - shot.lag, shot.shooter);
            });
        });
    });
}

} // namespace spherefit::bench
