// One second of a server: four robots in two teams, played from baked clips and recorded at every tick, and what it
// judges. It has no model and no animation system.
#include <array>
#include <glm/gtc/matrix_transform.hpp>
#include <iomanip>
#include <iostream>
#include <spherefit/spherefit.hpp>
#include <utility>

using namespace spherefit;

namespace {

constexpr Teams red = 1;
constexpr Teams blue = 2;
constexpr int ticksPerSecond = 20;

struct Player {
    const char* name;
    Teams team;
    const char* clip;
    glm::vec3 start;
    float turn = 0; ///< In degrees, from facing along z.
    glm::vec3 velocity{0};
};

// Red 2 stands in Red 1's line of fire and punches Blue 1, and Blue 2 dashes past behind them.
const std::array<Player, 4> players{{{"Red 1", red, "Walk", {0, 0, 20}, 180},
                                     {"Red 2", red, "Punch", {0, 0, 0.9F}, 180},
                                     {"Blue 1", blue, "Walk", {0, 0, 0}},
                                     {"Blue 2", blue, "Walk", {-29, 0, -5}, 90, {40, 0, 0}}}};

class Arena {
public:
    explicit Arena(const BoundingPartList& robot) : robots(players.size(), robot) {
        for (std::size_t i = 0; i < players.size(); ++i) {
            robots[i].keepPoses(ticksPerSecond);
            teams_.push_back(players[i].team);
            clips.push_back({.clip = robot.findClip(players[i].clip).value_or(0)});
        }
    }

    void tick(int number) {
        const double now = static_cast<double>(number) / ticksPerSecond;
        for (std::size_t i = 0; i < players.size(); ++i) {
            const glm::vec3 place = players[i].start + players[i].velocity * static_cast<float>(now);
            clips[i].time = now;
            robots[i].play(glm::rotate(glm::translate(glm::mat4(1), place), glm::radians(players[i].turn), {0, 1, 0}),
                           clips[i]);
            robots[i].record(now);
        }
        world.update(robots, teams_);
        std::array<Strike, 4> room;
        for (std::size_t i = 0; i < players.size(); ++i)
            for (const Strike& strike : world.strike(robots[i], room, {.teams = ~players[i].team}))
                std::cout << players[i].name << (strike.isBlocked() ? " is blocked by " : " strikes ")
                          << players[strike.target].name << ' ' << strike.hit.part->name << " at " << std::fixed
                          << std::setprecision(1) << strike.time << " s\n"
                          << std::defaultfloat << std::setprecision(6);
    }

    std::vector<BoundingPartList> robots;
    std::vector<Playing> clips;
    BroadPhase world;

private:
    std::vector<Teams> teams_;
};

void report(const char* what, std::span<const TargetHit> hits) {
    std::cout << what << ':';
    const char* separator = " ";
    for (const auto& [target, hit] : hits)
        std::cout << std::exchange(separator, ", ") << players[target].name << ' ' << hit.zone->name << " x"
                  << hit.number("damage");
    std::cout << (hits.empty() ? " miss\n" : "\n");
}

void report(const char* what, const std::optional<TargetHit>& hit) {
    report(what, hit ? std::span(&*hit, 1) : std::span<const TargetHit>());
}

int fail(const SpecError& error) {
    std::cerr << error.message() << '\n';
    return 1;
}

} // namespace

int main() {
    const auto spec = loadSpec("../robot/robot.spheres.json");
    if (!spec) return fail(spec.error());
    BoundingPartList robot(*spec);
    if (const auto error = robot.loadClips("../robot/robot.clips")) return fail(*error);
    Arena arena(robot);

    std::vector<std::vector<std::byte>> saved;
    for (int tick = 0; tick <= ticksPerSecond; ++tick) {
        arena.tick(tick);
        if (tick != 2) continue;
        for (const BoundingPartList& one : arena.robots) one.saveState(saved.emplace_back(one.stateSize()));
    }

    std::cout << "A late packet says that Blue 1 had raised its shield\n";
    for (std::size_t i = 0; i < players.size(); ++i) arena.robots[i].restoreState(saved[i]);
    arena.clips[2].clip = robot.findClip("Block").value_or(0);
    for (int tick = 3; tick <= ticksPerSecond; ++tick) arena.tick(tick);

    const BroadPhase& world = arena.world;
    std::array<TargetHit, 16> room;
    const Ray atTheChest{{0, 1.3F, 20}, {0, 0, -1}};
    report("Pistol, 5 m", world.closestHit(atTheChest.upTo(5), {.shooter = 0}));
    report("Rifle, friendly fire", world.closestHit(atTheChest, {.shooter = 0}));
    report("Rifle, enemies only", world.closestHit(atTheChest, {.teams = blue}));
    report("Railgun", world.allHits(atTheChest, room, {.oncePer = OncePer::Target, .shooter = 0}));
    report("Grenade", world.allHits(Sphere{{0, 2.5F, -0.2F}, 0}, room, {.oncePer = OncePer::Target, .reach = 3}));

    // Red 1's screen is 125 ms behind the server, and Blue 2 covers two metres a tick.
    const Ray atTheRunner{{6, 1.62F, 20}, {0, 0, -1}};
    report("Sniper, as the server stands", world.closestHit(atTheRunner));
    report("Sniper, as the player saw it", world.closestHit(atTheRunner, {.time = 0.875}));
    const Bullet rocket{{10, 1.7F, -4}, {10, 1.7F, -6}, 0.1F};
    report("Rocket, during the last tick", world.closestHit(rocket, {.time = Period(0.95, 1)}));
}
