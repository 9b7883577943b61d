// Names for fitted spheres that say where on their part they are: "Front left 2".
#pragma once

#include <array>
#include <string>
#include <vector>

#include "model/mirror_plane.hpp"
#include "spherefit/geometry.hpp"

namespace spherefit::authoring {

struct PlaceWords {
    std::array<std::string, 2> depth{"front", "back"};
    std::array<std::string, 2> height{"upper", "lower"};
    std::array<std::string, 2> side{"left", "right"};
    std::string middle = "middle";
};

/// The model is taken to face +Z when Y is up, as in glTF, and -Y when Z is up, as in Blender.
struct Bearings {
    Bearings(bool zIsUp, model::Axis sideways);

    glm::vec3 front;
    glm::vec3 up;
    glm::vec3 left;
};

struct NamedPlace {
    std::size_t sphere = 0;
    std::string name;
};

/// In the order for a list: from front to back, twins together and with the same number.
std::vector<NamedPlace> namePlaces(std::span<const Sphere> spheres, const model::Bounds& part, const Bearings& bearings,
                                   const PlaceWords& words);

} // namespace spherefit::authoring
