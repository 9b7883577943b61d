// A game as written against release 1's C++ export of specs/fighter-editor.spheres.json. Never change it.
#include <cmath>
#include <spherefit/spherefit.hpp>

#include "fighter.hitboxes.hpp"

int main() {
    const spherefit::Spec saved = *spherefit::loadSpec("specs/fighter-editor.spheres.json");
    const spherefit::BoundingPartList loaded(saved);
    const spherefit::BoundingPartList exported(FighterHitboxes::makeSpec<spherefit::Spec>());
    static_assert(FighterHitboxes::parts.size() == 3 && FighterHitboxes::spheres.size() == 11);
    bool holds = true;
    for (std::size_t index = 0; const FighterHitboxes::Sphere& sphere : FighterHitboxes::spheres) {
        const FighterHitboxes::Part& part = FighterHitboxes::parts[sphere.part];
        const spherefit::PartSpec& savedPart = saved.parts[sphere.part];
        const spherefit::Sphere placed{{sphere.center[0], sphere.center[1], sphere.center[2]}, sphere.radius};
        holds = holds && placed == loaded.spheres()[index] && placed == exported.spheres()[index];
        holds = holds && part.name == savedPart.name && part.node == savedPart.node && part.enabled;
        holds = holds && part.color[0] == savedPart.color.r && sphere.color[0] == part.color[0] && !sphere.name.empty();
        holds = holds && part.boneTransform[13] == savedPart.boneTransform[3].y;
        holds = holds && std::abs(sphere.subdivision[3] * part.defaultSphere[3] - sphere.radius) < 1e-4F;
        ++index;
    }
    return holds ? 0 : 1;
}
