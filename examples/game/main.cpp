#include <glm/gtc/matrix_transform.hpp>
#include <iostream>
#include <spherefit/spherefit.hpp>

int main() {
    const auto spec = spherefit::loadSpec("fighter.spheres.json");
    if (!spec) {
        std::cerr << spec.error().message() << '\n';
        return 1;
    }
    spherefit::BoundingPartList fighter(*spec);               // copies share the spec
    fighter.place(glm::translate(glm::mat4(1), {0, 0, 100})); // each frame

    const spherefit::Bullet bullet{.from = {2.5F, 0, 0}, .to = {2.5F, 0, 500}, .radius = 0.05F};
    if (const auto hit = fighter.closestHit(bullet))
        std::cout << "Hit " << hit->part->name << " / " << hit->sphere->name << '\n';
}
