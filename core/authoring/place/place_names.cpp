#include "authoring/place/place_names.hpp"

#include <algorithm>
#include <map>

namespace spherefit::authoring {
namespace {

/// 0 towards the direction, 1 about the middle, 2 away from it.
int thirdOf(float position) {
    return position > 0.25F ? 0 : position < -0.25F ? 2 : 1;
}

std::string nameOf(const glm::ivec3& thirds, const PlaceWords& words) {
    std::string name;
    const std::array choices{&words.depth, &words.height, &words.side};
    for (int axis = 0; axis < 3; ++axis)
        if (thirds[axis] != 1) name += (name.empty() ? "" : " ") + (*choices[axis])[thirds[axis] / 2];
    if (name.empty()) name = words.middle;
    if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

} // namespace

std::vector<NamedPlace> namePlaces(std::span<const Sphere> spheres, const model::Bounds& part,
                                   const model::Bounds& whole, const Bearings& bearings, const PlaceWords& given) {
    struct Place {
        std::size_t sphere;
        glm::ivec3 thirds;
        std::array<int, 6> order;
    };
    const glm::vec3 half = 0.5F * (part.high - part.low);
    const float size = std::max({half.x, half.y, half.z});
    // A part at one side of the model is named from inner to outer: "Left" on the right arm would mislead.
    const float leftward = glm::dot(part.center() - whole.center(), bearings.left);
    PlaceWords words = given;
    if (std::abs(leftward) > 0.6F * glm::dot(half, glm::abs(bearings.left)))
        words.side = {given.reach[leftward > 0.0F ? 0 : 1], given.reach[leftward > 0.0F ? 1 : 0]};

    std::vector<Place> places;
    for (const Sphere& sphere : spheres) {
        const glm::vec3 at =
            (sphere.center - part.center()) / size * glm::mat3(bearings.front, bearings.up, bearings.left);
        const glm::ivec3 thirds(thirdOf(at.x), thirdOf(at.y), thirdOf(at.z));
        const glm::ivec3 fine(glm::round(64.0F * at));
        places.push_back({places.size(),
                          thirds,
                          {thirds.x, thirds.y, thirds.z == 1 ? 0 : std::abs(fine.z), -fine.x, -fine.y, thirds.z}});
    }
    std::ranges::stable_sort(places, {}, &Place::order);

    std::map<std::string, int> counts;
    for (const Place& place : places) ++counts[nameOf(place.thirds, words)];
    std::map<std::string, int> numbers;
    std::vector<NamedPlace> named;
    for (const Place& place : places) {
        const std::string name = nameOf(place.thirds, words);
        named.push_back({place.sphere, counts[name] > 1 ? name + " " + std::to_string(++numbers[name]) : name});
    }
    return named;
}

} // namespace spherefit::authoring
