// A game as written against release 1: it uses each call of the runtime in the ways that the manual shows.
// It changes only with a break that CHANGELOG.md lists.
#include <array>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <iostream>
#include <spherefit/bounding_part_list.hpp>
#include <spherefit/broad_phase.hpp>
#include <spherefit/geometry.hpp>
#include <spherefit/spec.hpp>
#include <spherefit/spec_io.hpp>
#include <spherefit/spherefit.hpp>

using namespace spherefit;

namespace {

int failures = 0;

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), __LINE__)

void check(bool holds, int line) {
    if (holds) return;
    std::cerr << "game.cpp:" << line << " no longer holds\n";
    ++failures;
}

bool isAt(const glm::vec3& actual, const glm::vec3& expected) {
    return glm::distance(actual, expected) < 1e-5F;
}

bool is(float actual, float expected) {
    return std::abs(actual - expected) < 1e-5F;
}

glm::mat4 shift(float x, float y, float z) {
    return glm::translate(glm::mat4(1.0F), {x, y, z});
}

/// Unit spheres at z = -2 and 2 on the hull, and one at y = 5 on the turret.
constexpr std::string_view tank = R"({
  "format": "spherefit", "version": 1, "model": "tank.glb", "bullets": "xz", "studio": 7,
  "parts": [
    {"name": "Hull", "color": "#ff8800", "node": "Hull", "sources": ["Hull", "Hull/Track"],
     "defaultSphere": {"center": [0, 0, 0], "radius": 4, "note": 1}, "lod": 2,
     "properties": {"damage": 2, "armour": 0.5, "burns": true, "sound": "clang", "nothing": null},
     "spheres": [{"name": "Back", "subdivision": [0.5, 0.5, 0.25, 0.25], "locked": true, "end": "of the hull"},
                 {"name": "Front", "color": "#010203", "subdivision": [0.5, 0.5, 0.75, 0.25]}]},
    {"name": "Turret", "node": "Hull/Turret", "boneTransform": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1],
     "defaultSphere": {"center": [0, 0, 0], "radius": 1}, "spheres": [{"subdivision": [0.5, 0.5, 0.5, 1]}]},
    {"name": "Flag", "enabled": false, "defaultSphere": {"center": [0, 0, 0], "radius": 99},
     "spheres": [{"subdivision": [0.5, 0.5, 0.5, 1]}]}
  ]})";

void useGeometry() {
    const Sphere resolved = resolve({{1, 2, 3}, 2}, {0.75F, 0.5F, 0.0F, 0.5F});
    CHECK(resolved == Sphere{{2, 2, 1}, 1});
    const auto [center, radius] = transform(resolved, glm::scale(shift(1, 0, 0), {1, -3, 2}));
    CHECK(isAt(center, {3, -6, 2}) && is(radius, 3));
    const auto [origin, direction] = Ray();
    const auto [from, to, thickness] = Bullet();
    CHECK(origin == from && from == to && direction.z == 1.0F && thickness == 0.0F);
    CHECK(toHex({255, 136, 0}) == "#ff8800" && Color() == Color{128, 128, 128});
}

void readSpecs() {
    const SpecResult result = parseSpec(tank);
    CHECK(result && result->model == "tank.glb" && (*result).bullets == BulletDirections::InPlaneXZ);
    CHECK(result->unknownKeys == UnknownKeys{{"studio", "7"}});
    const PartSpec& hull = result->parts[0];
    CHECK(hull.name == "Hull" && hull.color.g == 136 && hull.node == "Hull" && hull.sources.size() == 2);
    CHECK(hull.enabled && hull.boneTransform == glm::mat4(1.0F) && hull.defaultSphere.radius == 4 && hull.tag == 0);
    CHECK(hull.unknownKeys.size() == 1 && hull.unknownDefaultSphereKeys.size() == 1);
    CHECK(hull.properties.number("damage") == 2 && hull.properties.number("armour", 9) == 0.5);
    CHECK(hull.properties.flag("burns") && hull.properties.flag("floats", true));
    CHECK(hull.properties.text("sound") == "clang" && hull.properties.text("damage", "none") == "none");
    CHECK(hull.properties.values.at("nothing") == Properties::Value());
    CHECK(std::get<std::int64_t>(hull.properties.values.at("damage")) == 2);
    const SphereSpec& back = hull.spheres[0];
    CHECK(back.name == "Back" && !back.color && back.locked && back.subdivision.z == 0.25F && back.tag == 0);
    CHECK(back.unknownKeys == UnknownKeys{{"end", "\"of the hull\""}} && back.properties == Properties());
    CHECK(hull.spheres[1].color == Color{1, 2, 3});
    CHECK(*parseSpec(toJson(*result)) == *result);
    CHECK(toJson(*result).find("\"version\": 1") != std::string::npos);

    CHECK(loadSpec("specs/fighter-cli.spheres.json"));
    const SpecError missing = loadSpec("gone.spheres.json").error();
    CHECK(missing.kind == SpecError::Kind::NotFound && missing.file == "gone.spheres.json" && missing.line == 0);
    CHECK(missing.message().find("gone.spheres.json") != std::string::npos);
    const SpecError wrong = parseSpec("{\"format\": \"spherefit\", \"version\": 1,\n\"parts\": 3}").error();
    CHECK(wrong.kind == SpecError::Kind::NotAList && wrong.line == 2 && wrong.column > 0);
    CHECK(wrong.key == "parts" && wrong.detail == "3");
    CHECK(SpecResult(Spec()) && !SpecResult(SpecError()));
}

