// The fighter's wing rolls. Bones are bound by name once, and their matrices are given by index each frame.
#include <glm/gtc/matrix_transform.hpp>
#include <iostream>
#include <spherefit/spherefit.hpp>

int main() {
    const auto spec = spherefit::loadSpec("fighter.spheres.json");
    if (!spec) {
        std::cerr << spec.error().message() << '\n';
        return 1;
    }
    const std::vector<std::string> boneNames{"Tail", "Wing", "Fuselage"}; // the game's skeleton, in its own order
    const spherefit::BoneBinding binding = spherefit::bindBones(*spec, boneNames);
    for (const std::size_t part : binding.unmatchedParts) std::cout << "No bone for " << spec->parts[part].name << '\n';
    for (const std::size_t part : binding.ambiguousParts)
        std::cout << "Several bones for " << spec->parts[part].name << '\n';

    spherefit::BoundingPartList fighter(*spec);
    const glm::mat4 world = glm::translate(glm::mat4(1), {0, 0, 100});
    const spherefit::Bullet overhead{.from = {0, 5, 0}, .to = {0, 5, 500}};

    for (const float degrees : {0.0F, 90.0F, 180.0F, 270.0F}) {
        // A real game takes these from its animation: node to model, without the inverse bind matrix.
        const glm::mat4 roll = glm::rotate(glm::mat4(1), glm::radians(degrees), {0, 0, 1});
        const std::vector<glm::mat4> bones{spec->parts[2].boneTransform, roll * spec->parts[1].boneTransform,
                                           spec->parts[0].boneTransform};
        fighter.place(world, bones, binding);

        const auto hit = fighter.closestHit(overhead);
        std::cout << degrees << " degrees: " << (hit ? hit->sphere->name : "miss") << '\n';
    }
}
