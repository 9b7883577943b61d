#include "testing/mannequin.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

namespace spherefit::test {
namespace {

struct BoxedJoint {
    std::string name;
    int parent;
    glm::vec3 origin;
    glm::vec3 corner{0};
    glm::vec3 opposite{0};
};

std::vector<BoxedJoint> jointsOf(const Mannequin& man) {
    std::vector<BoxedJoint> joints{{"Hips", -1, {0, 1, 0}, {-0.17F, 0.9F, -0.1F}, {0.17F, 1.15F, 0.1F}},
                                   {"Spine", 0, {0, 1.15F, 0}, {-0.2F, 1.15F, -0.11F}, {0.2F, 1.52F, 0.11F}},
                                   {"Head", 1, {0, 1.52F, 0}, {-0.1F, 1.52F, -0.1F}, {0.1F, 1.78F, 0.12F}}};
    for (const auto& [word, side] : {std::pair<std::string, float>("Left", 1), {"Right", -1}}) {
        const int first = static_cast<int>(joints.size());
        const float wrist = 0.45F + man.forearm;
        const std::vector<BoxedJoint> limbs{
            {"Arm", 1, {0.2F, 1.45F, 0}, {0.2F, 1.4F, -0.05F}, {0.45F, 1.5F, 0.05F}},
            {"ForeArm", first, {0.45F, 1.45F, 0}, {0.45F, 1.41F, -0.04F}, {wrist, 1.49F, 0.04F}},
            {"UpLeg", 0, {0.1F, 0.9F, 0}, {0.02F, 0.5F, -0.08F}, {0.18F, 0.9F, 0.08F}},
            {"Leg", first + 2, {0.1F, 0.5F, 0}, {0.04F, 0.1F, -0.06F}, {0.16F, 0.5F, 0.06F}},
            {"Foot", first + 3, {0.1F, 0.1F, 0}, {0.04F, 0, -0.06F}, {0.16F, 0.1F, 0.22F}}};
        const glm::vec3 mirror(side, 1, 1);
        for (const auto& [name, parent, origin, corner, opposite] : limbs)
            joints.push_back({word + name, parent, mirror * origin, mirror * corner, mirror * opposite});
        if (!man.hasHands) continue;
        const glm::vec3 hand = mirror * glm::vec3(wrist + 0.04F, 1.45F, 0);
        joints.push_back({word + "Wrist", first + 1, mirror * glm::vec3(wrist, 1.45F, 0)});
        joints.push_back({word + "Hand", first + 5, hand, hand - glm::vec3(0, 0.03F, 0.05F),
                          hand + glm::vec3(side * 0.16F, 0.03F, 0.05F)});
    }
    if (man.hasTail) joints.push_back({"Tail", 0, {0, 1, -0.1F}, {-0.04F, 0.96F, -0.6F}, {0.04F, 1.04F, -0.1F}});
    for (int upper = 0, count = static_cast<int>(joints.size()); man.hasTwists && upper < count; ++upper) {
        const BoxedJoint whole = joints[upper];
        if (!whole.name.ends_with("tArm") && !whole.name.ends_with("UpLeg")) continue;
        const int axis = whole.name.ends_with("Arm") ? 0 : 1;
        BoxedJoint first{whole.name + "_twist0", upper, whole.origin, whole.corner, whole.opposite};
        BoxedJoint second{whole.name + "_twist1", upper, whole.origin, whole.corner, whole.opposite};
        first.opposite[axis] = second.corner[axis] = second.origin[axis] = 0.5F * (whole.corner + whole.opposite)[axis];
        joints[upper].opposite = whole.corner;
        joints.insert(joints.end(), {first, second});
    }
    for (BoxedJoint& joint : joints) joint.corner.z *= man.girth, joint.opposite.z *= man.girth;
    return joints;
}

} // namespace

fs::path Mannequin::write(const ScratchFolder& folder, const std::string& name) const {
    using nlohmann::json;
    const std::vector<BoxedJoint> joints = jointsOf(*this);
    json gltf{{"asset", {{"version", "2.0"}}}, {"scenes", {{{"nodes", {0}}}}}};
    std::vector<glm::mat4> binds;
    for (const BoxedJoint& joint : joints) {
        const std::size_t index = binds.size();
        const glm::mat4 rest = glm::rotate(glm::translate(glm::mat4(1), units * joint.origin),
                                           hasTurnedJoints ? 1.0F + static_cast<float>(index) : 0.0F, {0.6F, 0, 0.8F});
        const glm::mat4 local = joint.parent < 0 ? rest : binds[joint.parent] * rest;
        binds.push_back(glm::inverse(rest));
        gltf["nodes"].push_back({{"name", hasNumberedJoints ? "j" + std::to_string(index) : prefix + joint.name},
                                 {"matrix", std::vector(&local[0][0], &local[0][0] + 16)}});
        if (joint.parent >= 0) gltf["nodes"][joint.parent]["children"].push_back(index);
        gltf["skins"][0]["joints"].push_back(index);
    }
    std::string bytes;
    const auto store = [&](const auto& values, const char* type, int componentType) {
        const std::string_view raw(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(values[0]));
        gltf["accessors"].push_back({{"bufferView", gltf["bufferViews"].size()},
                                     {"count", values.size()},
                                     {"type", type},
                                     {"componentType", componentType}});
        gltf["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", raw.size()}});
        bytes += raw;
        return gltf["accessors"].size() - 1;
    };
    gltf["skins"][0]["inverseBindMatrices"] = store(binds, "MAT4", 5126);
    const auto addMesh = [&](const char* meshName, const std::vector<BoxedJoint>& boxes, float depth) {
        std::vector<glm::vec3> positions;
        std::vector<glm::u8vec4> owners;
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            const BoxedJoint& box = boxes[index];
            if (box.corner == box.opposite) continue;
            for (const int corner : {0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1,
                                     2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3}) {
                positions.push_back(units * glm::vec3(1, 1, depth) *
                                    glm::mix(box.corner, box.opposite, glm::bvec3(corner & 1, corner & 2, corner & 4)));
                owners.emplace_back(index, 0, 0, 0);
            }
        }
        const json attributes{{"POSITION", store(positions, "VEC3", 5126)},
                              {"JOINTS_0", store(owners, "VEC4", 5121)},
                              {"WEIGHTS_0", store(std::vector(owners.size(), glm::vec4(1, 0, 0, 0)), "VEC4", 5126)}};
        const std::size_t mesh = gltf["meshes"].size();
        gltf["meshes"][mesh]["primitives"][0]["attributes"] = attributes;
        gltf["scenes"][0]["nodes"].push_back(gltf["nodes"].size());
        gltf["nodes"].push_back({{"name", meshName}, {"mesh", mesh}, {"skin", 0}});
    };
    addMesh("Skin", joints, 1);
    if (hasCape) addMesh("Cape", {{}, {.corner = {-0.4F, 0.3F, -0.41F}, .opposite = {0.4F, 1.5F, -0.4F}}}, 1);
    if (hasOgre) addMesh("Ogre", joints, 2);
    std::vector<BoxedJoint> headless = joints;
    headless[2] = {};
    if (hasClothes) addMesh("Suit", headless, 1.1F);
    gltf["buffers"][0] = {{"uri", name + ".bin"}, {"byteLength", bytes.size()}};
    folder.write(name + ".bin", bytes);
    return folder.write(name + ".gltf", gltf.dump());
}

} // namespace spherefit::test