void buildSpecs() {
    const SphereSpec nose{.name = "Nose", .subdivision = {0.5F, 0.5F, 1.0F, 0.5F}, .tag = 7};
    const PartSpec hull{
        .name = "Hull", .boneTransform = shift(0, 1, 0), .defaultSphere = {{0, 0, 0}, 2}, .spheres = {nose}};
    const BoundingPartList list(Spec{.parts = {hull}});
    CHECK(list.spheres()[0] == Sphere{{0, 1, 2}, 1});
    const std::optional<Hit> hit = list.closestHit(Sphere{.center = {0, 1, 2}, .radius = 0});
    CHECK(hit && hit->sphere->tag == 7 && hit->part->name == "Hull");
}

void query(const Collider& hull) {
    const Ray ray{{0, 0, 10}, {0, 0, -2}};
    const Bullet bullet{.from = {0, 0, 10}, .to = {0, 0, -10}, .radius = 0.5F};
    const Sphere blast{{0, 0, 0.5F}, 2};
    CHECK(hull.anyHit(ray) && hull.anyHit(bullet) && hull.anyHit(blast) && !hull.anyHit(Sphere{{9, 0, 0}, 1}));
    const Hit hit = hull.closestHit(ray).value();
    CHECK(hit.part->name == "Hull" && hit.sphere->name == "Front" && hit.partIndex == 0 && hit.sphereIndex == 1);
    CHECK(is(hit.distance, 7) && isAt(hit.point, {0, 0, 3}) && isAt(hit.normal, {0, 0, 1}));
    CHECK(hit.otherPart == nullptr && hit.otherSphere == nullptr);
    CHECK(is(hull.closestHit(bullet)->distance, 6.5F) && is(hull.closestHit(blast)->distance, -1.5F));

    std::array<std::optional<Hit>, 2> hits;
    hull.closestHits(std::array{ray, Ray{{9, 0, 0}, {1, 0, 0}}}, hits);
    CHECK(hits[0] && is(hits[0]->distance, 7) && !hits[1]);
    hull.closestHits(std::vector{Bullet{{9, 0, 0}, {10, 0, 0}}, bullet}, hits);
    CHECK(!hits[0] && hits[1] && is(hits[1]->distance, 6.5F));

    std::array<Hit, 4> room;
    CHECK(hull.allHits(ray, room).size() == 2 && is(room[1].distance, 11));
    CHECK(hull.allHits(bullet, room).size() == 2 && is(room[1].distance, 10.5F));
    CHECK(hull.allHits(blast, room).size() == 2 && room[1].sphere->name == "Back");
    const std::span<const Sphere> spheres = hull.spheres();
    CHECK(spheres[0] == Sphere{{0, 0, -2}, 1});
    const Sphere around = hull.proximitySphere();
    for (const Sphere& sphere : spheres) CHECK(glm::distance(sphere.center, around.center) + 1 <= around.radius);
}

void placeAndQuery() {
    BoundingPartList list(*parseSpec(tank));
    query(list);
    const BoundingPart hull = list.part(0);
    query(hull);
    CHECK(list.spheres().size() == 3 && list.part(2).spheres().empty() &&
          hull.spec().name == list.spec().parts[0].name);

    BoundingPartList other = list;
    other.place(shift(0, 6.5F, 2));
    std::array<Hit, 4> room;
    CHECK(list.anyHit(other) && !hull.anyHit(other) && list.allHits(other, room).size() == 1);
    const Hit touch = list.closestHit(other).value();
    CHECK(touch.part->name == "Turret" && touch.otherPart->name == "Hull" && touch.otherSphere->name == "Back");
    CHECK(is(touch.distance, -0.5F));

    list.place(shift(1, 0, 0), std::array{glm::mat4(1.0F), shift(0, 7, 0)});
    CHECK(isAt(list.spheres()[2].center, {1, 7, 0}));
    const BoneBinding binding = bindBones(list.spec(), std::vector<std::string>{"Wheel", "Turret"});
    CHECK(!binding.boneOfPart[0] && binding.boneOfPart[1] == 1U);
    CHECK(binding.unmatchedParts == std::vector<std::size_t>{0} && binding.ambiguousParts.empty());
    list.place(glm::mat4(1.0F), std::array{shift(9, 9, 9), shift(0, 8, 0)}, binding);
    CHECK(isAt(list.spheres()[0].center, {0, 0, -2}) && isAt(list.spheres()[2].center, {0, 8, 0}));
    list.place(glm::mat4(1.0F), {});
    other = std::move(list);
    CHECK(isAt(other.spheres()[2].center, {0, 5, 0}));
}

void useBroadPhase() {
    std::vector<BoundingPartList> tanks(2, BoundingPartList(*parseSpec(tank)));
    tanks[1].place(shift(0, 0, -20));
    const std::array bullets{Bullet{{0, 0, 10}, {0, 0, -50}}, Bullet{{0, 0, 10}, {0, 0, -50}}};
    std::array<std::optional<TargetHit>, 2> hits;
    BroadPhase first;
    BroadPhase phase = std::move(first);
    phase.update(tanks);
    phase.closestHits(bullets, hits, std::array<std::size_t, 2>{BroadPhase::noShooter, 0});
    CHECK(hits[0] && hits[0]->target == 0 && hits[1] && hits[1]->target == 1 && is(hits[1]->hit.distance, 27));
    first = std::move(phase);
    first.update(std::array<const BoundingPartList*, 2>{nullptr, &tanks[1]});
    first.closestHits(bullets, hits);
    const auto [target, hit] = hits[0].value();
    CHECK(target == 1 && is(hit.distance, 27));
}

} // namespace

int main() {
    useGeometry();
    readSpecs();
    buildSpecs();
    placeAndQuery();
    useBroadPhase();
    return failures == 0 ? 0 : 1;
}
