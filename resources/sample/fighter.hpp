// The sample's shape. In mesh space the nose points along -Y, the wings run along X, and Z is up; units are metres.
#pragma once

#include <glm/glm.hpp>
#include <map>
#include <string>
#include <vector>

namespace spherefit::sample {

enum class Paint { Metal, Dark, Yellow, Glass, Navy, White };

struct Primitive {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<std::uint32_t> indices;
};

struct Mesh {
    std::string name;
    glm::vec3 translation;
    float pitchDegrees;
    std::map<Paint, Primitive> primitives;
};

std::vector<Mesh> fighterMeshes();

} // namespace spherefit::sample
